"""The win chance of every two-player position, by value iteration in NumPy.

A position is seen by the player about to roll: their space, their opponent's, and a "case", which
says which dots still have a token and how many tokens each of them holds. Tokens only ever leave
the board, so cases with fewer left are solved first. Within those, pawns get sent back and
positions repeat, so the chances are improved again and again until they stop moving.

If the turns left are wanted, they ride along as the imaginary part of each chance.
"""

from copy import copy

import numpy as np

from tokenplay.analysis.batches.batch import Array
from tokenplay.analysis.solver.solution import EQUAL, Unsolvable
from tokenplay.display.progress import Work
from tokenplay.games.collectors.rules import Collectors, CollectorsState

SETTLED = 1e-11  # so small a change in a sweep leaves the error well under 1e-9
PATIENCE = 150  # sweeps in which the change must shrink by a good part

Case = tuple[int, int, int]  # a bit for each dot that has a token, my tokens, their tokens


class WinTable:
    """Chances for the positions that have `tokens` tokens in play, besides the black one."""

    def __init__(self, rules: Collectors, tokens: int) -> None:
        self.rules = rules
        self.bit = {dot: 1 << place for place, dot in enumerate(rules.dots)}
        self.cases = [
            (dots, mine, tokens - dots.bit_count() - mine)
            for dots in sorted(range(1 << len(rules.dots)), key=int.bit_count)
            for mine in range(tokens - dots.bit_count() + 1)
        ]
        self.number = {case: number for number, case in enumerate(self.cases)}
        self.chance: Array = np.full((rules.length, rules.length, len(self.cases)), 0.5)

    @property
    def has_turns(self) -> bool:
        return np.iscomplexobj(self.chance)

    def with_room_for_turns(self) -> "WinTable":
        table = copy(self)
        table.chance = self.chance.astype(complex)
        return table

    def lookup(self, state: CollectorsState) -> complex:
        """The chance of the player who is about to roll."""
        me, them = state.player, 1 - state.player
        case = sum(self.bit[dot] for dot in state.dots), state.held[me], state.held[them]
        return complex(self.chance[state.pawns[me], state.pawns[them], self.number[case]])

    def filling(self) -> Work[None]:
        steps = _StepsWithTurns(self) if self.has_turns else _Steps(self)
        left = np.array([dots.bit_count() for dots, _, _ in self.cases])
        for tokens_left in np.unique(left):
            numbers = np.flatnonzero(left == tokens_left)
            cases = slice(numbers[0], numbers[-1] + 1)
            changes = [1.0]
            while changes[-1] >= SETTLED * (100 if self.has_turns else 1):
                changes.append(steps.sweep(cases))
                settled = len(changes) / (len(changes) + 15)
                yield (cases.start + len(numbers) * settled) / len(self.cases)
                if len(changes) > PATIENCE and changes[-1] > 0.7 * changes[-PATIENCE]:
                    raise Unsolvable(
                        "perfect players could wait behind the penalties almost for ever. "
                        "Remove one, or use larger dice."
                    )


class _Steps:
    """The rules as arrays: what each roll offers, and how each event changes the case."""

    def __init__(self, table: WinTable) -> None:
        self.rules, self.chance = rules, _ = table.rules, table.chance
        start = rules.start()
        rolls = start.rolls()
        offered = [
            sorted(((m.forward, m.back) for m in start.roll(roll).moves()), key=lambda m: -m[0])
            for roll in rolls
        ]
        widest = max(map(len, offered))
        self.forward, self.back = np.array([(row * widest)[:widest] for row in offered]).T
        self.weights = np.array([float(chance) for chance in rolls.values()])
        self.spaces = np.arange(rules.length)
        self.resting_place = self.spaces.copy()
        for space, back in rules.penalties:
            self.resting_place[space] = max(0, space - back)

        def numbered(cases: list[Case]) -> Array:
            return np.array([table.number[case] for case in cases])

        self.swapped = numbered([(dots, theirs, mine) for dots, mine, theirs in table.cases])
        self.stolen = numbered([(d, m + 1, t - 1) if t else (d, m, t) for d, m, t in table.cases])
        self.collected = np.tile(np.arange(len(table.cases)), (rules.length, 1))  # [space, case]
        for dot, bit in table.bit.items():
            self.collected[dot] = numbered(
                [(d ^ bit, m + 1, t) if d & bit else (d, m, t) for d, m, t in table.cases]
            )
        self.wins_at_end = np.array([mine + 1 >= theirs for _, mine, theirs in table.cases])

    def passed(self, theirs: Array) -> Array:
        """My chance at the end of my turn, from theirs at the start of their own."""
        return 1 - theirs

    def best(self, options: Array) -> Array:
        return np.asarray(options.max(axis=0))

    def sweep(self, cases: slice) -> float:
        """Improve every chance in these cases once, from End back. Gives the largest change."""
        end, chance = self.rules.length, self.chance
        stay, largest = end + 1, 0.0
        their_view, rest = self.swapped[self.collected[:, cases]], self.resting_place[:, None]
        # My chance after a move without an attack, by [where it goes, their space, case].
        after = np.empty((end + 2, end, cases.stop - cases.start), chance.dtype)
        after[:end] = self.passed(chance[:, rest, their_view].swapaxes(0, 1))
        after[end] = self.passed(1.0 - self.wins_at_end[cases])
        attacks = self.attack_chances(cases)
        for here in reversed(range(end)):
            after[stay] = self.passed(chance[:, here, self.swapped[cases]])
            goes = np.where(self.forward == 0, stay, np.minimum(here + self.forward, end))
            options = after[goes]
            choice, roll = np.nonzero(goes < end)
            target = goes[choice, roll]
            options[choice, roll, target] = attacks[target, self.back[choice, roll]]
            best = np.einsum("r,rsc->sc", self.weights, self.best(options))
            largest = max(largest, np.abs(best - chance[here, :, cases]).max())
            chance[here, :, cases] = best
            after[:end, here] = self.passed(chance[here, rest, their_view])
        return largest

    def attack_chances(self, cases: slice) -> Array:
        """My chance after landing on their pawn and doing my best, by [space, back, case]."""
        rules, chance = self.rules, self.chance
        space, back = self.spaces[:, None, None], np.arange(self.back.max() + 1)[None, :, None]
        mine, rest = self.collected[:, None, cases], self.resting_place[space]
        leave = self.passed(chance[space, rest, self.swapped[mine]])
        options = [np.full((len(self.spaces), back.size, mine.shape[-1]), -1.0)]
        if rules.steal:
            steal = self.passed(chance[space, space, self.swapped[self.stolen[mine]]])
            options.append(np.where(self.stolen[mine] != mine, steal, -1))
        if rules.send_back:
            sent_to, theirs = np.maximum(0, space - back), self.swapped[mine]
            if rules.collect_when_sent_back:
                theirs = np.where(back > 0, self.collected[sent_to, theirs], theirs)
            options.append(self.passed(chance[sent_to, space, theirs]))
        options += [leave] * rules.may_decline
        best = self.best(np.array(np.broadcast_arrays(*options)))
        return np.where((best.real < 0) | (rest != space), leave, best)


class _StepsWithTurns(_Steps):
    def passed(self, theirs: Array) -> Array:
        return np.asarray(1 - theirs.conjugate() + 1j)

    def best(self, options: Array) -> Array:
        """The first of the best, which is the farthest, as the perfect bot chooses."""
        first = (options.real > options.real.max(axis=0) - EQUAL).argmax(axis=0)
        return np.asarray(np.take_along_axis(options, first[None], axis=0)[0])
