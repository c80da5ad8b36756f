"""Refuses a comparison that can never be true, such as `state.winners == [0]`.

Python would answer False, and the chance would be a silent 0. So a user's function is also tried
on a strict copy of a state, whose values raise an error if they are compared in such a way.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from tokenplay.engine.dice import roll_words
from tokenplay.engine.errors import StudentCodeError
from tokenplay.engine.game import State
from tokenplay.engine.guard import Guard
from tokenplay.engine.parts import has_an_entry_for_each_seat
from tokenplay.refusals import Refusal


class _Slip(Exception):
    """Its message says what to write instead."""


class _StrictTuple(tuple[Any, ...]):
    name: str
    advice_on_a_number = ""  # A part that has none may hold a number at other times.

    def __eq__(self, other: object) -> bool:
        if isinstance(other, list):
            raise _Slip(f"state.{self.name} is a tuple, so write {tuple(other)!r} for {other!r}.")
        self._refuse_a_number(other)
        return super().__eq__(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __contains__(self, item: object) -> bool:
        if self.name == "winners" and isinstance(item, str):
            raise _Slip(f"The winners are seats, such as 0 for Red, and never {item!r}.")
        return super().__contains__(item)

    def _refuse_a_number(self, other: object) -> Any:
        if self.advice_on_a_number and isinstance(other, int | str):
            raise _Slip(f"state.{self.name} is a tuple. {self.advice_on_a_number}")
        return NotImplemented

    __lt__ = __le__ = __gt__ = __ge__ = _refuse_a_number
    __hash__ = tuple.__hash__


class _NoRoll:
    def __eq__(self, other: object) -> bool:
        if other is None:
            return True
        raise _Slip(
            "At the end, state.rolled is always None. To ask whether a roll ever comes up, give "
            "tp.chance ever=True. To ask about several rolls together, use tp.Draws."
        )


class SlipCheck:
    """A user's event or value. The first state of each phase is also tried as a strict copy."""

    def __init__(self, guard: Guard, is_asked_at_the_end: bool) -> None:
        self._guard, self._is_asked_at_the_end = guard, is_asked_at_the_end
        self._phases_tried: set[str] = set()

    def ask(self, state: State) -> Any:
        if state.phase not in self._phases_tried:
            self._phases_tried.add(state.phase)
            self._try_strictly(state)
        return self._guard.run(state)

    def _try_strictly(self, state: State) -> None:
        fields: dict[str, Any] = _strict_tuples(state)
        if self._is_asked_at_the_end:
            fields["rolled"] = _NoRoll()
        try:
            self._guard.run(state.with_fields(**fields))
        except StudentCodeError as error:  # Any other mistake is met again in the real state.
            if isinstance(slip := error.__cause__, _Slip):
                raise StudentCodeError(f"{self._guard.title} has a slip. {slip}") from None


def refuse_an_unseen_roll(event: Callable[[State], bool], start: State) -> None:
    """For an event that was never true: it may be waiting for a roll that no state shows."""
    for roll in start.rolls():
        with suppress(StudentCodeError):  # The event need not work in a state that never occurs.
            if start.unchecked_roll(roll).rolled is None and event(start.with_fields(rolled=roll)):
                raise Refusal(
                    f"The event never sees a roll of {roll_words(roll)}. That roll ends the turn "
                    "at once, so state.rolled is None again. Ask about what the roll does, or for "
                    "dice alone use tp.Draws([1, 2, 3, 4, 5, 6], 3, put_back=True)."
                )


def _strict_tuples(state: State) -> dict[str, _StrictTuple]:
    values = state.all_parts() | {"winners": state.winners}
    found = {name: _StrictTuple(each) for name, each in values.items() if isinstance(each, tuple)}
    at_the_start = state.rules.start().all_parts()
    for name, strict in found.items():
        strict.name = name
        if name == "winners":
            strict.advice_on_a_number = "To ask whether Red has won, write 0 in state.winners."
        elif has_an_entry_for_each_seat(at_the_start.get(name), state.rules.players):
            strict.advice_on_a_number = f"For Red's entry, write state.{name}[0]."
    return found
