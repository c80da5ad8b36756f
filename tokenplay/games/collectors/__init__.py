"""Collector's Edition, by Tyler Sandersfeld: a race round a spiral, where speed isn't enough."""

from tokenplay.games.collectors.editing import EDITING
from tokenplay.games.collectors.heuristics import HEURISTICS
from tokenplay.games.collectors.picture import CollectorsDrawing
from tokenplay.games.collectors.rules import Collectors
from tokenplay.games.collectors.words import CollectorsWords

__all__ = ["Collectors"]

# Set here, so that the rules need know nothing of them.
Collectors.wording = CollectorsWords()
Collectors.drawing = CollectorsDrawing(Collectors.wording)
Collectors.heuristics = HEURISTICS
Collectors.editing = EDITING
