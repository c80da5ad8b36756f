"""The methods that a student overrides, and the guard that explains a mistake in one."""

from __future__ import annotations

import linecache
import warnings
from collections.abc import Callable
from difflib import get_close_matches
from functools import wraps
from traceback import walk_tb
from typing import TYPE_CHECKING, Any, TypeVar

from tokenplay.display.text import brief
from tokenplay.engine.errors import StudentCodeError

if TYPE_CHECKING:
    from tokenplay.engine.state import State

Method = TypeVar("Method", bound=Callable[..., Any])
Check = Callable[[Any, Any], Any]


class TookTooLong(BaseException):
    """Raised into a student's code. It is no Exception, so their own loop doesn't catch it."""


def hook(check: Check) -> Callable[[Method], Method]:
    """Mark a method as one to override.

    `check(result, state)` gives an override's result in the form that the engine expects, or
    raises a ValueError that says what the method should return.
    """

    def mark(method: Method) -> Method:
        vars(method)["check_result"] = check
        return method

    return mark


def guard_hooks(variant: type, game: type) -> None:
    """Put a guard around each hook that a variant overrides. The built-in rules pay nothing."""
    hooks = [name for name in dir(game) if hasattr(getattr(game, name), "check_result")]
    for name in hooks:
        method = getattr(variant, name)
        if not hasattr(method, "check_result"):
            title = f"{variant.__name__}.{name}"
            setattr(variant, name, _guarded(method, title, getattr(game, name).check_result))
    for name, value in vars(variant).items():
        if callable(value) and name not in hooks:
            for meant in get_close_matches(name, hooks, n=1, cutoff=0.85):
                message = f"The game never calls {variant.__name__}.{name}. Did you mean {meant}?"
                warnings.warn(message, stacklevel=3)


def _guarded(method: Callable[..., Any], title: str, check: Check) -> Callable[..., Any]:
    @hook(check)
    @wraps(method)
    def guarded(rules: object, state: State, *args: Any, **keywords: Any) -> Any:
        try:
            result = method(rules, state, *args, **keywords)
        except StudentCodeError:
            raise
        except (Exception, TookTooLong) as error:
            raise crashed(title, method, error, state) from error
        try:
            return check(result, state)
        except ValueError as error:
            forgot = " Is a `return` missing?" if result is None else ""
            raise mistake(f"{title} returned {brief(result)}. {error}{forgot}", state) from None

    return guarded


def mistake(message: str, state: State) -> StudentCodeError:
    return StudentCodeError(f"{message}\nThe position: {state}")


def crashed(title: str, function: object, error: BaseException, state: State) -> StudentCodeError:
    """The error for a student's function that raised one, with their own line of code."""
    message = f"{title} stopped with {type(error).__name__}: {error}"
    if isinstance(error, TookTooLong):
        message = f"{title} took too long, so it was stopped. Does it loop for ever?"
    for frame, number in walk_tb(error.__traceback__):
        if frame.f_code is getattr(function, "__code__", None):
            line = linecache.getline(frame.f_code.co_filename, number).strip()
            message += f"\nLine {number}: {line}"
            break
    return mistake(message, state)
