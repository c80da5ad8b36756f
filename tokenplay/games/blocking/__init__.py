"""The blocking game: two checkers, one die, and nowhere left to go."""

from tokenplay.games.blocking.editing import EDITING
from tokenplay.games.blocking.heuristics import HEURISTICS
from tokenplay.games.blocking.picture import BlockingDrawing
from tokenplay.games.blocking.rules import Blocking
from tokenplay.games.blocking.words import BlockingWords

__all__ = ["Blocking"]

# Set here, so that the rules need know nothing of them.
Blocking.wording = BlockingWords()
Blocking.drawing = BlockingDrawing(Blocking.wording)
Blocking.heuristics = HEURISTICS
Blocking.editing = EDITING
