"""What a review's figures are: chances of winning, or the mean scores of a player who is alone."""

from typing import NamedTuple


class Scale(NamedTuple):
    what: str
    short: str
    style: str  # a format, without its number of places
    places: int  # the fewest to show

    def written(self, value: float, more_places: int = 0) -> str:
        return format(value, self.style.format(self.places + more_places))

    def change(self, amount: float) -> str:
        """A rise or a fall, with its sign. That of a chance is in percentage points."""
        written = f"{'−' if amount < 0 else '+'}{self.written(abs(amount))}"
        return written.replace("%", " points")

    def told_apart(self, one: float, other: float) -> tuple[str, str]:
        """Two figures, with as many more places as it takes to tell them apart, up to two."""
        more = next((n for n in (0, 1) if self.written(one, n) != self.written(other, n)), 2)
        return self.written(one, more), self.written(other, more)


CHANCE = Scale("chance of winning", "chance", ".{}%", 0)
SCORE = Scale("mean score", "mean score", "z,.{}f", 1)


def scale_for(is_score: bool) -> Scale:
    return SCORE if is_score else CHANCE
