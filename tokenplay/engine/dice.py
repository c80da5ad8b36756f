"""Dice, and the random bits behind them.

The bits are a hash of a seed and a count (SplitMix64), so any roll of any game can be worked out
by itself. Saved games and shared seeds depend on these exact numbers: they must never change.
"""

import random
import secrets
from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import combinations_with_replacement
from math import comb, factorial, prod
from typing import Any

from tokenplay.display.text import brief, listed
from tokenplay.engine.errors import NotationError, from_numpy, is_whole, whole
from tokenplay.refusals import Refusal

Face = Any  # a whole number, or text. All the faces of one die are of the same type.
Faces = tuple[Face, ...]
Roll = Face | Faces

LARGEST_PLAIN_FACE, MOST_DICE, MOST_ROLLS = 99, 5, 50_000
FAIR_DICE = {sides: tuple(range(1, sides + 1)) for sides in range(1, LARGEST_PLAIN_FACE + 1)}
ALL_BITS = 2**64 - 1
LOW_BITS = 2**32 - 1
STRIDE, FIRST_MIX, SECOND_MIX = 0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB
BOT_STREAM = 0x5851F42D4C957F2D


def random_bits(seed: int, count: int) -> int:
    """The 64 random bits at this place in a seed's sequence."""
    bits = (seed + (count + 1) * STRIDE) & ALL_BITS
    bits = ((bits ^ (bits >> 30)) * FIRST_MIX) & ALL_BITS
    bits = ((bits ^ (bits >> 27)) * SECOND_MIX) & ALL_BITS
    return bits ^ (bits >> 31)


@dataclass(frozen=True)
class Dice:
    """The one model of chance. A bag, a spinner, a coin or a pack is a die with other faces."""

    faces: Faces  # They are equally likely.
    number: int
    is_single: bool  # whether the roll is one face, and not a tuple

    @cached_property
    def chances(self) -> dict[Roll, Fraction]:
        """Each roll that they can show, with its chance."""
        copies, number, chances = Counter(self.faces), self.number, {}
        if comb(len(copies) + number - 1, number) > MOST_ROLLS:
            raise Refusal(f"These dice have over {MOST_ROLLS:,} different rolls. Use fewer faces.")
        for roll in combinations_with_replacement(sorted(copies), number):
            orders = factorial(number) // prod(map(factorial, Counter(roll).values()))
            ways = orders * prod(copies[face] for face in roll)
            chances[roll[0] if self.is_single else roll] = Fraction(ways, len(self.faces) ** number)
        return chances

    @cached_property
    def weights(self) -> tuple[tuple[Roll, float], ...]:
        """The same chances as decimals, for searching and solving."""
        return tuple((roll, float(chance)) for roll, chance in self.chances.items())

    def throw(self, bits: int) -> Roll:
        """The roll that some bits give: one die from their high half, another from the low half."""
        faces = self.faces
        first = faces[(bits >> 32) * len(faces) >> 32]
        if self.is_single:
            return first
        thrown = [first, faces[(bits & LOW_BITS) * len(faces) >> 32]]
        for extra in range(self.number - 2):
            thrown.append(faces[(random_bits(bits, extra) >> 32) * len(faces) >> 32])
        return tuple(sorted(thrown[: self.number]))

    def can_show(self, roll: object) -> bool:
        """Whether this is one of their rolls, in its standard form: a face, or a sorted tuple."""
        face_type = type(self.faces[0])  # It matters, since Python takes True and 1.0 to equal 1.
        if self.is_single:
            return type(roll) is face_type and roll in self.faces
        if type(roll) is not tuple or len(roll) != self.number:
            return False
        for face in roll:
            if type(face) is not face_type or face not in self.faces:
                return False
        return list(roll) == sorted(roll)

    def read(self, value: Any) -> Roll:
        """A roll in its standard form, if it has the right number and type of faces."""
        has_text = isinstance(self.faces[0], str)
        if self.number == 1 and not self.is_single and not isinstance(value, tuple | list):
            value = (value,)
        roll = _as_a_roll(value)
        has_the_shape = roll is not None and isinstance(roll, tuple) != self.is_single
        types = [isinstance(face, str) for face in shown(roll)]
        if has_the_shape and types == [has_text] * self.number:
            return roll
        example = (self.faces * MOST_DICE if has_text else (2, 5, 5, 6, 6))[: self.number]
        if self.is_single:
            wanted = f"text such as {example[0]!r}" if has_text else "a whole number such as 4"
        else:
            count = "a pair of" if self.number == 2 else self.number
            wanted = f"{count} {'texts' if has_text else 'whole numbers'} such as {example}"
        raise NotationError(f"A roll is {wanted}, not {brief(value)}.")


@lru_cache(maxsize=64)
def dice_with(faces: Faces, number: int, is_single: bool) -> Dice:
    """The same object for the same dice, so that their chances are worked out only once."""
    return Dice(faces, number, is_single)


def read_seed(seed: object) -> int:
    """The seed that was asked for, or a fresh one short enough to write on a blackboard."""
    return secrets.randbelow(10**9) if seed is None else whole(seed, "seed", 0, ALL_BITS)


def read_any_roll(value: Any) -> Roll:
    """A roll in its standard form, when it is not yet known which dice it is for."""
    if (roll := _as_a_roll(value)) is None:
        raise NotationError(
            f"A roll is a whole number or text, or a tuple of 1 to {MOST_DICE} of either, "
            f"not {brief(value)}."
        )
    return roll


def _as_a_roll(value: Any) -> Roll | None:
    value = from_numpy(value)
    is_several = isinstance(value, tuple | list)
    faces = [int(face) if is_whole(face) else face for face in (value if is_several else [value])]
    if {type(face) for face in faces} not in ({int}, {str}) or len(faces) > MOST_DICE:
        return None
    return tuple(sorted(faces)) if is_several else faces[0]


def shown(roll: Roll) -> Faces:
    """The faces that a roll shows."""
    return roll if isinstance(roll, tuple) else (roll,)


def roll_words(roll: Roll) -> str:
    return listed(shown(roll))


class BotRandom(random.Random):
    """The `rng` that bots get. It runs on `random_bits`, so batch play can choose alike."""

    def seed(self, a: Any = 0, version: int = 2) -> None:
        start = a if isinstance(a, int) else random.Random(a).getrandbits(64)
        self._stream, self._count = (start ^ BOT_STREAM) & ALL_BITS, 0

    def getrandbits(self, k: int, /) -> int:
        if k > 64:
            return self.getrandbits(k - 64) << 64 | self.getrandbits(64)
        self._count += 1
        return random_bits(self._stream, self._count - 1) >> (64 - k)

    def random(self) -> float:
        return self.getrandbits(53) / 2**53

    def getstate(self) -> tuple[int, int]:
        return self._stream, self._count

    def setstate(self, state: tuple[Any, ...]) -> None:
        self._stream, self._count = state
