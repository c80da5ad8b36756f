"""What all the positions of one game share, so that a step has little to copy or look up."""

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from operator import itemgetter
from typing import Any

from tokenplay.engine.dice import Faces, Roll
from tokenplay.engine.rules import Rules


class Shared:
    __slots__ = (
        *("game", "players", "dice", "parts", "by_seat", "not_by_seat", "turn_fields"),
        *("hooks", "is_built_in", "is_board_variant", "in_key", "key_from"),
        *("known", "known_moves", "asked", "offered", "plain_dice_of", "faces", "rolls"),
    )

    def __init__(
        self,
        game: type[Rules],
        players: int,
        dice: int,
        parts: tuple[str, ...],
        by_seat: tuple[str, ...],
        turn_fields: tuple[str, ...],
    ) -> None:
        self.game, self.players, self.dice = game, players, dice
        self.parts, self.by_seat, self.turn_fields = parts, by_seat, turn_fields
        self.not_by_seat = set(parts).difference(by_seat)
        self.is_board_variant = bool(turn_fields) and not game.is_built_in
        self.hooks, self.is_built_in = game.hook_table, game.is_built_in
        self.in_key = ("rolled", "phase", "player", *parts, *turn_fields)
        self.key_from = itemgetter(*self.in_key)

        # What was last worked out, since it is often wanted again at once.
        self.known: object = None  # a position whose moves can't change
        self.known_moves: tuple[Any, ...] = ()
        self.asked: object = None  # one whose moves can be played without asking again
        self.offered: tuple[Any, ...] = ()
        self.plain_dice_of: object = None  # rules whose faces are the same in every position
        self.faces: Faces = ()
        self.rolls: dict[Roll, Fraction] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        given = self.game, self.players, self.dice, self.parts, self.by_seat, self.turn_fields
        return Shared, given


# A short game would spend much of its time on making its own.
shared_by: Callable[..., Shared] = lru_cache(maxsize=16)(Shared)
