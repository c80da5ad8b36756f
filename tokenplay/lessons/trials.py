"""Rolling the dice many times in one position, to watch a frequency settle on the exact chance."""

from fractions import Fraction

import numpy as np

from tokenplay.analysis import estimates
from tokenplay.analysis.batches.batch import below, game_seeds
from tokenplay.display.palette import NAMES
from tokenplay.display.text import paragraphs
from tokenplay.engine.dice import read_seed
from tokenplay.engine.errors import whole
from tokenplay.games.blocking.odds import about_to_roll, blocking_faces
from tokenplay.games.blocking.rules import Blocking, BlockingState
from tokenplay.games.collectors.odds import Start, offers

MOST_ROLLS = 1_000_000


class Trials:
    """An event happened `hits` times in `rolls` rolls. Its true chance is `exact`."""

    def __init__(self, event: str, outcomes: list[bool], rolls: int, seed: int | None) -> None:
        self.rolls = whole(rolls, "rolls", 1, MOST_ROLLS)
        bits = game_seeds(read_seed(seed), 0, self.rolls)
        self._event, self._happened = event, np.array(outcomes)[below(bits, len(outcomes))]
        self.hits = int(self._happened.sum())
        self.exact = Fraction(sum(outcomes), len(outcomes))

    def __repr__(self) -> str:
        found = estimates.share(self.hits, self.rolls)
        return (
            f"{self._event} on {self.hits:,} of {self.rolls:,} rolls. "
            f"That is {found.words()}, with a 95% interval of {found.range_words()}. "
            f"The exact chance is {self.exact}, or {float(self.exact):.1%}."
        )

    def _repr_html_(self) -> str:
        from tokenplay.analysis.plots import settling

        chart = settling("The frequency, roll by roll", "Rolls", self._happened, float(self.exact))
        return paragraphs([repr(self)]) + chart.html()


def block_trials(
    state: BlockingState | Blocking, rolls: int = 1000, player: int = 0, seed: int | None = None
) -> Trials:
    """Roll again and again in this position, and count how often the player is blocked."""
    blocking, state = blocking_faces(state, player), about_to_roll(state, player)
    outcomes = [face in blocking for face in state.rules.faces(state)]
    return Trials(f"{NAMES[player]} was blocked", outcomes, rolls, seed)


def reach_trials(start: Start, distance: int, rolls: int = 1000, seed: int | None = None) -> Trials:
    """Roll two dice again and again, and count how often they offer a move of this distance."""
    far = whole(distance, "distance", 0)
    outcomes = [far in offered for _, _, offered in offers(start)]
    return Trials(f"A move of {far} was on offer", outcomes, rolls, seed)
