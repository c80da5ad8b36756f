"""Writes a position as the Python that would build it."""

from collections.abc import Sequence

from tokenplay.engine.game import Game, State
from tokenplay.engine.position import rare_fields
from tokenplay.engine.rules import is_built_in
from tokenplay.engine.timeline import Step


def rules_in_python(rules: Game) -> str:
    return f"tp.{rules!r}" if is_built_in(rules) else repr(rules)


def keywords_in_python(state: State) -> str:
    parts = state.position_keywords().items()
    return ", ".join(f"{name}={_as_typed(value)!r}" for name, value in parts)


def position_in_python(steps: Sequence[Step]) -> str:
    """The last step's position. Only a turn's start can be set up, so the rest is played again."""
    starts = [place for place, step in enumerate(steps) if _can_be_set_up(step.state)]
    if not starts:
        return "state = board.match.state  # after board = tp.play(…)"
    start, calls = steps[starts[-1]].state, ""
    for kind, value, state, _ in steps[starts[-1] + 1 :]:
        if kind == "rules":
            calls += f".with_rules({rules_in_python(state.rules)})"
        else:
            calls += f".roll({value!r})" if kind == "roll" else f".play({str(value)!r})"
    rounds = f"rounds={start.rounds}" if start.rounds else ""
    keywords = ", ".join(filter(None, [keywords_in_python(start), rounds]))
    return f"rules = {rules_in_python(start.rules)}\nstate = rules.position({keywords}){calls}"


def _can_be_set_up(state: State) -> bool:
    return state.is_between_turns and not rare_fields(state)


def _as_typed(value: object) -> object:
    """A value with its sets as sorted lists, which is how a student would write it."""
    if isinstance(value, tuple):
        return tuple(map(_as_typed, value))
    return sorted(value) if isinstance(value, frozenset) else value
