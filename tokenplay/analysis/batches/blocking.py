"""The blocking game restated in NumPy. A set of squares is one 64-bit number, a bit for each."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np

from tokenplay.analysis.batches.batch import Array, Batch, Seeds, below
from tokenplay.games.blocking.squares import Square, all_squares, lines, routes
from tokenplay.games.blocking.state import BlockingState

LARGEST_ROLL = 12


def bitboard(squares: Iterable[Square]) -> int:
    """Bits rise in the order of `moves()`, so the nth legal move is the nth bit."""
    return sum({1 << (8 * square.file + square.rank) for square in squares})


@lru_cache(maxsize=16)
def _route_tables(size: int, diagonal: bool, bounce: bool) -> tuple[Array, Array]:
    """Where each route ends and what it crosses, by [route, 64 × (roll - 1) + start]."""
    ends, crossed = np.zeros((2, 8 if diagonal else 4, 64 * LARGEST_ROLL), np.uint64)
    for start in all_squares(size):
        for roll in range(1, LARGEST_ROLL + 1):
            column = 64 * (roll - 1) + 8 * start.file + start.rank
            for row, route in enumerate(routes(start, lines(roll, diagonal), size, bounce)):
                ends[row, column] = bitboard([route.end])
                crossed[row, column] = bitboard(route.crossed)
    return ends, crossed


class BlockingGames(Batch):
    ARRAYS: tuple[str, ...] = ("checkers", "tokens", "marks", "roll_columns")

    @staticmethod
    def covers(start: BlockingState) -> bool:
        return start.rules.size <= 8 and start.rolled in (None, *range(1, LARGEST_ROLL + 1))

    def __init__(self, start: BlockingState, bots: Sequence[str], seeds: Seeds) -> None:
        super().__init__(start, bots, seeds)
        self.ends, self.crossed = _route_tables(
            self.rules.size, self.rules.diagonal, self.rules.bounce
        )
        self.all_ends = np.bitwise_or.reduce(self.ends)
        self.checkers = self.for_each_game([bitboard([at]) for at in start.checkers], np.uint64)
        self.tokens = self.for_each_game([bitboard(squares) for squares in start.tokens], np.uint64)
        self.marks = self.for_each_game(start.marks, np.uint8)
        self.marks_at_start = sum(start.marks)
        self.roll_columns = self.for_each_game(64 * ((start.rolled or 1) - 1), np.int64)
        self.is_rolled, self.is_second = start.phase == "move", start.second

    def turn(self) -> None:
        if not self.is_rolled:
            self.roll_columns = below(self.roll_bits(), self.rules.die) << 6
        self.move(self.legal_squares())
        lost = np.flatnonzero((self.marks[self.player] == self.rules.blocks_to_lose) & self.live)
        if len(lost):
            self.record(lost, 1 << (1 - self.player))
        if self.is_second:
            self.rounds += 1
        else:
            self.player = 1 - self.player
        self.is_rolled = self.is_second = not self.is_second

    def legal_squares(self) -> Array:
        me, them = self.player, 1 - self.player
        columns = self.roll_columns + np.bitwise_count(self.checkers[me] - 1)
        if self.rules.cross_opponent:
            squares: Array = self.all_ends.take(columns)
        else:
            squares = np.zeros(len(columns), np.uint64)
            for ends, crossed in zip(self.ends, self.crossed, strict=True):
                squares |= ends.take(columns) * ((crossed.take(columns) & self.tokens[them]) == 0)
        squares &= ~(self.tokens[them] | self.checkers[them])
        if not self.rules.land_on_own:
            squares &= ~self.tokens[me]
        return squares

    def move(self, legal: Array) -> None:
        me, count = self.player, np.bitwise_count(legal)
        choice = below(self.bot_bits(), count).astype(np.uint8)
        for passed in range(choice.max()):
            legal &= legal - (choice > passed)  # n & (n - 1) is n without its lowest bit
        legal &= -legal  # and n & -n is its lowest bit alone
        blocked = count == 0
        self.marks[me] += blocked
        self.checkers[me] *= blocked
        self.checkers[me] |= legal
        legal *= np.bitwise_count(self.tokens[me]) < self.rules.tokens
        self.tokens[me] |= legal

    def tallies(self, games: Array) -> Array:
        blocks: Array = self.marks[:, games].sum(axis=0) - self.marks_at_start
        return blocks
