"""Looks as many rolls ahead as a budget allows, averaging over the dice."""

from collections.abc import Sequence

from tokenplay.analysis.learning import prospects_for
from tokenplay.display.progress import Work
from tokenplay.engine.game import State
from tokenplay.engine.position import next_dice, payoffs

DEEPEST = 12

Chances = Sequence[float]  # of winning, by seat; or the mean score of a player who is alone


class _BudgetSpent(Exception):
    pass


class _Search:
    def __init__(self, state: State) -> None:
        self.guess = prospects_for(state.rules)
        self.budget = self.left = state.rules.heuristics.search_budget
        self.seen: dict[tuple[State, int], Chances] = {}

    def value(self, state: State, rolls: int, moves: int = 1) -> Chances:
        """Each seat's chance, `rolls` rolls ahead. After `moves` moves, a move uses up a roll."""
        self.left -= 1
        if state.phase == "over":
            if state.winners or state.is_lost:
                return payoffs(state)
            return [1 / state.rules.players] * state.rules.players
        if state.phase == "move" and moves:
            return self.best(state, rolls, moves - 1)
        if (state, rolls) not in self.seen:
            self.seen[state, rolls] = self.deeper(state, rolls - 1) if rolls else self.guess(state)
        return self.seen[state, rolls]

    def best(self, state: State, rolls: int, moves: int) -> Chances:
        """The chances after the move that is best for the player whose turn it is."""
        values = (self.value(state.unchecked_play(move), rolls, moves) for move in state.moves())
        return max(values, key=lambda chances: chances[state.player])

    def deeper(self, state: State, rolls: int) -> Chances:
        if self.left < 0:
            raise _BudgetSpent
        if state.phase == "move":
            return self.best(state, rolls, moves=0)
        total = [0.0] * state.rules.players
        for roll, chance in next_dice(state).weights:
            if self.left < -2 * self.budget:  # five dice can fall in thousands of ways
                raise _BudgetSpent
            for seat, value in enumerate(self.value(state.unchecked_roll(roll), rolls, moves=2)):
                total[seat] += chance * value
        return total


def estimating(state: State, deepest: int = DEEPEST) -> Work[dict[str, float]]:
    """A guess at the mover's chance after each move, from the deepest search that fits."""
    search = _Search(state)
    values: dict[str, float] = {}
    for rolls in range(deepest):
        deeper = {}
        for move in state.moves():
            try:
                deeper[move] = search.value(state.unchecked_play(move), rolls)[state.player]
            except _BudgetSpent:
                return values
            yield min(1, 1 - search.left / search.budget)
        values = deeper
    return values
