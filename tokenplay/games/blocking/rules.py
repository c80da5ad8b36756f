"""The blocking game: its options, its turn, and the methods that a variant overrides."""

from collections.abc import Iterable, Sequence
from typing import Any, Self, cast

from tokenplay.display.palette import NAMES
from tokenplay.engine.checks import check_setup, check_state, check_winners
from tokenplay.engine.hooks import hook
from tokenplay.engine.options import option
from tokenplay.engine.parts import changed
from tokenplay.engine.position import set_fields
from tokenplay.games.blocking import checks
from tokenplay.games.blocking.squares import (
    Offset,
    Route,
    Square,
    StraightEnds,
    all_squares,
    lines,
    read_square,
    routes,
    square_at,
    straight_ends,
)
from tokenplay.games.board_game import BoardGame, BoardState, check_landing

BLOCKED = "blocked"


class BlockingState(BoardState):
    rules: "Blocking"
    checkers: tuple[Square, ...]
    tokens: tuple[frozenset[Square], ...]
    marks: tuple[int, ...]
    second: bool  # whether the roller has already moved in this round

    STANDARD_PARTS = ("checkers", "tokens", "marks")
    TURN_FIELDS = {"second": False}

    def end_turn(self) -> Self:
        """The opponent moves by the same roll, and then rolls for the next round."""
        fields = self.__dict__.copy()
        if self.second:
            fields["phase"], fields["rolled"], fields["second"] = "roll", None, False
            fields["rounds"] += 1
        else:
            fields["player"], fields["second"] = 1 - self.player, True
        set_fields(made := type(self)(), fields)
        return self if self.phase == "over" else made

    def with_pieces(self, checker: Square, tokens: frozenset[Square]) -> Self:
        """The player's checker and tokens, in new places."""
        fields = self.__dict__.copy()
        if self.player == 0:
            fields["checkers"] = checker, self.checkers[1]
            fields["tokens"] = tokens, self.tokens[1]
        else:
            fields["checkers"] = self.checkers[0], checker
            fields["tokens"] = self.tokens[0], tokens
        set_fields(made := type(self)(), fields)
        return made

    def routes_for(self, roll: int) -> tuple[Route, ...]:
        rules, start = self.rules, self.checkers[self.player]
        return routes(start, rules.offsets(self, roll), rules.size, rules.bounce)

    def is_clear(self, route: Route) -> bool:
        return self.rules.cross_opponent or self.tokens[1 - self.player].isdisjoint(route.crossed)

    def within_reach(self, roll: int) -> Sequence[Square]:
        """Where the checker could get to, whether or not it may land there."""
        if (ends := self.rules.straight_ends) is not None:
            return ends[self.checkers[self.player], roll]
        return [route.end for route in filter(self.is_clear, self.routes_for(roll))]

    def read_place(self, name: object) -> Square:
        return read_square(name, self.rules.size)

    def with_parts_checked(self) -> Self:
        return self.with_fields(**checks.checked_parts(self.all_parts(), self.rules.size))

    def as_resumed(self) -> Self:
        needs_a_roll = self.second is True and self.rules.is_built_in
        if not isinstance(self.second, bool) or (needs_a_roll and self.rolled is None):
            raise ValueError("second must be false, or true if there is a roll.")
        return super().as_resumed()


class Blocking(BoardGame):
    """Two players move by the same roll and leave tokens. Whoever is blocked too often loses."""

    __slots__ = ("straight_ends",)  # a table kept for speed, apart from the options
    straight_ends: StraightEnds | None

    state_class, seat_counts = BlockingState, range(2, 3)
    dice = dice_count = 1

    diagonal = option(False, "Diagonal moves", "The four diagonal directions are legal too.")
    cross_opponent = option(
        True, "Cross the opponent's tokens", "When off, an opponent's token bars the way."
    )
    land_on_own = option(
        True, "Land on your own tokens", "When off, a move may not end on your own token."
    )
    bounce = option(False, "Bounce off the sides", "A checker turns back, to finish its move.")
    blocks_to_lose = option(6, "Blocks to lose", "This many marks lose the game.", low=1, high=30)
    size = option(8, "Board size", "Squares along a side.", low=4, high=12, shapes_board=True)
    die = option(6, "Faces on the die", low=2, high=12)
    tokens = option(
        32, "Tokens each", "With none left, you move but place nothing.", low=0, high=144
    )
    max_rounds = option(
        1000, "Round limit", "After this many rounds, nobody wins.", low=1, high=100_000
    )

    @hook(check_setup)
    def setup(self) -> dict[str, Any]:
        corners = square_at(0, 0), square_at(self.size - 1, self.size - 1)
        return {"checkers": corners, "tokens": (frozenset(), frozenset()), "marks": (0, 0)}

    @hook(checks.check_moves)
    def moves(self, state: BlockingState) -> list[str]:
        moves: list[str] = []
        for square in state.within_reach(state.rolled):
            if self.may_land(state, square) and square not in moves:  # two bounces can meet
                moves.append(square)
        return moves or [BLOCKED]

    @hook(check_state)
    def after_move(self, state: BlockingState, move: str) -> Any:
        if type(move) is not Square:
            if move == BLOCKED:
                marks = changed(state.marks, state.player, state.marks[state.player] + 1)
                return self.finish_turn(state.with_fields(marks=marks))
            if move not in all_squares(self.size):
                raise self.unknown_move(state, move)
        return self.finish_turn(self.land(state, move))

    @hook(checks.check_offsets)
    def offsets(self, state: BlockingState, roll: int) -> tuple[Offset, ...]:
        """The shape of a move: each (right, up) that this roll may take the checker."""
        return lines(roll, self.diagonal)

    @hook(checks.check_yes_or_no)
    def may_land(self, state: BlockingState, square: Square) -> bool:
        """Whether the player to move may end a move on this square."""
        opponent = 1 - state.player
        if square == state.checkers[opponent] or square in state.tokens[opponent]:
            return False
        return self.land_on_own or square not in state.tokens[state.player]

    @hook(check_landing)
    def land(self, state: BlockingState, square: str) -> BlockingState:
        """What landing does: the checker moves, and leaves a token if the supply allows."""
        if type(square) is not Square:
            square = state.read_place(square)
        mine = state.tokens[state.player]
        if square not in mine and len(mine) < self.tokens:
            mine |= {square}
        return state.with_pieces(square, mine)

    @hook(check_winners)
    def winners(self, state: BlockingState) -> tuple[int, ...]:
        """Once a player has too many marks, whoever has fewer wins."""
        (red, blue), too_many = state.marks, self.blocks_to_lose
        if red < too_many and blue < too_many:
            return ()
        return (0,) if red < blue else (1,) if blue < red else (0, 1)

    def settle_options(self, given: Iterable[str]) -> dict[str, Any]:
        is_open = self.is_built_in and self.cross_opponent  # so no token can bar the way
        ends = straight_ends(self.size, self.diagonal, self.bounce) if is_open else None
        object.__setattr__(self, "straight_ends", ends)
        return super().settle_options(given)

    def position(self, **parts: Any) -> BlockingState:
        """A position of your own, from `checkers`, `tokens`, `marks` and `player`."""
        state = cast(BlockingState, super().position(**parts))
        for name, placed in zip(NAMES, state.tokens, strict=False):
            if len(placed) > self.tokens:
                raise ValueError(f"{name} can't have {len(placed)} tokens: each has {self.tokens}.")
        return state

    def start(self) -> BlockingState:
        """The position before the first roll."""
        return cast(BlockingState, super().start())
