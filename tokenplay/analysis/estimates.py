"""Numbers measured from a sample of games, each with its uncertainty."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import partial
from math import ceil, floor, hypot, inf, isinf, sqrt
from statistics import NormalDist
from typing import NamedTuple

import numpy as np

from tokenplay.analysis.batches.batch import Array

Z_95 = NormalDist().inv_cdf(0.975)
FEWEST_FOR_A_MEAN = 5

# An interval is a partial and never a closure, so that an estimate can be pickled.
Interval = Callable[[float], tuple[float, float]]


@dataclass(frozen=True, repr=False)
class Estimate:
    """A measured `value`. The truth is between `low` and `high` for 95% of samples."""

    value: float
    games: int
    interval: Interval = field(compare=False)  # for a given number of standard errors
    style: str = ".2f"
    is_at_least: bool = False  # the value is a round limit, and the truth lies beyond it
    remark: str = ""
    doubt: str = ""  # the reason to distrust it, if it rests on a bot that failed its trial

    @property
    def low(self) -> float:
        return self.interval(Z_95)[0]

    @property
    def high(self) -> float:
        return self.interval(Z_95)[1]

    def doubted(self, reason: str) -> "Estimate":
        """The same estimate, marked in its remark, which every table and CSV shows."""
        return replace(self, remark=f"{self.remark} (in doubt)", doubt=reason)

    def words(self) -> str:
        written = self._written(self.value)
        return f"over {written}" if self.is_at_least else written

    def range_words(self) -> str:
        if isinf(self.high):
            return "too few games" if isinf(self.low) else f"{self._written(self.low)} or more"
        return f"{self._written(self.low)} to {self._written(self.high)}"

    def note(self) -> str:
        """What a spreadsheet must say beside the figures, since they can't say it themselves."""
        notes = [self.remark.strip()]
        if self.is_at_least:
            notes.append("at least: the round limit")
        if isinf(self.low):
            notes.append("too few games for an interval")
        return "; ".join(filter(None, notes))

    def _written(self, number: float) -> str:
        """A share is never rounded to all or none, when it is not quite that."""
        if self.style != ".1%":
            return format(number, self.style)
        fuller = (f"{number:.{places}%}" for places in range(1, 7))
        return next((each for each in fuller if 0 < float(each[:-1]) < 100), f"{number:.1%}")

    def __repr__(self) -> str:
        return f"{self.words()} ({self.range_words()}){self.remark}"


def reasons_for_doubt(estimates: Iterable[Estimate]) -> list[str]:
    """A sentence for each different reason, to go beside these figures."""
    reasons = dict.fromkeys(each.doubt for each in estimates if each.doubt)
    return [f"In doubt: in a trial, {reason}" for reason in reasons]


def wilson(share: float, games: int, z: float) -> tuple[float, float]:
    """Wilson's interval, which stays honest near 0 and 1, and for small samples."""
    middle = (share + z * z / (2 * games)) / (1 + z * z / games)
    reach = z * sqrt(share * (1 - share) / games + (z / (2 * games)) ** 2) / (1 + z * z / games)
    return max(0.0, min(share, middle - reach)), min(1.0, max(share, middle + reach))


def share(count: float, games: int) -> Estimate:
    return Estimate(count / games, games, partial(wilson, count / games, games), ".1%")


def gain(won: float, games: int, even: float, remark: str) -> Estimate:
    """How far a share of wins is above an even one."""
    interval = partial(_around_gain, won, games, even)
    return Estimate(won - even, games, interval, "+z.0%", remark=remark)


def _around_gain(won: float, games: int, even: float, z: float) -> tuple[float, float]:
    low, high = wilson(won, games, z)
    return low - even, high - even


class _Mean(NamedTuple):
    value: float
    error: float  # the standard error


def mean(
    totals: Array, counts: Array | None = None, style: str = ".2f", least: float = 0
) -> Estimate:
    """The mean of one total for each game, or, given `counts`, the mean for each thing counted.

    Turns in one game are not independent, so the error is always worked out from whole games.

    A sample that happens to miss the unusual games has both the wrong mean and too small a spread,
    so Student's interval alone misses the truth too often. Each end is therefore worked out as if
    there had been one more game, with an extreme result on that side. No result can be under
    `least`.
    """
    games = len(totals)
    counts = np.ones(games) if counts is None else counts
    value = float(totals.sum() / counts.sum())
    if games < FEWEST_FOR_A_MEAN:
        return Estimate(value, games, _anything, style)
    if style.endswith("%"):
        lowest, highest, ceiling = 0.0, 1.0, 1.0
    else:  # A count has no upper limit, so the extremes are just beyond those that were seen.
        seen = totals[counts > 0] / counts[counts > 0]
        lowest, highest, ceiling = max(least, seen.min() - 1), seen.max() + 1, inf
    lower = _with_one_more_game(totals, counts, lowest)
    upper = _with_one_more_game(totals, counts, highest)
    return Estimate(
        value, games, partial(_around_mean, lower, upper, games, (least, ceiling)), style
    )


def _with_one_more_game(totals: Array, counts: Array, result: float) -> _Mean:
    """The mean after adding a game of average size, whose own mean is `result`."""
    size = counts.mean()
    totals, counts = np.append(totals, result * size), np.append(counts, size)
    value = float(totals.sum() / counts.sum())
    spread = float((totals - value * counts).std(ddof=1) / size)
    return _Mean(value, spread / sqrt(len(totals)))


def _anything(z: float) -> tuple[float, float]:
    return -inf, inf


def _around_mean(
    lower: _Mean, upper: _Mean, games: int, limits: tuple[float, float], z: float
) -> tuple[float, float]:
    t = _student(z, freedom=games)  # The added game gives one more degree of freedom.
    low, high = lower.value - t * lower.error, upper.value + t * upper.error
    return max(limits[0], low), min(limits[1], high)


def _student(z: float, freedom: int) -> float:
    """The t value that matches a normal z, by the first terms of Fisher's series."""
    first = (z**3 + z) / 4
    second = (5 * z**5 + 16 * z**3 + 3 * z) / 96
    third = (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384
    return z + first / freedom + second / freedom**2 + third / freedom**3


def percentile(rounds: Array, unfinished: Array, level: float) -> Estimate:
    """The length that this share of games stay within. Unfinished games count as the longest."""
    games, finished = len(rounds), int((~unfinished).sum())
    ranked = np.cumsum(np.bincount(rounds))
    rank, interval = ceil(level * games), partial(_around_percentile, ranked, finished, level)
    value = float(np.searchsorted(ranked, rank))
    return Estimate(value, games, interval, ",.0f", is_at_least=rank > finished)


def _around_percentile(ranked: Array, finished: int, level: float, z: float) -> tuple[float, float]:
    # How many games fall under the true percentile is a binomial count.
    games = int(ranked[-1])
    low, high = wilson(level, games, z)
    ranks = floor(low * games), ceil(high * games) + 1
    lowest, highest = map(float, np.searchsorted(ranked, ranks))
    return lowest, inf if ranks[1] > finished else highest


def difference(first: Estimate, second: Estimate, comparisons: int) -> int:
    """1 if the second is higher by more than noise, -1 if it is lower, and otherwise 0.

    The two intervals are combined as Newcombe does for shares. They are widened (Bonferroni) so
    that the chance of even one false alarm among all the comparisons is about 5% or less.
    """
    z = NormalDist().inv_cdf(1 - 0.025 / comparisons)
    (first_low, first_high), (second_low, second_high) = first.interval(z), second.interval(z)
    gap = second.value - first.value
    if gap > hypot(second.value - second_low, first_high - first.value):
        return 1
    return -1 if -gap > hypot(second_high - second.value, first.value - first_low) else 0
