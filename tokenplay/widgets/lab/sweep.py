"""The lab's sweep: one measure, plotted against the values of one option."""

import ipywidgets as widgets

from tokenplay.analysis import plots
from tokenplay.analysis.estimates import Estimate, reasons_for_doubt
from tokenplay.analysis.measures import group_of_each_measure, measuring
from tokenplay.analysis.results import TYPICAL_GAME
from tokenplay.analysis.simulation import seat_bots
from tokenplay.display.progress import Work, part, percent_done
from tokenplay.display.spreadsheet import csv_bytes
from tokenplay.display.text import download_link, html_table, listed, paragraphs
from tokenplay.engine.dice import random_bits
from tokenplay.refusals import Refusal
from tokenplay.widgets.controls import Act, button, column, html, made, menu, put, row
from tokenplay.widgets.lab.lab_model import LabModel
from tokenplay.widgets.queue import Queue, do_nothing
from tokenplay.widgets.stopping import StopButton

MOST_POINTS = 16


class Sweep:
    def __init__(self, model: LabModel, seed: int, queue: Queue, act: Act) -> None:
        rules = model.design.rules
        self._model, self._seed, self._options = model, seed, rules.declared_options
        self._task, self._groups = queue.task(self._say), group_of_each_measure(rules)
        numbers = [(o.label, name) for name, o in self._options.items() if type(o.default) is int]
        self._option = menu("Option", numbers, act, self._suggest_range)
        self._ends = [made(widgets.IntText, description=end) for end in ("From", "To")]
        self._measure = menu("Measure", list(self._groups), act, do_nothing)
        put(self._measure, value=TYPICAL_GAME)
        self._result, self._suggested = html(), [0, 0]
        go = button("Run the sweep", act, self._start, "primary")
        self._stop = StopButton(self._task, act, self._result)
        controls = row([self._option, *self._ends, self._measure, go, self._stop.widget], "sweep")
        self.widget = column([controls, self._result])

    def show(self) -> None:
        """Clear the sweep if the rules have changed, since it would then mislead."""
        if self._task.aim_at((self._model.design, self._model.bots)):
            self._show("")
            if [end.value for end in self._ends] == self._suggested:
                self._suggest_range(self._option.value)

    def _say(self, text: str, is_working: bool = False) -> None:
        self._show(paragraphs([text]), is_working)

    def _show(self, page: str, is_working: bool = False) -> None:
        self._stop.show(is_working)
        put(self._result, value=page)

    def _can_have(self, name: str, value: int) -> bool:
        try:
            self._model.design_with(name, value)
        except Refusal:
            return False
        return True

    def _suggest_range(self, name: str) -> None:
        """Fill in From and To, starting at the least value that the design can have."""
        option, now = self._options[name], getattr(self._model.design.rules, name)
        least = now if option.low is None else option.low
        low = next((n for n in range(least, now) if self._can_have(name, n)), now)
        high = max(low + 12, now)
        self._suggested = [low, high if option.high is None else min(high, option.high)]
        for end, value in zip(self._ends, self._suggested, strict=True):
            put(end, value=value)

    def _start(self) -> None:
        name = self._option.value
        first, last = sorted(self._options[name].check(name, end.value) for end in self._ends)
        values = {first + (last - first) * n // (MOST_POINTS - 1) for n in range(MOST_POINTS)}
        self._task.work(
            self._sweeping(name, sorted(values), self._measure.value),
            self._show,
            lambda done: self._say(f"Sweeping… {percent_done(done)}", True),
        )

    def _sweeping(self, name: str, values: list[int], measure: str) -> Work[str]:
        found: dict[int, Estimate] = {}
        left_out: dict[int, str] = {}  # the reason for each value that has no result
        group = self._groups[measure]
        for number, value in enumerate(values):
            try:
                start = self._model.design_with(name, value)
            except Refusal as error:
                left_out[value] = str(error)
                continue
            bots = seat_bots(start.rules, self._model.bots)
            work = measuring(start, bots, random_bits(self._seed, value), groups=[group])
            measured = (yield from part(work, number / len(values), 1 / len(values)))[group]
            if measure in measured:
                found[value] = measured[measure]
            else:
                left_out[value] = "No game gave anything to measure."
        results = _results(self._options[name].label, measure, found, left_out) if found else ""
        return results + paragraphs(f"Left out {value}. {why}" for value, why in left_out.items())


def _results(label: str, measure: str, found: dict[int, Estimate], left_out: dict[int, str]) -> str:
    rows = [[str(value), repr(estimate)] for value, estimate in found.items()]
    table = html_table([label, f"{measure} (95% interval)"], rows)
    data = _as_csv(label, measure, found, left_out)
    link = download_link("Download the sweep", "sweep.csv", "text/csv", data)
    chart = plots.sweep(measure, label, found).html()
    if endless := [value for value, each in found.items() if each.is_at_least]:
        chart += paragraphs([f"▲ at {listed(endless)}: too many games reached the round limit."])
    chart += paragraphs(reasons_for_doubt(found.values()))
    return f"{chart}<details><summary>The numbers</summary>{table}</details><p>{link}</p>"


def _as_csv(
    label: str, measure: str, found: dict[int, Estimate], left_out: dict[int, str]
) -> bytes:
    rows: dict[int, list[object]] = {}
    for value, each in found.items():
        # "over 6" stays text, or a spreadsheet would chart the round limit as if it were measured.
        result = each.words() if each.is_at_least else each.value
        rows[value] = [value, result, each.low, each.high, each.games, each.note()]
    for value, why in left_out.items():
        rows[value] = [value, "", "", "", "", f"Left out. {why}"]
    heads = [label, measure, "low", "high", "games", "note"]
    return csv_bytes([heads, *(rows[value] for value in sorted(rows))])
