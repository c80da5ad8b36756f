"""One moment of a game, immutable, and the one way in which a roll or a move leads to the next."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Any, ClassVar, Literal, Self

from tokenplay.display.text import suggestion
from tokenplay.engine.dice import Roll, roll_chances
from tokenplay.engine.mistakes import FAILURES
from tokenplay.engine.parts import added, as_part, changed
from tokenplay.engine.rules import Rules
from tokenplay.engine.shared import Shared, shared_by

Key = tuple[Any, ...]


class Position:
    """Each part that `setup` gave is an attribute, so our own names here have two words."""

    rules: Rules
    phase: Literal["roll", "move", "over"]
    player: int
    rounds: int
    rolled: Any
    winners: tuple[int, ...]
    is_lost = False
    _shared: Shared

    STANDARD_PARTS: ClassVar[tuple[str, ...]] = ()  # those that a game's own picture shows
    TURN_FIELDS: ClassVar[dict[str, Any]] = {}  # kept during a turn, with their values between
    HAS_ROUND_LIMIT: ClassVar[bool] = True

    @classmethod
    def first_of(cls, rules: Rules, parts: Mapping[str, Any]) -> Self:
        players, dice = rules.players, rules.dice_count
        by_seat = tuple([name for name in parts if _is_by_seat(parts[name], players)])
        shared = shared_by(
            type(rules), players, dice, tuple(parts), by_seat, tuple(cls.TURN_FIELDS)
        )
        turn = {"phase": "roll" if dice else "move", "player": 0, "rounds": 0, "rolled": None}
        fields = {**parts, **turn, "winners": (), "rules": rules, "_shared": shared}
        set_fields(made := cls(), fields | cls.TURN_FIELDS)
        return made

    @property
    def opponent(self) -> int:
        """The seat after the player's."""
        return (self.player + 1) % self._shared.players

    def replace(self, /, **parts: Any) -> Self:
        """This state with some of its parts changed."""
        fields = self.__dict__.copy()
        for name in parts:
            if type(value := parts[name]) is not int or name not in self._shared.not_by_seat:
                value = self._checked(name, value)
            fields[name] = value
        set_fields(made := type(self)(), fields)
        return made

    def replace_own(self, /, **entries: Any) -> Self:
        """This state with the player's own entry changed, in parts that have one for each seat."""
        for name in entries:
            values = self.__dict__[self._known(name)]
            if name not in self._shared.by_seat or not _is_by_seat(values, self._shared.players):
                raise ValueError(f"{name} has no entry for each seat. Use replace({name}=...).")
            entries[name] = changed(values, self.player, entries[name])
        return self.replace(**entries)

    def add(self, /, **amounts: Any) -> Self:
        """This state with more in some parts. Of an entry for each seat, the player's own grows."""
        fields, shared = self.__dict__.copy(), self._shared
        for name in amounts:
            amount = amounts[name]
            if name in shared.by_seat and type(values := fields[name]) is tuple:
                entries = list(values)
                entries[self.player] = added(entries[self.player], amount, name)
                fields[name] = tuple(entries)
            else:
                fields[name] = added(fields[self._known(name)], amount, name)
        set_fields(made := type(self)(), fields)
        return made

    def end_turn(self) -> Self:
        """The next seat's turn. After the last seat's, a round is complete."""
        fields, shared = self.__dict__ | self.TURN_FIELDS, self._shared
        fields["phase"], fields["rolled"] = "roll" if shared.dice else "move", None
        fields["player"] = seat = (self.player + 1) % shared.players
        fields["rounds"] += seat == 0
        set_fields(made := type(self)(), fields)
        return self if self.phase == "over" else made

    def roll_again(self) -> Self:
        """The same player's next roll."""
        if not self._shared.dice:
            raise ValueError("There is nothing to roll with dice = 0. Use end_turn().")
        fields = self.__dict__.copy()
        fields["phase"], fields["rolled"] = "roll", None
        set_fields(made := type(self)(), fields)
        return self if self.phase == "over" else made

    def lose(self) -> Self:
        """The end of a game for one, which has not been won."""
        if self._shared.players > 1:
            raise ValueError("lose() is for one player. With more, have winners() say who has won.")
        return self.end_game(()).with_fields(is_lost=True)

    def end_game(self, winners: Iterable[int]) -> Self:
        fields = self.__dict__ | self.TURN_FIELDS
        fields["phase"], fields["rolled"], fields["winners"] = "over", None, tuple(winners)
        set_fields(made := type(self)(), fields)
        return made

    def rolls(self) -> dict[Roll, Fraction]:
        """Each roll that could come next, with its chance."""
        if self.phase != "roll":
            return {}
        if (shared := self._shared).plain_dice_of is not self.rules:
            faces = self.rules.faces(self)
            shared.rolls, shared.faces = roll_chances(faces, shared.dice), faces
            shared.plain_dice_of = None if hasattr(self.rules.faces, "hook") else self.rules
        return shared.rolls.copy()

    # Every step of every game passes through the next three methods. To save time they do the
    # guard's work themselves, and turn to it only when something is amiss. A hook's method is
    # fetched before it is called, which Python does more quickly.

    def moves(self) -> tuple[Any, ...]:
        """The legal moves, in a fixed order."""
        if self is (shared := self._shared).known:
            return shared.known_moves
        if self.phase != "move":
            return ()
        hook = shared.hooks.moves
        if shared.is_board_variant:  # its moves are more than text, so they are always checked
            return tuple(hook(self.rules, self))
        method = hook.method
        try:
            result = method(self.rules, self)
        except FAILURES as error:
            hook.fail(error, self)
        moves = tuple(result) if type(result) is list else ()
        if shared.is_built_in:
            shared.known, shared.known_moves = self, moves
        elif not moves or moves != shared.offered:
            moves = hook.checked(result, self)
        shared.asked, shared.offered = self, moves
        return moves

    def unchecked_roll(self, roll: Roll) -> Self:
        """The state after a roll that is known to be possible."""
        fields = self.__dict__.copy()
        fields["phase"], fields["rolled"] = "move", roll
        set_fields(made := type(self)(), fields)
        return made.unchecked_play(None) if self._shared.hooks.judge else made

    def unchecked_play(self, move: str | None) -> Self:
        """The state after a legal move, or with None, after the roll that has just been made."""
        rules, hooks = self.rules, self._shared.hooks
        hook = hooks.after_roll if move is None else hooks.after_move
        method = hook.method
        try:
            after: Self = method(rules, self) if move is None else method(rules, self, move)
        except FAILURES as error:
            hook.fail(error, self)
        if type(after) is not type(self) or after.rules is not rules:
            after = hook.checked(after, self)
        if after.phase == "over":
            return after
        if judge := hooks.judge:
            method = judge.method
            try:
                winners = method(rules, after)
            except FAILURES as error:
                judge.fail(error, after)
            is_empty = type(winners) is list and not winners
            if not is_empty and (winners := judge.checked(winners, after)):
                # A step that ends the game completes no round.
                (end := after.end_game(winners)).__dict__["rounds"] = self.__dict__["rounds"]
                return end
        if after.phase == "move" and self._shared.dice:  # so no round has just ended
            return after
        # Through the dictionary, as the solver watches for a game's own code to read `.rounds`.
        if after.__dict__["rounds"] >= rules.max_rounds and self.HAS_ROUND_LIMIT:
            return after.end_game(())
        return after

    def with_fields(self, /, **fields: Any) -> Self:
        """A changed copy, unchecked, for code that knows its values to be sound."""
        set_fields(made := type(self)(), self.__dict__ | fields)
        return made

    def with_moves_known(self) -> Self:
        """A copy that works out its moves only once, for use within a single call."""
        copy, moves = self.with_fields(), self.moves()
        self._shared.known, self._shared.known_moves = copy, moves
        return copy

    def as_class(self, kind: type[Self]) -> Self:
        set_fields(made := kind(), self.__dict__.copy())
        return made

    def all_parts(self) -> dict[str, Any]:
        return {name: self.__dict__[name] for name in self._shared.parts}

    def extra_parts(self, by_seat: bool) -> dict[str, Any]:
        """Those that need a default picture and words: with an entry for each seat, or not."""
        return {
            name: value
            for name, value in self.all_parts().items()
            if name not in self.STANDARD_PARTS
            and by_seat
            == (name in self._shared.by_seat and _is_by_seat(value, self._shared.players))
        }

    def position_key(self) -> Key:
        """All that tells this from other positions of its game, but for the count of rounds."""
        key: Key = self._shared.key_from(self.__dict__)
        return key

    def from_key(self, key: Key) -> Self:
        fields = self.__dict__.copy()
        fields.update(zip(self._shared.in_key, key, strict=False))
        set_fields(made := type(self)(), fields)
        return made

    def _known(self, name: str) -> str:
        if name in self._shared.parts:
            return name
        if name in ("player", "phase", "rolled", "rounds"):
            raise TypeError(f"Only a step changes {name!r}. Use end_turn() or roll_again().")
        hint = suggestion(name, self._shared.parts) if self._shared.parts else ""
        raise TypeError(f"A position has no {name!r}. {hint} A new part goes in setup().")

    def _checked(self, name: str, value: Any) -> Any:
        if name in self.STANDARD_PARTS:
            return value  # for the game itself to check
        value = as_part(value, self._known(name))
        if name in self._shared.by_seat and isinstance(value, int | str):
            raise ValueError(
                f"{name} has an entry for each seat, so it can't be just {value!r}. "
                f"Give a tuple, or change the player's own with replace_own({name}=...)."
            )
        return value

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"A state never changes. Make a new one: state.replace({name}=...).")

    def __delattr__(self, name: str) -> None:
        self.__setattr__(name, None)

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Position)
            and self.position_key() == other.position_key()
            and (self.rules, self.rounds, self.winners)
            == (other.rules, other.rounds, other.winners)
        )

    def __hash__(self) -> int:
        return hash((self.position_key(), self.rounds))


# It gets past our own __setattr__. The busiest steps use it, since `with_fields` is slower.
set_fields = vars(Position)["__dict__"].__set__


def _is_by_seat(value: object, players: int) -> bool:
    return type(value) is tuple and len(value) == players
