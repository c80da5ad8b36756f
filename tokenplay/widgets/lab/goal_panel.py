"""In a lesson's lab: how the variant on show compares with each of the lesson's targets."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from tokenplay.display.progress import Work
from tokenplay.engine.game import Game
from tokenplay.widgets.controls import html, put
from tokenplay.widgets.lab.lab_model import LabModel
from tokenplay.widgets.lab.result_rows import ResultRow, compact_results, full_results
from tokenplay.widgets.queue import Queue

PLAYING = "Playing games…"


class GoalReport(NamedTuple):
    """How a design does against the goal. There are no rows if it could not be measured."""

    rows: Sequence[ResultRow]
    conclusion: str


Goal = Callable[[Any], Work[GoalReport]]
"""Takes some rules, and says how near they come to the lesson's goal."""


class GoalPanel:
    def __init__(self, model: LabModel, queue: Queue, goal: Goal) -> None:
        self._model, self._goal, self._task = model, goal, queue.task(self._wait)
        self._baseline_rows: Sequence[ResultRow] = ()
        self.compact, self.widget = html("compact", "goal"), html("goal")

    def show(self) -> None:
        rules, baseline = self._model.design.rules, self._model.baseline.rules
        if self._task.aim_at((rules, baseline)):
            self._wait(PLAYING)
            self._task.work(self._judging(rules, baseline), self._finish)

    def _judging(self, rules: Game, baseline: Game) -> Work[GoalReport]:
        self._baseline_rows = (yield from self._goal(baseline)).rows
        self._wait(PLAYING)
        return (yield from self._goal(rules))

    def _wait(self, reason: str) -> None:
        """Show only the targets and the baseline, since the last verdicts no longer hold."""
        rows = [
            ResultRow(row.name, replace(row.strip, variant=None, baseline=row.strip.variant))
            for row in self._baseline_rows
        ]
        self._write(rows, reason)

    def _finish(self, report: GoalReport) -> None:
        if not report.rows:
            self._wait(report.conclusion)
            return
        baselines = {row.name: row.strip.variant for row in self._baseline_rows}
        rows = [
            row._replace(strip=replace(row.strip, baseline=baselines.get(row.name)))
            for row in report.rows
        ]
        self._write(rows, report.conclusion)

    def _write(self, rows: Sequence[ResultRow], conclusion: str) -> None:
        put(self.compact, value=compact_results(rows, conclusion))
        key = f"Each green band is a target.\n{conclusion}"
        put(self.widget, value=full_results(rows, key))
