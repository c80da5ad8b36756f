"""Every position that a question leads to, numbered. Equal ones are merged, and explored once.

The solver's graph can't serve here, since it keeps nothing of a finished game but its winners.
"""

from collections.abc import Callable, Collection, Sequence
from fractions import Fraction
from functools import lru_cache
from math import inf
from operator import attrgetter
from typing import Any

from tokenplay.analysis.exact import choices
from tokenplay.analysis.exact.growth import BYTES_FOR_A_POSITION, STEPS_FOR_A_POSITION, Growth
from tokenplay.analysis.exact.query import AIMS, Outcome, Query
from tokenplay.analysis.solver.graph import RoundsMatter, bytes_in
from tokenplay.display.progress import Work, part
from tokenplay.engine.bots import random
from tokenplay.engine.game import State
from tokenplay.engine.position import ENDING_FIELDS, next_dice
from tokenplay.engine.watching import Watch, watched

STEPS_IN_A_SLICE = 500

Chances = Collection[Fraction]
# A position's fields, the rolls that are left, and whether the event has happened.
Key = tuple[tuple[Any, ...], float, bool]


class Positions:
    """Position 0 is the start. Each list here has an entry for each position.

    Unless it `counts_rounds`, positions that differ only in their round are one.
    """

    def __init__(self, query: Query, counts_rounds: bool) -> None:
        self.query, self.counts_rounds = query, counts_rounds
        self.targets: list[tuple[int, ...]] = []  # An end has none.
        self.chances: list[Chances] = []
        self.rounds_ended: list[tuple[int, ...]] = []  # by each step, unless it counts rounds
        self.aims: dict[int, Callable[..., Any]] = {}  # where a player avoids or seeks the event
        self.outcomes: dict[int, Outcome] = {}  # for the ends that are the same in any round

        self._start = query.start if counts_rounds else watched(query.start)
        self._field_names = (*query.start.key_fields(), *ENDING_FIELDS)
        if counts_rounds:
            self._field_names += ("rounds",)
        self._fields_of = attrgetter(*self._field_names)
        rules = query.start.rules
        self._are_ours = [callable(each) and choices.is_ours(rules, each) for each in query.players]
        self._rounds_watch = Watch("rounds")
        self._keys: list[Any] = []
        self._numbers: dict[Key | Outcome, int] = {}
        self._to_roll: list[int] = []
        self._to_move: list[int] = []
        self._steps = self._bytes_each = 0

    def exploring(self, largest: int) -> Work[None]:
        """It goes a roll at a time, so that it can tell how fast the question grows."""
        rolls = inf if self.query.rolls is None else self.query.rolls
        rounds_left = self._start.rules.max_rounds - self._start.count_of_rounds()
        growth, reported = (
            Growth(min(rolls, rounds_left) if self.counts_rounds else inf, largest),
            0,
        )
        self._rounds_watch.reset()
        self._number(self._start, rolls, self.query.happens(None, self._start))
        self._notice_rounds()
        rolling: list[int] = []
        while rolling or self._to_roll or self._to_move:
            if self._to_move:
                yield from part(self._move_from(self._to_move.pop()), self._size() / largest, 0)
            elif rolling:
                self._roll_from(rolling.pop())
            else:
                rolling, self._to_roll = self._to_roll, []
                growth.begin_a_roll(self._size(), len(rolling))
            if self._steps > reported + STEPS_IN_A_SLICE:
                reported = self._steps
                yield growth.share_used(self._size()) ** 0.5  # Its full size is not yet known.

    def _size(self) -> float:
        weight = max(1, self._bytes_each / (2 * BYTES_FOR_A_POSITION))
        return len(self._keys) * weight + self._steps / STEPS_FOR_A_POSITION

    def _number(self, state: State, rolls: float, has_happened: bool) -> int:
        """A position that is new joins those that are waiting to be explored."""
        query = self.query
        is_end = state.phase == "over" or (state.phase == "roll" and not rolls)
        key: Key | Outcome
        if has_happened and not query.given:
            key = Outcome(True, True)  # Nothing that follows could change the answer.
        elif is_end and self.counts_rounds:
            key = query.outcome_of(state, has_happened)
        else:
            key = self._fields_of(state), rolls, has_happened
        number = self._numbers.setdefault(key, len(self._keys))
        if number == len(self._keys):
            self._keys.append(key)
            for column in (self.targets, self.chances, self.rounds_ended):
                column.append(())
            if isinstance(key, Outcome):
                self.outcomes[number] = key
            elif not is_end:
                (self._to_roll if state.phase == "roll" else self._to_move).append(number)
        return number

    def _state_at(self, number: int) -> State:
        values = self._keys[number][0]
        return self._start.with_fields(**dict(zip(self._field_names, values, strict=True)))

    def _roll_from(self, number: int) -> None:
        self._rounds_watch.reset()
        state = self._state_at(number)
        rolls = next_dice(state).chances
        self._join(number, state, list(map(state.unchecked_roll, rolls)), rolls.values())

    def _move_from(self, number: int) -> Work[None]:
        state = self._state_at(number)
        player = self.query.players[state.player]
        self._rounds_watch.reset()
        moves: Sequence[str] = state.moves()
        self._notice_rounds()
        if len(moves) == 1 or player is random:
            pass
        elif isinstance(player, str):
            self.aims[number] = AIMS[player]
        elif self._are_ours[state.player]:
            moves = yield from choices.choices_of_our_bot(player, state)
            # Our bots hash states, but the round makes no difference to them.
            self._rounds_watch.reset()
        else:
            moves = [choices.choice_of_a_users_bot(player, state)]
        following = list(map(state.unchecked_play, moves))
        self._join(number, state, following, equal_chances(len(moves)))

    def _join(self, number: int, state: State, following: list[State], chances: Chances) -> None:
        fields, rolls, has_happened = self._keys[number]
        if state.phase == "roll":
            rolls -= 1
        targets = [
            self._number(each, rolls, has_happened or self.query.happens(state, each))
            for each in following
        ]
        self.targets[number], self.chances[number] = tuple(targets), chances
        self._steps += len(targets)
        if number % 1000 == 0:  # A sample is enough.
            self._bytes_each = bytes_in(fields)
        if not self.counts_rounds:
            self._notice_rounds()
            now = self._start.count_of_rounds()
            self.rounds_ended[number] = tuple(each.count_of_rounds() - now for each in following)

    def _notice_rounds(self) -> None:
        if not self.counts_rounds and self._rounds_watch.has_seen_a_read():
            raise RoundsMatter

    def outcome_of(self, number: int, rounds: int) -> Outcome:
        """For a game that stops at this position, by itself or at the round limit."""
        if number in self.outcomes:
            return self.outcomes[number]
        state = self._state_at(number).with_fields(rounds=rounds)
        self._rounds_watch.reset()
        end = state if state.phase == "over" else state.end_game(())
        outcome = self.query.outcome_of(end, has_happened=self._keys[number][2])
        if not self._rounds_watch.has_seen_a_read():
            self.outcomes[number] = outcome
        return outcome


@lru_cache(maxsize=256)
def equal_chances(count: int) -> Chances:
    return (Fraction(1, count),) * count
