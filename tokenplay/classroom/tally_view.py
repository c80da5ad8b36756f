"""The pasted table and the questions about it, as HTML. js/tally.js is the other end.

The table is written once for each paste. After a correction only the questions are written again,
with the state of every menu and tick, so the table keeps its focus and its scroll position.
"""

import json
from html import escape

from tokenplay.classroom.parts import scripted
from tokenplay.classroom.tally_columns import ColumnMeaning
from tokenplay.classroom.tally_reader import PastedRow
from tokenplay.classroom.tally_table import Doubt, TallyResult, TallyTable
from tokenplay.display.text import as_html, counted, paragraphs, shortened

MOST_QUESTIONS_SHOWN, LONGEST_CELL = 3, 60


def table_html(table: TallyTable, listener: str, paste: int) -> str:
    """Corrections go to the widget whose id is `listener`, with the number of the paste."""
    columns = list(table.sheet.columns)
    head = "".join(_column_head(table, place, number) for number, place in enumerate(columns, 1))
    body = "".join(_row(row, place, columns) for place, row in enumerate(table.sheet.rows))
    inside = (
        '<div class="tp-sheet" tabindex="0" role="region" aria-label="The table as it was read">'
        f'<table><thead><tr><th scope="col">Line</th>{head or "<td></td>"}</tr></thead>'
        f"{body}</table></div>"
    )
    return scripted("sheet", inside, widget=listener, paste=paste)


def _column_head(table: TallyTable, place: int, number: int) -> str:
    heading = shortened(table.sheet.headings.cell(place), LONGEST_CELL) or f"Column {number}"
    options = "".join(f"<option>{meaning}</option>" for meaning in ColumnMeaning)
    return (
        f'<th scope="col"><span>{as_html(heading)}</span><select data-column="{place}" '
        f'aria-label="Meaning of {escape(heading)}">{options}</select></th>'
    )


def _row(row: PastedRow, place: int, columns: list[int]) -> str:
    """A row and the note under it share a <tbody>, so that they are coloured as one."""
    width = max(1, len(columns))
    if row.is_split:
        cells = "".join(f"<td>{_cell(row.cell(column))}</td>" for column in columns)
    else:
        cells = f'<td colspan="{width}">{_cell(" ".join(row.cells))}</td>'
    tick = f'<input type="checkbox" data-row="{place}" aria-label="Count line {row.line}">'
    return (
        f'<tbody><tr><th scope="row"><label>{tick}{row.line}</label></th>{cells}</tr>'
        f'<tr class="tp-why" hidden><td></td><td colspan="{width}"></td></tr></tbody>'
    )


def _cell(text: str) -> str:
    return as_html(shortened(text, LONGEST_CELL))


def questions_html(outcome: TallyResult, listener: str, paste: int) -> str:
    questions, inside = outcome.questions, ""
    if questions:
        items = "".join(map(_question, questions[:MOST_QUESTIONS_SHOWN]))
        inside = (
            '<div class="tp-asking" role="alert"><p><b>Nothing is pooled yet.</b></p>'
            f"<ul>{items}{_all_at_once(questions)}</ul></div>"
        )
    state = {
        "meanings": outcome.columns.meanings,
        "doubtful": outcome.columns.doubtful,
        "rows": outcome.verdicts,
    }
    return scripted("questions", inside, widget=listener, paste=paste, state=json.dumps(state))


def _question(question: Doubt) -> str:
    buttons = []
    if question.row is not None:
        buttons.append(_button("Leave it out", rows=[question.row], counts=False))
        if question.can_accept:
            buttons.append(_button("Count it", rows=[question.row], counts=True))
    elif question.can_accept:
        buttons.append(_button("Yes, that is right", accept=True))
    return _item(question.words, buttons)


def _all_at_once(questions: list[Doubt]) -> str:
    if len(questions) <= MOST_QUESTIONS_SHOWN:
        return ""
    rows, hidden = [each.row for each in questions], len(questions) - MOST_QUESTIONS_SHOWN
    buttons = [_button(f"Leave out all {len(rows)}", rows=rows, counts=False)]
    if all(each.can_accept for each in questions):
        buttons.append(_button(f"Count all {len(rows)}", rows=rows, counts=True))
    return _item(f"The table marks {counted(hidden, 'more row')} to check.", buttons)


def _item(words: str, buttons: list[str]) -> str:
    return f'<li>{paragraphs([words])}<div class="tp-answers">{"".join(buttons)}</div></li>'


def _button(label: str, **message: object) -> str:
    answer = escape(json.dumps(message))
    return f'<button type="button" class="tp-button" data-answer="{answer}">{label}</button>'
