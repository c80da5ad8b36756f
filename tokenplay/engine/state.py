"""A state: one moment of a game, immutable. Rolling and moving each give a new one."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, ClassVar, Literal, Self

from tokenplay.display.palette import NAMES, Names
from tokenplay.display.shapes import still
from tokenplay.display.text import brief, counted, listed, suggestion
from tokenplay.engine.dice import Roll, read_roll, roll_chances, roll_words
from tokenplay.engine.errors import IllegalMoveError, NotationError, whole
from tokenplay.engine.game import View
from tokenplay.engine.rules import Rules, require_rules


@dataclass(frozen=True, repr=False, kw_only=True)
class State(ABC):
    rules: Rules
    phase: Literal["roll", "move", "over"] = "roll"
    player: int = 0
    rounds: int = 0
    rolled: Any = None
    winners: tuple[int, ...] = ()

    _BOARD: ClassVar[tuple[str, ...]]  # the fields that `position` and `replace` take
    _TURN: ClassVar[tuple[str, ...]]  # the game's own fields for a turn in progress
    _known_moves: ClassVar[tuple[Any, ...] | None] = None  # set on an instance, to remember them

    def rolls(self) -> dict[Roll, Fraction]:
        """Each roll that could come next, with its chance."""
        if self.phase != "roll":
            return {}
        return roll_chances(self.rules.faces(self), self.rules._game.dice).copy()

    def roll(self, roll: Roll) -> Self:
        """The state after the dice show this."""
        if self.phase != "roll":
            raise IllegalMoveError(self._out_of_turn())
        roll = read_roll(roll, self.rules._game.dice)
        faces = self.rules.faces(self)
        if roll not in roll_chances(faces, self.rules._game.dice):
            raise IllegalMoveError(
                f"A roll can't be {brief(roll)}: a die shows {listed(sorted(set(faces)), 'or')}."
            )
        return self._but(phase="move", rolled=roll)

    def moves(self) -> tuple[Any, ...]:
        """The legal moves, in a fixed order."""
        moves = self._known_moves
        if moves is None:
            moves = self._legal_moves() if self.phase == "move" else ()
            # A variant's methods may read notebook variables, which can change between calls.
            if not self.rules._is_variant:
                self.__dict__["_known_moves"] = moves
        return moves

    def play(self, move: str) -> Self:
        """The state after this move."""
        return self._after(self._find(move))

    def replace(self, /, **parts: Any) -> Self:
        """This state with pieces or scores changed, for a variant's `land` to return."""
        for name in parts.keys() - set(self._BOARD):
            raise TypeError(f"A position has no {name!r}. {suggestion(name, self._BOARD)}")
        return self._but(**parts)._tidied()

    @property
    def reason(self) -> str:
        """Why the game ended, in words. Empty while it goes on."""
        return self._reason(NAMES)

    def _reason(self, names: Names) -> str:
        if self.phase != "over":
            return ""
        if not self.winners:
            return f"Nobody wins: the game stops after {counted(self.rounds, 'round')}."
        who = listed(names[seat] for seat in self.winners)
        verdict = f"{who} wins" if len(self.winners) == 1 else f"{who} share the win"
        if self.winners != self.rules._standard.winners(self.rules, self):
            return f"{verdict}, by this variant's own rule."
        return f"{verdict}: {self.rules._game.words.ending(self, names)}"

    @abstractmethod
    def _legal_moves(self) -> tuple[Any, ...]: ...

    @abstractmethod
    def _after(self, move: Any) -> Self:
        """The state after a move that is known to be legal."""

    @abstractmethod
    def _tidied(self) -> Self:
        """This state with a user's values in standard form, if it can be drawn and played."""

    @abstractmethod
    def _resumed(self) -> Self:
        """This state as read from a file, if it is a moment that a game could go on from."""

    def _but(self, **changes: Any) -> Self:
        """A changed copy, unchecked. Every step makes one, and dataclasses.replace is slow."""
        copy = object.__new__(type(self))
        changes["_known_moves"] = None
        object.__setattr__(copy, "__dict__", self.__dict__ | changes)
        return copy

    def _with_moves_known(self) -> Self:
        """A copy that works out its moves only once, for use within a single call."""
        copy = self._but()
        copy.__dict__["_known_moves"] = self.moves()
        return copy

    def _find(self, move: object) -> Any:
        """The legal move that some text names."""
        if self.phase != "move":
            raise IllegalMoveError(self._out_of_turn())
        moves = self.moves()
        if not isinstance(move, str):
            raise NotationError(f"A move is text such as {str(moves[0])!r}, not {brief(move)}.")
        if move not in moves:
            move = " ".join(move.lower().split())
            if move not in moves:
                raise self.rules._game.words.refusal(self, move)
        return moves[moves.index(move)]

    def _out_of_turn(self, names: Names = NAMES) -> str:
        if self.phase == "over":
            return f"The game is over. {self._reason(names)}"
        if self.phase == "roll":
            return f"{names[self.player]} must roll first."
        return f"The roll is made. {names[self.player]} must play {listed(self.moves(), 'or')}."

    def _ended(self) -> Self | None:
        """This state as a finished game, if someone has won or the rounds have run out."""
        winners = self.rules.winners(self)
        if winners or self.rounds >= self.rules.max_rounds:
            return self._over(winners)
        return None

    def _over(self, winners: tuple[int, ...]) -> Self:
        no_turn = {name: getattr(type(self), name) for name in self._TURN}
        return self._but(phase="over", rolled=None, winners=winners, **no_turn)

    def _next_round(self, player: int, **changes: Any) -> Self:
        state = self._but(
            phase="roll", rolled=None, player=player, rounds=self.rounds + 1, **changes
        )
        return state._over(()) if state.rounds >= self.rules.max_rounds else state

    def _under(self, rules: Rules) -> Self:
        """This moment under other rules."""
        state = self._but(rules=rules)
        return state._ended() or state

    def _set_up(self, player: object = 0, **parts: Any) -> Self:
        """What `position` does for every game."""
        seat = whole(player, "player", 0, self.rules.players - 1)
        state = self.replace(**parts)._but(player=seat)
        if ended := state._ended():
            raise ValueError(f"That game is already over. {ended.reason} Set up an earlier moment.")
        return state

    def _keywords(self) -> dict[str, Any]:
        """The fewest keywords of `position` that set up this board."""
        start, names = self.rules.start(), (*self._BOARD, "player")
        return {n: getattr(self, n) for n in names if getattr(self, n) != getattr(start, n)}

    def _set_up_under(self, rules: Rules) -> State:
        """What was set up on this board, under other rules, if it fits them."""
        return rules.position(**self._keywords())

    def _turn(self) -> tuple[object, ...]:
        return self.rules, self.phase, self.player, self.rounds, self.rolled

    def _saved_fields(self) -> dict[str, str]:
        """The fields that a saved game keeps, by their names in the file."""
        fields = (*self._BOARD, "player", "rounds", "rolled", *self._TURN)
        return {name.lstrip("_"): name for name in fields}

    def _in_words(self, names: Names) -> str:
        position = self.rules._game.words.position(self, names)
        if self.phase == "over":
            return f"{position} {self._reason(names)}"
        if self.phase == "roll":
            return f"{position} {names[self.player]} to roll."
        return f"{position} {names[self.player]} to move, with {roll_words(self.rolled)}."

    def _round_words(self) -> str:
        return "Game over" if self.phase == "over" else f"Round {self.rounds + 1}"

    def _stands_out(self, seat: int) -> bool:
        """Whether it is this seat's turn, or this seat has won."""
        return seat in self.winners if self.phase == "over" else seat == self.player

    def __str__(self) -> str:
        return self._in_words(NAMES)

    def __repr__(self) -> str:
        return f"<{self.rules!r}: {self}>"

    def _repr_mimebundle_(self, **_: Any) -> dict[str, str]:
        return still(*self.rules._game.pictures(self, View()))


def starting_state(start: object, where: str) -> State:
    """Where to begin, for a function that takes either rules or a state."""
    return start if isinstance(start, State) else require_rules(start, where).start()
