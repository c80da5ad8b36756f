"""A question about how a game will go, with the user's functions behind the guard."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from tokenplay.analysis.bots import bot_called, one_for_each_seat
from tokenplay.analysis.exact.slips import SlipCheck
from tokenplay.display.text import brief
from tokenplay.engine.bots import name_of
from tokenplay.engine.errors import whole
from tokenplay.engine.game import Game, State
from tokenplay.engine.guard import Check, Guard
from tokenplay.engine.heuristics import Bot
from tokenplay.refusals import Refusal, TypeRefusal

Function = Callable[..., Any]
AIMS = {"avoid": min, "seek": max}  # how each of these players picks among the event's chances
MOST_ROLLS = 10_000


class Outcome(NamedTuple):
    value: Hashable
    counts: bool  # whether `given` is true of it


@dataclass(frozen=True)
class Query:
    start: State
    value: Function
    rolls: int | None
    players: Sequence[Bot | str]  # The text is one of the AIMS.
    given: Function | None = None
    is_event: bool = False
    ever: bool = False  # whether the event counts on the way, and not only at the end
    any_step: bool = False  # a kind of `ever`, which asks about the states before and after a step

    @property
    def has_an_aim(self) -> bool:
        return any(map(_is_an_aim, self.players))

    def happens(self, before: State | None, state: State) -> bool:
        """For an event that counts on the way. The start has no state before it."""
        if self.any_step:
            return before is not None and self.value(before, state)
        return self.ever and self.value(state)

    def outcome_of(self, end: State, has_happened: bool) -> Outcome:
        counts = not self.given or self.given(end)
        if not counts and not self.is_event:  # A value may make no sense where `given` is false.
            return Outcome(None, False)
        if self.any_step:
            return Outcome(has_happened, counts)
        return Outcome(has_happened or self.value(end), counts)


def read_rolls(rolls: object) -> int | None:
    return None if rolls is None else whole(rolls, "rolls", 0, MOST_ROLLS)


def read_players(rules: Game, bots: object, can_aim: bool) -> list[Bot | str]:
    seats = one_for_each_seat(rules, bots, default="random")
    if not can_aim and any(map(_is_an_aim, seats)):
        raise Refusal(
            '"avoid" and "seek" need an event and a number of rolls, as in '
            'tp.chance(start, event, rolls=3, bots="avoid").'
        )
    return [
        each if callable(each) or _is_an_aim(each) else bot_called(rules, each, other_names=AIMS)
        for each in seats
    ]


def _is_an_aim(player: object) -> bool:
    return isinstance(player, str) and player in AIMS


def guarded_event(function: object, argument: str) -> Function:
    return _guarded(function, argument, "0 in state.winners", _true_or_false)


def guarded_value(function: object) -> Function:
    return _guarded(function, "value", "state.winners", _countable)


def _guarded(function: Any, argument: str, example: str, check: Check) -> Function:
    if not callable(function):
        raise TypeRefusal(
            f"{argument} must be a function of a state, such as lambda state: {example}. "
            f"It can't be {brief(function)}."
        )
    name = "" if name_of(function) == "<lambda>" else f" {name_of(function)}"
    title = f"The {'condition' if argument == 'given' else argument}{name}"
    return SlipCheck(Guard(function, title, check, state_at=0)).ask


def _true_or_false(result: object, _: State) -> bool:
    if isinstance(result, bool | np.bool_) or (isinstance(result, int) and result in (0, 1)):
        return bool(result)
    raise Refusal("It must return True or False, as a comparison such as > or == does.")


def _countable(result: object, _: State) -> Hashable:
    wanted = "It must return a number, text, or a tuple of those."
    try:
        hash(result)
    except TypeError:
        raise Refusal(wanted) from None
    if result is None:
        raise Refusal(f"{wanted} If that is state.rolled, there is no roll at the end.")
    if callable(result):
        raise Refusal(f"{wanted} Are the brackets missing?")
    return result.item() if isinstance(result, np.generic) else result
