"""Every position that a game can reach, numbered, with the steps between them kept in arrays.

A position has a branch for each roll, and a branch has a step for each move. A position that
comes straight after a roll is only ever a branch, which saves most of the memory.
"""

from collections.abc import Iterable
from functools import cache
from operator import itemgetter
from sys import getsizeof
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tokenplay.analysis.solver.solution import Unsolvable
from tokenplay.engine.dice import Roll, roll_weights
from tokenplay.engine.game import State
from tokenplay.engine.position import Key

MOST_POSITIONS, MOST_STEPS, MOST_BYTES = 1_500_000, 25_000_000, 600_000_000
ENDINGS = 16  # the first numbers are for finished games, with a bit for each winner
BOTH_WIN = 0b11
STEPS_IN_A_BLOCK = 4000
MOST_RECENT = 100_000
BYTES_FOR_A_POSITION = 190  # its place in the dictionary, the list and the tables


Steps = tuple[list[int], list[int]]  # for each move: where it leads, and the turns that it ends


class Block(NamedTuple):
    """Some positions whose numbers run on, with what can follow them."""

    span: slice
    first_branches: NDArray[np.intp]  # by position
    weights: NDArray[np.floating]  # by branch: its chance, times its side
    sides: NDArray[np.int8]  # by branch: 1 if the first seat chooses, and -1 if another does
    targets: NDArray[np.int32]  # by [step, branch]. A short branch repeats its last step.
    turns: NDArray[np.int8]  # the same: how many turns each step ends


class RoundsMatter(Exception):
    """The game's own code reads `state.rounds`, so positions in different rounds differ."""


_fields_read: set[str] = set()


def without_limit(state: State) -> State:
    """The same state, in a game that the round limit never stops. It notes what is read of it."""
    kind: type = type(state)
    return state.as_class(_unlimited_class(kind))


@cache
def _unlimited_class(kind: type) -> type[State]:
    def watched(name: str) -> property:
        def read(state: State) -> Any:
            _fields_read.add(name)
            return state.__dict__[name]

        return property(read)

    members = {"HAS_ROUND_LIMIT": False, "rounds": watched("rounds"), "rolled": watched("rolled")}
    return type(kind.__name__, (kind,), members)


# Of a state's dictionary, which no watch covers. It differs after a step that ends a turn.
turn_of = itemgetter("player", "rounds")


class Graph:
    def __init__(self, start: State, counts_rounds: bool) -> None:
        """Unless it `counts_rounds`, positions that differ only in their round are one."""
        self.start, self.counts_rounds = start, counts_rounds
        self.keys: list[Key] = [()] * ENDINGS
        self.numbers: dict[Key, int] = {}
        self.blocks: list[Block] = []
        self.explored, self.steps, self.bytes_used = ENDINGS, 0, 0
        self.has_draws = False
        self._recent: dict[Key, Steps] = {}

    def number(self, state: State) -> int:
        """A position that is new joins those that are waiting to be explored."""
        if state.phase == "over":
            return _ending(state.winners)
        key = (*state.position_key(), state.rounds) if self.counts_rounds else state.position_key()
        number = self.numbers.get(key)
        if number is None:
            self.keys.append(key)
            number = self.numbers[key] = len(self.keys) - 1
        return number

    def blocks_between(self, first: int, stop: int) -> list[Block]:
        return [block for block in self.blocks if first <= block.span.start < stop]

    @property
    def fullness(self) -> float:
        """How near it is to giving up."""
        # The positions that are waiting will have about as many steps as the others had.
        steps = self.steps * len(self.keys) / self.explored if self.explored > 5000 else self.steps
        shares = len(self.keys) / MOST_POSITIONS, steps / MOST_STEPS
        return max(*shares, self.bytes_used / MOST_BYTES)

    def explore_a_block(self) -> None:
        """It can be interrupted, since nothing counts as explored until the block is whole."""
        first_branches, first_steps, movers = [], [], []
        targets: list[int] = []
        turns: list[int] = []
        chances: list[float] = []
        start, place, known = without_limit(self.start), self.explored, len(self.keys)
        _fields_read.clear()
        while place < len(self.keys) and len(targets) < STEPS_IN_A_BLOCK:
            here = start.from_key(self.keys[place])
            if self.counts_rounds:
                here = here.with_fields(rounds=self.keys[place][-1])
            first_branches.append(len(chances))
            turn = turn_of(here.__dict__)
            for roll, chance in _rolls(here):
                branch = here if roll is None else here.unchecked_roll(roll)
                first_steps.append(len(targets))
                chances.append(chance)
                movers.append(branch.player)
                has_ended = turn_of(branch.__dict__) != turn or branch.phase == "over"
                if branch.phase == "move":
                    numbers, ends = self._steps(branch)
                    targets += numbers
                    turns += [count + 1 for count in ends] if has_ended else ends
                else:
                    targets.append(self.number(branch))
                    turns.append(has_ended)
            place += 1
        if "rounds" in _fields_read and not self.counts_rounds:
            raise RoundsMatter
        firsts = np.array([*first_steps, len(targets)])
        steps = np.minimum(firsts[:-1] + np.arange(np.diff(firsts).max())[:, None], firsts[1:] - 1)
        sides = np.where(movers, -1, 1).astype(np.int8)
        block = Block(
            slice(self.explored, place),
            np.array(first_branches),
            np.array(chances) * sides,
            sides,
            np.array(targets, np.int32)[steps],
            np.array(turns, np.int8)[steps],
        )
        self._add(block, len(targets), len(self.keys) - known)

    def _steps(self, branch: State) -> Steps:
        """Where the moves ignore the roll, as in Pig, many rolls lead to the very same choice."""
        key = branch.position_key()[1:]  # which leaves out the roll
        if steps := self._recent.get(key):
            return steps
        _fields_read.discard("rolled")
        numbers, ends, turn, keeps_the_roll = [], [], turn_of(branch.__dict__), False
        for after in map(branch.unchecked_play, branch.moves()):
            numbers.append(self.number(after))
            ends.append(int(turn_of(after.__dict__) != turn or after.phase == "over"))
            keeps_the_roll |= after.phase == "move"
        if not ("rolled" in _fields_read or keeps_the_roll or self.counts_rounds):
            self._recent[key] = numbers, ends
        return numbers, ends

    def _add(self, block: Block, steps: int, newly_found: int) -> None:
        if len(block.targets) > 1 and self.start.rules.players > 2:
            raise Unsolvable("with choices to make, perfect play needs players=2, or 1.")
        if len(self._recent) > MOST_RECENT or block.span.stop == len(self.keys):
            self._recent.clear()
        self.has_draws |= bool((block.targets == BOTH_WIN).any())
        self.blocks.append(block)
        self.explored, self.steps = block.span.stop, self.steps + steps
        self.bytes_used += sum(array.nbytes for array in block[1:]) + block.turns.nbytes
        self.bytes_used += newly_found * (_size(self.keys[-1]) + BYTES_FOR_A_POSITION)


@cache
def _ending(winners: tuple[int, ...]) -> int:
    return sum(1 << seat for seat in winners)


def _rolls(state: State) -> Iterable[tuple[Roll | None, float]]:
    if state.phase == "move":
        return [(None, 1.0)]
    return roll_weights(state.rules.faces(state), state.rules.dice_count)


def _size(value: Any) -> int:
    """Positions share their small numbers and short words, so those cost nothing."""
    if isinstance(value, tuple | frozenset):
        return getsizeof(value) + 8 + sum(map(_size, value))
    is_shared = -5 <= value <= 256 if isinstance(value, int) else len(value or "") < 5
    return 0 if is_shared else getsizeof(value)
