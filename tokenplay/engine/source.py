"""Finds the code of a student's own rule or bot.

The browser keeps a board under a hash of this text, so its form must not change.
"""

import ast
from collections.abc import Iterator
from contextlib import suppress
from inspect import findsource, getsource, isfunction, unwrap
from textwrap import dedent
from types import FunctionType
from typing import Any

from tokenplay.engine.names_in_code import globals_read_by
from tokenplay.engine.rules import Rules

_PLAIN_DATA = (bool, int, float, str, tuple, list, set, frozenset, dict)


def source_of(given: object) -> str:
    """A student's rule or bot as they wrote it, after the helpers and values that it uses."""
    kind = given if isinstance(given, type) else type(given)
    if issubclass(kind, Rules) and (classes := _own_classes(kind)):
        functions = [method for each in classes for method in _methods(each)]
        options = [repr(given)] if isinstance(given, Rules) and given.fewest_keywords() else []
        own = [*map(_class_source, classes), *options]
    elif isfunction(given):
        functions, own = [given], [_function_source(given)]
    else:
        return ""
    seen = {function.__name__ for function in functions}
    helpers = [source for function in functions for source in _helpers(function, seen)]
    return "\n\n".join([*helpers, *own])


def _own_classes(kind: type[Rules]) -> list[type]:
    """The games that this one is built from, but for those that we ship."""
    games = [each for each in reversed(kind.__mro__) if issubclass(each, Rules)]
    return [each for each in games if each not in kind.standard_game.__mro__]


def _variables(function: FunctionType) -> Iterator[tuple[str, Any]]:
    """The variables from outside a function that it reads, with their values."""
    cells = dict(zip(function.__code__.co_freevars, function.__closure__ or (), strict=True))
    for name in (*globals_read_by(function), *cells):
        with suppress(KeyError, ValueError):  # it is one of Python's own, or is not yet set
            yield name, cells[name].cell_contents if name in cells else function.__globals__[name]


def _methods(kind: type) -> list[FunctionType]:
    members = (
        getattr(each, "__func__", getattr(each, "fget", each)) for each in vars(kind).values()
    )
    return [unwrap(member) for member in members if isfunction(member)]


def _class_source(kind: type) -> str:
    """`inspect` can't find a class in a notebook, but it can find the cell of a method."""
    for method in _methods(kind):
        with suppress(OSError, SyntaxError):
            lines, line = findsource(method)
            for node in ast.walk(ast.parse("".join(lines))):
                if (
                    isinstance(node, ast.ClassDef)
                    and node.name == kind.__name__
                    and node.lineno <= line + 1 <= (node.end_lineno or 0)
                ):
                    return dedent("".join(lines[node.lineno - 1 : node.end_lineno])).strip()
    return f"class {kind.__name__}: ...  # its code could not be found"


def _function_source(function: FunctionType) -> str:
    try:
        return dedent(getsource(function)).strip()
    except OSError:
        return f"def {function.__name__}(): ...  # its code could not be found"


def _helpers(function: FunctionType, seen: set[str]) -> Iterator[str]:
    for name, found in _variables(function):
        if name in seen:
            continue
        seen.add(name)
        value = unwrap(found) if callable(found) else found
        if isfunction(value) and value.__globals__ is function.__globals__:
            yield from _helpers(value, seen)
            yield _function_source(value)
        elif type(value) in _PLAIN_DATA:
            yield f"{name} = {_written(value)}"


def _written(value: object) -> str:
    text = repr(value)
    if isinstance(value, set) and value:  # A set's order differs from one kernel to the next.
        text = f"{{{', '.join(sorted(map(repr, value)))}}}"
    return text if len(text) <= 1000 else "...  # too long to show"
