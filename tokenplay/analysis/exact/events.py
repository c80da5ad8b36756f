"""Events that suit a game, for a board to offer. Each can be tested, and written as Python."""

from typing import Any, NamedTuple

from tokenplay.display.text import brief
from tokenplay.engine.appearance import shown_parts
from tokenplay.engine.game import State
from tokenplay.engine.heuristics import Happening
from tokenplay.engine.words import part_name
from tokenplay.games.board_game import BoardState
from tokenplay.refusals import Refusal

WINS = Happening("wins", "wins")


class BoardEvent(NamedTuple):
    """It counts if it is ever true on the way, and not only at the end."""

    happening: Happening
    seat: int
    value: Any  # what the part must rise above, or reach

    def __call__(self, state: State) -> bool:
        _, how, name = self.happening
        if how == "wins":
            return self.seat in state.winners
        if how == "is offered":
            return state.player == self.seat and name in state.moves()
        now = getattr(state, name)[self.seat]
        return bool(now > self.value if how == "rises" else now == self.value)

    def as_python(self) -> str:
        _, how, name = self.happening
        if how == "wins":
            return f"{self.seat} in state.winners"
        if how == "is offered":
            return f"state.player == {self.seat} and {name!r} in state.moves()"
        return f"state.{name}[{self.seat}] {'>' if how == 'rises' else '=='} {self.value!r}"


def happenings_for(state: State) -> list[Happening]:
    """A game that names none has two for each number that every player has."""
    found = list(state.rules.heuristics.happenings)
    for name, value in shown_parts(state, by_seat=True).items():
        if all(type(each) is int for each in value):
            words = part_name(name).lower()
            found.append(Happening(f"gets a higher {words}", "rises", name))
            found.append(Happening(f"gets {words} to", "reaches", name))
    return [*found, WINS]


def event_for(state: State, happening: Happening, seat: int, typed: str) -> BoardEvent:
    """`typed` is the place or the number that is to be reached."""
    if happening.how in ("wins", "is offered"):
        return BoardEvent(happening, seat, None)
    now = getattr(state, happening.name)[seat]
    if happening.how == "rises":
        return BoardEvent(happening, seat, now)
    if not (typed := typed.strip()):
        raise Refusal("Type where, such as a square or a number.")
    value: Any = int(typed) if typed.removeprefix("-").isdecimal() and len(typed) < 10 else typed
    if isinstance(state, BoardState) and happening.name in state.BOARD_PARTS:
        value = state.read_place(value)
    elif isinstance(value, str):
        raise Refusal(f"Type a whole number, and not {brief(typed)}.")
    if value == now:
        raise Refusal("That is true already. Type somewhere else.")
    return BoardEvent(happening, seat, value if isinstance(value, int) else str(value))
