"""Chooses the measures that the lab draws, and says whether each difference is real."""

from collections.abc import Collection

from tokenplay.analysis.comparison import Comparison
from tokenplay.analysis.interval_strip import IntervalStrip
from tokenplay.analysis.measures import GAMES_WON, group_of_each_measure, share_of_wins
from tokenplay.analysis.results import (
    LONG_GAME,
    LONG_TURNS,
    MEAN_SCORE,
    TYPICAL_GAME,
    TYPICAL_TURNS,
)
from tokenplay.engine.game import Game
from tokenplay.widgets.lab.lab_model import BASELINE
from tokenplay.widgets.lab.result_rows import WAITING, ResultRow

_IN_TURNS = {TYPICAL_GAME: TYPICAL_TURNS, LONG_GAME: LONG_TURNS}
VERDICTS = {
    1: "▲ Real increase",
    -1: "▼ Real decrease",
    0: "No clear difference",
    None: "Can't be compared",
}


def measure_rows(
    comparison: Comparison, variant: str, rules: Game, measured_groups: Collection[str]
) -> list[ResultRow]:
    """Rows for one variant. Those that are still to be measured are there too, but empty."""
    groups = _groups_to_draw(rules)
    if not comparison.shows(TYPICAL_GAME):
        groups = {_IN_TURNS.get(measure, measure): group for measure, group in groups.items()}
    found = comparison[variant]
    if MEAN_SCORE in found:  # The score goes first, since a lone player plays for it.
        groups = {MEAN_SCORE: "fairness"} | groups
        if found[GAMES_WON].value == 1:
            del groups[GAMES_WON]
    # A few measures, such as shared wins, exist only if some game shows them. They go last.
    for measure in filter(comparison.shows, found):
        if measure not in (share_of_wins(1), GAMES_WON):
            groups.setdefault(measure, "fairness")
    return [
        _row(comparison, variant, measure, is_measured=group in measured_groups)
        for measure, group in groups.items()
    ]


def _groups_to_draw(rules: Game) -> dict[str, str]:
    """With two players, Blue's share of wins is left out, since it follows from Red's."""
    seats = range(rules.players if rules.players > 2 else 0)
    return dict.fromkeys(map(share_of_wins, seats), "fairness") | group_of_each_measure(rules)


def _row(comparison: Comparison, variant: str, measure: str, is_measured: bool) -> ResultRow:
    found = None if variant == BASELINE else comparison[variant].get(measure)
    strip = IntervalStrip(found, comparison[BASELINE].get(measure))
    if not is_measured:
        return ResultRow(measure, strip, WAITING)
    if measure not in comparison[variant]:
        return ResultRow(measure, strip, "Nothing to measure")
    if any(each and each.doubt for each in (strip.variant, strip.baseline)):
        return ResultRow(measure, strip, "In doubt")
    if variant == BASELINE:
        return ResultRow(measure, strip, "")
    direction = comparison.direction(variant, measure)
    return ResultRow(measure, strip, VERDICTS[direction], stands_out=bool(direction))
