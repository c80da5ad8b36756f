"""What is known about playing one game well. Where nothing is, the bots learn from random games."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from math import exp
from random import Random
from typing import Any, Literal, NamedTuple

from tokenplay.display.palette import Names

Bot = Callable[[Any, Random], str]


class Happening(NamedTuple):
    """Something that can happen to a player, and how a state shows it.

    The player's entry in a part "rises" or "falls" in some step, "reaches" some value, "is at
    least" some value, or "returns" to the one that it has now. Or the player "is offered" a move,
    or "wins".
    """

    words: str  # They follow the player's name.
    how: Literal["rises", "falls", "reaches", "is at least", "returns", "is offered", "wins"]
    name: str = ""  # of the part, or of the move
    note: str = ""  # It settles a doubt about what counts.
    # Whether it is about a part that holds a plain number, as in "Red's score goes up".
    is_about_a_number: bool = False

    @property
    def needs_a_value(self) -> bool:
        return self.how in ("reaches", "is at least")


@dataclass(frozen=True)
class Heuristics:
    bots: Mapping[str, Bot] = field(default_factory=dict)  # besides those that every game has
    simple_bots: tuple[str, ...] = ("random",)  # the ones that careful play is measured against
    search_budget: int = 6_000  # the positions that the expert may visit for one move

    # A quick guess at each seat's chance of winning.
    prospects: Callable[[Any], Sequence[float]] | None = None
    # Who is ahead: the seat with the highest score.
    scores: Callable[[Any], Sequence[float]] | None = None
    # What a move leaves the player with, for a hint.
    advantage: Callable[[Any, str, Names], str] | None = None
    # Roughly how many rolls and moves a solver would have to try, given the rules.
    steps_to_solve: Callable[[Any], float] | None = None
    # What is worth counting in one game, given its last state and its moves.
    tallies: Mapping[str, Callable[[Any, Sequence[str]], int]] = field(default_factory=dict)
    # Whether the careful bot works out its moves exactly, as it does in a user's small game.
    is_small: bool = False
    # Whether it is normal for some games to reach the round limit, so that tp.check says nothing.
    can_run_long: bool = False
    # For an experiment, which nobody wins: how it came out, in words, given its last state.
    outcome: Callable[[Any], str] | None = None
    # What is worth looking ahead for.
    happenings: tuple[Happening, ...] = ()


def as_chances(strengths: list[float]) -> list[float]:
    top = max(strengths)
    odds = [exp(strength - top) for strength in strengths]
    total = sum(odds)
    return [each / total for each in odds]
