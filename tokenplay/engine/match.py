"""A match: one game's timeline of rolls, moves and rule changes."""

from __future__ import annotations

import unicodedata
from collections.abc import Callable, Iterable
from os import PathLike
from typing import Any, Literal, NamedTuple

from tokenplay.display.palette import NAMES, Names
from tokenplay.display.shapes import still
from tokenplay.display.text import brief, listed
from tokenplay.engine.dice import Roll, luck, read_roll, read_seed, roll_words, shown, throw
from tokenplay.engine.errors import IllegalMoveError, several, whole
from tokenplay.engine.game import Played, View
from tokenplay.engine.rules import Rules, require_rules
from tokenplay.engine.state import State, starting_state

LONGEST_NAME = 40


class Step(NamedTuple):
    kind: Literal["start", "roll", "move", "rules"]
    value: Any
    state: State  # after the step
    rolls: int  # how many have been made by then


class Match:
    """One game, with every step kept so that you can go back and try something else.

    The same `seed` gives the same dice everywhere. `dice` scripts the first rolls, and `names`
    replaces the players' colours on screen.
    """

    def __init__(
        self,
        start: Rules | State,
        seed: int | None = None,
        dice: Iterable[Roll] | None = None,
        names: Iterable[str | None] | None = None,
    ) -> None:
        state = starting_state(start, "A match")
        self._steps = [Step("start", None, state, 0)]
        self._step = 0
        self._seed = read_seed(seed)
        self._script = {
            place: read_roll(roll, state.rules._game.dice)
            for place, roll in enumerate(() if dice is None else several(dice, "dice"))
        }
        self._watchers: list[Callable[[], None]] = []
        self.names = () if names is None else names

    @property
    def state(self) -> State:
        """The game as it is at the current step."""
        return self._steps[self._step].state

    @property
    def rules(self) -> Rules:
        """The rules in force at the current step."""
        return self.state.rules

    @property
    def step(self) -> int:
        """How many steps were taken to reach `state`."""
        return self._step

    @property
    def last_step(self) -> int:
        """How many steps are recorded."""
        return len(self._steps) - 1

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
            raise ValueError(f"There are {players} players, so give at most {players} names.")
        given += (None,) * (players - len(given))
        self._names = tuple(_read_name(name) or NAMES[seat] for seat, name in enumerate(given))
        self._announce()

    def roll(self, roll: Roll | None = None) -> Roll:
        """Roll the dice, or enter what real dice showed. Returns the roll."""
        place = self._steps[self._step].rolls
        state = self.state.roll(self._next_roll() if roll is None else roll)
        rolled: Roll = state.rolled
        if roll is not None:
            self._script[place] = rolled
        self._record("roll", rolled, state)
        return rolled

    def play(self, move: str) -> None:
        """Make a move."""
        legal = self.state._find(move)
        self._record("move", legal, self.state._after(legal))

    def set_rules(self, rules: Rules) -> None:
        """Change the rules from this step on."""
        if type(require_rules(rules, "set_rules")) is not type(self.rules):
            raise ValueError(
                f"A game keeps its class of rules, so {type(rules).__name__} needs a new game. "
                "To change an option, use match.rules.replace(...)."
            )
        if self.state.phase == "over":
            raise IllegalMoveError("The game is over. Step back first, to change its rules.")
        if reshaping := rules._reshapes(self.rules):
            raise ValueError(f"Changing {listed(reshaping)} reshapes the board: start a new game.")
        if changes := rules._differences(self.rules):
            self._record("rules", changes, self.state._under(rules))

    def back(self) -> None:
        self.go_to(max(self._step - 1, 0))

    def forward(self) -> None:
        self.go_to(min(self._step + 1, self.last_step))

    def go_to(self, step: int) -> None:
        self._step = whole(step, "The step", 0, self.last_step)
        self._announce()

    def save(self, path: str | PathLike[str]) -> None:
        """Write the whole timeline to a JSON file."""
        from tokenplay.engine import saving

        saving.save(self, path)

    @staticmethod
    def load(path: str | PathLike[str], variant: type[Rules] | None = None) -> Match:
        """Open a saved game at the step where it was saved. A variant's game needs its class."""
        from tokenplay.engine import loading

        return loading.load(path, variant)

    def _next_roll(self) -> Roll:
        place, faces = self._steps[self._step].rolls, self.rules.faces(self.state)
        scripted = self._script.get(place)
        if scripted is not None and all(face in faces for face in shown(scripted)):
            return scripted
        return throw(luck(self._seed, place), faces, self.rules._game.dice)

    def _record(self, kind: Literal["roll", "move", "rules"], value: Any, state: State) -> None:
        rolls = self._steps[self._step].rolls + (kind == "roll")
        self._steps[self._step + 1 :] = [Step(kind, value, state, rolls)]
        self.go_to(self._step + 1)

    def _announce(self) -> None:
        for watcher in tuple(self._watchers):
            watcher()

    def _last_played(self) -> Played | None:
        for number in range(self._step, 0, -1):
            step = self._steps[number]
            if step.kind == "move":
                return Played(self._steps[number - 1].state, step.value, step.state)
        return None

    def _describe(self, number: int, names: Names) -> str:
        """One step, in words."""
        kind, value, state, _ = self._steps[number]
        if kind == "start":
            return "The game begins."
        before = self._steps[number - 1].state
        if kind == "roll":
            return f"{names[before.player]} rolled {roll_words(value)}."
        if kind == "move":
            return state.rules._game.words.report(before, value, state, names)
        return f"Rule change. {'. '.join(state.rules._in_words(value))}."

    def __getstate__(self) -> dict[str, Any]:
        """A copy has a timeline of its own, and is on no board."""
        own = {"_steps": list(self._steps), "_script": dict(self._script), "_watchers": []}
        return vars(self) | own

    def __repr__(self) -> str:
        return f"<Match of {self.rules!r} at step {self.step} of {self.last_step}: {self.state}>"

    def _repr_mimebundle_(self, **_: Any) -> dict[str, str]:
        return still(*self.rules._game.pictures(self.state, View(last=self._last_played())))


def _read_name(name: object) -> str:
    if name is None:
        return ""
    if isinstance(name, str):
        name = " ".join(name.split())
        unprintable = any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name)
        if len(name) <= LONGEST_NAME and not unprintable:
            return name
    raise ValueError(f"A name is text of up to {LONGEST_NAME} letters, not {brief(name)}.")
