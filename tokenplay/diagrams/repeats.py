"""An experiment that is repeated, and whether an event happened each time."""

from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from typing import Any

import numpy as np

from tokenplay.analysis.batches.batch import Array
from tokenplay.analysis.exact.answers import about_an_event, finding_a_chance
from tokenplay.analysis.exact.growth import TooBig
from tokenplay.analysis.playout import playing
from tokenplay.display.progress import finish
from tokenplay.engine.dice import Faces, random_bits
from tokenplay.games import Draws

LARGEST = 20_000  # positions. The exact probability is left out, rather than keep someone waiting.


class Repeats:
    """Repeated draws, with the interface of `trials.Event`. Trial n is `tp.simulate`'s game n."""

    noun, words, label = "trial", "The event happened", "the event"

    def __init__(self, rules: Draws, event: object) -> None:
        self.look = "bag" if rules.look == "spinner" else rules.look
        self.size = rules.draws
        self._asked = about_an_event(rules, event)
        self.chance: Fraction | float | None = None
        with suppress(TooBig):
            self.chance = finish(finding_a_chance(self._asked, LARGEST))
        self._seed: int | None = None
        self._trials: list[tuple[Faces, bool]] = []

    def happened(self, trials: int, seed: int) -> Array:
        return np.array([is_hit for _, is_hit in self._up_to(trials, seed)], bool)

    def latest(self, trials: int, seed: int, most: int) -> Sequence[tuple[Faces, bool]]:
        return self._up_to(trials, seed)[-most:]

    def _up_to(self, trials: int, seed: int) -> list[tuple[Faces, bool]]:
        if seed != self._seed:
            self._seed, self._trials = seed, []
        for number in range(len(self._trials), trials):
            end: Any = finish(playing(self._asked.start, (), random_bits(seed, number))).end
            self._trials.append((end.drawn, self._asked.value(end)))
        return self._trials[:trials]
