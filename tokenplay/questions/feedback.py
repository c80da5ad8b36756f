"""What a form says about the work so far."""

from typing import Any

from tokenplay.display.markdown import html_of, joined, words_of
from tokenplay.display.text import escape, listed
from tokenplay.questions.kinds import Verdict
from tokenplay.questions.notes import HEADINGS, Note
from tokenplay.questions.question import QuestionData, Things
from tokenplay.questions.record import Record


def said(verdict: Verdict) -> str:
    if verdict.reading:
        return joined("I read that as ", verdict.reading, ".\n", verdict.words)
    return verdict.words


def result_of(question: QuestionData, guess: str, result: str, things: Things = ()) -> Note:
    """A prediction, beside what came of it."""
    shown = question.kind.shown(guess) if question.is_by_a_teacher else guess
    return Note("You predicted:", joined(shown, "\n", result), things)


def preview(question: QuestionData, text: str, request: str) -> dict[str, Any]:
    """The reply to a form that asks how some text reads. js/preview.js shows it."""
    found = question.preview(text[: question.kind.longest + 1])
    meanings = [meaning._asdict() for meaning in found.meanings]
    return found._asdict() | {"preview": request, "meanings": meanings}


def status(record: Record, key: str) -> dict[str, Any]:
    """All that the browser needs to bring a form up to date."""
    question, found = record.questions[key], dict[str, Any]()
    if answers := record.entries(key, "answer"):
        latest, verdict = answers[-1], record.verdict(answers[-1])
        picked = question.kind.picked(latest.text[: question.kind.longest])
        if ", ".join(picked) == latest.text:  # it was clicked, so it can't have been misread
            verdict = verdict._replace(reading="")
        words = _noted(record, key) if verdict.mark == "noted" else said(verdict)
        if to_come := _still_to_come(record, key):
            words = joined(words, " ", to_come)
        found = {
            "answer": latest.id,
            "picked": picked,
            "mark": verdict.mark,
            "heading": "Noted." if verdict.mark == "noted" else HEADINGS[verdict.mark],
            "words": words,
            "html": html_of(words, escape),
        }
    return found | {
        "done": bool(record.success(key)),
        "isDoneByLooking": question.is_numbered and record.is_done(key) and not record.success(key),
        "isCode": question.kind.is_given_in_a_cell,
        "solved": question.role == "answer" and bool(record.success(key)),
        "hint": html_of(question.hint, escape) if record.entries(key, "hint") else "",
        "stepped": bool(record.entries(key, "step")),
        "looked": bool(record.look(key)),
        "outcome": record.outcome(key),
    }


def _noted(record: Record, key: str) -> str:
    if record.questions[key].role == "explain":
        return "Your teacher will read it. You can change it and save it again."
    first, *later = record.attempts(key)
    if later:
        guess = words_of(record.questions[key].kind.shown(first.text))
        return f"Your first prediction, “{guess}”, is the one that counts. This is kept too."
    return "A prediction is never marked wrong."


def _still_to_come(record: Record, key: str) -> str:
    to_do, last = record.still_to_do(key), record.shown_under(key)
    if key in to_do or (not to_do and last == key):
        return ""
    if not to_do:
        return f"The result is under {record.label(last)}."
    what = "The result" if record.questions[key].role == "predict" else "More"
    names = (_name(record, other) for other in to_do)
    return f"{what} will appear once you have done {listed(names)}."


def _name(record: Record, key: str) -> str:
    """Every prediction has the same label, so one is named by its title."""
    question = record.questions[key]
    return record.label(key) if question.is_numbered else f"“{question.title}”"
