"""A position of the blocking game, and the small changes that its rules are made of."""

from typing import Any, Self

from tokenplay.engine.rules import is_built_in
from tokenplay.games.blocking import checks
from tokenplay.games.blocking.squares import (
    Route,
    Square,
    read_square,
    routes,
)
from tokenplay.games.board_game import BoardState
from tokenplay.refusals import Refusal


class BlockingState(BoardState):
    rules: Any  # rules.py imports this file, so its class can't be named here
    checkers: tuple[Square, ...]
    tokens: tuple[frozenset[Square], ...]
    marks: tuple[int, ...]
    second: bool  # whether the roller has already moved in this round

    BOARD_PARTS = ("checkers", "tokens", "marks")
    BETWEEN_TURNS = {"rolled": None, "second": False}

    def end_turn(self, next_player: int | None = None) -> Self:
        """The opponent moves by the same roll, and then rolls for the next round."""
        if next_player is not None:
            raise Refusal("Here both players move by each roll, so the order of turns is fixed.")
        if self.phase == "over":
            return self
        if not self.second:
            return self.with_fields(player=self.opponent, second=True)
        rounds = self.count_of_rounds() + 1
        return self.with_fields(phase="roll", rolled=None, second=False, rounds=rounds)

    def count_of_turns(self) -> int:
        return 2 * self.count_of_rounds() + (1 if self.second else 0)

    def routes_for(self, roll: int) -> tuple[Route, ...]:
        """The routes that stay on the board, from the checker of the player to move."""
        rules, start = self.rules, self.checkers[self.player]
        return routes(start, rules.offsets(self, roll), rules.size, rules.bounce)

    def within_reach(self, roll: int) -> list[Square]:
        """Where the checker could get to, whether or not it may land there."""
        return [route.end for route in self.routes_for(roll) if not self.obstacle_on(route)]

    def obstacle_on(self, route: Route) -> Square | None:
        """The first of the opponent's tokens that bars a route, if they can't be crossed."""
        if self.rules.cross_opponent:
            return None
        return next((each for each in route.crossed if each in self.tokens[self.opponent]), None)

    def read_place(self, name: object) -> Square:
        return read_square(name, self.rules.size)

    def with_parts_checked(self) -> Self:
        return self.with_fields(**checks.checked_parts(self.all_parts(), self.rules.size))

    def as_resumed(self) -> Self:
        needs_a_roll = self.second is True and is_built_in(self.rules)  # A variant may roll again.
        if not isinstance(self.second, bool) or (needs_a_roll and self.rolled is None):
            raise Refusal("second must be false, or true if there is a roll.")
        return super().as_resumed()
