"""Snakes and ladders: a game with no choices, on a track."""

from typing import Any

from tokenplay.engine.game import Game
from tokenplay.engine.layouts import Track
from tokenplay.engine.options import option

END = 35
JUMPS = {3: 16, 8: 20, 18: 28, 14: 4, 26: 11, 33: 21}


class Snakes(Game):
    """Go forward by your roll. Land on an arrow, and go up its ladder or down its snake.

    The first to reach or pass End wins.
    """

    players = option(2, "Players", low=1, high=4)

    def setup(self) -> dict[str, Any]:
        return {"space": (0,) * self.players}

    def after_roll(self, state: Any) -> Any:
        landing = min(state.space[state.player] + state.rolled, END)
        return state.replace_own(space=JUMPS.get(landing, landing)).end_turn()

    def winners(self, state: Any) -> list[int]:
        return [seat for seat, space in enumerate(state.space) if space == END]

    def layout(self, state: Any) -> Track:
        arrows = {space: f"{'↑' if to > space else '↓'} {to}" for space, to in JUMPS.items()}
        return Track(END, pawns=state.space, labels=arrows)
