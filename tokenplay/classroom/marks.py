"""A class's marks, all worked out again from the text of the answers."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from tokenplay.classroom.class_work import Student
from tokenplay.display.text import counted
from tokenplay.questions import practice
from tokenplay.questions.question import QuestionData
from tokenplay.questions.record import marked

Result = Literal["first", "later", "helped", "wrong", "unread", "code", "noted", "blank"]
RIGHT = ("first", "later", "helped")
CORE, BY_HAND, STUDENT_NUMBER = "core_percent", "marks_left_to_give", "student_number"


def result(student: Student, question: QuestionData) -> Result:
    record, key = student.record, question.key
    answers, success, look = record.answers(key), record.success(key), record.look(key)
    if not answers and record.draft(key):
        return "noted" if question.role == "explain" else "unread"
    if question.role != "answer":
        return "noted" if answers else "blank"
    if not success:
        if answers and question.kind.is_code_to_read(answers[-1][0].text):
            return "code"
        if answers and all(verdict.mark == "unreadable" for _, verdict in answers):
            return "unread"
        return "wrong" if answers or look else "blank"
    if look and (student.is_summary or look < success):
        return "helped"
    first = next(entry for entry, verdict in answers if verdict.mark != "unreadable")
    return "first" if first == success and not student.is_summary else "later"


def is_for_the_teacher(question: QuestionData) -> bool:
    """Whether it has marks that only a person can give."""
    needs_reading = question.role == "explain" or question.kind.is_given_in_a_cell
    return question.worth > 0 and needs_reading


def marks_left_to_give(questions: Sequence[QuestionData]) -> int:
    return sum(each.worth for each in questions if is_for_the_teacher(each))


def marks_for(student: Student, question: QuestionData) -> int | None:
    """A right answer before any look at the solution gets full marks, and any other gets 0.

    The result is None if the question has no marks that we can give.
    """
    if not question.worth or is_for_the_teacher(question):
        return None
    return question.worth if result(student, question) in ("first", "later") else 0


class Total(NamedTuple):
    marks: int
    out_of: int

    @property
    def percent(self) -> float | str:
        return round(100 * self.marks / self.out_of, 1) if self.out_of else ""


def total_for(student: Student, questions: Sequence[QuestionData]) -> Total:
    earned = [(got, q.worth) for q in questions if (got := marks_for(student, q)) is not None]
    return Total(sum(got for got, _ in earned), sum(worth for _, worth in earned))


def asked_of(students: Sequence[Student]) -> list[QuestionData]:
    """The lesson's questions, without a retired one that nobody met."""
    every = (each for part in students[0].record.parts.values() for each in part)
    return [
        q for q in every if q.track != "retired" or any(s.record.log.about(q.key) for s in students)
    ]


def best_ticks(student: Student, question: QuestionData) -> int | None:
    """The most targets that any attempt met, if this question has targets and was tried."""
    if not question.kind.gives_ticks:
        return None
    # A mark that is kept in the log has no ticks, so they come from the cache of fresh verdicts.
    attempts = student.record.attempts(question.key)
    return max((marked(question, each.text).ticks for each in attempts), default=None)


class GradebookRow(NamedTuple):
    """The columns of the gradebook. A count that is not known is empty text."""

    name: str
    lesson: str
    core_right: int
    core_exercises: int
    right: int
    exercises: int
    right_first_time: int | str
    tried: int
    solutions_seen: int
    explanations: int
    brief_ticks: int | str
    code_to_read: int
    challenges_right: int
    practice_right: int
    practice_tried: int
    files: str
    notes: str
    marks: int
    out_of: int
    percent: float | str


def gradebook_row(student: Student) -> GradebookRow:
    record, asked = student.record, asked_of([student])
    questions = [each for each in asked if each.role == "answer"]
    exercises = [each for each in questions if each.track != "challenge"]
    results = [result(student, each) for each in exercises]
    core = {q: how for q, how in zip(exercises, results, strict=True) if q in record.parts["core"]}
    challenges = [result(student, each) for each in questions if each.track == "challenge"]
    practised = [result(student, each) for each in practice.dealt(record).questions]
    designs = [count for each in questions if (count := best_ticks(student, each)) is not None]
    total, notes = total_for(student, asked), list(student.notes)
    if unread := results.count("unread"):
        notes.append(f"The report has a ? for {counted(unread, 'answer')}, which got no marks.")
    return GradebookRow(
        name=student.name,
        lesson=record.title,
        core_right=sum(each in RIGHT for each in core.values()),
        core_exercises=sum(each.track == "main" for each in core),
        right=sum(each in RIGHT for each in results),
        exercises=sum(each.track == "main" for each in exercises),
        right_first_time="" if student.is_summary else results.count("first"),
        tried=len(results) - results.count("blank"),
        solutions_seen=sum(bool(record.look(each.key)) for each in exercises),
        explanations=sum(result(student, q) == "noted" for q in asked if q.role == "explain"),
        brief_ticks=max(designs, default=""),
        code_to_read=results.count("code"),
        challenges_right=sum(each in RIGHT for each in challenges),
        practice_right=sum(each in RIGHT for each in practised),
        practice_tried=len(practised) - practised.count("blank"),
        files="; ".join(student.files),
        notes=" ".join(notes),
        marks=total.marks,
        out_of=total.out_of,
        percent=total.percent,
    )


def gradebook(students: Sequence[Student], by_question: bool = False) -> list[Sequence[object]]:
    """A column that comes after the fixed ones is there only if some student needs it."""
    extras = [_extra_columns(student, by_question) for student in students]
    names = list(dict.fromkeys(name for each in extras for name in each))
    rows = (
        [*gradebook_row(student), *(own.get(name, "") for name in names)]
        for student, own in zip(students, extras, strict=True)
    )
    return [[*GradebookRow._fields, *names], *rows]


def _extra_columns(student: Student, by_question: bool) -> dict[str, object]:
    columns: dict[str, object] = {}
    asked = [each for each in asked_of([student]) if each.worth]
    core = [each for each in asked if each in student.record.parts["core"]]
    if core != asked:
        columns[CORE] = total_for(student, core).percent
    if by_hand := marks_left_to_give(asked):
        columns[BY_HAND] = by_hand
    if student.record.student_number:
        columns[STUDENT_NUMBER] = student.record.student_number
    for question in asked if by_question else ():
        is_taken = question.key in (*GradebookRow._fields, CORE, BY_HAND, STUDENT_NUMBER)
        name = f"{question.key} (question)" if is_taken else question.key
        got = marks_for(student, question)
        columns[name] = "" if got is None else got
    return columns
