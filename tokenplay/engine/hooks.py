"""A hook is a method that a game or a variant may override. Each override gets the guard."""

import warnings
from collections.abc import Callable
from difflib import get_close_matches
from functools import wraps
from inspect import isfunction
from types import SimpleNamespace
from typing import Any, TypeVar

from tokenplay.display.looks import LOOKS
from tokenplay.display.text import brief, suggestion
from tokenplay.engine import released
from tokenplay.engine.guard import Check, Guard
from tokenplay.engine.names_in_code import names_used_by
from tokenplay.refusals import Refusal

Method = TypeVar("Method", bound=Callable[..., Any])


def hook(check: Check) -> Callable[[Method], Method]:
    """Mark one of our methods as a hook, with the check for what an override of it returns."""

    def mark(method: Method) -> Method:
        vars(method)["check_result"] = check
        return method

    return mark


def guard_hooks(game: Any) -> None:
    """Guard the hooks that a class overrides, and list all of its hooks in `hook_table`."""
    table, overridden = {}, set()
    for name, standard in _standard_hooks(game).items():
        method = released.method_for(game, name, standard)
        if hasattr(method, "check_result"):  # It is our own, which needs no guard.
            table[name] = method
            continue
        if not callable(method) and name not in released.BARE_ON_THE_CLASS:
            raise Refusal(
                f"{game.__name__}.{name} must be a method. Write def {name}(self, state):, and "
                f"under it, return {brief(method)}."
            )
        overridden.add(name)
        guard = Guard(method, f"{game.__name__}.{name}", standard.check_result)
        table[name] = getattr(method, "guard", guard).run
        if name not in released.BARE_ON_THE_CLASS and not hasattr(method, "guard"):
            setattr(game, name, _as_a_method(guard))
    game.hook_table, game.overridden_hooks = SimpleNamespace(**table), frozenset(overridden)
    game.methods_when_guarded = {name: getattr(game, name) for name in table}


def has_a_replaced_hook(game: Any) -> bool:
    """Whether a cell has assigned another method to the class since its hooks were guarded."""
    return any(getattr(game, name) is not was for name, was in game.methods_when_guarded.items())


def students_hooks(rules: Any) -> list[str]:
    """The hooks that a student has written, which are to blame if their game misbehaves.

    `overridden_hooks` is wider: it includes the hooks that a built-in game such as Pig overrides.
    """
    return sorted(
        name
        for name in rules.overridden_hooks
        if getattr(type(rules), name) is not getattr(rules.standard_game, name)
    )


def never_called(game: Any) -> list[str]:
    """A student's methods that are not hooks, and that none of their other methods names."""
    used = {*names_used_by(game), *dir(game.standard_game)}
    methods = [name for name in dir(game) if isfunction(getattr(game, name))]
    return [name for name in methods if name not in used and not name.startswith("_")]


def _as_a_method(guard: Guard) -> Callable[..., Any]:
    @wraps(guard.function)
    def method(*given: Any, **keywords: Any) -> Any:
        return guard.run(*given, **keywords)

    vars(method)["guard"] = guard
    return method


def _standard_hooks(game: type) -> dict[str, Any]:
    return {
        name: method
        for kind in reversed(game.__mro__)
        for name, method in vars(kind).items()
        if isfunction(method) and hasattr(method, "check_result")
    }


def warn_of_misspellings(game: type) -> None:
    hooks, used = list(_standard_hooks(game)), names_used_by(game)
    for name, value in vars(game).items():
        known = (
            hooks if callable(value) else ["players", "dice", "die", "dice_look", "hidden_parts"]
        )
        if name not in known and name not in used:
            for meant in get_close_matches(name.lower(), known, n=1, cutoff=0.85):
                message = f"The game never uses {game.__name__}.{name}. Did you mean {meant}?"
                warnings.warn(message, stacklevel=3)
    look = vars(game).get("dice_look")
    if isinstance(look, str) and look not in LOOKS and "dice_look" not in used:
        message = f"There is no dice_look {look!r}, so a die is shown. {suggestion(look, LOOKS)}"
        warnings.warn(message, stacklevel=3)
