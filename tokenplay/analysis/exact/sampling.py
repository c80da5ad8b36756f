"""`tp.estimate_chance`, which plays games where there are too many positions to count.

A player who avoids or seeks the event can't find the best play then, and looks only one roll ahead.
"""

from dataclasses import replace
from fractions import Fraction
from math import inf

from tokenplay.analysis.estimates import Estimate, share
from tokenplay.analysis.exact.answers import Bots, about_an_event
from tokenplay.analysis.exact.query import AIMS, Function, Outcome, Query
from tokenplay.analysis.exact.unseen_rolls import refuse_an_unseen_roll
from tokenplay.analysis.simulation import MOST_GAMES_ONE_BY_ONE
from tokenplay.display.progress import Work, part, with_progress_bar
from tokenplay.engine.bots import choosing
from tokenplay.engine.dice import BotRandom, random_bits, read_seed
from tokenplay.engine.errors import whole
from tokenplay.engine.game import Game, State
from tokenplay.engine.memory import current_memory
from tokenplay.engine.position import next_dice
from tokenplay.refusals import Refusal


def estimate_chance(
    start: Game | State,
    event: Function,
    rolls: int | None = None,
    bots: Bots = "random",
    given: Function | None = None,
    ever: bool = False,
    any_step: bool = False,
    games: int = 2_000,
    seed: int | None = None,
) -> Estimate:
    """What `tp.chance` would give, estimated by playing `games` games, with its 95% interval.

    The same `seed` gives the same estimate. Here "avoid" and "seek" look only one roll ahead.
    """
    asked = about_an_event(start, event, rolls, bots, given, ever, any_step, "tp.estimate_chance")
    if asked.has_an_aim and not asked.ever:
        raise Refusal('In an estimate, "avoid" and "seek" need ever=True or any_step=True.')
    work = sampling(asked, whole(games, "games", 1, MOST_GAMES_ONE_BY_ONE), read_seed(seed))
    with current_memory().in_use():
        return with_progress_bar(work, "Playing")


def sampling(asked: Query, most_games: int, seed: int, most_steps: float = inf) -> Work[Estimate]:
    games = steps = counted = hits = 0
    while (done := max(games / most_games, steps / most_steps)) < 1:
        game = _SampledGame(asked, random_bits(seed, games))
        outcome = yield from part(game.playing(), done, 0)
        games, steps = games + 1, steps + game.steps
        if outcome.counts:
            counted += 1
            hits += bool(outcome.value)
    if not counted:
        raise Refusal("The condition in `given` was true at the end of no game. Try more games.")
    if not hits:
        refuse_an_unseen_roll(asked)
    remark = ", looking one roll ahead" if asked.has_an_aim else ""
    return replace(share(hits, counted), remark=remark)


class _SampledGame:
    def __init__(self, asked: Query, seed: int) -> None:
        self._asked, self._seed, self._rng = asked, seed, BotRandom(seed)
        self.steps = 0  # both those that were played, and those that were only tried

    def playing(self) -> Work[Outcome]:
        asked, has_happened = self._asked, False
        before, state, rolls = None, asked.start, 0
        while True:
            may_roll = rolls != asked.rolls
            state, happens_now = yield from self._moving(before, state, looks_ahead=may_roll)
            has_happened = has_happened or happens_now
            if (has_happened and not asked.given) or state.phase == "over" or not may_roll:
                return asked.outcome_of(state, has_happened)
            roll = next_dice(state).throw(random_bits(self._seed, rolls))
            before, state, rolls = state, state.unchecked_roll(roll), rolls + 1

    def _moving(
        self, before: State | None, state: State, looks_ahead: bool
    ) -> Work[tuple[State, bool]]:
        """Plays on until a roll is due. It also gives whether it met the event on the way."""
        has_happened = False
        while True:
            self.steps += 1
            yield 0
            has_happened = has_happened or self._asked.happens(before, state)
            if state.phase != "move":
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
