"""Rolling the dice many times in one position, to watch a frequency settle on the exact chance."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from tokenplay.analysis import estimates
from tokenplay.analysis.batches.batch import Array, below, game_seeds
from tokenplay.analysis.plots import settling
from tokenplay.display.palette import NAMES
from tokenplay.display.text import paragraphs
from tokenplay.engine.dice import Faces, read_seed
from tokenplay.engine.errors import whole
from tokenplay.games import Blocking
from tokenplay.games.blocking.odds import about_to_roll, blocking_faces
from tokenplay.games.blocking.state import BlockingState
from tokenplay.games.collectors.odds import Start, offers

MOST_ROLLS = 1_000_000


@dataclass(frozen=True)
class Event:
    words: str  # to say that it happened
    label: str
    outcomes: list[tuple[Faces, bool]]  # equally likely, each with whether it is in the event

    noun, look = "roll", "die"

    @property
    def size(self) -> int:
        """How many faces an outcome has."""
        return len(self.outcomes[0][0])

    @property
    def chance(self) -> Fraction:
        return Fraction(sum(fits for _, fits in self.outcomes), len(self.outcomes))

    def picks(self, rolls: int, seed: int) -> Array:
        """Which outcome each roll gave. With one seed, a longer run begins with a shorter one."""
        return below(game_seeds(seed, 0, rolls), len(self.outcomes))

    def latest(self, rolls: int, seed: int, most: int) -> Sequence[tuple[Faces, bool]]:
        return [self.outcomes[pick] for pick in self.picks(rolls, seed)[-most:]]

    def happened(self, rolls: int, seed: int) -> Array:
        happened: Array = np.array([fits for _, fits in self.outcomes])[self.picks(rolls, seed)]
        return happened


def block_event(state: BlockingState | Blocking, player: int = 0) -> Event:
    blocking, state = blocking_faces(state, player), about_to_roll(state, player)
    outcomes: list[tuple[Faces, bool]] = [((f,), f in blocking) for f in state.rules.faces(state)]
    return Event(f"{NAMES[player]} was blocked", "blocked", outcomes)


def reach_event(start: Start, distance: int) -> Event:
    far = whole(distance, "distance", 0)
    outcomes: list[tuple[Faces, bool]] = [((a, b), far in moves) for a, b, moves in offers(start)]
    return Event(f"A move of {far} was possible", f"a move of {far}", outcomes)


class Trials:
    """An event happened `hits` times in `rolls` rolls. Its true chance is `exact`."""

    def __init__(self, event: Event, rolls: int, seed: int | None) -> None:
        self.rolls = whole(rolls, "rolls", 1, MOST_ROLLS)
        self._event, self._happened = event.words, event.happened(self.rolls, read_seed(seed))
        self.hits, self.exact = int(self._happened.sum()), event.chance

    def __repr__(self) -> str:
        found = estimates.share(self.hits, self.rolls)
        return (
            f"{self._event} on {self.hits:,} of {self.rolls:,} rolls. That is {found.words()}, "
            f"with a 95% interval of {found.range_words()}. The exact probability is {self.exact}, "
            f"or {float(self.exact):.1%}."
        )

    def _repr_html_(self) -> str:
        chart = settling(f"{self._event}: how often?", "Rolls", self._happened, float(self.exact))
        return paragraphs([repr(self)]) + chart.html()


def block_trials(
    state: BlockingState | Blocking, rolls: int = 1000, player: int = 0, seed: int | None = None
) -> Trials:
    """Roll again and again in this position, and count how often the player is blocked."""
    return Trials(block_event(state, player), rolls, seed)


def reach_trials(start: Start, distance: int, rolls: int = 1000, seed: int | None = None) -> Trials:
    """Roll two dice again and again, and count how often they offer a move of this distance."""
    return Trials(reach_event(start, distance), rolls, seed)
