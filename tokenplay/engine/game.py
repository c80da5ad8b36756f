"""A game is one folder. This file lists what each of its files must offer to the shared code."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, cast

from tokenplay.display.palette import NAMES, Names

if TYPE_CHECKING:
    from tokenplay.display.progress import Work
    from tokenplay.display.shapes import Picture, Target
    from tokenplay.engine.batch import Batch, Seeds
    from tokenplay.engine.bots import Bot
    from tokenplay.engine.state import State


class Played(NamedTuple):
    before: Any
    move: str
    after: Any


class Shade(NamedTuple):
    """How a place looks on a heat map."""

    depth: float  # from 0 to 1
    label: str


@dataclass(frozen=True)
class View:
    """What a picture shows besides the position."""

    names: Names = NAMES
    last: Played | None = None
    odds: bool = False
    heat_map: bool = True  # whether the odds cover the board, or only go beside it
    chosen: Target | None = None  # the place whose odds are spelt out
    hint: str | None = None
    lights: bool = True  # whether legal moves light up
    shades: Mapping[Any, Shade] | None = None  # to cover the board with, in place of its own odds


class Words(Protocol):
    def rulebook(self, rules: Any) -> list[str]:
        """The rules in force, a sentence or two at a time."""

    def position(self, state: Any, names: Names) -> str:
        """Where everything is. This never calls a student's method."""

    def ending(self, state: Any, names: Names) -> str:
        """Why the built-in rules ended this game."""

    def prompt(self, state: Any, names: Names) -> str:
        """What the player must do, now that the dice are rolled."""

    def details(self, state: Any, names: Names) -> list[str]:
        """What else the player should know, such as why each direction is closed."""

    def label(self, state: Any, move: Any, names: Names) -> str:
        """A move and what it would do, for a button."""

    def report(self, before: Any, move: Any, after: Any, names: Names) -> str:
        """What a move did, for the log."""

    def why_not(self, state: Any, target: Any, names: Names) -> str:
        """Why no legal move leads to a place on the board."""

    def refusal(self, state: Any, text: str) -> ValueError:
        """The error for some text that is not a legal move."""


class Pictures(Protocol):
    def board(self, state: Any, view: View) -> Picture: ...

    def table(self, state: Any, view: View) -> Picture:
        """The dice and the players' cards."""

    def moves_at(self, state: Any, target: Any) -> list[str]:
        """The legal moves that a click on a place could mean."""


class OddsPicture(Protocol):
    FOLLOWS_CLICKS: bool  # whether a click on the board chooses the place whose odds are shown

    def panel(self, state: Any, view: View) -> Picture:
        """What goes beside the board when the odds are on."""


class Bots(Protocol):
    BOTS: Mapping[str, Bot]
    MINDLESS: tuple[str, ...]  # the bots that batch play knows
    BUDGET: int  # the positions that the expert may visit for one move

    def prospects(self, state: Any) -> Sequence[float]:
        """A quick guess at each seat's chance of winning, for the expert's search."""

    def advantage(self, state: Any, move: Any, names: Names) -> str:
        """What a move leaves the player with, for a hint."""


class BatchPlay(Protocol):
    def covers(self, start: Any) -> bool: ...

    def Games(self, start: Any, bots: Sequence[str], seeds: Seeds) -> Batch:
        """One game for each seed, between mindless bots."""


class Measures(Protocol):
    TALLIES: tuple[str, ...]

    def tally(self, end: Any, moves: Sequence[str]) -> tuple[int, ...]:
        """The counts that `TALLIES` names, for one game."""

    def scores(self, state: Any) -> Sequence[int]:
        """Who is ahead: the seat with the highest score."""


class Workshop(Protocol):
    PRESETS: Mapping[str, Mapping[str, Any]]  # options, by the variant's name
    TOOLS: Mapping[str, Callable[[Any, Any], State]]  # what a click on the lab's board can do
    EDITS_POSITION: bool  # whether the tools set up a position, rather than change the rules

    def cut_outs(self, rules: Any) -> Picture: ...

    def scoresheet(self, rules: Any) -> Picture: ...


class Solved(Protocol):
    def win_chance(self, state: Any, player: int = 0) -> float: ...

    def move_values(self, state: Any) -> dict[str, float]: ...


class Solver(Protocol):
    def objection(self, rules: Any) -> str | None:
        """Why these rules cannot be solved, if they cannot."""

    def is_quick(self, rules: Any) -> bool:
        """Whether a solution can be had in the time that someone would wait for a hint."""

    def solving(self, rules: Any) -> Work[Solved]: ...


@dataclass(frozen=True)
class Game:
    """The way to a game's files. Each is imported when it is first needed."""

    title: str
    folder: str
    dice: int
    has_solver: bool = False

    def _file(self, name: str) -> object:
        return import_module(f"{self.folder}.{name}")

    @cached_property
    def words(self) -> Words:
        return cast(Words, self._file("words"))

    @cached_property
    def picture(self) -> Pictures:
        return cast(Pictures, self._file("picture"))

    @cached_property
    def odds_picture(self) -> OddsPicture:
        return cast(OddsPicture, self._file("odds_picture"))

    @cached_property
    def bots(self) -> Bots:
        return cast(Bots, self._file("bots"))

    @cached_property
    def batch(self) -> BatchPlay:
        return cast(BatchPlay, self._file("batch"))

    @cached_property
    def measures(self) -> Measures:
        return cast(Measures, self._file("measures"))

    @cached_property
    def workshop(self) -> Workshop:
        return cast(Workshop, self._file("workshop"))

    @cached_property
    def solver(self) -> Solver | None:
        return cast(Solver, self._file("solver")) if self.has_solver else None

    def pictures(self, state: State, view: View) -> Iterator[Picture]:
        """The board, the table and, if they are on, the odds."""
        yield self.picture.board(state, view if view.heat_map else replace(view, odds=False))
        yield self.picture.table(state, view)
        if view.odds:
            yield self.odds_picture.panel(state, view)
