"""What a simulation keeps of each game's end besides its winners: scores, or what was drawn."""

from array import array
from collections import Counter

import numpy as np
from numpy.typing import NDArray

from tokenplay.engine.game import State
from tokenplay.engine.position import payoffs, scores_of


class Endings:
    def __init__(self) -> None:
        self.outcomes = Counter[str]()  # of an experiment
        self.scored = 0  # how many games ended with scores
        self._scores = array("i")

    def note(self, end: State) -> None:
        """A game with no scores counts as 0, or as 1 for a player who is alone and has won."""
        if outcome := end.rules.heuristics.outcome:
            self.outcomes[outcome(end)] += 1
        self.scored += bool(scores_of(end))
        if end.rules.players == 1:
            self._scores.append(int(payoffs(end)[0]))
        else:
            self._scores.extend(scores_of(end) or [0] * end.rules.players)

    def scores(self, players: int) -> NDArray[np.int64]:
        """The scores, indexed by [seat, game]. The array is empty if no game ended with scores."""
        return np.array(self._scores if self.scored else [], np.int64).reshape(-1, players).T
