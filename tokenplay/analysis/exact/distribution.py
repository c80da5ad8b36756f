"""The chance of each value at a game's end. It draws itself, alone or under what was observed."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping
from fractions import Fraction
from numbers import Real
from statistics import fmean
from typing import Any

from tokenplay.analysis.exact.query import Query
from tokenplay.analysis.results import Results
from tokenplay.display.axes import Axis
from tokenplay.display.charts import Chart
from tokenplay.display.picture import Picture
from tokenplay.display.progress import Work, with_progress_bar
from tokenplay.display.text import (
    brief,
    counted,
    html_table,
    listed,
    paragraphs,
    shortened,
    text_table,
)
from tokenplay.engine.bots import name_of
from tokenplay.engine.game import State
from tokenplay.engine.match import Match
from tokenplay.refusals import Refusal, TypeRefusal

Number = Fraction | float

MOST_ROWS, MOST_NAMES = 20, 8  # in a table, and under a chart's bars
LONGEST_FRACTION = 10**12  # A larger denominator is no use to a reader.
MOST_REPLAYED = 10_000  # games
TOO_RARE_TO_DRAW = 1e-3  # as a share of the tallest bar


class ExactDistribution(Mapping[Any, Number]):
    """A mapping from each value to its chance."""

    def __init__(
        self,
        chances: Mapping[Hashable, Number],
        asked: Query,
        seen: Iterable[Hashable] = (),
        caveat: str = "",
    ) -> None:
        self._chances = {value: chances[value] for value in _in_order(chances)}
        self._asked, self._caveat = asked, caveat
        self._seen: Counter[Any] = Counter(seen)

    def __getitem__(self, value: Any) -> Number:
        return self._chances[value]

    def __iter__(self) -> Iterator[Any]:
        return iter(self._chances)

    def __len__(self) -> int:
        return len(self._chances)

    @property
    def mean(self) -> Number:
        """The average in the long run."""
        if others := [value for value in self if not isinstance(value, Real)]:
            raise TypeRefusal(f"Only numbers have a mean, and {brief(others[0])} is not one.")
        total: Number = sum(value * chance for value, chance in self.items())
        return total

    def beside(self, observed: Results | Iterable[Hashable]) -> "ExactDistribution":
        """The same chances, under the results of `tp.simulate`, or values that you saw."""
        caveat = ""
        if isinstance(observed, Results):
            ours, theirs = list(map(name_of, self._asked.players)), observed.bot_names()
            if ours != theirs:
                caveat = (
                    f"The chances' bots are {listed(ours)}, but the games' are {listed(theirs)}."
                )
            observed = with_progress_bar(self._replaying(observed), "Replaying")
        elif isinstance(observed, str) or not isinstance(observed, Iterable):
            raise TypeRefusal("Give the results of tp.simulate, or a list of the values you saw.")
        if not (seen := list(observed)):
            raise Refusal("There is nothing to count. Simulate more games, or give some values.")
        return ExactDistribution(self._chances, self._asked, seen, caveat)

    def _replaying(self, results: Results) -> Work[list[Hashable]]:
        if results.match(0).state != self._asked.start:
            raise Refusal("Those games began from another position, or under other rules.")
        games, seen = min(results.games, MOST_REPLAYED), []
        for game in range(games):
            end = _end_of(results.match(game), self._asked.rolls)
            value, counts = self._asked.outcome_of(end, has_happened=False)
            if counts:
                seen.append(value)
            yield game / games
        return seen

    def _table(self) -> tuple[list[str], list[list[str]]]:
        values = _in_order({*self, *self._seen})
        likeliest = sorted(values, key=lambda value: -self.get(value, 1))[:MOST_ROWS]
        headings, rows = ["Value", "Probability"], []
        for value in (each for each in values if each in likeliest):
            rows.append([str(value), in_words(self.get(value, 0))])
            if self._seen:
                rows[-1].append(f"{self._seen[value] / self._seen.total():.1%}")
        if self._seen:
            headings.append(f"In {counted(self._seen.total(), 'game')}")
        return headings, rows

    def _about_the_table(self) -> list[str]:
        notes = [self._caveat] if self._caveat else []
        if len(self) > MOST_ROWS:
            notes.append(f"These are the {MOST_ROWS} most likely of {len(self):,} values.")
        return notes

    def _about_the_mean(self) -> list[str]:
        if not self._is_numeric:
            return []
        words = f"The mean is {round(float(self.mean), 4):,g}."
        if self._seen:
            mean_seen = round(fmean(self._seen.elements()), 2)
            words += f" In {counted(self._seen.total(), 'game')} it was {mean_seen:,g}."
        return [words]

    @property
    def _is_numeric(self) -> bool:
        return all(isinstance(v, Real) and not isinstance(v, bool) for v in (*self, *self._seen))

    def __repr__(self) -> str:
        return "\n".join(
            [text_table(*self._table()), *self._about_the_table(), *self._about_the_mean()]
        )

    def _repr_html_(self) -> str:
        table = html_table(*self._table()) + paragraphs(self._about_the_table())
        if len(self) > MOST_NAMES:
            table = f"<details><summary>The figures</summary>{table}</details>"
        return self._chart().html() + paragraphs(self._about_the_mean()) + table

    def picture(self) -> Picture:
        return self._chart().picture()

    def _chart(self) -> Chart:
        shares = {value: count / self._seen.total() for value, count in self._seen.items()}
        tallest = max(map(float, [*self.values(), *shares.values()]))
        common = [value for value in self if self[value] > tallest * TOO_RARE_TO_DRAW]
        places, across, width = self._axis(_in_order({*common, *shares}))
        title = "The exact probabilities"
        if shares:
            title += f", and {counted(self._seen.total(), 'game')}"
        chart = Chart(title, across, Axis("", 0, 1.1 * tallest, is_share=True))
        chart.bars({places[value]: float(self.get(value, 0)) for value in places}, width)
        if shares:
            chart.rings([(places[v], shares.get(v, 0)) for v in places], "Relative frequency")
        return chart

    def _axis(self, values: list[Any]) -> tuple[dict[Any, float], Axis, float]:
        """Where each value goes, the axis, and a bar's width."""
        if not self._is_numeric:
            every = 1 + (len(values) - 1) // MOST_NAMES
            room = max(4, 36 * every // len(values))
            names = {float(n): shortened(str(v), room) for n, v in list(enumerate(values))[::every]}
            places = {value: float(place) for place, value in enumerate(values)}
            return places, Axis("Value", -0.6, len(values) - 0.4, names=names), 1
        places = {value: float(value) for value in values}
        width = float(min((b - a for a, b in zip(values, values[1:], strict=False)), default=1))
        low, high = places[values[0]] - 0.6 * width, places[values[-1]] + 0.6 * width
        return places, Axis("Value", low, high, is_whole=width >= 1), width


def in_words(chance: Number) -> str:
    """As a fraction, if it is a short one, and as a percentage that is never a false 0 or 100."""
    percent = f"{float(chance):.1%}"
    if 0 < chance < 1 and percent in ("0.0%", "100.0%"):
        percent = "under 0.1%" if chance < 0.5 else "over 99.9%"
    return f"{chance} ({percent})" if is_a_short_fraction(chance) else percent


def is_a_short_fraction(chance: Number) -> bool:
    return isinstance(chance, Fraction) and chance.denominator < LONGEST_FRACTION


def _in_order(values: Iterable[Any]) -> list[Any]:
    try:
        return sorted(values)
    except TypeError:  # They are of kinds that have no order, such as numbers and text.
        return sorted(values, key=str)


def _end_of(match: Match, rolls: int | None) -> State:
    states = (step.state for step in match.recorded)
    before_each_roll = [state for state in states if state.phase == "roll"]
    is_cut_short = rolls is not None and rolls < len(before_each_roll)
    return before_each_roll[rolls or 0] if is_cut_short else match.recorded[-1].state
