"""Value iteration: positions can repeat, so each value is improved until none of them moves."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import compress
from math import log

import numpy as np
from numpy.typing import NDArray

from tokenplay.analysis.solver.graph import Block
from tokenplay.analysis.solver.solution import EQUAL, Unsolvable
from tokenplay.display.progress import Work

Table = NDArray[np.float64]  # by a position's number

SETTLED = 1e-11  # the largest change in a sweep, as a share of the value
MOST_SWEEPS, MOST_VISITS = 300_000, 20_000_000_000
SWEEPS_FOR_A_BOT = 1000
COST_OF_A_TURN = 1e-6  # as a share of a win, so that of two sure wins the quicker is better
VERY_MANY_TURNS = 1e9
TRIFLE = 1e-12  # what a step costs, in turns, so that going round in circles is never as good


def settling_chances(table: Table, blocks: Sequence[Block], seat: int) -> Work[None]:
    """The chances rise from 0, so play that goes on for ever counts as no win."""
    best = np.minimum if seat else np.maximum  # since a branch's side is the first seat's

    def improved(block: Block) -> Table:
        after = table.take(block.targets, mode="wrap")  # the mode that checks least
        after *= block.sides
        return np.add.reduceat(best.reduce(after) * block.weights, block.first_branches)

    return _settling(table, blocks, improved)


def settling_alone(table: Table, blocks: Sequence[Block], given: Sequence[int]) -> Work[None]:
    """The best mean for a player who is alone. The values of the `given` positions are kept."""
    is_given = np.zeros(len(table), bool)
    is_given[given] = True

    def improved(block: Block) -> Table:
        best = table.take(block.targets).max(axis=0)
        means = np.add.reduceat(best * block.weights, block.first_branches)
        return np.where(is_given[block.span], table[block.span], means)

    return _settling(table, blocks, improved)


def settling_against_random(table: Table, blocks: Sequence[Block], seat: int) -> Work[None]:
    """The worth of each position to a seat that does its best, while the others move at random."""

    def improved(block: Block) -> Table:
        after = table.take(block.targets) * (1 - COST_OF_A_TURN * block.turns)
        # A short branch repeats its last step, and the repeats must not count in the mean.
        repeats = len(after) - block.step_counts
        mean = (after.sum(axis=0) - repeats * after[-1]) / block.step_counts
        chosen = np.where(block.movers == seat, after.max(axis=0), mean)
        return np.add.reduceat(chosen * abs(block.weights), block.first_branches)

    # Values that have not settled are those of a game that is cut short, which will do for a bot.
    # Every sweep is then a full one, so that the game is cut equally short everywhere.
    with suppress(Unsolvable):
        yield from _settling(table, blocks, improved, SWEEPS_FOR_A_BOT, full_every=1)


def settling_turns(table: Table, blocks: Sequence[Block], chances: Sequence[Table]) -> Work[None]:
    """Each player takes the quickest of their best moves. The turns fall from very many."""
    are_best = {}
    for block in blocks:
        own = np.where(block.sides > 0, chances[0][block.targets], chances[-1][block.targets])
        are_best[block.span.start] = own > own.max(axis=0) - EQUAL
        yield 0

    def average(block: Block, after: Table, best: np.ufunc, otherwise: float) -> Table:
        chosen = best.reduce(np.where(are_best[block.span.start], after, otherwise))
        return np.add.reduceat(chosen * abs(block.weights), block.first_branches)

    new, ends = slice(blocks[0].span.start, None), np.isfinite(table).astype(float)
    ends[new] = np.sum(chances, axis=0)[new]
    if len(chances) == 1:  # a player who is alone may also end the game by losing it
        yield from _settling(
            ends, blocks, lambda b: average(b, ends.take(b.targets), np.maximum, 0)
        )
    is_sure = ends > 1 - 1e-6

    def improved(block: Block) -> Table:
        turns = average(block, table.take(block.targets) + block.turns, np.minimum, np.inf)
        return np.where(is_sure[block.span], turns + TRIFLE, 0)

    table[new], table[~is_sure] = VERY_MANY_TURNS, 0
    yield from _settling(table, blocks, improved)
    table[~is_sure] = np.inf


def _settling(
    table: Table,
    blocks: Sequence[Block],
    improved: Callable[[Block], Table],
    most_sweeps: int = MOST_SWEEPS,
    full_every: int = 10,  # sweeps
) -> Work[None]:
    """The end of a game settles long before its start does, so most sweeps leave out the blocks
    that have stopped moving. Only a sweep of every block can finish the work."""
    done, steps = 0.0, sum(block.targets.size for block in blocks)
    starts = [block.span.start for block in blocks]
    moving = list(blocks)
    for sweep in range(min(most_sweeps, MOST_VISITS // steps)):
        is_full = not moving or sweep % full_every == 0
        before = table.copy()
        for number, block in enumerate(reversed(blocks if is_full else moving)):  # the end first
            table[block.span] = improved(block)
            if number % 64 == 0:
                yield done
        # The largest change in each block, as a share of the value.
        changes = np.maximum.reduceat(np.abs(table - before) / (table + 1e-300), starts)
        moving = list(compress(blocks, changes >= SETTLED))
        if moving:
            done = max(done, log(changes.max()) / log(SETTLED))
        elif is_full:
            return
    raise Unsolvable("a game can last so long that its chances don't settle. Make winning easier.")
