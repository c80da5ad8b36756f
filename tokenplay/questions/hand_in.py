"""The one file that is both hand-in and backup: a page to read, with the log inside as data."""

import html
import json
from datetime import UTC, datetime
from pathlib import Path

from tokenplay.display.look import in_our_look
from tokenplay.display.markdown import Markdown, html_of, words_of
from tokenplay.display.picture import image
from tokenplay.display.text import escape
from tokenplay.questions import practice
from tokenplay.questions.log import Entry
from tokenplay.questions.question import QuestionData
from tokenplay.questions.record import PART_NAMES, UNCHECKED, Record

FORMAT, VERSION, DATA_ID = "tokenplay work", 1, "tokenplay-work"

_EVENTS = {
    "hint": "Asked for the hint",
    "step": "Asked for a smaller step",
    "solution": "Asked for the solution",
    "curtain": "Put the solution behind a curtain, to open at any time",
}


def to_bytes(record: Record) -> bytes:
    data = heading(record) | {"log": [entry.as_data() for entry in record.log]}
    # In ASCII, the data survives an editor's change of encoding. Without "<", it can't end early.
    return page(record, json.dumps(data).replace("<", r"\u003c")).encode()


def heading(record: Record) -> dict[str, object]:
    return {"format": FORMAT, "version": VERSION, "lesson": record.id, "title": record.title}


def page(record: Record, data: str = "") -> str:
    """The hand-in's HTML. The browser adds the `data` itself, so Download needs no kernel."""
    style = in_our_look(Path(__file__).with_name("hand_in.css"))
    parts = "".join(_part(record, part) for part in record.parts) + _practice(record)
    return f"""<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
 content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<title>{escape(record.title)}</title><style>{style}</style></head><body class="tp-hand-in">
<h1>{escape(record.title)}</h1>
<p class="by">By <bdi id="name">{escape(record.name or "(no name)")}</bdi>
<bdi id="number">{escape(record.student_number)}</bdi></p>
{parts}
<footer>To go on with this work, open the lesson and choose “Carry on from a file”.
Times are in UTC.</footer>
<script type="application/json" id="{DATA_ID}">{data}</script>
</body></html>
"""


def _part(record: Record, part: str) -> str:
    done, total = record.progress(part)
    questions = "\n".join(_question(record, question) for question in record.listed(part))
    return f"<h2>{escape(PART_NAMES[part])}: {done} of {total} done</h2>\n{questions}\n"


def _practice(record: Record) -> str:
    given = practice.dealt(record).questions
    questions = "\n".join(_question(record, question) for question in given)
    score = practice.score(record, given) or "none answered"
    return f"<h2>Practice: {score}</h2>\n{questions}\n" if given else ""


def _question(record: Record, question: QuestionData) -> str:
    key = question.key
    steps = lines_about(record, question)
    about = ""
    if steps:
        pictures = filter(
            None, [question.picture, question.kind.drawn(record.counting_answer(key))]
        )
        about = "".join(map(image, pictures)) + prompt_html(question)
    return (
        f"<section><h3>{escape(record.label(key))}: {escape(question.title)} "
        f"<small>{escape(record.outcome(key))}</small></h3>{about}"
        f'<ul data-key="{html.escape(key)}">'  # Scripts look for the key exactly as it is.
        f"{''.join(steps)}</ul></section>"
    )


def prompt_html(question: QuestionData) -> str:
    tag = "div" if isinstance(question.prompt, Markdown) else "p"
    return f"<{tag}>{html_of(question.prompt, escape)}</{tag}>"


def lines_about(record: Record, question: QuestionData) -> list[str]:
    """A list item for each thing that the student did with this question, oldest first."""
    key, question = question.key, record.questions[question.key]
    lines = {
        each: _line("", _EVENTS[each.kind], "", each) for each in record.entries(key, *_EVENTS)
    }
    for number, (entry, verdict) in enumerate(record.answers(key)):
        kind = (asked := record.asked_for(entry)).kind
        remark = kind.remark(verdict)
        if question.role == "predict":
            remark = "a later prediction" if number else _first_prediction(record, entry)
        if question.with_numbers and entry.numbers not in ("", record.seed_for(question)):
            remark += f" (when the question was: {words_of(asked.prompt)})"
        tag = "pre" if kind.is_shown_as_code(entry.text) else "q"
        text = f'<{tag} dir="auto">{html_of(kind.shown(entry.text), escape)}</{tag}>'
        lines[entry] = _line(text, remark, verdict.mark, entry)
    if draft := record.draft(key):
        typed = html_of(question.kind.shown(draft.text), escape)
        lines[draft] = _line(f"<q>{typed}</q>", UNCHECKED, "draft", draft)
    return [lines[entry] for entry in sorted(lines)]


def _first_prediction(record: Record, entry: Entry) -> str:
    settled_by = record.shown_under(entry.key)
    is_late = any(e and e < entry for e in (record.success(settled_by), record.look(settled_by)))
    if is_late:
        return "the prediction that counts, made after the answer was seen"
    return "the prediction that counts"


def unmarked_lines() -> dict[str, str]:
    """A line for each kind of entry, for js/download.js to fill in if the kernel has stopped."""
    lines = {kind: _line("", remark) for kind, remark in _EVENTS.items()}
    lines["answer"] = _line("<q></q>", "not checked", "answer")
    lines["draft"] = _line("<q></q>", UNCHECKED, "draft")
    return lines


def _line(text: str, remark: str, mark: str = "", entry: Entry | None = None) -> str:
    when = f"{datetime.fromtimestamp(entry.time // 1000, UTC):%Y-%m-%d %H:%M}" if entry else ""
    return f'<li data-mark="{mark}">{text} <em>{escape(remark)}</em> <time>{when}</time></li>'
