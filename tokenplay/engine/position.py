"""One moment of a game, immutable, and the one way in which a roll or a move leads to the next."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Any, ClassVar, Literal, Self, TypeVar

from tokenplay.display.text import counted, suggestion
from tokenplay.engine.dice import MOST_DICE, Dice, Roll, dice_with
from tokenplay.engine.errors import several, whole
from tokenplay.engine.parts import added, as_part, changed, has_an_entry_for_each_seat
from tokenplay.engine.released import UnlessAPart
from tokenplay.engine.rules import Rules
from tokenplay.refusals import AttributeRefusal, Refusal, TypeRefusal

Key = tuple[Any, ...]
State = TypeVar("State", bound="Position")

LARGEST_SCORE = 10**9
ENDING_FIELDS = ("winners", "is_lost", "_scores")


class _HasADict:
    """An empty base class, whose `__dict__` descriptor `Position` reuses as `_attributes`."""


class Position(_HasADict):
    """Each part that a game's `setup` gives is an attribute, beside these.

    A part may have any name that is not taken here, so our own methods avoid ordinary words.
    """

    rules: Rules
    phase: Literal["roll", "move", "over"]
    player: int
    rounds: int
    rolled: Any
    winners: tuple[int, ...]
    is_lost = False

    # An alias of `__dict__` for the engine's own use, since watching.py overrides `__dict__`.
    _attributes: dict[str, Any] = vars(_HasADict)["__dict__"]
    _part_names: tuple[str, ...]
    _by_seat: tuple[str, ...]  # the parts that began with an entry for each seat
    _known_moves: tuple[Any, ...] | None
    _dice_wanted: int | None  # for the next roll alone
    _seat_shift: int  # A turn's place in its round is its seat plus this, wrapping round.
    _scores: tuple[int, ...] = ()

    # The fields that last for only one turn, with the values that they have between turns.
    BETWEEN_TURNS: ClassVar[dict[str, Any]] = {"rolled": None}

    @classmethod
    def first_of(cls, rules: Rules, parts: Mapping[str, Any]) -> Self:
        by_seat = [name for name in parts if has_an_entry_for_each_seat(parts[name], rules.players)]
        return cls().with_fields(
            **parts,
            **cls.BETWEEN_TURNS,
            rules=rules,
            phase="roll" if rules.dice_count else "move",
            player=0,
            rounds=0,
            winners=(),
            _dice_wanted=None,
            _seat_shift=0,
            _part_names=tuple(parts),
            _by_seat=tuple(by_seat),
        )

    def with_fields(self, /, **fields: Any) -> Self:
        """A copy with some fields changed. Nothing is checked, so it is for our own code alone."""
        return self._copy(fields)

    def _copy(self, fields: dict[str, Any]) -> Self:
        copy = type(self)()
        attributes = copy._attributes  # Setting them in the usual way is refused.
        attributes |= self._attributes
        attributes |= fields
        attributes["_known_moves"] = None  # A changed position has other moves.
        return copy

    # The step. Every match, search and solution goes from one position to the next in this way.

    def rolls(self) -> dict[Roll, Fraction]:
        """Each roll that could come next, with its chance."""
        if self.phase != "roll":
            return {}
        return next_dice(self).chances.copy()

    def moves(self) -> tuple[Any, ...]:
        """The legal moves, in a fixed order."""
        if self.phase != "move":
            return ()
        return self._known_moves or tuple(self.rules.hook_table.moves(self.rules, self))

    def unchecked_roll(self, roll: Roll) -> Self:
        """The state after a roll that is known to be possible."""
        return judged(self, after_the_roll(self, roll))

    def unchecked_play(self, move: str) -> Self:
        """The state after a move that is known to be legal."""
        return judged(self, self.rules.hook_table.after_move(self.rules, self, move))

    def winners_after_a_step(self) -> Iterable[int]:
        winners: Iterable[int] = self.rules.hook_table.winners(self.rules, self)
        return winners

    def is_out_of_rounds(self) -> bool:
        return self.rounds >= self.rules.max_rounds

    def count_of_rounds(self) -> int:
        """`rounds`, as the engine reads it. The solver watches for a game's rules to do so."""
        return self.rounds

    def count_of_turns(self) -> int:
        """How many turns were complete when this one began."""
        players = self.rules.players
        return self.count_of_rounds() * players + (self.player + self._seat_shift) % players

    def with_moves_known(self) -> Self:
        """A copy that needn't work out its moves again. A rule may read a notebook's variables,
        so this is for use within a single call."""
        copy = self.with_fields()
        copy._attributes["_known_moves"] = self.moves()
        return copy

    # What a game's own methods use to make the next state.

    @property
    def opponent(self) -> int:
        """The seat after the player's."""
        return (self.player + 1) % self.rules.players

    def replace(self, /, **parts: Any) -> Self:
        """This state with some of its parts changed."""
        for name, value in parts.items():
            parts[name] = self.checked_part(name, value)
        return self._copy(parts)

    def replace_own(self, /, **entries: Any) -> Self:
        """This state with the player's own entry changed, in parts that have one for each seat."""
        for name, entry in entries.items():
            if name not in self._part_names:
                raise self._no_such_part(name)
            if not is_by_seat(self, name):
                raise Refusal(f"{name} has no entry for each seat. Use replace({name}=...).")
            entries[name] = changed(getattr(self, name), self.player, entry)
        return self.replace(**entries)

    def add(self, /, **amounts: Any) -> Self:
        """This state with more in some parts. Of an entry for each seat, the player's own grows."""
        totals = {}
        for name, amount in amounts.items():
            if name not in self._part_names:
                raise self._no_such_part(name)
            value = getattr(self, name)
            if name in self._by_seat and isinstance(value, tuple):
                totals[name] = changed(value, self.player, added(value[self.player], amount, name))
            else:
                totals[name] = added(value, amount, name)
        return self._copy(totals)

    def end_turn(self, next_player: int | None = None) -> Self:
        """The next seat's turn, or that of the seat that is named.

        A round is complete after as many turns as there are players.
        """
        if self.phase == "over":
            return self
        players, rounds, seat = self.rules.players, self.count_of_rounds(), self.opponent
        if next_player is not None:
            seat = whole(next_player, "next_player", 0, players - 1)
        place = (self.player + self._seat_shift + 1) % players
        next_turn = {
            "phase": "roll" if self.rules.dice_count else "move",
            "player": seat,
            "rounds": rounds + 1 if place == 0 else rounds,
            "_dice_wanted": None,
            "_seat_shift": (place - seat) % players,
            **self.BETWEEN_TURNS,
        }
        return self._copy(next_turn)

    def roll_again(self, dice: int | None = None) -> Self:
        """The same player's next roll. With `dice`, that roll alone has so many."""
        if dice is not None:
            number = whole(dice, "The number of dice", 1, MOST_DICE)
            dice = None if number == self.rules.dice_count else number
        elif not self.rules.dice_count:
            raise Refusal(
                "There is nothing to roll with dice = 0. Use end_turn(), or roll_again(dice=1)."
            )
        if self.phase == "over":
            return self
        return self._copy({"phase": "roll", "rolled": None, "_dice_wanted": dice})

    def end_with_scores(self, *scores: int) -> Self:
        """The end of the game, with a score for each seat. The highest wins."""
        if len(scores) != (players := self.rules.players) or isinstance(scores[0], tuple | list):
            raise Refusal(
                f"end_with_scores needs {counted(players, 'number')}, one for each seat. "
                "To give it a tuple of them, write end_with_scores(*scores)."
            )
        final = tuple(whole(each, "A score", -LARGEST_SCORE, LARGEST_SCORE) for each in scores)
        best = (seat for seat, score in enumerate(final) if score == max(final))
        return self.end_game(best).with_fields(_scores=final, is_lost=False)

    @UnlessAPart
    def final_scores(self) -> tuple[int, ...]:
        """Each seat's score, if the game has ended with scores."""
        return self._scores

    def lose(self) -> Self:
        """The end of a game for one, which has not been won."""
        if self.rules.players > 1:
            raise Refusal("lose() is for one player. With more, have winners() say who has won.")
        return self.end_game(()).with_fields(is_lost=True, _scores=())

    def end_game(self, winners: Iterable[int]) -> Self:
        ending = {"phase": "over", "winners": tuple(winners), "_dice_wanted": None}
        return self._copy(self.BETWEEN_TURNS | ending)

    # Parts.

    def all_parts(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self._part_names}

    def parts_to_show(self) -> dict[str, Any]:
        """The parts that need the default picture and words, since the game has none for them."""
        return self.all_parts()

    def extra_parts(self, by_seat: bool) -> dict[str, Any]:
        """Of the parts to show, either those with an entry for each seat or the others."""
        parts = self.parts_to_show().items()
        return {name: value for name, value in parts if is_by_seat(self, name) == by_seat}

    def checked_part(self, name: str, value: Any) -> Any:
        """The value in its standard form, if this part can hold it."""
        if name not in self._part_names:
            raise self._no_such_part(name)
        value = as_part(value, name)
        if name in self._by_seat and isinstance(value, (int, str)):
            raise Refusal(
                f"{name} has an entry for each seat, so it can't be just {value!r}. "
                f"Give a tuple, or change the player's own with replace_own({name}=...)."
            )
        return value

    def _no_such_part(self, name: str) -> TypeRefusal:
        if name in ("player", "phase", "rolled", "rounds"):
            return TypeRefusal(f"Only a step changes {name!r}. Use end_turn() or roll_again().")
        hint = suggestion(name, self._part_names) if self._part_names else ""
        return TypeRefusal(f"A position has no {name!r}. {hint} A new part goes in setup().")

    # A position is a value: it never changes, and equal ones are the same moment.

    def key_fields(self) -> tuple[str, ...]:
        """The fields that tell one position of a game from another, but for the count of rounds."""
        whose_turn = ("phase", "player", "_dice_wanted", "_seat_shift")
        return (*self.BETWEEN_TURNS, *whose_turn, *self._part_names)

    def position_key(self) -> Key:
        return tuple([self.__dict__[name] for name in self.key_fields()])

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Position)
            and self.position_key() == other.position_key()
            and (self.rules, self.rounds, self.winners, self._scores)
            == (other.rules, other.rounds, other.winners, other._scores)
        )

    def __hash__(self) -> int:
        return hash((self.position_key(), self.rounds))

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeRefusal(f"A state never changes. Make a new one: state.replace({name}=...).")

    def __delattr__(self, name: str) -> None:
        self.__setattr__(name, None)


# These are functions, since any new method would take a name that a game may use for a part.


def after_the_roll(state: State, roll: Roll) -> State:
    """What the game's rules make of a roll, before anyone has been asked whether it wins."""
    rolled = state._copy({"phase": "move", "rolled": roll, "_dice_wanted": None})
    after: State = state.rules.hook_table.after_roll(state.rules, rolled)
    return after


def judged(before: State, after: State) -> State:
    """End the game if the step from `before` to `after` has won it, or used up its last round."""
    if after.phase == "over":
        return after
    if winners := after.winners_after_a_step():
        # A step that ends the game completes no round.
        return after.end_game(winners).with_fields(rounds=before.count_of_rounds())
    is_mid_turn = after.phase == "move" and after.rules.dice_count > 0
    if not is_mid_turn and after.is_out_of_rounds():
        return after.end_game(())
    return after


def next_dice(state: Position) -> Dice:
    """What the next roll throws."""
    usual = state.rules.dice_count
    number = state._dice_wanted or usual
    return dice_with(tuple(state.rules.faces(state)), number, number == usual == 1)


def is_by_seat(state: Position, name: str) -> bool:
    """Whether a part began with an entry for each seat, and still has one."""
    value = getattr(state, name)
    return name in state._by_seat and has_an_entry_for_each_seat(value, state.rules.players)


def count_of_dice(state: Position) -> int:
    return state._dice_wanted or state.rules.dice_count


def scores_of(state: Position) -> tuple[int, ...]:
    return state._scores


def has_a_lone_score(end: Position) -> bool:
    """Whether a player who is alone has ended with a score."""
    return len(end._scores) == 1


def winners_as_bits(end: Position) -> int:
    """A number with a bit for each seat that has won, for keeping in an array."""
    return sum(1 << seat for seat in end.winners)


def payoffs(end: Position) -> tuple[float, ...]:
    """What each seat plays for, in a finished game: its share of the win, or a score if alone."""
    if has_a_lone_score(end):
        return end._scores
    seats = range(end.rules.players)
    return tuple(1 / len(end.winners) if seat in end.winners else 0.0 for seat in seats)


def rare_fields(state: Position) -> dict[str, Any]:
    """What only some games use, by the keys of a saved game. A field that is unused is left out."""
    fields = {
        "next_dice": state._dice_wanted,
        "seat_shift": state._seat_shift,
        "scores": state._scores,
    }
    return {key: value for key, value in fields.items() if value}


def with_rare_fields(state: State, fields: Mapping[str, Any]) -> State:
    """The reverse of `rare_fields`, for values that have not been checked."""
    shift = whole(fields.get("seat_shift", 0), "seat_shift", 0, state.rules.players - 1)
    state = state.with_fields(_seat_shift=shift)
    if "next_dice" in fields:
        state = state.roll_again(fields["next_dice"])
    if "scores" in fields:
        state = state.end_with_scores(*several(fields["scores"], "Its scores"))
    return state
