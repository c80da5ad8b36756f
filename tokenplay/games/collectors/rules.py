"""Collector's Edition: its options, its turn, and the methods that a variant overrides."""

from collections.abc import Iterable
from typing import Any, Self, cast

from tokenplay.engine.checks import check_setup, check_state, check_winners
from tokenplay.engine.hooks import hook
from tokenplay.engine.options import option
from tokenplay.games.board_game import BoardGame, check_landing
from tokenplay.games.collectors import checks
from tokenplay.games.collectors.moves import (
    Choices,
    Move,
)
from tokenplay.games.collectors.state import CollectorsState
from tokenplay.refusals import Refusal

STANDARD_LENGTH, STANDARD_DOTS = 48, (5, 12, 19, 26, 33, 41)
ENDINGS = {
    "first_out": "first to End",
    "all_taken": "laps, until all are taken",
    "one_holds_all": "laps, until one holds all",
}


def spread_dots(length: int) -> tuple[int, ...]:
    """The standard dots, moved to the same places along a track of another length."""
    return tuple(sorted({(dot * length + 24) // STANDARD_LENGTH for dot in STANDARD_DOTS}))


class CollectorsRules(BoardGame):
    """game.py adds the words, pictures and bots that make this into `tp.Collectors`."""

    state_class, seat_counts = CollectorsState, range(2, 5)
    dice = dice_count = 2

    allow_sum = option(True, "Move by the sum")
    allow_difference = option(True, "Move by the difference", "After a double, that means staying.")
    steal = option(True, "Steal a token", "An attack may take one of the other player's tokens.")
    send_back = option(
        True, "Send a piece back", "An attack may send the other player's piece back."
    )
    may_decline = option(False, "Attacks are optional", "You may leave the other piece alone.")
    collect_when_sent_back = option(
        False, "Collect when sent back", "A piece that is sent back onto a token takes it."
    )
    penalties: tuple[tuple[int, int], ...] = option(
        (), "Penalty spaces", "Type space:steps back, like 20:5, 30:2."
    )
    ending = option("first_out", "Ending", choices=ENDINGS)
    players = option(2, "Players", low=2, high=4, shapes_board=True)
    length = option(
        STANDARD_LENGTH, "Track length", "End's number.", low=8, high=120, shapes_board=True
    )
    dots: tuple[int, ...] = option(
        STANDARD_DOTS, "Dots", "The spaces that start with a token.", shapes_board=True
    )
    die = option(6, "Faces on each die", low=2, high=12)
    max_rounds = option(
        1000, "Round limit", "After this many rounds, nobody wins.", low=1, high=100_000
    )

    @hook(check_setup)
    def setup(self) -> dict[str, Any]:
        zeros = (0,) * self.players
        return {"pawns": zeros, "held": zeros, "dots": self.dots, "black": None}

    @hook(checks.check_moves)
    def moves(self, state: CollectorsState) -> list[Move]:
        """What the roll offers, or else the attacks, if the player has just landed on a pawn."""
        return list(state.usual_moves())

    @hook(check_state)
    def after_move(self, state: CollectorsState, move: Move) -> Any:
        """Go forward and land. On another pawn, the same player then chooses an attack."""
        if type(move) is not Move:  # A variant may pass on just the move's name.
            move = state.usual_move_called(move)
        if state.attack is not None:
            return self.finish_turn(state.after_attack(move))
        if move.forward == 0:  # staying is not landing
            return self.finish_turn(state)
        space = state.space_ahead(move.forward)
        state = self.land(state, space)
        if state.pawns[state.player] == space and state.open_attacks(move.back):
            return state.with_fields(attack=move.back)
        return self.finish_turn(state)

    @hook(checks.check_choices)
    def choices(self, state: CollectorsState, low: int, high: int) -> Choices:
        """What a roll offers, as {notation: (how far forward, how far it sends a pawn back)}."""
        choices = {f"die {low}": (low, high), f"die {high}": (high, low)}
        if self.allow_sum:
            choices["sum"] = (low + high, high - low)
        if self.allow_difference:
            choices["difference"] = (high - low, low + high)
        return choices

    @hook(check_landing)
    def land(self, state: CollectorsState, space: int) -> CollectorsState:
        """What landing does, before any attack: End, a penalty, or a token to take."""
        me, space = state.player, state.read_place(space)
        if space == self.length:
            if state.black is None:
                state = state.with_token_for(me).with_fields(black=me)
            return state.with_pawn_on(me, space if self.ending == "first_out" else 0)
        for penalty, back in self.penalties:
            if space == penalty:
                return state.with_pawn_on(me, max(0, space - back))
        return state.with_pawn_on(me, space).after_collecting(me)

    @hook(check_winners)
    def winners(self, state: CollectorsState) -> tuple[int, ...]:
        """Once the ending is reached, whoever holds most wins. The black token breaks a tie."""
        if state.black is None or (self.ending != "first_out" and state.dots):
            return ()
        most = max(state.held)
        if self.ending == "one_holds_all" and most < sum(state.held):
            return ()
        leaders = tuple(seat for seat, held in enumerate(state.held) if held == most)
        return (state.black,) if state.black in leaders else leaders

    def start(self) -> CollectorsState:
        """The position before the first roll."""
        return cast(CollectorsState, super().start())

    def position(self, **parts: Any) -> CollectorsState:
        """A position of your own, from `pawns`, `held`, `dots`, `black` and `player`."""
        state = cast(CollectorsState, super().position(**parts))
        if self.length in state.pawns:
            raise Refusal(
                f"No piece waits on End. Put each on a space from 0 to {self.length - 1}."
            )
        ordinary = sum(state.held) + len(state.dots)
        if state.black is not None:
            ordinary -= 1
        if ordinary > len(self.dots):
            raise Refusal(
                f"That makes {ordinary} tokens besides the black one, and the game has "
                f"{len(self.dots)}. Use dots= to say which are still on the board."
            )
        return state

    def settle_options(self, given: Iterable[str]) -> dict[str, Any]:
        super().settle_options(given)
        is_spread = "dots" not in given and self.dots == STANDARD_DOTS
        dots = spread_dots(self.length) if is_spread else self.dots
        return checks.checked_board(self.length, dots, self.penalties)

    def replace(self, /, **options: Any) -> Self:
        """New rules, with these options changed. Evenly spread dots follow a change of length."""
        if "length" in options and self.dots == spread_dots(self.length):
            length = self.declared_options["length"].check("length", options["length"])
            options = {"dots": spread_dots(length)} | options
        return super().replace(**options)

    def fewest_keywords(self) -> dict[str, Any]:
        keywords = super().fewest_keywords()
        unsaid = self.declared_options["dots"].default
        if self.dots == (spread_dots(self.length) if unsaid == STANDARD_DOTS else unsaid):
            return {name: value for name, value in keywords.items() if name != "dots"}
        return keywords | {"dots": self.dots}
