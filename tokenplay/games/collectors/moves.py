"""Moves on the spiral."""

from functools import lru_cache

from tokenplay.refusals import AttributeRefusal

STEAL, SEND, LEAVE = "steal", "send", "leave"

Choices = dict[str, tuple[int, int]]


class Move(str):
    """A move's notation, such as "sum", with how far it goes and how far it sends a pawn back."""

    forward: int
    back: int

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeRefusal("A move never changes.")


class ExtraMove(Move):
    """One that a variant adds, such as a re-roll. It takes no pawn anywhere."""

    forward = back = 0


def move(notation: str, forward: int, back: int) -> Move:
    made = Move(notation)
    vars(made).update(forward=forward, back=back)
    return made


@lru_cache(maxsize=4096)
def moves_from(**choices: tuple[int, int]) -> tuple[Move, ...]:
    """The choices come as keywords, since a cache can't take a dictionary."""
    return tuple(move(name, forward, back) for name, (forward, back) in choices.items())


def attack_parts(attack: str) -> tuple[str, int]:
    """The kind of attack and its victim's seat. Leaving the pawn alone has no victim."""
    kind, _, seat = attack.partition(" ")
    return kind, int(seat or -1)
