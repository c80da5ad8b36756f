"""The methods that a student overrides, and the guard around each."""

import warnings
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from functools import wraps
from inspect import isfunction, signature, unwrap
from types import CodeType
from typing import Any, NoReturn, TypeVar

from tokenplay.display.text import brief
from tokenplay.engine.errors import StudentCodeError
from tokenplay.engine.mistakes import FAILURES, crashed, mistake

Method = TypeVar("Method", bound=Callable[..., Any])
Check = Callable[[Any, Any], Any]


@dataclass(frozen=True, slots=True)
class Hook:
    """A game's method, and its guard. Calling this calls the method behind the guard."""

    method: Callable[..., Any]
    title: str
    check: Check
    is_ours: bool

    def __call__(self, *given: Any, **keywords: Any) -> Any:
        """It is given the rules and then the state, except that `setup` has no state yet."""
        subject = given[1] if len(given) > 1 else keywords.get("state", given[0])
        try:
            result = self.method(*given, **keywords)
        except FAILURES as error:
            self.fail(error, subject)
        return result if self.is_ours else self.checked(result, subject)

    def fail(self, error: BaseException, state: object) -> NoReturn:
        if self.is_ours or isinstance(error, StudentCodeError):
            raise error
        raise crashed(self.title, self.method, error, state) from error

    def checked(self, result: object, state: object) -> Any:
        try:
            return self.check(result, state)
        except ValueError as error:
            forgot = " Is a `return` missing?" if result is None else ""
            said = f"{self.title} returned {brief(result)}. {error}{forgot}"
            raise mistake(said, state) from None


@dataclass(frozen=True, slots=True)
class HookTable:
    """The hooks that only the engine calls.

    The class keeps their bare methods, so that `super().moves(state)` is the list that it looks
    like, and so that a variant of our games may have a `moves` or a `layout` that is no hook.
    """

    setup: Hook
    after_roll: Hook
    moves: Hook
    after_move: Hook
    layout: Hook
    rulebook: Hook
    judge: Hook | None  # the winners after each step; None if a roll does nothing and can't win


IN_THE_TABLE = ("setup", "after_roll", "moves", "after_move", "layout", "rulebook")


def hook(check: Check) -> Callable[[Method], Method]:
    """Mark a method as one to override.

    `check(result, state)` gives an override's result in the form that the engine expects, or
    raises a ValueError that says what the method should return.
    """

    def mark(method: Method) -> Method:
        vars(method)["check_result"] = check
        return method

    return mark


def guard_hooks(game: type, allows_helpers: bool) -> HookTable:
    """Put a guard around each hook that a class overrides. Our own methods pay nothing."""
    hooks, ours, called = {}, _our_hooks(game), _names_called(game)
    for name, standard in ours.items():
        found = [vars(kind)[name] for kind in game.__mro__ if name in vars(kind)]
        if name in IN_THE_TABLE and allows_helpers:
            found = [each for each in found if _is_override(each, standard, name in called)]
        method, title = found[0], f"{game.__name__}.{name}"
        is_ours = hasattr(method, "check_result")
        hooks[name] = getattr(method, "hook", Hook(method, title, standard.check_result, is_ours))
        if not is_ours and name not in IN_THE_TABLE:
            setattr(game, name, _guarded(hooks[name]))
    for name, value in vars(game).items():
        known = list(ours) if callable(value) else ["players", "dice", "die"]
        if name not in known and name not in called:
            for meant in get_close_matches(name.lower(), known, n=1, cutoff=0.85):
                message = f"The game never uses {game.__name__}.{name}. Did you mean {meant}?"
                warnings.warn(message, stacklevel=3)
    return HookTable(*(hooks[name] for name in (*IN_THE_TABLE, "winners")))


def overridden(game: Any) -> set[str]:
    """The names of the hooks that a game or a variant has written for itself."""
    in_table = {name for name in IN_THE_TABLE if not getattr(game.hook_table, name).is_ours}
    return in_table | {name for name in _our_hooks(game) if hasattr(getattr(game, name), "hook")}


def never_called(game: Any) -> list[str]:
    """A student's methods that are no hooks, and that none of their other methods names."""
    used = {*_names_called(game), *dir(game.standard_game)}
    methods = [name for name in dir(game) if isfunction(getattr(game, name))]
    return [name for name in methods if name not in used and not name.startswith("_")]


def _our_hooks(game: type) -> dict[str, Any]:
    return {
        name: method
        for kind in reversed(game.__mro__)
        for name, method in vars(kind).items()
        if isfunction(method) and hasattr(method, "check_result")
    }


def _is_override(found: Any, standard: Callable[..., Any], is_called: bool) -> bool:
    """Or else it is a variant's own value, or its own helper with other arguments."""
    if not isfunction(found):
        return False
    is_alike = list(signature(found).parameters) == list(signature(standard).parameters)
    return is_alike or not is_called or "super" in found.__code__.co_names


def _names_called(game: type) -> set[str]:
    """By the methods that a student wrote."""
    methods = (unwrap(m) for kind in game.__mro__ for m in vars(kind).values() if isfunction(m))
    theirs = (method for method in methods if not str(method.__module__).startswith("tokenplay."))
    return {name for method in theirs for name in _names_used(method.__code__)}


def _names_used(code: CodeType) -> Iterator[str]:
    yield from (*code.co_names, *code.co_freevars)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names_used(constant)


def _guarded(guard: Hook) -> Callable[..., Any]:
    @hook(guard.check)
    @wraps(guard.method)
    def guarded(*given: Any, **keywords: Any) -> Any:
        return guard(*given, **keywords)

    vars(guarded)["hook"] = guard
    return guarded
