"""Tries a game at random, to find its mistakes before a player does."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from tokenplay.analysis import doubts
from tokenplay.analysis.playout import playing
from tokenplay.display.palette import NAMES
from tokenplay.display.progress import Work, part, with_progress_bar
from tokenplay.display.text import counted
from tokenplay.engine import bots
from tokenplay.engine.errors import StudentCodeError
from tokenplay.engine.game import Game, State, starting_state
from tokenplay.engine.hooks import students_hooks
from tokenplay.engine.mistakes import mistake
from tokenplay.engine.view import View

MOST_GAMES, MOST_STEPS = 300, 20_000
CLOSE_LOOKS = 400  # steps that are drawn, and tried with every roll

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
    doubts: list[str]

    def __repr__(self) -> str:
        games = counted(self.games, "random game")
        if not self.doubts:
            stopped = f" {self.unfinished:,} reached the round limit." if self.unfinished else ""
            return f"Nothing was found wrong with {self.rules!r} in {games}.{stopped}"
        opening = f"{self.rules!r} ran for {games}, but check that you meant this:"
        return "\n- ".join([opening, *self.doubts])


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
    unfinished = [end for end in ends if not end.winners and not end.is_lost]
    slips = [*doubts.thrown_away(rules)] or [*doubts.never_changed(inspector.unchanged)]
    if len(unfinished) == len(ends) and students_hooks(rules):
        raise mistake(
            f"No game of {name} ended: {counted(len(ends), 'game')} of {rules.max_rounds:,} "
            f"rounds had no winner. {' '.join([*slips, 'Or else check']) if slips else 'Check'} "
            "winners(), which is asked after each step. If that step has ended the turn, "
            "state.player is already the next seat.",
            ends[-1],
        )
    if rules.players > 1 and len(inspector.seats) == 1 and len(ends) > 1:
        raise mistake(
            f"In {counted(len(ends), 'game')} of {name}, only {NAMES[start.player]} had a turn. "
            "Have after_roll or after_move return a state that ends with .end_turn().",
            ends[-1],
        )
    slips += [*doubts.idle_methods(rules), *doubts.hidden_but_absent(start)]
    if inspector.has_choices and not inspector.has_real_choices:
        slips.append("Whichever move is chosen, the result is the same. Check after_move.")
    if unfinished and not rules.heuristics.can_run_long:
        slips.append(
            f"{counted(len(unfinished), 'game')} reached the round limit. Can a game get stuck? "
            f"One ended like this. {rules.wording.position(unfinished[0], NAMES)}"
        )
    return Checked(rules, len(ends), len(unfinished), slips)


class _Inspector:
    """Looks at each state of the random games, and notes what `_checking` asks about afterwards."""

    def __init__(self, name: str, start: State) -> None:
        self._name, self.steps = name, 0
        self.unchanged = start.parts_to_show()
        self.seats: set[int] = set()
        self.has_choices = self.has_real_choices = False
        self._generators_at_start = _state_of_generators()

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
            tried = rolls[:: 1 + len(rolls) // 40] if is_close else [rolls[self.steps % len(rolls)]]
            for roll in tried:
                twice(f"the roll {roll}", partial(state.unchecked_roll, roll))
        results = []
        for move in twice("moves", state.with_fields().moves, again=state.moves):
            after = twice(f"the move {move!r}", partial(state.unchecked_play, move))
            results.append(after)
            if is_close:
                rules.wording.label(state, move, NAMES)
                rules.wording.move_report(state, move, after, NAMES)
        self.has_choices |= len(results) > 1
        self.has_real_choices = self.has_real_choices or len(set(results)) > 1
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
        """Run a job twice and return its result. Raise an error if it has chance of its own."""
        if (result := job()) != (again or job)():
            raise self._chance(f"gave two different results for {what}, from one position", state)
        if is_close and _state_of_generators() != self._generators_at_start:
            raise self._chance("uses random numbers of its own", state)
        return result

    def _chance(self, fault: str, state: State) -> StudentCodeError:
        return mistake(f"{self._name} {fault}. {ROLL_FOR_IT}", state)


def _state_of_generators() -> object:
    """A value that changes whenever Python's or NumPy's shared random generator is used."""
    numpy_state: Any = np.random.get_state()
    return random.getstate(), numpy_state[1].tobytes(), numpy_state[2]
