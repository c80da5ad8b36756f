"""Refuses a comparison that can never be true, since it would make an event's chance a silent 0.

One is `state.winners == [0]`. To find it, the event is also tried on a strict copy of a state,
whose tuples raise an error if they are compared like that.
"""

from collections.abc import Sequence
from typing import Any

from tokenplay.engine.errors import StudentCodeError
from tokenplay.engine.game import State
from tokenplay.engine.guard import Guard
from tokenplay.engine.position import is_by_seat


class _Slip(Exception):
    """Raised by a comparison that can never be true. Its message says what to write instead."""


class _StrictTuple(tuple[Any, ...]):
    """A state's tuple, which refuses to be compared with a list, and perhaps with a number."""

    name: str
    # If this is empty, comparing with a number is allowed: the part may be one in another state.
    advice_on_a_number = ""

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


class SlipCheck:
    """A user's event or value. It is also tried on a strict copy of the first state of each phase,
    and of every game that has been won."""

    def __init__(self, guard: Guard) -> None:
        self._guard = guard
        self._phases_tried: set[str] = set()

    def ask(self, *states: State) -> Any:
        """An event about a step is given two states, and anything else is given one."""
        latest = states[-1]
        if latest.winners or latest.phase not in self._phases_tried:
            self._phases_tried.add(latest.phase)
            self._try_strictly(states)
        return self._guard.run(*states)

    def _try_strictly(self, states: Sequence[State]) -> None:
        try:
            self._guard.run(*(state.with_fields(**_strict_tuples(state)) for state in states))
        except StudentCodeError as error:  # Any other mistake is met again in the real state.
            if error.culprit is self._guard.function and isinstance(error.__cause__, _Slip):
                raise StudentCodeError(
                    f"{self._guard.title} has a slip. {error.__cause__}"
                ) from None


def _strict_tuples(state: State) -> dict[str, _StrictTuple]:
    values = state.all_parts() | {"winners": state.winners}
    found = {name: _StrictTuple(each) for name, each in values.items() if isinstance(each, tuple)}
    for name, strict in found.items():
        strict.name = name
        if name == "winners":
            strict.advice_on_a_number = "To ask whether Red has won, write 0 in state.winners."
        elif is_by_seat(state, name):
            strict.advice_on_a_number = f"For Red's entry, write state.{name}[0]."
    return found
