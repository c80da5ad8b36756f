"""Events that suit a game, for a board to offer. Each can be tested, and written as Python."""

from typing import Any, NamedTuple

from tokenplay.display.palette import Names
from tokenplay.display.text import brief
from tokenplay.engine.appearance import shown_parts
from tokenplay.engine.game import State
from tokenplay.engine.heuristics import Happening
from tokenplay.engine.words import part_name
from tokenplay.games.board_words import BoardWords
from tokenplay.refusals import Refusal

WINS = Happening("wins", "wins", note="A shared win counts.")
NUMBER_HAPPENINGS = (
    Happening("goes up", "rises"),
    Happening("goes down", "falls"),
    Happening("is at least", "is at least"),
    Happening("is exactly", "reaches", note="It must stop on that number, and not only pass it."),
)


class BoardEvent(NamedTuple):
    """It counts if it happens anywhere on the way, and not only at the end."""

    happening: Happening
    seat: int
    value: Any = None  # what the part must reach
    value_name: str = ""  # as the board shows it

    @property
    def is_about_a_step(self) -> bool:
        """No one state shows that something has just changed."""
        return self.happening.how in ("rises", "falls", "returns")

    def in_words(self, names: Names) -> str:
        subject = names[self.seat] + ("'s" if self.happening.is_about_a_number else "")
        return f"{subject} {self.happening.words} {self.value_name}".strip()

    def happens_in_step(self, before: State, after: State) -> bool:
        was, now = (getattr(state, self.happening.name)[self.seat] for state in (before, after))
        if self.happening.how == "returns":
            return bool(was != self.value and now == self.value)
        return bool(now > was if self.happening.how == "rises" else now < was)

    def is_true_of(self, state: State) -> bool:
        how, name = self.happening.how, self.happening.name
        if how == "wins":
            return self.seat in state.winners
        if how == "is offered":
            return state.player == self.seat and name in state.moves()
        now = getattr(state, name)[self.seat]
        return bool(now == self.value if how == "reaches" else now >= self.value)

    def as_python(self) -> str:
        seat, name = self.seat, self.happening.name
        entry, value = f"{name}[{seat}]", repr(self.value)
        test = {
            "wins": f"{seat} in state.winners",
            "is offered": f"state.player == {seat} and {name!r} in state.moves()",
            "reaches": f"state.{entry} == {value}",
            "is at least": f"state.{entry} >= {value}",
            "returns": f"before.{entry} != {value} and after.{entry} == {value}",
            "rises": f"after.{entry} > before.{entry}",
            "falls": f"after.{entry} < before.{entry}",
        }[self.happening.how]
        arguments = "before, after" if self.is_about_a_step else "state"
        return f"def event({arguments}):\n    return {test}"


def happenings_for(state: State) -> list[Happening]:
    """Those that the game names, and some for each number that every player has."""
    found = list(state.rules.heuristics.happenings)
    for name, value in shown_parts(state, by_seat=True).items():
        if all(type(each) is int for each in value):
            for each in NUMBER_HAPPENINGS:
                words = f"{part_name(name).lower()} {each.words}"
                found.append(each._replace(words=words, name=name, is_about_a_number=True))
    return [*found, WINS]


def event_for(state: State, happening: Happening, seat: int, typed: str) -> BoardEvent:
    """`typed` is the place or the number that is to be reached."""
    if not happening.needs_a_value:
        return BoardEvent(happening, seat)
    wording, typed = state.rules.wording, typed.strip()
    if isinstance(wording, BoardWords) and not happening.is_about_a_number:
        value, name = wording.place_called(state, seat, typed)
    else:
        value, name = _whole_number(typed), typed
    if happening.how == "reaches" and value == getattr(state, happening.name)[seat]:
        happening = happening._replace(how="returns", note="It must leave there first.")
        name += " again"
    return BoardEvent(happening, seat, value, name)


def _whole_number(typed: str) -> int:
    if not typed.removeprefix("-").isdecimal() or len(typed) >= 10:
        instead = f", and not {brief(typed)}" if typed else ""
        raise Refusal(f"In the Number box, type a whole number{instead}.")
    return int(typed)
