"""Plays on at random from several positions, with the same dice for each, to compare them."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tokenplay.analysis.batches.batch import Array, game_seeds
from tokenplay.analysis.playout import playing
from tokenplay.analysis.simulation import batch_for
from tokenplay.display.progress import Work, part
from tokenplay.engine.bots import random
from tokenplay.engine.dice import random_bits
from tokenplay.engine.game import State
from tokenplay.engine.position import has_a_lone_score, payoffs, winners_as_bits

FEWEST_GAMES, MOST_GAMES_ONE_BY_ONE = 10, 1500


class Effort(NamedTuple):
    """How much to play for one comparison."""

    games: int  # from each position, if they can be played all at once
    steps: int  # for all of the positions together, if games must be played one by one


class PlayedOn(NamedTuple):
    payoffs: Array  # by [start, seat, game]
    are_scores: bool = False  # of a player who is alone, and not shares of the win


def playing_on(starts: Sequence[State], effort: Effort, seed: int) -> Work[PlayedOn]:
    players = starts[0].rules.players
    bots = [random] * players
    if not all(batch_for(start, bots) for start in starts):
        return (yield from _one_by_one(starts, effort.steps, seed))
    winners = yield from _all_at_once(starts, effort.games, seed)
    has_won = np.stack([winners >> seat & 1 for seat in range(players)], axis=1)
    return PlayedOn(has_won / np.maximum(1, has_won.sum(axis=1, keepdims=True)))


def _all_at_once(starts: Sequence[State], games: int, seed: int) -> Work[Array]:
    """Positions that are at the same point of a turn share a batch, which is much quicker."""
    winners, groups = np.zeros((len(starts), games), np.uint8), defaultdict(list)
    for place, start in enumerate(starts):
        if start.phase == "over":
            winners[place] = winners_as_bits(start)
        else:
            turn = (getattr(start, name) for name in ("player", "rounds", *start.BETWEEN_TURNS))
            groups[tuple(turn)].append(place)
    for number, places in enumerate(groups.values()):
        group, players = [starts[place] for place in places], starts[0].rules.players
        kind = batch_for(group[0], [random] * players)
        assert kind
        batch = kind.from_each(group, ["random"] * players, game_seeds(seed, 0, games))
        outcomes = yield from part(batch.play(), number / len(groups), 1 / len(groups))
        winners[places] = outcomes.winners.reshape(len(group), games)
    return winners


def _one_by_one(starts: Sequence[State], most_steps: int, seed: int) -> Work[PlayedOn]:
    bots, steps, are_scores = [random] * starts[0].rules.players, 0, False
    games: list[list[tuple[float, ...]]] = []
    while len(games) < FEWEST_GAMES or (steps < most_steps and len(games) < MOST_GAMES_ONE_BY_ONE):
        dice, ends = random_bits(seed, len(games)), []
        for start in starts:
            playout = yield from part(playing(start, bots, dice), min(1, steps / most_steps), 0)
            ends.append(payoffs(playout.end))
            are_scores = are_scores or has_a_lone_score(playout.end)
            steps += playout.steps
        games.append(ends)
        yield min(1, steps / most_steps)
    return PlayedOn(np.array(games, float).transpose(1, 2, 0), are_scores)
