"""Pig: a whole game in one class, with a choice at every roll."""

from typing import Any

from tokenplay.engine.game import Game
from tokenplay.engine.options import option


class Pig(Game):
    """Roll as often as you dare, adding each roll to the pot. Hold to bank the pot.

    A 1 loses the pot and ends your turn. You win once your bank and the pot reach the goal.
    """

    goal = option(30, "Points to win", low=2, high=100)

    def setup(self) -> dict[str, Any]:
        return {"banked": (0,) * self.players, "pot": 0}

    def after_roll(self, state: Any) -> Any:
        if state.rolled == 1:
            return state.replace(pot=0).end_turn()
        return state.replace(pot=state.pot + state.rolled)

    def moves(self, state: Any) -> list[str]:
        return ["roll", "hold"]

    def after_move(self, state: Any, move: str) -> Any:
        if move == "roll":
            return state.roll_again()
        return state.add(banked=state.pot).replace(pot=0).end_turn()

    def winners(self, state: Any) -> list[int]:
        me = state.player
        return [me] if state.banked[me] + state.pot >= self.goal else []
