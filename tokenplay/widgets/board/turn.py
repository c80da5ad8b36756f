"""What a player has half done, or been told, at the step that is on the board."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from tokenplay.analysis.review.hints import Hint
from tokenplay.analysis.review.outlook import Outlook
from tokenplay.display.looks import DIE
from tokenplay.display.text import listed
from tokenplay.engine.appearance import look_of
from tokenplay.engine.dice import Faces
from tokenplay.engine.game import State
from tokenplay.engine.position import count_of_dice


class SecondGo(NamedTuple):
    """A second go at a choice. A move is judged and not played, so the game stays as it was."""

    outlook: Outlook
    played: str


@dataclass(frozen=True)
class Turn:
    """A half-made choice and a hint, which are forgotten when the match moves."""

    in_question: tuple[str, ...] = ()  # the moves that one click could have meant
    dice_entered: Faces = ()  # the real dice that have been entered so far
    picked: frozenset[int] = frozenset()  # the places of a row's items that have been clicked
    selected: Any = ""  # the move, or the real die's face, that has been chosen in a menu
    hint: Hint | None = None
    second_go: SecondGo | None = None


def half_a_roll(state: State, entered: Faces) -> str:
    more = count_of_dice(state) - len(entered)
    if look_of(state.rules) is not DIE:
        return f"you have entered {listed(entered)}: enter {more} more"
    if len(entered) > 1:
        return f"the dice show {listed(entered)} so far: enter {more} more"
    return f"the first die shows {entered[0]}: enter the second"
