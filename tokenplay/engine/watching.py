"""Finds out whether a game's rules read `state.rounds` or `state.rolled`, by watching them.

Only the solver and exact answers use this, and only because released games declare neither fact.
A game that reads the round must be solved round by round, and any other can't be, since it would
have no end of positions. And where the moves ignore the roll, as in Pig, they are worked out once
for all the rolls, which spares about half of the work.
"""

from functools import cache
from operator import attrgetter
from typing import Any

from tokenplay.engine.game import State

_times_read = {"rounds": 0, "rolled": 0}

attributes_of = attrgetter("_attributes")
"""A state's dictionary, got in a way that no watch sees."""


class Watch:
    """Tells whether a field of any watched state has been read since it was last reset.

    Each piece of work has its own, since a game's rules may themselves solve another game.
    """

    def __init__(self, field: str) -> None:
        self._field = field
        self.reset()

    def reset(self) -> None:
        self._times_before = _times_read[self._field]

    def has_seen_a_read(self) -> bool:
        return _times_read[self._field] > self._times_before


def _watched(name: str) -> Any:
    def read(state: State) -> Any:
        _times_read[name] += 1
        return state._attributes[name]

    return property(read)


class WatchedState(State):
    """A state for the solver. The round limit never stops it."""

    rounds, rolled = _watched("rounds"), _watched("rolled")

    @property
    def __dict__(self) -> dict[str, Any]:  # type: ignore[override]
        """`vars(state)` is the only other way to the roll, so it counts as reading that."""
        _times_read["rolled"] += 1
        return self._attributes

    def count_of_rounds(self) -> int:
        rounds: int = self._attributes["rounds"]
        return rounds

    def is_out_of_rounds(self) -> bool:
        return False


def watched(state: State) -> State:
    """The same moment, as a watched state. A game that reached its round limit goes on."""
    if isinstance(state, WatchedState):
        return state
    if state.phase == "over" and not state.winners and not state.is_lost:
        state = state.with_fields(phase="roll" if state.rules.dice_count else "move")
    kind: type = type(state)
    return _watched_class(kind)().with_fields(**vars(state))


@cache
def _watched_class(kind: Any) -> type[State]:
    """Our two boards have state classes of their own, whose methods the watched one needs too."""
    return type(kind.__name__, (WatchedState, kind), {})
