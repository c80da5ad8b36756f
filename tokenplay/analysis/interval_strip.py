"""A strip that shows one measure as a point and its 95% interval, above the baseline's."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import isfinite, isinf

from tokenplay.analysis.estimates import Estimate
from tokenplay.display.axes import Axis
from tokenplay.display.palette import FAINT, HOT, LIT, LIT_EDGE, PAPER, SOFT_INK
from tokenplay.display.picture import Picture
from tokenplay.display.shapes import WIDTH, Box, Disc, Path, Shape, Text

LEFT, RIGHT = 24, WIDTH - 24
VARIANT_Y, BASELINE_Y = 17, 45
PLOT_HEIGHT, SCALE_HEIGHT = 62, 28
LETTER_SIZE = 23  # A strip is shown at about half of its size.
MOST_NUMBERS = 4


@dataclass(frozen=True)
class IntervalStrip:
    """An estimate is None until it has been measured. `target` is a range of shares."""

    variant: Estimate | None = None
    baseline: Estimate | None = None
    target: tuple[float, float] | None = None

    def picture(self, title: str, has_scale: bool = True) -> Picture:
        """The strip's size never depends on the estimates, so a page stays still as they arrive."""
        height = PLOT_HEIGHT + (SCALE_HEIGHT if has_scale else 0)
        shapes: list[Shape] = []
        if axis := self._axis():
            if self.target:
                shapes += _band(axis, *self.target)
            if has_scale:
                shapes += _scale(axis, self._possible_ticks(axis))
            if self.baseline:
                shapes += _interval(axis, self.baseline, BASELINE_Y, SOFT_INK)
                x = _x(axis, self.baseline.value)
                shapes.append(Box(x - 8, BASELINE_Y - 8, 16, 16, PAPER, SOFT_INK, 3))
            if self.variant:
                shapes += _interval(axis, self.variant, VARIANT_Y, HOT)
                shapes.append(Disc(_x(axis, self.variant.value), VARIANT_Y, 10, HOT))
        return Picture.of(height, shapes, self._in_words(title))

    def _in_words(self, title: str) -> str:
        named = {"This variant": self.variant, "Baseline": self.baseline}
        sentences = [
            f"{name}: {each.words()}, with a 95% interval of {each.range_words()}."
            for name, each in named.items()
            if each
        ]
        figures = " ".join(sentences) or "Not measured."
        target = f" Target: {share_range_words(*self.target)}." if self.target else ""
        return f"{title}. {figures}{target}"

    def _estimates(self) -> list[Estimate]:
        return [each for each in (self.variant, self.baseline) if each]

    def _axis(self) -> Axis | None:
        """The axis fits the intervals closely, since the reader must judge their overlap."""
        estimates = self._estimates()
        ends = [end for e in estimates for end in (e.low, e.value, e.high) if isfinite(end)]
        if self.target:  # The extra room shows that a value can miss the band.
            ends += [max(0, self.target[0] - 0.04), min(1, self.target[1] + 0.04)]
        if not ends:
            return None
        is_share = bool(self.target) or estimates[0].style.endswith("%")
        is_whole = not is_share and estimates[0].style.endswith(".0f")
        return Axis.around("", *ends, is_share=is_share, is_whole=is_whole)

    def _possible_ticks(self, axis: Axis) -> dict[float, str]:
        """The axis has margins, but a number such as 105% in one of them would confuse."""
        lowest = min([0, *(each.low for each in self._estimates() if isfinite(each.low))])
        ticks = [
            (value, words)
            for value, words in axis.ticks().items()
            if value >= lowest and not (axis.is_share and value > 1.0001)
        ]
        return dict(ticks[::2] if len(ticks) > MOST_NUMBERS else ticks)


def share_range_words(least: float, most: float) -> str:
    return f"{least:.0%} or more" if most == 1 else f"{least:.0%} to {most:.0%}"


def _x(axis: Axis, value: float) -> float:
    """An interval with no end runs to the edge of the strip."""
    return round(LEFT + min(1, max(0, axis.place(value))) * (RIGHT - LEFT), 1)


def _band(axis: Axis, least: float, most: float) -> Iterator[Shape]:
    left, right = _x(axis, least), _x(axis, most)
    yield Box(left, 0, right - left, PLOT_HEIGHT, LIT)
    for x in (left, right):
        yield Path(((x, 0), (x, PLOT_HEIGHT)), None, LIT_EDGE, 2)


def _scale(axis: Axis, ticks: dict[float, str]) -> Iterator[Shape]:
    yield Path(((0, PLOT_HEIGHT), (WIDTH, PLOT_HEIGHT)), None, FAINT, 2)
    for value, words in ticks.items():
        x = _x(axis, value)
        yield Path(((x, 0), (x, PLOT_HEIGHT + 3)), None, FAINT, 1.5)
        number = Text(x, PLOT_HEIGHT + SCALE_HEIGHT / 2 + 1, words, LETTER_SIZE, SOFT_INK)
        yield number._replace(x=min(max(x, number.width / 2), WIDTH - number.width / 2))


def _interval(axis: Axis, estimate: Estimate, y: float, colour: str) -> Iterator[Shape]:
    left, right = _x(axis, estimate.low), _x(axis, estimate.high)
    yield Path(((left, y), (right, y)), None, colour, 4)
    for end, x, outwards in ((estimate.low, left, -1), (estimate.high, right, 1)):
        if isinf(end):  # An arrowhead says that the truth may lie beyond the edge.
            yield Path(((x + 16 * outwards, y), (x, y - 9), (x, y + 9)), colour)
        else:
            yield Path(((x, y - 10), (x, y + 10)), None, colour, 3)
