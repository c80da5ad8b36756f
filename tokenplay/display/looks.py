"""What a game's chance looks like, and the words for using it."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from tokenplay.display.text import listed

MOST_LISTED = 13  # different faces


class Look(NamedTuple):
    name: str
    verb: str  # The verb serves as the noun too: "a draw".
    past: str
    one: str  # what the verb is done to: "draw from the bag"
    several: str
    source: str  # In the rules, this comes between "a draw" and the contents.

    @property
    def holder(self) -> str:
        return "pack" if self.name == "card" else self.name

    def doing(self, count: int) -> str:
        return f"{self.verb} {self.one if count == 1 else self.several.format(count)}"


DIE = Look("die", "roll", "rolled", "the die", "the dice", "of a die with")
BAG = Look("bag", "draw", "drew", "from the bag", "{} times", "from a bag that begins with")
SPINNER = Look(
    "spinner", "spin", "spun", "the spinner", "{} times", "of a spinner whose equal parts are"
)
COIN = Look("coin", "toss", "tossed", "the coin", "{} coins", "of a coin with")
CARD = Look("card", "draw", "drew", "a card", "{} times", "from a pack that begins with")
LOOKS = {look.name: look for look in (DIE, BAG, SPINNER, COIN, CARD)}


def contents_in_words(faces: Sequence[object], most: int = MOST_LISTED) -> str:
    """For example "5 red and 3 blue", or "1, 1 and 2". Too many are only counted."""
    counts = Counter(faces)
    if len(counts) > most:
        kinds = "all different" if len(counts) == len(faces) else f"of {len(counts)} kinds"
        return f"{len(faces):,} in all, {kinds}"
    if len(counts) == len(faces):
        return listed(counts)
    if all(str(face)[0].isalpha() for face in counts):
        return listed(f"{count} {face}" for face, count in counts.items())
    if len(faces) <= most:
        return listed(counts.elements())
    return listed(f"{face} ({count} of them)" for face, count in counts.items())
