"""Charts of simulations and comparisons."""

from collections.abc import Mapping
from math import isfinite

import numpy as np
from matplotlib.ticker import MaxNLocator, StrMethodFormatter

from tokenplay.analysis import estimates
from tokenplay.analysis.batches.batch import Array
from tokenplay.analysis.estimates import Estimate
from tokenplay.display import palette
from tokenplay.display.charts import Chart, plain


def histogram(title: str, what: str, values: Array) -> Chart:
    chart = Chart(title, what, "Games")
    width = -(-(int(values.max() - values.min()) + 1) // 40)  # whole numbers, in up to 40 bars
    edges = np.arange(values.min(), values.max() + width + 1, width) - 0.5
    chart.axes.bar(
        edges[:-1] + width / 2, np.histogram(values, edges)[0], width * 0.9, color=palette.HOT
    )
    chart.axes.xaxis.set_major_locator(MaxNLocator(6, integer=True, min_n_ticks=1))
    return chart


def settling(title: str, what: str, successes: Array, exact: float | None = None) -> Chart:
    """A running frequency, with its 95% interval as a band."""
    chart = Chart(title, what)
    trials = np.unique(np.geomspace(1, len(successes), 300).round().astype(int))
    rates = np.cumsum(successes, dtype=np.int32)[trials - 1] / trials
    bands = [estimates.wilson(r, n, estimates.Z_95) for r, n in zip(rates, trials, strict=True)]
    low, high = zip(*bands, strict=True)
    chart.axes.fill_between(trials, low, high, color=palette.heat(0.15), label="95% interval")
    chart.axes.plot(trials, rates, color=palette.HOT, label="so far")
    if exact is not None:
        chart.axes.axhline(exact, color=palette.INK, linestyle="--", linewidth=1, label="exact")
    chart.axes.set(xscale="log", ylim=(0, 1))
    chart.axes.xaxis.set_major_formatter(StrMethodFormatter("{x:,.0f}"))
    chart.axes.legend(frameon=False, fontsize=8)
    chart.in_percent("y")
    return chart


def intervals(title: str, found: Mapping[str, Estimate], height: float | None = None) -> Chart:
    """A dot and a 95% interval for each name."""
    chart = Chart(title, size=(3.9, height or 0.9 + 0.3 * len(found)))
    for row, estimate in enumerate(found.values()):
        chart.axes.plot(_drawable(estimate), [row, row], color=palette.HOT)
        chart.axes.plot(
            estimate.value, row, ">" if estimate.is_at_least else "o", color=palette.HOT
        )
    labels = [plain(name if len(name) < 23 else f"{name[:21]}…") for name in found]
    chart.axes.set_yticks(range(len(found)), labels)
    chart.axes.set_ylim(len(found) - 0.5, -0.5)
    chart.axes.grid(axis="x", color=palette.FAINT, linewidth=0.5)
    chart.axes.xaxis.set_major_locator(MaxNLocator(4))
    if any(estimate.style.endswith("%") for estimate in found.values()):
        chart.in_percent("x")
    return chart


def sweep(title: str, what: str, found: Mapping[int, Estimate]) -> Chart:
    """One measure against the values of one option."""
    chart = Chart(title, what, size=(5, 3))
    chart.axes.plot(list(found), [each.value for each in found.values()], color=palette.FAINT)
    for value, estimate in found.items():
        chart.axes.plot([value, value], _drawable(estimate), color=palette.HOT)
        chart.axes.plot(
            value, estimate.value, "^" if estimate.is_at_least else "o", color=palette.HOT
        )
    chart.axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    if any(estimate.style.endswith("%") for estimate in found.values()):
        chart.in_percent("y")
    return chart


def _drawable(estimate: Estimate) -> list[float]:
    return [end if isfinite(end) else estimate.value for end in (estimate.low, estimate.high)]
