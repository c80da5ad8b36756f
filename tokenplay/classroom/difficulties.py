"""What a class found hard: the questions to teach again, and the commonest mistakes."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from tokenplay.classroom.class_work import Student
from tokenplay.classroom.marks import RIGHT, asked_of, result
from tokenplay.display.markdown import words_of
from tokenplay.questions.kinds import Verdict
from tokenplay.questions.question import QuestionData


class Difficulty(NamedTuple):
    """How many students did what, on one question."""

    question: QuestionData
    went_wrong: int
    right_at_once: int
    right_in_the_end: int
    looked_without_a_try: int

    @property
    def met(self) -> int:
        """How many students have a result. Code and unreadable answers are left out."""
        return self.went_wrong + self.right_at_once


def to_teach_again(students: Sequence[Student]) -> list[Difficulty]:
    """The main exercises and then the rest, each by how many students went wrong."""
    found = (_difficulty(students, each) for each in asked_of(students) if each.role == "answer")
    return sorted(
        (each for each in found if each.went_wrong),
        key=lambda each: (not each.question.is_numbered, -each.went_wrong, each.right_in_the_end),
    )


def _difficulty(students: Sequence[Student], question: QuestionData) -> Difficulty:
    went_wrong = right_at_once = right_in_the_end = looked = 0
    for student in students:
        how, has_looked = result(student, question), _looked_without_a_try(student, question)
        # A summary has only the last answer, which stands for the first.
        if how == "first" or (how == "later" and student.is_summary):
            right_at_once += 1
        elif how in ("later", "helped", "wrong") or has_looked:
            went_wrong += 1
        right_in_the_end += how in RIGHT
        looked += has_looked
    return Difficulty(question, went_wrong, right_at_once, right_in_the_end, looked)


def _looked_without_a_try(student: Student, question: QuestionData) -> bool:
    """Whether the solution was opened before any readable answer or any code was given."""
    look = student.record.look(question.key)
    if not look:
        return False
    tries = [
        entry
        for entry, verdict in student.record.answers(question.key)
        if verdict.mark != "unreadable" or question.kind.is_code_to_read(entry.text)
    ]
    if student.is_summary:  # A summary doesn't say which came first.
        return not tries
    return all(look < entry for entry in tries)


def wrong_answers(students: Sequence[Student], question: QuestionData) -> Counter[str]:
    """How many students gave each wrong answer, before they had the question right."""
    counts: Counter[str] = Counter()
    for student in students:
        record = student.record
        tries = takewhile(lambda each: each[1].mark != "right", record.answers(question.key))
        wrong = (entry for entry, verdict in tries if verdict.mark == "not yet")
        counts.update({record.asked_for(each).kind.counted_as(each.text) for each in wrong})
    return counts


class Slip(NamedTuple):
    name: str
    students: int
    places: list[str]
    hint: str  # one of the hints that students got for this mistake


def commonest_mistakes(students: Sequence[Student]) -> list[Slip]:
    who: dict[str, set[int]] = defaultdict(set)
    places: dict[str, list[str]] = defaultdict(list)
    hints: dict[str, str] = {}
    for number, student in enumerate(students):
        for question, verdict in _verdicts(student):
            if not verdict.mistake:
                continue
            name = question.kind.shown_mistake(verdict.mistake)
            place = student.record.label(question.key)
            if not question.kind.is_general_mistake(name):
                name += f" in {place}"
            who[name].add(number)
            if place not in places[name]:
                places[name].append(place)
            hints.setdefault(name, words_of(verdict.words).strip())
    slips = (Slip(name, len(who[name]), places[name], hints[name]) for name in who)
    return sorted(slips, key=lambda each: -each.students)


def _verdicts(student: Student) -> Iterator[tuple[QuestionData, Verdict]]:
    record = student.record
    for key in dict.fromkeys(entry.key for entry in record.log if entry.kind == "answer"):
        if question := record.find(key):
            for _, verdict in record.answers(key):
                yield question, verdict
