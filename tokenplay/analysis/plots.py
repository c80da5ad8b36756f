"""Charts of simulations and comparisons."""

from collections.abc import Mapping
from math import ceil, isfinite

import numpy as np

from tokenplay.analysis import estimates
from tokenplay.analysis.batches.batch import Array
from tokenplay.analysis.estimates import Estimate
from tokenplay.display.axes import Axis
from tokenplay.display.charts import Chart
from tokenplay.display.palette import FAINT
from tokenplay.display.text import shortened


def histogram(title: str, what: str, values: Array, mean: float | None = None) -> Chart:
    width = ceil((int(values.max() - values.min()) + 1) / 40)  # whole numbers, in up to 40 bars
    edges = np.arange(values.min(), values.max() + width + 1, width) - 0.5
    counts = np.histogram(values, edges)[0]
    across = Axis(what, edges[0], edges[-1], is_whole=True)
    chart = Chart(
        title, across, Axis("Games", 0, counts.max() * (1 if mean is None else 1.15), is_whole=True)
    )
    chart.bars(dict(zip(edges[:-1] + width / 2, counts, strict=True)), width)
    if mean is not None:
        chart.dashes((mean, 0), (mean, chart.tallest), "the mean")
    return chart


def settling(
    title: str, what: str, successes: Array, exact: float | None = None, band: bool = True
) -> Chart:
    """A running frequency, with its 95% interval as a band."""
    trials = np.unique(np.geomspace(1, max(1, len(successes)), 150).round().astype(int))
    across = Axis(what, 1, max(10, len(successes)), is_log=True)
    chart = Chart(title, across, Axis("", 0, 1, is_share=True))
    if len(successes):
        points = list(
            zip(trials, np.cumsum(successes, dtype=np.int32)[trials - 1] / trials, strict=True)
        )
        if band:
            ends = [(n, *estimates.wilson(rate, n, estimates.Z_95)) for n, rate in points]
            outline = [(n, low) for n, low, _ in ends] + [(n, high) for n, _, high in ends[::-1]]
            chart.band(outline, "95% interval")
        chart.line(points, "so far")
        chart.dot(points[-1])
    if exact is not None:
        chart.dashes((1, exact), (across.high, exact), "exact")
    return chart


def intervals(title: str, found: Mapping[str, Estimate]) -> Chart:
    """A dot and a 95% interval for each name."""
    rows: dict[float, str] = {-row: shortened(name, 20) for row, name in enumerate(found)}
    up = Axis("", 0.5 - len(found), 0.5, names=rows)
    chart = Chart(title, _axis_for(found), up, height=40 * len(found))
    for row, estimate in zip(rows, found.values(), strict=True):
        chart.line([(end, row) for end in _drawable(estimate)])
        chart.dot((estimate.value, row), (1, 0) if estimate.is_at_least else None)
    return chart


def sweep(title: str, what: str, found: Mapping[int, Estimate]) -> Chart:
    """One measure against the values of one option."""
    chart = Chart(title, Axis.around(what, *found, is_whole=True), _axis_for(found))
    chart.line([(value, each.value) for value, each in found.items()], colour=FAINT)
    for value, estimate in found.items():
        chart.line([(value, end) for end in _drawable(estimate)])
        chart.dot((value, estimate.value), (0, 1) if estimate.is_at_least else None)
    return chart


def _axis_for(found: Mapping[str, Estimate] | Mapping[int, Estimate]) -> Axis:
    ends = (end for each in found.values() for end in (each.value, *_drawable(each)))
    return Axis.around("", *ends, is_share=any(each.style[-1] == "%" for each in found.values()))


def _drawable(estimate: Estimate) -> list[float]:
    return [end if isfinite(end) else estimate.value for end in (estimate.low, estimate.high)]
