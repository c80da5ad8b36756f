"""Measures the variant on show, the baseline and any that are kept, and shows the results."""

from zlib import crc32

from tokenplay.analysis.comparison import Comparison
from tokenplay.analysis.estimates import reasons_for_doubt
from tokenplay.analysis.measures import (
    CHOICE,
    GAMES_WON,
    STAGES,
    Measured,
    measuring,
    share_of_wins,
)
from tokenplay.analysis.results import MEAN_SCORE, TYPICAL_GAME, TYPICAL_TURNS
from tokenplay.analysis.simulation import seat_bots
from tokenplay.display.progress import Work, part, percent_done
from tokenplay.display.text import as_html, counted, download_link, paragraphs
from tokenplay.engine.dice import random_bits
from tokenplay.engine.game import State
from tokenplay.engine.memory import memory_for
from tokenplay.widgets.controls import Act, button, column, html, menu, put, reveal, row
from tokenplay.widgets.lab.lab_model import BASELINE, ON_SHOW, LabModel
from tokenplay.widgets.lab.measure_rows import measure_rows
from tokenplay.widgets.lab.result_rows import WAITING, ResultRow, compact_results, full_results
from tokenplay.widgets.queue import Queue
from tokenplay.widgets.stopping import StopButton

MAIN_MEASURES = (share_of_wins(0), GAMES_WON, MEAN_SCORE, TYPICAL_GAME, TYPICAL_TURNS, CHOICE)
SHOW_TABLE, SHOW_CHART = "Show the table", "Show the chart"


class MeasurePanel:
    """`widget` has all of the results and their controls. `compact` has the main results alone."""

    def __init__(self, model: LabModel, seed: int, queue: Queue, act: Act) -> None:
        self._model, self._seed, self._task = model, seed, queue.task(self._give_up)
        self._columns: dict[str, State] = {}  # the variants to measure, by name
        self._found: dict[State, Measured] = {}
        self._found_with: object = None  # the bots and the memory for which `_found` holds
        self._main_rows: list[ResultRow] = []
        self._bots = menu("Measure with bots that are", model.bot_names, act, model.measure_with)
        self.compact, self._chart = html("compact"), html()
        self._table, self._progress, self._export = html(), html(), html()
        self._table_and_csv = column([self._table, self._export], "hidden")
        self._switch = button(SHOW_TABLE, act, self._switch_view)
        self._stop = StopButton(self._task, act, self._progress)
        self.widget = column(
            [
                row([self._progress, self._stop.widget, self._switch], "measuring"),
                self._chart,
                self._table_and_csv,
                row([self._bots]),
            ],
            "bench",
        )

    def _switch_view(self) -> None:
        wants_table = self._switch.description == SHOW_TABLE
        reveal(self._table_and_csv, wants_table)
        reveal(self._chart, not wants_table)
        put(self._switch, description=SHOW_CHART if wants_table else SHOW_TABLE)

    def show(self) -> None:
        """Start measuring, unless these very variants have been, or are being, measured."""
        model, bots = self._model, self._model.bots
        put(self._bots, value=bots)
        columns = {BASELINE: model.baseline} | model.kept
        if model.design not in columns.values():
            columns = {BASELINE: model.baseline, ON_SHOW: model.design} | model.kept
        memory = memory_for(model.design.rules)
        if not self._task.aim_at((columns, bots, model.design, memory)):
            return
        known = self._found if self._found_with == (bots, memory) else {}
        self._found = {state: known.get(state, {}) for state in columns.values()}
        self._columns, self._found_with = columns, (bots, memory)
        self._write()
        self._report(0)
        put(self._export, value="The CSV will be here once all is measured.")
        self._task.work(self._measuring(bots), self._offer, self._report)

    def _measuring(self, bots: str) -> Work[Comparison]:
        jobs = [(stage, state) for stage in STAGES for state in self._columns.values()]
        for number, (stage, state) in enumerate(jobs):
            if stage[0] not in self._found[state]:
                # The seed comes from the variant, so its figures don't depend on the other columns.
                seed = random_bits(self._seed, crc32(repr((state, stage)).encode(errors="replace")))
                work = measuring(state, seat_bots(state.rules, bots), seed, groups=stage)
                self._found[state] |= yield from part(work, number / len(jobs), 1 / len(jobs))
                self._write()
        return self._comparison()

    def _report(self, done: float) -> None:
        self._stop.show(True)
        put(self._progress, value=f"Measuring… {percent_done(done)}")

    def _offer(self, comparison: Comparison) -> None:
        link = download_link("Download as CSV", "variants.csv", "text/csv", comparison.as_csv())
        put(self._export, value=link)
        self._stop.show(False)
        put(self._progress, value="All measured.")

    def _give_up(self, reason: str) -> None:
        self._stop.show(False)
        put(self._progress, value=as_html(f"Measuring stopped. {reason}"))
        put(self.compact, value=compact_results(self._main_rows, f"Measuring stopped. {reason}"))

    def _comparison(self) -> Comparison:
        return Comparison({name: self._found[state] for name, state in self._columns.items()})

    def _write(self) -> None:
        comparison, design = self._comparison(), self._model.design
        name = next(name for name, state in self._columns.items() if state == design)
        measured = self._found[design].keys() & self._found[self._columns[BASELINE]].keys()
        rows = measure_rows(comparison, name, design.rules, measured)
        self._main_rows = [each for each in rows if each.name in MAIN_MEASURES]
        doubts = reasons_for_doubt([*comparison[BASELINE].values(), *comparison[name].values()])
        put(self._chart, value=full_results(rows) + paragraphs(doubts))
        put(self.compact, value=compact_results(self._main_rows, _conclusion(name, rows)))
        put(self._table, value=_scrollable(comparison.table_as_html()))


def _conclusion(variant: str, rows: list[ResultRow]) -> str:
    if variant == BASELINE:
        return "This is the baseline. Change a rule to compare."
    found = counted(sum(each.stands_out for each in rows), "real difference")
    if any(each.verdict == WAITING for each in rows):
        return f"{found} so far."
    return f"{found} in {len(rows)} measures. See all below."


def _scrollable(table: str) -> str:
    return f'<div class="tp-wide-table" role="group" aria-label="Table" tabindex="0">{table}</div>'
