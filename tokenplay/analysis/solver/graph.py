"""Every position that a game can reach, numbered, with the steps between them kept in arrays.

A position has a branch for each roll, and a branch has a step for each move. A position that
comes straight after a roll is only ever a branch, which saves most of the memory.
"""

from operator import itemgetter
from sys import getsizeof
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tokenplay.engine.dice import Roll
from tokenplay.engine.game import State
from tokenplay.engine.position import (
    Key,
    after_the_roll,
    has_a_lone_score,
    judged,
    next_dice,
    scores_of,
    winners_as_bits,
)
from tokenplay.engine.watching import Watch, attributes_of, watched

MOST_POSITIONS, MOST_STEPS, MOST_BYTES = 1_500_000, 25_000_000, 600_000_000
ENDINGS = 16  # the first numbers are for finished games, with a bit for each winner
BOTH_WIN = 0b11
STEPS_IN_A_BLOCK = 4000
MOST_RECENT = 100_000
BYTES_FOR_A_POSITION = 190  # its place in the dictionary, the list and the tables


class Branch(NamedTuple):
    """What can follow one roll. With no move to choose, it has a single step."""

    mover: int
    targets: tuple[int, ...]  # for each move, the number of the position that it leads to
    ends_turn: tuple[bool, ...]  # for each move
    keeps_the_roll: bool = False  # whether a move leads to another by the same roll


class Block(NamedTuple):
    """Some positions whose numbers run on, with what can follow them."""

    span: slice
    first_branches: NDArray[np.intp]  # by position
    weights: NDArray[np.floating]  # by branch: its chance, times its side
    sides: NDArray[np.int8]  # by branch: 1 if the first seat chooses, and -1 if another does
    movers: NDArray[np.int8]  # by branch: the seat that chooses
    step_counts: NDArray[np.int16]  # by branch
    targets: NDArray[np.int32]  # by [step, branch]. A short branch repeats its last step.
    turns: NDArray[np.int8]  # the same: 1 if the step ends a turn


class RoundsMatter(Exception):
    """The game's own code reads `state.rounds`, so positions in different rounds differ."""


def ends_a_turn(before: State, after: State) -> bool:
    return after.phase == "over" or after.count_of_turns() != before.count_of_turns()


class Graph:
    def __init__(self, start: State, counts_rounds: bool) -> None:
        """Unless it `counts_rounds`, positions that differ only in their round are one."""
        self.start, self.counts_rounds = start, counts_rounds
        self._key_fields = (*start.key_fields(), "rounds") if counts_rounds else start.key_fields()
        self._key_of = itemgetter(*self._key_fields)  # It takes a state's dictionary.
        self._key_without_the_roll = itemgetter(
            *(name for name in self._key_fields if name != "rolled")
        )
        self._roll_watch = Watch("rolled")
        self.keys: list[Key] = [()] * ENDINGS
        self.numbers: dict[Key, int] = {}
        # In a game for one, each final score is a position of its own, which leads to a win.
        self.scores: dict[int, int] = {}  # by that position's number
        self.blocks: list[Block] = []
        self.explored, self.steps, self.bytes_used = ENDINGS, 0, 0
        self.has_draws = self.has_choices = False
        self._recent: dict[Key, Branch] = {}

    def number(self, state: State) -> int:
        """A position that is new joins those that are waiting to be explored."""
        is_over = state.phase == "over"
        if is_over and not has_a_lone_score(state):
            return winners_as_bits(state)
        key = scores_of(state) if is_over else self._key_of(attributes_of(state))
        number = self.numbers.get(key)
        if number is None:
            self.keys.append(key)
            number = self.numbers[key] = len(self.keys) - 1
            if is_over:
                self.scores[number] = key[0]
        return number

    def has(self, state: State) -> bool:
        """Whether this position has a number already."""
        if state.phase == "over":
            return not has_a_lone_score(state) or scores_of(state) in self.numbers
        return self._key_of(attributes_of(state)) in self.numbers

    def blocks_between(self, first: int, stop: int) -> list[Block]:
        return [block for block in self.blocks if first <= block.span.start < stop]

    @property
    def is_explored(self) -> bool:
        return self.explored == len(self.keys)

    @property
    def expected_steps(self) -> float:
        """The positions that are waiting will have about as many steps as the others had."""
        return self.steps * (len(self.keys) - ENDINGS) / max(1, self.explored - ENDINGS)

    @property
    def fullness(self) -> float:
        """How near it is to giving up. The first few positions may not be typical of the rest."""
        steps = self.expected_steps if self.explored > 5000 else self.steps
        shares = len(self.keys) / MOST_POSITIONS, steps / MOST_STEPS
        return max(*shares, self.bytes_used / MOST_BYTES)

    def explore_a_block(self) -> None:
        """It can be interrupted, since nothing counts as explored until the block is whole."""
        first_branches, chances = [], []
        branches: list[Branch] = []
        start, place, known, steps = watched(self.start), self.explored, len(self.keys), 0
        rounds_watch = Watch("rounds")
        while place < len(self.keys) and steps < STEPS_IN_A_BLOCK:
            here = self._state_at(place, start)
            first_branches.append(len(branches))
            for roll, chance in weighted_rolls(here) or [(None, 1.0)]:
                branch = self._branch_from(here) if roll is None else self._branch_for(here, roll)
                branches.append(branch)
                chances.append(chance)
                steps += len(branch.targets)
            place += 1
        if rounds_watch.has_seen_a_read() and not self.counts_rounds:
            raise RoundsMatter
        block = _as_a_block(slice(self.explored, place), first_branches, branches, chances)
        self._add(block, steps, len(self.keys) - known)

    def _state_at(self, number: int, start: State) -> State:
        if number in self.scores:
            return start.end_game([0])
        return start.with_fields(**dict(zip(self._key_fields, self.keys[number], strict=True)))

    def _branch_for(self, here: State, roll: Roll) -> Branch:
        """Many rolls can lead to the same choice, as a 5 with 1 in Pig's pot and a 4 with 2 do.

        If the rules never look at the roll again, what follows is worked out only once.
        """
        unjudged = after_the_roll(here, roll)
        key = self._key_without_the_roll(attributes_of(unjudged))
        if branch := self._recent.get(key):
            return branch
        self._roll_watch.reset()
        after = judged(here, unjudged)
        if after.phase == "move":
            branch = self._branch_from(after)
        else:
            branch = Branch(after.player, (self.number(after),), (ends_a_turn(here, after),))
        # A move that leads to another carries the roll into the position that it reaches.
        needs_the_roll = self._roll_watch.has_seen_a_read() or branch.keeps_the_roll
        # Where rounds count, so few choices repeat that keeping them would only fill memory.
        if unjudged.phase == "move" and not needs_the_roll and not self.counts_rounds:
            self._recent[key] = branch
        return branch

    def _branch_from(self, state: State) -> Branch:
        """For a state in which a player is to move, or a final score."""
        if state.phase == "over":
            return Branch(state.player, (self.number(state),), (False,))
        targets, ends, keeps_the_roll = [], [], False
        for move in state.moves():
            after = state.unchecked_play(move)
            targets.append(self.number(after))
            ends.append(ends_a_turn(state, after))
            keeps_the_roll |= after.phase == "move"
        return Branch(state.player, tuple(targets), tuple(ends), keeps_the_roll)

    def _add(self, block: Block, steps: int, newly_found: int) -> None:
        if len(self._recent) > MOST_RECENT or block.span.stop == len(self.keys):
            self._recent.clear()
        self.has_draws |= bool((block.targets == BOTH_WIN).any())
        self.has_choices |= len(block.targets) > 1
        self.blocks.append(block)
        self.explored, self.steps = block.span.stop, self.steps + steps
        self.bytes_used += sum(array.nbytes for array in block[1:]) + block.turns.nbytes
        self.bytes_used += newly_found * (bytes_in(self.keys[-1]) + BYTES_FOR_A_POSITION)


def _as_a_block(
    span: slice, first_branches: list[int], branches: list[Branch], chances: list[float]
) -> Block:
    counts = np.array([len(branch.targets) for branch in branches], np.int16)
    stops = counts.cumsum()  # where each branch's steps stop, when they are all in one row
    # This has a column for each branch. A short branch repeats its last step, to fill its column.
    steps = np.minimum(stops - counts + np.arange(counts.max())[:, None], stops - 1)
    seats = np.array([branch.mover for branch in branches], np.int8)
    sides = np.where(seats, -1, 1).astype(np.int8)
    return Block(
        span,
        np.array(first_branches),
        np.array(chances) * sides,
        sides,
        seats,
        counts,
        np.array([target for branch in branches for target in branch.targets], np.int32)[steps],
        np.array([ends for branch in branches for ends in branch.ends_turn], np.int8)[steps],
    )


def shares_of_endings(seat: int) -> NDArray[np.float64]:
    """This seat's share of the win in each kind of finished game. Every table begins with them."""
    return np.array([(bits >> seat & 1) / max(1, bits.bit_count()) for bits in range(ENDINGS)])


def weighted_rolls(state: State) -> tuple[tuple[Roll, float], ...]:
    """Each roll that could come next, with its chance as a decimal."""
    return next_dice(state).weights if state.phase == "roll" else ()


def bytes_in(value: Any) -> int:
    """Positions share their small numbers and short words, so those cost nothing."""
    if isinstance(value, tuple | frozenset):
        return getsizeof(value) + 8 + sum(map(bytes_in, value))
    is_shared = -5 <= value <= 256 if isinstance(value, int) else len(value or "") < 5
    return 0 if is_shared else getsizeof(value)
