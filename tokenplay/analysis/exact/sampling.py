"""Estimates the chance of an event by playing, where there are too many positions to count.

A player who avoids or seeks the event can't find the best play then, and looks only one roll ahead.
"""

from fractions import Fraction

from tokenplay.analysis import estimates
from tokenplay.analysis.exact.query import AIMS, Query
from tokenplay.display.progress import Work, part
from tokenplay.engine.bots import choosing
from tokenplay.engine.dice import BotRandom, random_bits
from tokenplay.engine.game import State
from tokenplay.engine.position import next_dice

MOST_GAMES = 10_000
MOST_STEPS, MOST_STEPS_WITH_AN_AIM = 300_000, 1_000_000  # Looking ahead takes most of the latter.


def sampling(asked: Query, seed: int) -> Work[estimates.Estimate]:
    """For an event that counts if it ever happens."""
    has_an_aim = any(isinstance(player, str) for player in asked.players)
    most_steps = MOST_STEPS_WITH_AN_AIM if has_an_aim else MOST_STEPS
    hits = games = steps = 0
    while (done := max(games / MOST_GAMES, steps / most_steps)) < 1:
        game = _Game(asked, random_bits(seed, games))
        if (yield from part(game.playing(), done, 0)):
            hits += 1
        games, steps = games + 1, steps + game.steps
    return estimates.share(hits, games)


class _Game:
    def __init__(self, asked: Query, seed: int) -> None:
        self._asked, self._seed, self._rng = asked, seed, BotRandom(seed)
        self.steps = 0  # both those that were played, and those that were only tried

    def playing(self) -> Work[bool]:
        """Gives whether the event happens."""
        before, state, rolls = None, self._asked.start, 0
        while True:
            may_roll = rolls != self._asked.rolls
            state, has_happened = yield from self._moving(before, state, looks_ahead=may_roll)
            if has_happened or state.phase == "over" or not may_roll:
                return has_happened
            roll = next_dice(state).throw(random_bits(self._seed, rolls))
            before, state, rolls = state, state.unchecked_roll(roll), rolls + 1

    def _moving(
        self, before: State | None, state: State, looks_ahead: bool
    ) -> Work[tuple[State, bool]]:
        """Plays on until the next roll or the event. It also gives whether it met the event."""
        while True:
            self.steps += 1
            yield 0
            has_happened = self._asked.happens(before, state)
            if has_happened or state.phase != "move":
                return state, has_happened
            move = yield from self._choosing(state, looks_ahead)
            before, state = state, state.unchecked_play(move)

    def _choosing(self, state: State, looks_ahead: bool) -> Work[str]:
        player = self._asked.players[state.player]
        if not isinstance(player, str):
            return (yield from choosing(player, state, self._rng))
        chances: dict[str, Fraction | bool] = {}
        for move in state.moves():
            self.steps += 1
            after = state.unchecked_play(move)
            if looks_ahead:
                chances[move] = yield from self._chance_within_a_roll(state, after)
            else:
                chances[move] = self._asked.happens(state, after)
        best = AIMS[player](chances.values())
        return self._rng.choice([move for move in chances if chances[move] == best])

    def _chance_within_a_roll(self, before: State, state: State) -> Work[Fraction]:
        """Every roll is tried, but only one way for the other players to move."""
        state, has_happened = yield from self._moving(before, state, looks_ahead=False)
        if has_happened or state.phase == "over":
            return Fraction(has_happened)
        total = Fraction(0)
        for roll, chance in next_dice(state).chances.items():
            rolled = state.unchecked_roll(roll)
            _, has_happened = yield from self._moving(state, rolled, looks_ahead=False)
            if has_happened:
                total += chance
        return total
