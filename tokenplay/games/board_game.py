"""What the blocking game and Collector's Edition share: how a variant fits in."""

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar, Self

from tokenplay.display.text import brief, listed
from tokenplay.engine.checks import check_faces, check_state
from tokenplay.engine.dice import FAIR_DICE, LARGEST_PLAIN_FACE, Faces
from tokenplay.engine.errors import StudentCodeError, is_whole, whole
from tokenplay.engine.game import Game, State
from tokenplay.engine.hooks import hook
from tokenplay.engine.mistakes import mistake
from tokenplay.engine.options import Option
from tokenplay.engine.position import count_of_dice
from tokenplay.refusals import Refusal

_STEP_HOOKS = frozenset(["after_roll", "moves", "after_move", "after_turn"])


class BoardState(State):
    """Its pieces and scores are checked together, and have a picture and words of their own."""

    rules: "BoardGame"
    BOARD_PARTS: ClassVar[tuple[str, ...]]

    def replace(self, /, **parts: Any) -> Self:
        """This state with pieces or scores changed, if it can still be drawn and played."""
        return super().replace(**parts)._checked_after(parts)

    def add(self, /, **amounts: Any) -> Self:
        return super().add(**amounts)._checked_after(amounts)

    def roll_again(self, dice: int | None = None) -> Self:
        state = super().roll_again(dice)
        if count_of_dice(state) != self.rules.dice_count:
            raise Refusal("This board always rolls its own dice. For others, write a tp.Game.")
        return state

    def _checked_after(self, changes: Iterable[str]) -> Self:
        return self if set(changes).isdisjoint(self.BOARD_PARTS) else self.with_parts_checked()

    def checked_part(self, name: str, value: Any) -> Any:
        return value if name in self.BOARD_PARTS else super().checked_part(name, value)

    @classmethod
    def checked_setup(cls, rules: Game, parts: dict[str, Any]) -> dict[str, Any]:
        if not parts.keys() >= set(cls.BOARD_PARTS):
            raise Refusal("It must keep the usual parts: return super().setup() | {...}.")
        return cls.first_of(rules, parts).with_parts_checked().all_parts()

    def parts_to_show(self) -> dict[str, Any]:
        parts = self.all_parts().items()
        return {name: value for name, value in parts if name not in self.BOARD_PARTS}

    def saved_parts(self) -> dict[str, Any]:
        return super().saved_parts() | {name: getattr(self, name) for name in self.BOARD_PARTS}

    def winners_after_a_step(self) -> Iterable[int]:
        """`finish_turn` has asked already. Only a variant's own steps can win in another way."""
        if self.rules.changes_steps and not self.is_mid_move:
            return self.rules.winners(self)
        return ()

    def with_parts_checked(self) -> Self:
        raise NotImplementedError

    def read_place(self, name: object) -> Any:
        raise NotImplementedError

    @property
    def is_mid_move(self) -> bool:
        return False


def check_landing(result: Any, state: State) -> Any:
    def turn(each: State) -> tuple[object, ...]:
        return each.rules, each.phase, each.player, each.rolled

    if type(result) is type(state) and turn(result) == turn(state):
        return result
    raise Refusal(
        "It must return what super().land(...) gave, or a .replace(...) of that. "
        "To change who goes next, write after_turn(self, state)."
    )


def _check_labels(result: object, state: BoardState) -> dict[Any, str]:
    if not isinstance(result, Mapping):
        raise Refusal("It must return a dictionary, with a few letters for each place.")
    return {state.read_place(place): str(text) for place, text in result.items() if text != ""}


def _check_numbered_faces(result: object, state: BoardState) -> Faces:
    faces = check_faces(result, state)
    whole(len(faces), "The number of faces", 1, 100)
    return tuple(whole(face, "On this board, each face", 0, LARGEST_PLAIN_FACE) for face in faces)


class BoardGame(Game):
    seat_counts: ClassVar[range]  # the numbers of players that its board can take
    has_plain_dice = True

    @hook(_check_numbered_faces)
    def faces(self, state: Any) -> Faces:
        """The equally likely faces of a die. Repeat a face to load the die."""
        return FAIR_DICE[self.die]

    @hook(check_state)
    def after_turn(self, state: Any) -> Any:
        """What follows a turn that has not won. Usually, the next player's."""
        return state.end_turn()

    @hook(_check_labels)
    def place_labels(self, state: Any) -> Mapping[Any, str]:
        """A few letters to write on each special square or space."""
        return {}

    @property
    def changes_steps(self) -> bool:
        """Whether this is a variant whose turns may not go as the usual ones do."""
        return not self.overridden_hooks.isdisjoint(_STEP_HOOKS)

    def unknown_move(self, state: State, move: str) -> StudentCodeError:
        return mistake(
            f"{brief(move)} is not one of the usual moves here. Say what it does in "
            f"{type(self).__name__}.after_move(self, state, move), before calling super().",
            state,
        )

    def finish_turn(self, state: Any) -> Any:
        """`winners` is asked here, while `state.player` is still the one who moved."""
        winners = self.winners(state)
        return state.end_game(winners) if winners else self.after_turn(state)

    def settle_options(self, given: Iterable[str]) -> dict[str, Any]:
        _refuse_other_counts(type(self), self.players, self.dice)
        return super().settle_options(given)

    def __init_subclass__(cls) -> None:
        if cls.standard_game is not Game:  # Only a variant has a board to compare it with.
            _refuse_other_counts(cls, cls.players, cls.dice)
        super().__init_subclass__()


def _refuse_other_counts(variant: type[BoardGame], players: object, dice: object) -> None:
    standard: Any = variant.standard_game
    for name, value, counts in (
        ("players", players, variant.seat_counts),
        ("dice", dice, [standard.dice_count]),
    ):
        count = value.default if isinstance(value, Option) else value
        if is_whole(count) and count not in counts:
            raise StudentCodeError(
                f"{variant.__name__} can't have {name} = {count}: a variant of "
                f"tp.{standard.__name__} needs {name} = {listed(counts, 'or')}. "
                f"Write it as a game of its own: class {variant.__name__}(tp.Game)."
            )
