"""Pooling a class's counts from real dice."""

from contextlib import suppress
from fractions import Fraction
from functools import partial

import ipywidgets as widgets

from tokenplay.analysis import estimates
from tokenplay.classroom.parts import framed
from tokenplay.classroom.tally_columns import HITS, ColumnMeaning
from tokenplay.classroom.tally_table import Tally, TallyTable
from tokenplay.classroom.tally_view import questions_html, table_html
from tokenplay.display.axes import Axis
from tokenplay.display.charts import dot_plot
from tokenplay.display.picture import image
from tokenplay.display.text import brief, counted, paragraphs
from tokenplay.questions.reading.numbers import read_number
from tokenplay.questions.reading.typed import Unreadable, as_typed
from tokenplay.refusals import Refusal
from tokenplay.widgets.comms import keep_open
from tokenplay.widgets.controls import announcement, button, column, field, html, made, put, row
from tokenplay.widgets.queue import Queue


def class_tally(exact: Fraction | float | str | None = None, tallies: str = "") -> "ClassTally":
    """A box for the class's counts. It shows their spread and pooled estimate beside `exact`."""
    return ClassTally(None if exact is None else _chance(exact), str(tallies))


def _chance(given: object) -> Fraction:
    with suppress(Unreadable):
        chance = read_number(as_typed(given)).number
        if 0 <= chance <= 1:
            return chance.limit_denominator(10_000)
    raise Refusal(
        f"The exact probability must be between 0 and 1, like 1/3, 0.25 or 25%, not {brief(given)}."
    )


class ClassTally(widgets.VBox):  # type: ignore[misc]
    """`pooled` is the hits and the rolls, or None while anything about the counts is in doubt."""

    def __init__(self, exact: Fraction | None, tallies: str) -> None:
        self.pooled: tuple[int, int] | None = None
        self._exact = exact
        self._table: TallyTable | None = None
        self._paste = 0  # Tables are numbered, so that a late click on an old one can be dropped.
        self._waiting_for = ""
        queue = Queue(self._refuse)
        self._counts = made(
            widgets.Textarea,
            value=tallies,
            description="Hits/rolls",
            placeholder="7/20\nAna: 5 of 20\nOr paste a spreadsheet's table.",
            rows=6,
        )
        self._rolls = field("Rolls each, if not given", queue.act, self._setting_changed)
        self._typed_exact = field("Exact probability", queue.act, self._setting_changed)
        self._typed_exact.placeholder = "like 1/3"
        self._message, self._chart = html("message"), html("pooled")
        self._sheet, self._questions = html(), html()
        self._sheet.on_msg(lambda _, message, __: queue.post(partial(self._correct, message)))

        boxes = [self._counts, self._rolls]
        if exact is None:
            boxes.append(self._typed_exact)
        pool = button("Pool the counts", queue.act, self._read, "primary")
        left = column([*boxes, row([pool]), self._message, self._sheet])
        right = column([self._chart, self._questions])
        super().__init__([framed([column([left, right], "lab")], "tally")])
        keep_open(self)
        if tallies:
            queue.post(self._read)

    def _read(self) -> None:
        try:
            table = TallyTable(self._counts.value)
        except Refusal:
            self._table = None
            put(self._sheet, value="")
            raise
        if self._table:
            table.keep_corrections(self._table)
        self._table = table
        self._paste += 1
        put(self._sheet, value=table_html(table, self._sheet.model_id, self._paste))
        self._pool(table)

    def _setting_changed(self, _: str) -> None:
        if self._table:
            self._pool(self._table)

    def _correct(self, message: dict[str, object]) -> None:
        if not self._table or message.get("paste") != self._paste:
            return
        match message:
            case {"column": int(place), "meaning": str(meaning)}:
                self._table.choose(place, ColumnMeaning(meaning))
            case {"rows": list(rows), "counts": bool(counts)}:
                self._table.tick(rows, counts)
            case {"accept": True}:
                self._table.accept_columns()
        self._pool(self._table)

    def _pool(self, table: TallyTable) -> None:
        rolls_each, typed = self._rolls.value.strip(), self._typed_exact.value.strip()
        is_a_count = rolls_each.isdecimal() and len(rolls_each) < 8 and int(rolls_each) > 0
        table.rolls_each = int(rolls_each) if is_a_count else None
        outcome = table.outcome()
        # The menus and ticks are filled in first, so that they are true even if a box is refused.
        put(self._questions, value=questions_html(outcome, self._sheet.model_id, self._paste))
        if rolls_each and not is_a_count:
            raise Refusal(
                f"The rolls of each group must be a whole number above 0, not {brief(rolls_each)}."
            )
        exact = _chance(typed) if typed else self._exact
        self.pooled, chart = None, ""
        if found := outcome.tallies:
            self.pooled = sum(each.hits for each in found), sum(each.rolls for each in found)
            chart = _spread(found, *self.pooled, exact)
            hits = outcome.columns.place_of(HITS)
            if hits is not None and table.sheet.headings.cell(hits):
                chart += paragraphs([f"What is counted: {table.column_name(hits)}."])
        self._waiting_for = outcome.questions[0].words if outcome.questions else ""
        put(self._message, value="")
        put(self._chart, value=chart)

    def _refuse(self, reason: str) -> None:
        self.pooled, self._waiting_for = None, reason
        put(self._message, value=announcement(reason))
        put(self._chart, value="")
        if not self._table:
            put(self._questions, value="")

    def __repr__(self) -> str:
        if self.pooled:
            return "Pooled: {} of {}.".format(*self.pooled)
        return f"Nothing is pooled yet. {self._waiting_for}".strip()


def _spread(tallies: list[Tally], hits: int, rolls: int, exact: Fraction | None) -> str:
    pooled, rates = estimates.share(hits, rolls), [tally.hits / tally.rolls for tally in tallies]
    across, band = Axis("", 0, 1, is_share=True), (pooled.low, pooled.high)
    chart = dot_plot("Each group's relative frequency", across, rates, band)
    chart.line([(pooled.value, 0), (pooled.value, chart.tallest)], "pooled")
    words = (
        f"{counted(len(tallies), 'group')}, from {min(rates):.0%} to {max(rates):.0%}. Pooled: "
        f"{hits:,} of {rolls:,}, which is {pooled.words()} (95% interval {pooled.range_words()})."
    )
    if exact is not None:
        chart.dashes((float(exact), 0), (float(exact), chart.tallest), "exact")
        words += f" The exact probability is {exact}, or {float(exact):.1%}."
    return image(chart.picture()) + paragraphs([words])
