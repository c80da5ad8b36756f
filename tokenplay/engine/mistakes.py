"""Explains what went wrong in a student's method or bot."""

import linecache
from difflib import get_close_matches
from inspect import isfunction
from traceback import walk_tb

from tokenplay.engine.errors import StudentCodeError


class TookTooLong(BaseException):
    """Raised into a student's code. It is no Exception, so their own loop doesn't catch it."""


FAILURES = (Exception, TookTooLong, SystemExit)

_ADVICE = {  # by some of Python's own words
    "State' object is not subscriptable": "Write state.pot, and not state['pot'].",
    "'tuple' object does not support item assignment": (
        "For the player's own entry, use state.replace_own. For another, change a copy made with "
        "list(), and give it to state.replace."
    ),
    "'frozenset' object has no attribute": (
        "A state's set never changes. Make a new one, as in state.replace(gems=state.gems - {gem})."
    ),
    "'method'": "Is that state.roll, where state.rolled was meant? Or are some brackets missing?",
}


def mistake(message: str, state: object) -> StudentCodeError:
    return StudentCodeError(message + f"\nThe position: {state}" * hasattr(state, "phase"))


def _lacks_self(function: object) -> bool:
    """A bot is a plain function, with no class in its name."""
    if not isfunction(function) or "." not in function.__qualname__.rpartition(">.")[2]:
        return False
    return function.__code__.co_varnames[:1] != ("self",)


def crashed(title: str, function: object, error: BaseException, state: object) -> StudentCodeError:
    """The error for a student's function that raised one, with their own line of code."""
    message = f"{title} stopped with {type(error).__name__}: {error}"
    options = getattr(getattr(state, "rules", None), "declared_options", ())
    if isinstance(error, AttributeError) and hasattr(state, str(error.name)):
        message += f". Did you mean state.{error.name}?"
    elif isinstance(error, AttributeError) and error.obj is state and error.name in options:
        message += f". Did you mean self.{error.name}?"
    elif isinstance(error, AttributeError):
        names = [name for name in dir(error.obj) if not name.startswith("_")]
        message += "".join(
            f". Did you mean {m}?" for m in get_close_matches(str(error.name), names, n=1)
        )
    message += "".join(f". {advice}" for words, advice in _ADVICE.items() if words in message)
    if isinstance(error, TypeError) and "positional argument" in message and _lacks_self(function):
        message += ". A method begins with self, as in def moves(self, state)."
    has_several_dice = isinstance(getattr(state, "rolled", None), tuple)
    if has_several_dice and isinstance(error, TypeError) and "'int' and 'tuple'" in message:
        message += ". With several dice, state.rolled is a tuple. Try sum(state.rolled)."
    if isinstance(error, TookTooLong):
        message = f"{title} took too long, so it was stopped. Does it loop for ever?"
    for frame, number in walk_tb(error.__traceback__):
        if frame.f_code is getattr(function, "__code__", None):
            line = linecache.getline(frame.f_code.co_filename, number).strip()
            message += f"\nLine {number}: {line}"
            break
    return mistake(message, state)
