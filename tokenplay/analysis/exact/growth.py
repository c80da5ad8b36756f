"""Watches a question grow, a roll at a time, so that one which is too big is refused early."""

from collections.abc import Iterator

from tokenplay.refusals import Refusal

# A question's size counts its positions, with more for large ones, and for the steps between.
LARGEST = 1_200_000
STEPS_FOR_A_POSITION, BYTES_FOR_A_POSITION = 8, 500
TOO_SMALL_TO_JUDGE = 5_000
FARTHEST_FORECAST = 6  # rolls
MARGIN = 2  # A forecast must be this many times the limit, to be believed.


class TooBig(Refusal):
    """`nearest` is a number of rolls that would work."""

    def __init__(self, nearest: int) -> None:
        advice = f"rolls={nearest} would work." if nearest else "Even one roll is too many."
        super().__init__(
            f"This question has too many positions to count exactly. {advice} For more, use "
            "tp.estimate_chance, which takes the same arguments as tp.chance, or tp.simulate."
        )

    def _render_traceback_(self) -> list[str]:
        """IPython shows this in place of the traceback, which is all our own code."""
        return [str(self)]


class Growth:
    def __init__(self, rolls_to_come: float, largest: int) -> None:
        self._rolls_to_come, self._largest = rolls_to_come, largest
        self._sizes: list[float] = []  # before each roll
        self._starts: list[int] = []  # how many positions each roll is made from

    @property
    def _rolls_done(self) -> int:
        return len(self._sizes) - 1

    def begin_a_roll(self, size: float, starts: int) -> None:
        self._sizes.append(size)
        self._starts.append(starts)
        if size < TOO_SMALL_TO_JUDGE or not self._rolls_done:
            return
        # Growth slows as positions repeat. So a refusal assumes that it slows quickly, and the
        # advice assumes that it doesn't slow at all.
        ahead = int(min(FARTHEST_FORECAST, self._rolls_to_come - self._rolls_done))
        if any(each > MARGIN * self._largest for each in self._forecasts(ahead, slowing=0.5)):
            fitting = sum(each <= self._largest for each in self._forecasts(ahead, slowing=1))
            raise TooBig(self._rolls_done + fitting)

    def _forecasts(self, rolls: int, slowing: float) -> Iterator[float]:
        """The size that the question would have if it stopped after each further roll."""
        size, starts = self._sizes[-1], float(self._starts[-1])
        added, factor = size - self._sizes[-2], starts / self._starts[-2]
        for _ in range(rolls):
            added, starts = added * factor, starts * factor
            size += added
            yield size - starts  # The positions that a last roll leads to are never kept.
            factor = 1 + (factor - 1) * slowing if factor > 1 else factor

    def share_used(self, size: float) -> float:
        if size > self._largest:
            raise TooBig(max(0, self._rolls_done))
        return size / self._largest
