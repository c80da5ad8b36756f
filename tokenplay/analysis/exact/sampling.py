"""Estimates the chance of an event by playing, where there are too many positions to count."""

from collections.abc import Sequence

from tokenplay.analysis import estimates
from tokenplay.analysis.exact.query import Query
from tokenplay.display.progress import Work, part
from tokenplay.engine.bots import choosing
from tokenplay.engine.dice import BotRandom, random_bits
from tokenplay.engine.heuristics import Bot
from tokenplay.engine.position import next_dice

MOST_GAMES, MOST_STEPS = 10_000, 300_000


def sampling(asked: Query, bots: Sequence[Bot], seed: int) -> Work[estimates.Estimate]:
    """For an event that counts if it ever happens, within some rolls."""
    hits = games = steps = 0
    while games < MOST_GAMES and steps < MOST_STEPS:
        done = max(games / MOST_GAMES, steps / MOST_STEPS)
        is_hit, taken = yield from part(_one_game(asked, bots, random_bits(seed, games)), done, 0)
        games, steps = games + 1, steps + taken
        if is_hit:
            hits += 1
    return estimates.share(hits, games)


def _one_game(asked: Query, bots: Sequence[Bot], seed: int) -> Work[tuple[bool, int]]:
    state, rng, rolls, steps = asked.start, BotRandom(seed), 0, 0
    while not asked.value(state):
        if state.phase == "over" or (state.phase == "roll" and rolls == asked.rolls):
            return False, steps
        if state.phase == "roll":
            bits = random_bits(seed, rolls)
            state = state.unchecked_roll(next_dice(state).throw(bits))
            rolls += 1
        else:
            move = yield from choosing(bots[state.player], state, rng)
            state = state.unchecked_play(move)
        steps += 1
        yield 0
    return True, steps
