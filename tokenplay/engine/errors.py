"""The errors that a user can meet. Each is a ValueError that says what would work."""

from collections.abc import Iterable, Mapping
from numbers import Integral
from typing import Any

from tokenplay.display.text import brief
from tokenplay.refusals import Refusal


class NotationError(Refusal):
    """Text that cannot be read as a move or a square."""


class IllegalMoveError(Refusal):
    """A move or roll that can be read, but not played now."""


class StudentCodeError(Refusal):
    """A mistake in a variant's method or in a bot. It names the method and the position."""

    culprit: object = None  # the function that has the mistake, if a guard caught it

    def _render_traceback_(self) -> list[str]:
        """IPython shows this in place of the traceback, which is nearly all our own code."""
        return f"StudentCodeError: {self}".splitlines()


class BotError(StudentCodeError):
    """A mistake in the bot that sits in this `seat`, and not in the rules."""

    seat = 0


class SavedGameError(Refusal):
    """A game that cannot be saved or opened."""


def from_numpy(value: Any) -> Any:
    """A NumPy value or array as Python's own. Anything else is left as it is."""
    return value.tolist() if type(value).__module__ == "numpy" and hasattr(value, "ndim") else value


def is_whole(value: object) -> bool:
    return type(value) is int or (isinstance(value, Integral) and not isinstance(value, bool))


def whole(value: Any, what: str, low: int | None = None, high: int | None = None) -> int:
    """The value, if it is a whole number in the range."""
    if is_whole(value) and (low is None or value >= low) and (high is None or value <= high):
        return int(value)
    raise Refusal(f"{what} must be a whole number{span(low, high)}, not {brief(value)}.")


def span(low: float | None, high: float | None) -> str:
    if high is None:
        return "" if low is None else f" from {low:,} up"
    return f" up to {high:,}" if low is None else f" from {low:,} to {high:,}"


def several(value: Any, what: str, count: int | None = None) -> tuple[Any, ...]:
    """The items of a list, tuple or set: exactly `count` of them, if that is given."""
    is_a_list = isinstance(value, (list, tuple))
    if is_a_list or (isinstance(value, Iterable) and not isinstance(value, str | bytes | Mapping)):
        items = tuple(value)
        if count in (None, len(items)):
            return items
    size = "" if count is None else f" of {count}"
    raise Refusal(f"{what} must be a list{size}, not {brief(value)}.")
