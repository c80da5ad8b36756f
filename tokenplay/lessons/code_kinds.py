"""Answers that are Python objects: a design from the lab, or a student's own rule or bot."""

import ast
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from inspect import findsource, getsource, isfunction, unwrap
from textwrap import dedent
from types import CodeType, FunctionType
from typing import Any

from tokenplay.engine.rules import GAMES, Rules
from tokenplay.lessons.kinds import Kind, Verdict
from tokenplay.lessons.reading.typed import Unreadable, as_typed

_PLAIN_DATA = (bool, int, float, str, tuple, list, set, frozenset, dict)


@dataclass(frozen=True)
class Code(Kind):
    """It is marked as it is given, because text that was kept is never run."""

    longest = 20_000
    judge: Callable[[Any], Verdict]

    def text_of(self, given: object) -> str:
        return source_of(given)

    def mark(self, text: str) -> Verdict:
        return Verdict("unreadable", "Run its cell in the notebook to check this code.")

    def mark_given(self, given: Any) -> Verdict | None:
        return self.judge(given)


@dataclass(frozen=True)
class Design(Kind):
    """Rules, as the question's lab shows them."""

    longest = Code.longest
    judge: Callable[[Any], Verdict]

    def text_of(self, given: object) -> str:
        return source_of(getattr(given, "rules", given))  # the lab itself will do

    def mark(self, text: str) -> Verdict:
        return self.judge(read_rules(text))

    def mark_given(self, given: Any) -> Verdict | None:
        return None if isinstance(given, str) else self.judge(getattr(given, "rules", given))


def read_rules(text: str) -> Rules:
    """Built-in rules, from text such as "Blocking(size=6)". Nothing in it is run."""
    with suppress(SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
        match ast.parse(text.removeprefix("tp."), mode="eval").body:
            case ast.Call(ast.Name(game), [], options) if game in GAMES:
                return GAMES[game](**{str(o.arg): ast.literal_eval(o.value) for o in options})
    raise Unreadable("I need rules here, such as tp.Blocking(size=6).")


def changes_in_words(rules: Rules) -> str:
    def setting(value: object) -> object:
        return ("on" if value else "off") if isinstance(value, bool) else value

    changes = rules._keywords().items()
    words = (f"{rules._options[name].label}: {setting(value)}." for name, value in changes)
    return " ".join(words) or "None yet."


def source_of(given: object) -> str:
    """A student's rule or bot as they wrote it, after the helpers and values that it uses."""
    kind = given if isinstance(given, type) else type(given)
    if issubclass(kind, Rules) and kind._is_variant:
        classes = [each for each in reversed(kind.__mro__) if getattr(each, "_is_variant", False)]
        functions = [method for each in classes for method in _methods(each)]
        options = [repr(given)] if isinstance(given, Rules) and given._keywords() else []
        own = [*map(_class_source, classes), *options]
    elif isfunction(given):
        functions, own = [given], [_function_source(given)]
    else:
        return as_typed(given)
    seen = {function.__name__ for function in functions}
    helpers = [source for function in functions for source in _helpers(function, seen)]
    return "\n\n".join([*helpers, *own])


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
    cells = zip(function.__code__.co_freevars, function.__closure__ or (), strict=True)
    known = function.__globals__ | {name: cell.cell_contents for name, cell in cells}
    for name in _names_used(function.__code__):
        if name in seen or name not in known:
            continue
        seen.add(name)
        value = unwrap(known[name]) if callable(known[name]) else known[name]
        if isfunction(value) and value.__globals__ is function.__globals__:
            yield from _helpers(value, seen)
            yield _function_source(value)
        elif type(value) in _PLAIN_DATA:
            yield f"{name} = {_written(value)}"


def _names_used(code: CodeType) -> Iterator[str]:
    yield from (*code.co_names, *code.co_freevars)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names_used(constant)


def _written(value: object) -> str:
    text = repr(value)
    return text if len(text) <= 1000 else "...  # too long to show"
