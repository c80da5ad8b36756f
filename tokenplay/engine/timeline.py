"""One game's timeline of rolls, moves and rule changes."""

import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any, Literal, NamedTuple

from tokenplay.display.palette import NAMES, Names
from tokenplay.display.picture import still
from tokenplay.display.text import brief, listed
from tokenplay.engine.appearance import can_roll
from tokenplay.engine.dice import (
    FAIR_DICE,
    Dice,
    Roll,
    random_bits,
    read_any_roll,
    read_seed,
    shown,
)
from tokenplay.engine.errors import IllegalMoveError, NotationError, several, whole
from tokenplay.engine.game import Game, State, require_rules, starting_state
from tokenplay.engine.position import next_dice
from tokenplay.engine.view import Played, View
from tokenplay.refusals import Refusal

LONGEST_NAME = 40


class Step(NamedTuple):
    kind: Literal["start", "roll", "move", "rules"]
    value: Any
    state: State  # after the step
    rolls: int  # how many have been made by then


class Timeline:
    """The steps of one game. `Match` adds saving and opening."""

    def __init__(
        self,
        start: Game | State,
        seed: int | None = None,
        dice: Iterable[Roll] | None = None,
        names: Iterable[str | None] | None = None,
    ) -> None:
        state = starting_state(start, "A match")
        self.recorded = [Step("start", None, state, 0)]  # It includes the steps after `step`.
        self._step = 0
        self._seed = read_seed(seed)
        self.script = {
            place: read_roll_ahead(roll, state, is_next=place == 0 and state.phase == "roll")
            for place, roll in enumerate(() if dice is None else several(dice, "dice"))
        }
        self.watchers: list[Callable[[], None]] = []
        self.names = () if names is None else names

    @property
    def state(self) -> State:
        """The game as it is at the current step."""
        return self.recorded[self._step].state

    @property
    def rules(self) -> Game:
        """The rules in force at the current step."""
        return self.state.rules

    @property
    def step(self) -> int:
        """How many steps were taken to reach `state`."""
        return self._step

    @property
    def last_step(self) -> int:
        """How many steps are recorded."""
        return len(self.recorded) - 1

    @property
    def history(self) -> tuple[Step, ...]:
        """The steps that led to `state`. Each has a `kind`, a `value` and the `state` after it."""
        return tuple(self.recorded[1 : self._step + 1])

    @property
    def seed(self) -> int:
        return self._seed

    @property
    def names(self) -> tuple[str, ...]:
        """Each seat's name. A seat that has been given none goes by its colour."""
        return self._names

    @names.setter
    def names(self, names: Iterable[str | None]) -> None:
        given, players = several(names, "names"), self.rules.players
        if len(given) > players:
            raise Refusal(f"There are {players} players, so give at most {players} names.")
        given += (None,) * (players - len(given))
        self._names = tuple(_read_name(name) or NAMES[seat] for seat, name in enumerate(given))
        self._announce()

    def roll(self, roll: Roll | None = None) -> Roll:
        """Roll the dice, or enter what real dice showed. Returns the roll."""
        place = self.recorded[self._step].rolls
        if self.state.phase != "roll":
            raise IllegalMoveError(self.rules.wording.out_of_turn(self.state, NAMES))
        rolled = self.next_roll() if roll is None else next_dice(self.state).read(roll)
        state = self.state.roll(rolled)
        if roll is not None:
            self.script[place] = rolled
        self._record("roll", rolled, state)
        return rolled

    def play(self, move: str) -> None:
        """Make a move."""
        legal = self.state.find_move(move)
        self._record("move", legal, self.state.unchecked_play(legal))

    def set_rules(self, rules: Game) -> None:
        """Change the rules from this step on."""
        if type(require_rules(rules, "set_rules")) is not type(self.rules):
            raise Refusal(
                f"A game keeps its class of rules, so {type(rules).__name__} needs a new game. "
                "To change an option, use match.rules.replace(...)."
            )
        if self.state.phase == "over":
            raise IllegalMoveError("The game is over. Step back first, to change its rules.")
        if reshaping := rules.reshaping_options(self.rules):
            raise Refusal(f"Changing {listed(reshaping)} reshapes the board: start a new game.")
        if changes := rules.differences_from(self.rules):
            self._record("rules", changes, self.state.with_rules(rules))

    def back(self) -> None:
        self.go_to(max(self._step - 1, 0))

    def forward(self) -> None:
        self.go_to(min(self._step + 1, self.last_step))

    def go_to(self, step: int) -> None:
        self._step = whole(step, "The step", 0, self.last_step)
        self._announce()

    def next_roll(self) -> Roll:
        place, dice = self.recorded[self._step].rolls, next_dice(self.state)
        if place in self.script:
            faces = shown(self.script[place])
            scripted = faces[0] if dice.is_single and len(faces) == 1 else faces
            if dice.can_show(scripted):
                return scripted
        return dice.throw(random_bits(self._seed, place))

    def _record(self, kind: Literal["roll", "move", "rules"], value: Any, state: State) -> None:
        rolls = self.recorded[self._step].rolls
        if kind == "roll":
            rolls += 1
        self.recorded[self._step + 1 :] = [Step(kind, value, state, rolls)]
        self.go_to(self._step + 1)

    def _announce(self) -> None:
        for watcher in tuple(self.watchers):
            watcher()

    def last_view(self) -> View:
        """What has just happened, for a picture to show."""
        kind, value, state, _ = self.recorded[self._step]
        spent = value if kind == "roll" and state.rolled is None else None
        if kind == "move" and state.phase == "over":  # no roll is to come
            spent = self.recorded[self._step - 1].state.rolled
        view = View(spent_roll=spent, is_just_played=kind == "move")
        if kind == "rules":
            view = replace(view, under_old_rules=self.recorded[self._step - 1].state)
        rolls = (n for n in range(self._step, 0, -1) if self.recorded[n].kind == "roll")
        if number := next(rolls, 0):
            view = replace(view, before_the_roll=self.recorded[number - 1].state)
        for number in range(self._step, 0, -1):
            if (step := self.recorded[number]).kind == "move":
                last = Played(self.recorded[number - 1].state, step.value, step.state)
                return replace(view, last=last)
        return view

    def describe(self, number: int, names: Names) -> str:
        """One step, in words."""
        kind, value, state, _ = self.recorded[number]
        if kind == "start":
            is_set_up = state != state.rules.start()
            return "The game begins from this position." if is_set_up else "The game begins."
        before = self.recorded[number - 1].state
        if kind == "roll":
            return state.rules.wording.roll_report(before, value, state, names)
        if kind == "move":
            return state.rules.wording.move_report(before, value, state, names)
        return f"Rule change. {'. '.join(state.rules.options_in_words(value))}."

    def __getstate__(self) -> dict[str, Any]:
        """A copy has a timeline of its own, and is on no board."""
        own = {"recorded": list(self.recorded), "script": dict(self.script), "watchers": []}
        return vars(self) | own

    def __repr__(self) -> str:
        return f"<Match of {self.rules!r} at step {self.step} of {self.last_step}: {self.state}>"

    def _repr_mimebundle_(self, **_: Any) -> dict[str, str]:
        return still(*self.rules.drawing.pictures(self.state, self.last_view()))


def read_roll_ahead(value: object, start: State, is_next: bool = False) -> Roll:
    """A roll that is given in advance. Which dice it will meet is known only in some games."""
    rules = start.rules
    if not can_roll(rules):
        raise NotationError("This game has no dice, so it has no rolls.")
    if rules.has_plain_dice:
        return Dice(FAIR_DICE[rules.die], rules.dice_count, rules.dice_count == 1).read(value)
    return next_dice(start).read(value) if is_next else read_any_roll(value)


def _read_name(name: object) -> str:
    if name is None:
        return ""
    if isinstance(name, str):
        name = " ".join(name.split())
        unprintable = any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name)
        if len(name) <= LONGEST_NAME and not unprintable:
            return name
    raise Refusal(f"A name is text of up to {LONGEST_NAME} letters, not {brief(name)}.")
