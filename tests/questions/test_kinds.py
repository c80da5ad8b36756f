"""A kind of answer is one class, and nothing else needs to know of it."""

import re
from dataclasses import dataclass
from pathlib import Path

import pytest

import tokenplay as tp
from tests.classes import hand_in
from tests.driving import text
from tokenplay.questions import kinds
from tokenplay.questions.controls import AS_TYPED
from tokenplay.questions.kinds import Kind, Mistake, Unreadable, Verdict, not_yet
from tokenplay.questions.question import exercise, prediction
from tokenplay.questions.reading.typed import plain_text
from tokenplay.questions.record import Record


@dataclass(frozen=True)
class Tosses(Kind):
    right: str

    def mark(self, text):
        tosses = plain_text(text).upper()
        if not set(tosses) <= {"H", "T"}:
            raise Unreadable("Write H or T for each toss.")
        if len(tosses) < len(self.right):
            return not_yet(Mistake("too few", "Write a letter for every toss."))
        return Verdict("right" if tosses == self.right else "not yet")

    def input_html(self, prompt):
        return f'<input type="text" placeholder="like HHT" {AS_TYPED}>'

    def right_answer(self):
        return self.right

    def counted_as(self, text):
        return text.upper()


@pytest.fixture
def coins():
    questions = [
        exercise("same", "Two heads", "Write two heads.", Tosses("HH"), solution="Both are H."),
        prediction("next", "A guess", "What comes next?", Tosses(""), result="Who knows?"),
    ]
    return tp.Lesson.from_record(Record("own coins", "Coins", {"core": questions}))


def test_a_new_kind_draws_its_input_and_marks_itself(coins):
    assert f'data-input="text"><input type="text" placeholder="like HHT" {AS_TYPED}>' in text(
        coins.ask("same").widget
    )
    notes = [coins.answer("same", each) for each in ("heads", "h", "ht", "hh")]
    assert [note.mark for note in notes] == ["unreadable", "not yet", "not yet", "right"]
    assert [note.mistake for note in notes] == [None, "too few", None, None]


def test_a_new_kind_prints_its_answer_in_the_key(coins, tmp_path):
    tp.worksheet(coins, tmp_path / "coins.html")
    assert "Answer: HH." in (tmp_path / "coins-key.html").read_text(encoding="utf-8")


def test_a_new_kind_tells_the_class_report_how_to_count_it(coins, tmp_path):
    for name, answer in {"Ana": "ht", "Bo": "HT"}.items():
        hand_in(tmp_path / f"{name}.html", name, ("same", answer), ("next", "TT"), lesson=coins)
    page = tp.class_report(tmp_path, lessons=[coins])._repr_html_()
    assert "HT (2 students)" in page and "First guesses. TT: 2." in page


def test_every_kind_names_an_input_that_the_script_has():
    script = (Path(kinds.__file__).parents[1] / "js" / "inputs.js").read_text(encoding="utf-8")
    inputs = set(re.findall(r"^  (\w+): \w+Input,$", script, re.MULTILINE))
    assert {kind.input_name for kind in Kind.__subclasses__()} == inputs
