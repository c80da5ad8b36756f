"""Who handed in what. Files are joined into one piece of work for each student and lesson."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple
from unicodedata import normalize

from tokenplay.classroom.collecting import Allowance, File, files_in, is_zip
from tokenplay.classroom.name_order import name_order
from tokenplay.classroom.summaries import read_summary
from tokenplay.display.progress import Work
from tokenplay.display.text import counted, listed, shortened
from tokenplay.lessons.catalogue import LESSONS
from tokenplay.lessons.loading import lesson
from tokenplay.questions import hand_in_reader
from tokenplay.questions.log import MOST_CHARACTERS, Entry, sendable
from tokenplay.questions.record import Record, name_in
from tokenplay.refusals import Refusal

NO_NAME = "No name"
MOST_KEYS_NAMED = 10
MOST_ENTRIES = MOST_CHARACTERS // 50  # more than a lesson's log has room for


class Paper(NamedTuple):
    """What one file held."""

    file: str
    lesson: str
    name: str
    entries: list[Entry]
    is_summary: bool


@dataclass
class Student:
    """One student's work on one lesson."""

    name: str
    record: Record
    files: list[str]
    is_summary: bool
    notes: list[str] = field(default_factory=list)


class ClassWork:
    """All the files that a report has been given. `own` has the teacher's lessons, by id."""

    def __init__(self, own: Mapping[str, Record]) -> None:
        self._own = own
        self.clear()

    def clear(self) -> None:
        self.allowance = Allowance()
        self._papers: list[Paper] = []
        self.problems: list[tuple[str, str]] = []  # each file's name, and the cause

    def reading(self, files: list[File], may_be_zips: bool = True) -> Work[None]:
        for number, file in enumerate(files):
            name = sendable(file.name)
            try:
                data = file.read()
                if may_be_zips and is_zip(name, data):  # A zip may hold a student's own zip.
                    inside = files_in(name, data, self.allowance, is_alone=False)
                    yield from self.reading(inside, may_be_zips=False)
                else:
                    self._papers.append(self._paper(name, data))
            except Refusal as error:
                if (name, str(error)) not in self.problems:
                    self.problems.append((name, str(error)))
            yield number / len(files)

    def _paper(self, file: str, data: bytes) -> Paper:
        is_small = len(data) <= hand_in_reader.MOST_BYTES
        summary = is_small and read_summary(hand_in_reader.decoded(data))
        found = summary or hand_in_reader.from_bytes(data)
        if not self._blank(found.lesson):
            raise Refusal(
                f"It holds the lesson {found.title}, which this report has not been given. Open "
                "that lesson as a notebook, choose Run All Cells, and use the box at its foot, "
                "which is tp.class_report(lessons=[…])."
            )
        if len(found.entries) > MOST_ENTRIES:
            raise Refusal("It has more entries than a lesson can keep.")
        # A student can edit the marks in a file, so every answer is marked again.
        entries = [each for each in found.entries if each.kind != "mark"]
        return Paper(file, found.lesson, name_in(entries), entries, bool(summary))

    def _blank(self, id: str) -> Record | None:
        """A new record of this lesson with no work in it, or None if the lesson is not known."""
        ours = (lesson(each.number).record for each in LESSONS if each.id == id)
        record = self._own.get(id) or next(ours, None)
        return record and Record(record.id, record.title, record.parts)

    def students(self) -> list[Student]:
        students = [self._student(papers) for papers in _joined(self._papers)]
        _note_likenesses(students)
        return sorted(students, key=_place_in_the_report)

    def _student(self, papers: list[Paper]) -> Student:
        record = self._blank(papers[0].lesson)
        assert record
        entries = {entry.id: entry for paper in papers for entry in paper.entries}
        notes = list(_leave_out_extra_attempts(record, entries))
        record.log.merge(entries.values())
        files, is_summary = sorted({paper.file for paper in papers}), papers[0].is_summary
        if len(files) > 1:
            notes.append(f"Joined from {len(files)} files.")
        if is_summary:
            notes.append("An older summary, which has only each last answer.")
        if not record.name:
            notes.append(f"There is no name in {listed(files)}.")
        if unknown := _unknown_keys(record):
            notes.append(f"Not marked, as the lesson has no such key: {_keys_in_words(unknown)}.")
        return Student(record.name or NO_NAME, record, files, is_summary, notes)


def _unknown_keys(record: Record) -> list[str]:
    """The keys that were answered, and that the lesson doesn't have."""
    answered = (entry.key for entry in record.log if entry.kind in ("answer", "draft"))
    return [key for key in dict.fromkeys(answered) if not record.find(key)]


def _keys_in_words(keys: list[str]) -> str:
    named = [f"“{shortened(key, 80)}”" for key in keys[:MOST_KEYS_NAMED]]
    if len(keys) > MOST_KEYS_NAMED:
        named.append(f"{len(keys) - MOST_KEYS_NAMED:,} more")
    return listed(named)


def unknown_keys_warning(students: Sequence[Student]) -> str:
    """A warning about one lesson's students. It has no names, so it can stay on the projector."""
    affected = [keys for each in students if (keys := _unknown_keys(each.record))]
    if not affected:
        return ""
    keys = list(dict.fromkeys(key for own in affected for key in own))
    if any(each.id == students[0].record.id for each in LESSONS):
        advice = "They may be from another version of tokenplay. Mark them with that version."
    else:
        advice = "If a question's key was changed, change it back and make the report again."
    return (
        f"Some answers from {counted(len(affected), 'student')} were not marked, as the lesson has "
        f"no such key: {_keys_in_words(keys)}. {advice}"
    )


def _place_in_the_report(student: Student) -> tuple[str, bool, list[str | int], str, list[str]]:
    """A sort key: by lesson and then by name, with those who gave no name last."""
    record, name = student.record, student.name
    return record.id, not record.name, name_order(name), _plain(name), student.files


def _plain(name: str) -> str:
    return normalize("NFKC", name).casefold()


def _joined(papers: list[Paper]) -> list[list[Paper]]:
    """Files are one student's if they have one name and share an entry, whose id is random.

    Summaries have no such ids, so they go by name alone. A file with no name joins any that it
    shares an entry with.
    """
    # This is a union-find: two papers are in one group if they have the same leader.
    leaders = list(range(len(papers)))

    def leader(number: int) -> int:
        while leaders[number] != number:
            number = leaders[number] = leaders[leaders[number]]
        return number

    holders: dict[object, int] = {}
    for number, paper in sorted(enumerate(papers), key=lambda each: not each[1].name):
        ids = [entry.id for entry in paper.entries]
        if paper.is_summary:
            ids = ["by name"] if paper.name else [paper.file]
        for id in ids:
            first = holders.setdefault((paper.lesson, "", id), number)
            holder = holders.setdefault((paper.lesson, _plain(paper.name), id), number)
            leaders[leader(number)] = leader(holder if paper.name else first)
            if not paper.name and first != number:
                break  # Going on could join two students through a file that has no name.
    groups = defaultdict(list)
    for number, paper in enumerate(papers):
        groups[leader(number)].append(paper)
    return list(groups.values())


def _leave_out_extra_attempts(record: Record, entries: dict[str, Entry]) -> Iterator[str]:
    """Where marking is slow, only the first attempt and the latest ones are kept."""
    for key, question in record.questions.items():
        if most := question.kind.most_marked:
            tries = sorted(e for e in entries.values() if (e.kind, e.key) == ("answer", key))
            if len(tries) > most:
                for entry in tries[1 : len(tries) - most + 1]:
                    del entries[entry.id]
                yield f"Only {most} of {len(tries)} {question.kind.plural} were marked."


def _note_likenesses(students: Iterable[Student]) -> None:
    first_with: dict[object, Student] = {}
    namesakes = defaultdict(list)
    for student in students:
        record = student.record
        if record.name:
            namesakes[record.id, _plain(record.name)].append(student)
        ids = () if student.is_summary else (e.id for e in record.log if e.kind == "answer")
        others = [first_with.setdefault((record.id, each), student) for each in ids]
        if other := next((each for each in others if each is not student), None):
            student.notes.append(f"It began from the same file as {other.name}'s work.")
            if len(other.notes) < 5:
                other.notes.append(f"It began from the same file as {student.name}'s work.")
    for alike in (each for each in namesakes.values() if len(each) > 1):
        for student in alike:
            student.notes.append(
                f"Separate work has this name too. This is from {listed(student.files)}."
            )


def by_lesson(students: Iterable[Student]) -> list[list[Student]]:
    return [list(group) for _, group in groupby(students, lambda each: each.record.id)]
