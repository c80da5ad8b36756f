"""Tries a game at random, to find its mistakes before a player does."""

import random
import re
from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from tokenplay.analysis.playout import playing
from tokenplay.display.palette import NAMES
from tokenplay.display.progress import Work, part, with_progress_bar
from tokenplay.display.text import counted, listed
from tokenplay.engine import bots
from tokenplay.engine.errors import StudentCodeError
from tokenplay.engine.game import Game, State, starting_state
from tokenplay.engine.hooks import never_called, overridden
from tokenplay.engine.mistakes import mistake
from tokenplay.engine.view import View

MOST_GAMES, MOST_STEPS = 300, 20_000
CLOSE_LOOKS = 400  # steps that are drawn, and tried with every roll
_PICTURE = re.compile("board|draw|grid|track|picture|show")

ROLL_FOR_IT = (
    "All chance must come from the dice, so that a game can be replayed and solved. Roll for it: "
    "return state.roll_again(), note in a part what that roll is for, and use state.rolled in "
    "after_roll. faces() sets the odds. Whatever else changes in a game belongs in setup()."
)


@dataclass(frozen=True, repr=False)
class Checked:
    rules: Game
    games: int
    unfinished: int
    unchanged: list[str]  # parts

    def __repr__(self) -> str:
        stopped = f" {self.unfinished:,} reached the round limit." * bool(self.unfinished)
        games = counted(self.games, "random game")
        doubt = _never_changed(self.unchanged, "But")
        if idle := never_called(type(self.rules)):
            doubt += f" The game never calls {listed(idle, 'or')}. Should that have another name?"
            if "layout" not in overridden(type(self.rules)) and _PICTURE.search(" ".join(idle)):
                doubt += " The method that draws a board is layout(self, state)."
        return f"Nothing was found wrong with {self.rules!r} in {games}.{stopped}{doubt}"


def _never_changed(parts: Collection[str], opening: str) -> str:
    return (
        f" {opening} {listed(parts)} never changed. state.add and state.replace give a new "
        "state, so keep what they give: state = state.add(…)."
    ) * bool(parts)


def check(rules: Game | State) -> Checked:
    """Play at random, and raise `StudentCodeError` for the first thing that is wrong."""
    return with_progress_bar(_checking(starting_state(rules, "tp.check")), "Checking")


def _checking(start: State) -> Work[Checked]:
    rules, name = start.rules, type(start.rules).__name__
    inspector = _Inspector(name, start)
    inspector.repeatable("setup", rules.start, start)
    inspector.repeatable("rulebook", partial(rules.hook_table.rulebook, rules, start), start)
    if inspector.repeatable("winners", partial(rules.winners, start), start):
        raise mistake(f"{name} is won before it begins. Check setup and winners.", start)
    ends: list[State] = []
    while len(ends) < MOST_GAMES and inspector.steps < MOST_STEPS:
        done = max(len(ends) / MOST_GAMES, inspector.steps / MOST_STEPS)
        work = playing(start, [bots.random] * rules.players, len(ends), inspector.look_at)
        ends.append((yield from part(work, done, 0)).end)
        inspector.note_changes(ends[-1])
        list(rules.drawing.pictures(ends[-1], View()))
        yield done
    unfinished = sum(not end.winners and not end.is_lost for end in ends)
    if unfinished == len(ends) and not rules.is_built_in:
        raise mistake(
            f"No game of {name} ended: {counted(unfinished, 'game')} of {rules.max_rounds:,} "
            f"rounds had no winner.{_never_changed(inspector.unchanged, 'In them,')} "
            f"{'Or else check' if inspector.unchanged else 'Check'} winners(), which is asked "
            "after each step. If that step has ended the turn, state.player is already the next "
            "seat.",
            ends[-1],
        )
    if rules.players > 1 and len(inspector.seats) == 1 and len(ends) > 1:
        raise mistake(
            f"In {counted(len(ends), 'game')} of {name}, only {NAMES[start.player]} had a turn. "
            "Have after_roll or after_move return a state that ends with .end_turn().",
            ends[-1],
        )
    return Checked(rules, len(ends), unfinished, list(inspector.unchanged))


class _Inspector:
    def __init__(self, name: str, start: State) -> None:
        self._name, self.steps = name, 0
        ours = getattr(start, "STANDARD_PARTS", ())
        self.unchanged = {n: part for n, part in start.all_parts().items() if n not in ours}
        self.seats: set[int] = set()
        self._drawn = _chance_drawn()

    def note_changes(self, state: State) -> None:
        self.unchanged = {n: was for n, was in self.unchanged.items() if getattr(state, n) == was}

    def look_at(self, state: State) -> None:
        """Every move is tried, and not only the one that will be played."""
        rules, self.steps = state.rules, self.steps + 1
        self.seats.add(state.player)
        self.note_changes(state)
        is_close = self.steps <= CLOSE_LOOKS or self.steps % 200 == 0
        if self.steps > MOST_STEPS and not is_close:
            return
        twice = partial(self.repeatable, state=state, is_close=is_close)
        if state.phase == "roll":
            rolls = list(twice("faces", state.rolls))
            for roll in (
                rolls[:: 1 + len(rolls) // 40] if is_close else [rolls[self.steps % len(rolls)]]
            ):
                twice(f"the roll {roll}", partial(state.unchecked_roll, roll))
        for move in twice("moves", state.with_fields().moves, again=state.moves):
            after = twice(f"the move {move!r}", partial(state.unchecked_play, move))
            if is_close:
                rules.wording.label(state, move, NAMES)
                rules.wording.move_report(state, move, after, NAMES)
        if is_close and self.steps % 5 == 1:
            list(rules.drawing.pictures(state, View()))

    def repeatable(
        self,
        what: str,
        job: Callable[[], Any],
        state: State,
        is_close: bool = True,
        again: Callable[[], Any] | None = None,
    ) -> Any:
        if (result := job()) != (again or job)():
            raise self._chance(f"gave two different results for {what}, from one position", state)
        if is_close and _chance_drawn() != self._drawn:
            raise self._chance("uses random numbers of its own", state)
        return result

    def _chance(self, fault: str, state: State) -> StudentCodeError:
        return mistake(f"{self._name} {fault}. {ROLL_FOR_IT}", state)


def _chance_drawn() -> object:
    """It changes whenever Python's or NumPy's shared generator is used, however rare the effect."""
    numpy_state: Any = np.random.get_state()
    return random.getstate(), numpy_state[1].tobytes(), numpy_state[2]
