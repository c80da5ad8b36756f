"""A position of Collector's Edition, and the small changes that its rules are made of."""

from typing import Any, Self, cast

from tokenplay.display.text import brief
from tokenplay.engine.errors import is_whole, whole
from tokenplay.engine.game import Game
from tokenplay.engine.parts import changed
from tokenplay.games.board_game import BoardState
from tokenplay.games.collectors import checks
from tokenplay.games.collectors.moves import (
    LEAVE,
    SEND,
    STEAL,
    Move,
    attack_parts,
    move,
    moves_from,
)
from tokenplay.refusals import Refusal


class CollectorsState(BoardState):
    rules: Any  # rules.py imports this file, so its class can't be named here
    pawns: tuple[int, ...]
    held: tuple[int, ...]
    dots: tuple[int, ...]
    black: int | None
    attack: int | None  # while an attack is being chosen: how far it would send a pawn

    BOARD_PARTS = ("pawns", "held", "dots", "black")
    BETWEEN_TURNS = {"rolled": None, "attack": None}

    def usual_moves(self) -> tuple[Move, ...]:
        if self.attack is not None:
            return self.open_attacks(self.attack)
        low, high = self.rolled
        return moves_from(**self.rules.choices(self, low, high))

    def usual_move_called(self, name: str) -> Move:
        if name not in (moves := self.usual_moves()):
            raise self.rules.unknown_move(self, name)
        return moves[moves.index(name)]

    def open_attacks(self, back: int) -> tuple[Move, ...]:
        """What the player could do to the pawns that share their space."""
        rules, here = self.rules, self.pawns[self.player]
        if here == 0 or self.pawns.count(here) == 1:
            return ()
        victims = [seat for seat, at in enumerate(self.pawns) if at == here and seat != self.player]
        attacks = [
            move(f"{STEAL} {seat}", 0, 0) for seat in victims if rules.steal and self.held[seat]
        ]
        attacks += [move(f"{SEND} {seat}", 0, back) for seat in victims if rules.send_back]
        if attacks and rules.may_decline:
            attacks.append(move(LEAVE, 0, 0))
        return tuple(attacks)

    def space_ahead(self, forward: int) -> int:
        end: int = self.rules.length
        return max(0, min(self.pawns[self.player] + forward, end))

    def after_attack(self, attack: Move) -> Self:
        (kind, victim), state = attack_parts(attack), self.with_fields(attack=None)
        if kind == STEAL:
            state = state.with_token_for(victim, -1).with_token_for(self.player)
            return state.with_fields(black=self.player) if self.black == victim else state
        if kind == SEND and attack.back > 0:
            state = state.with_pawn_on(victim, max(0, self.pawns[victim] - attack.back))
            return state.after_collecting(victim) if self.rules.collect_when_sent_back else state
        return state

    def with_pawn_on(self, seat: int, space: int) -> Self:
        return self.with_fields(pawns=changed(self.pawns, seat, space))

    def after_collecting(self, seat: int) -> Self:
        """After a player takes the token under their pawn, if there is one."""
        space = self.pawns[seat]
        if space not in self.dots:
            return self
        dots = tuple(dot for dot in self.dots if dot != space)
        return self.with_fields(dots=dots, held=changed(self.held, seat, self.held[seat] + 1))

    def with_token_for(self, seat: int, count: int = 1) -> Self:
        return self.with_fields(held=changed(self.held, seat, self.held[seat] + count))

    @property
    def is_mid_move(self) -> bool:
        return self.attack is not None

    def has_only_empty_moves(self) -> bool:
        """A double's sum sends a pawn back no distance, so it may leave nothing to choose."""
        return self.attack == 0 and all(each.startswith((SEND, LEAVE)) for each in self.moves())

    def roll_again(self, dice: int | None = None) -> Self:
        return super().roll_again(dice).with_fields(attack=None)

    def with_rules(self, rules: Game) -> Self:
        state = super().with_rules(rules)
        if state.attack is None or state.open_attacks(state.attack):
            return state
        state = cast(Self, state.rules.finish_turn(state.with_fields(attack=None)))
        is_last_round = state.phase != "over" and state.is_out_of_rounds()
        return state.end_game(()) if is_last_round else state

    def read_place(self, name: Any) -> int:
        if not is_whole(name) or not 0 <= name <= self.rules.length:
            raise Refusal(
                f"There is no space {brief(name)}: they go from 0 to {self.rules.length}. "
                "Keep to those with min(space, self.length) and max(space, 0)."
            )
        return int(name)

    def with_parts_checked(self) -> Self:
        return self.with_fields(**checks.checked_parts(self.all_parts(), self.rules))

    def as_resumed(self) -> Self:
        if self.attack is None:
            return super().as_resumed()
        if self.rolled is None or not self.open_attacks(whole(self.attack, "attack", 0)):
            raise Refusal("attack must be null, unless there is a roll and a piece to attack.")
        return self
