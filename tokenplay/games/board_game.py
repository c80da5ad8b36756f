"""What the blocking game and Collector's Edition share: how a variant fits in."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar, Self

from tokenplay.display.text import brief, listed
from tokenplay.engine.checks import check_state, check_winners
from tokenplay.engine.errors import StudentCodeError, is_whole
from tokenplay.engine.game import Game, State
from tokenplay.engine.hooks import Hook, hook, overridden
from tokenplay.engine.mistakes import mistake
from tokenplay.engine.options import Option


class BoardState(State):
    def replace(self, /, **parts: Any) -> Self:
        """This state with pieces or scores changed, if it can still be drawn and played."""
        return super().replace(**parts)._checked_after(parts)

    def add(self, /, **amounts: Any) -> Self:
        return super().add(**amounts)._checked_after(amounts)

    def _checked_after(self, changes: Iterable[str]) -> Self:
        return self if set(changes).isdisjoint(self.STANDARD_PARTS) else self.with_parts_checked()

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
    raise ValueError(
        "It must return what super().land(...) gave, or a .replace(...) of that. "
        "To change who goes next, write after_turn(self, state)."
    )


def _check_labels(result: object, state: BoardState) -> dict[Any, str]:
    if not isinstance(result, Mapping):
        raise ValueError("It must return a dictionary, with a few letters for each place.")
    return {state.read_place(place): str(text) for place, text in result.items() if text != ""}


class BoardGame(Game):
    allows_helpers = True
    seat_counts: ClassVar[range]  # the numbers of players that its board can take
    changes_steps: ClassVar[bool] = False

    @hook(check_state)
    def after_turn(self, state: Any) -> Any:
        """What follows a turn that has not won. Usually, the next player's."""
        return state.end_turn()

    @hook(_check_labels)
    def place_labels(self, state: Any) -> Mapping[Any, str]:
        """A few letters to write on each special square or space."""
        return {}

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

    def winners_between_moves(self, state: Any) -> Sequence[int]:
        return () if state.is_mid_move else self.winners(state)

    def settle_options(self, given: Iterable[str]) -> dict[str, Any]:
        _refuse_other_counts(type(self), self.players, self.dice)
        return super().settle_options(given)

    def __init_subclass__(cls) -> None:
        _refuse_other_counts(cls, cls.players, cls.dice)
        super().__init_subclass__()
        cls.changes_steps = not overridden(cls).isdisjoint(
            ("after_roll", "moves", "after_move", "after_turn")
        )
        # Only a variant with steps of its own can win anywhere but in `finish_turn`.
        judge = Hook(cls.winners_between_moves, "winners", check_winners, is_ours=True)
        cls.hook_table = replace(cls.hook_table, judge=judge if cls.changes_steps else None)


def _refuse_other_counts(variant: type[BoardGame], players: object, dice: object) -> None:
    standard: Any = variant.standard_game
    for name, value, counts in (
        ("players", players, variant.seat_counts),
        ("dice", dice, [standard.dice_count]),
    ):
        count = value.default if isinstance(value, Option) else value
        if standard.is_built_in and is_whole(count) and count not in counts:
            raise StudentCodeError(
                f"{variant.__name__} can't have {name} = {count}: a variant of "
                f"tp.{standard.__name__} needs {name} = {listed(counts, 'or')}. "
                f"Write it as a game of its own: class {variant.__name__}(tp.Game)."
            )
