"""What a log means: the marks, the first predictions, and what has been earned."""

import secrets
from collections import UserDict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple, cast, get_args

from tokenplay.questions.kinds import Verdict
from tokenplay.questions.kinds.kind import Mark
from tokenplay.questions.log import Entry, Log, sendable
from tokenplay.questions.question import QuestionData

LONGEST_NAME = 80
PART_NAMES = {"core": "Core", "further": "Going further"}
LABELS = {
    "challenge": "Challenge",
    "step": "A smaller step",
    "practice": "Practice",
    "retired": "Earlier exercise",
}
NUMBERS, STUDENT_NUMBER = "numbers", "student number"  # kinds of entry
UNCHECKED = "typed, but not checked"
LOOKS = {"solution": "solution seen", "curtain": "solution seen by curtain"}


class Attempt(NamedTuple):
    text: str
    mark: Mark
    mistake: str | None
    time: int  # milliseconds since 1970


class _Questions(UserDict[str, QuestionData]):
    """The questions by key. If each student has their own numbers, it gives this student's."""

    def __init__(self, questions: Iterable[QuestionData], seed_for: Callable[[QuestionData], str]):
        super().__init__({each.key: each for each in questions})
        self._seed_for = seed_for

    def __getitem__(self, key: str) -> QuestionData:
        question = self.data[key]
        if question.with_numbers:
            return question.with_numbers(self._seed_for(question))
        return question


class Record:
    def __init__(self, id: str, title: str, parts: Mapping[str, Sequence[QuestionData]]) -> None:
        self.id, self.title, self.parts = id, title, parts
        asked = [each for questions in parts.values() for each in questions]
        with_steps = (q for each in asked for q in (each, each.step) if q)
        self.questions = _Questions(with_steps, self.seed_for)
        self._labels = _labels(asked)
        self.skills = {each.skill.name: each.skill for each in asked if each.skill}
        self.has_own_numbers = any(each.with_numbers for each in asked)
        self.log = Log()
        self.start_over()

    def start_over(self) -> None:
        self.log.clear()
        self._new_seed = secrets.token_hex(8)  # used only if the log turns out to have no seed

    def seed_for(self, question: QuestionData) -> str:
        """The seed of the numbers that this student is shown for a question and its parts.

        Work from two machines may have been joined. Then a question keeps the numbers that it was
        last worked on with, and any other has those that the student was given first.
        """
        entries = (
            entry for key in question.parts or [question.key] for entry in self.log.about(key)
        )
        if used := [entry for entry in entries if entry.numbers]:
            return max(used).numbers
        given = self.entries("", NUMBERS)
        return given[0].text if given else self._new_seed

    def keep_the_seed(self) -> None:
        """Add the seed to the log. Call this only once the log holds all of the earlier work."""
        if self.has_own_numbers and not self.entries("", NUMBERS):
            self.log.add(NUMBERS, text=self._new_seed)

    def asked_for(self, entry: Entry) -> QuestionData:
        """The question as it was when this entry was made."""
        question = self.questions[entry.key]
        if question.with_numbers and entry.numbers:
            return question.with_numbers(entry.numbers)
        return question

    def _add(self, kind: str, key: str, text: str = "") -> Entry:
        self.keep_the_seed()
        question = self.questions[key]
        return self.log.add(
            kind, key, text, self.seed_for(question) if question.with_numbers else ""
        )

    def find(self, key: str) -> QuestionData | None:
        """The question with this key. A practice question is added to `questions` on first use."""
        skill = self.skills.get(key.partition(":")[0])
        if skill and key not in self.questions and key in skill.questions:
            self.questions[key] = skill.questions[key]
        return self.questions.get(key)

    def label(self, key: str) -> str:
        """The heading of a question's form, such as "Exercise 2"."""
        question = self.questions.data[key]
        return self._labels.get(key) or LABELS.get(question.track, question.role.capitalize())

    def listed(self, part: str) -> list[QuestionData]:
        """A part's questions, with those steps and retired ones that this student has met."""
        found = []
        for each in self.parts[part]:
            if each.track != "retired" or self.log.about(each.key):
                found.append(self.questions[each.key])
            if each.step and (self.entries(each.key, "step") or self.log.about(each.step.key)):
                found.append(each.step)
        return found

    @property
    def name(self) -> str:
        return name_in(self.log)

    def sign(self, name: object) -> None:
        text = _tidied(name)
        if text and text != self.name:
            self.log.add("name", text=text)

    @property
    def student_number(self) -> str:
        given = self.entries("", STUDENT_NUMBER)
        return _tidied(given[-1].text) if given else ""

    def sign_with_number(self, number: object) -> None:
        text = _tidied(number)
        if text and text != self.student_number:
            self.log.add(STUDENT_NUMBER, text=text)

    def add_answer(self, key: str, text: str, verdict: Verdict) -> None:
        """Running a cell again with the same answer adds nothing."""
        last = [(each.text, each.mark) for each in self.attempts(key)[-1:]]
        if verdict.mark != "waiting" and last != [(sendable(text), verdict.mark)]:
            entry = self._add("answer", key, text)
            if self.questions[key].is_slow:
                self._keep_mark(entry, verdict)

    def add_once(self, kind: str, key: str) -> None:
        if not self.entries(key, kind):
            self._add(kind, key)

    def entries(self, key: str, *kinds: str) -> list[Entry]:
        return [entry for entry in self.log.about(key) if entry.kind in kinds]

    def answers(self, key: str) -> list[tuple[Entry, Verdict]]:
        """Oldest first. An answer that only repeats the one before it is left out."""
        found: list[tuple[Entry, Verdict]] = []
        for entry in self.entries(key, "answer"):
            verdict = self.verdict(entry)
            repeats = found and (found[-1][0].text, found[-1][1].mark) == (entry.text, verdict.mark)
            if verdict.mark != "waiting" and not repeats:
                found.append((entry, verdict))
        return found

    def attempts(self, key: str) -> list[Attempt]:
        return [Attempt(e.text, v.mark, v.mistake, e.time) for e, v in self.answers(key)]

    def verdict(self, answer: Entry) -> Verdict:
        question = self.asked_for(answer)
        kept = self.log.get(f"{answer.id}-mark") if question.is_slow else None
        if kept and kept.mark in get_args(Mark):
            return Verdict(cast(Mark, kept.mark), kept.text, kept.mistake or None)
        verdict = marked(question, answer.text)
        if question.is_slow and verdict.mark != "unreadable":  # A later version may read it.
            self._keep_mark(answer, verdict)
        return verdict

    def _keep_mark(self, answer: Entry, verdict: Verdict) -> None:
        fields = sendable(verdict.words), verdict.mark, verdict.mistake or ""
        self.log.merge([Entry(answer.time, f"{answer.id}-mark", "mark", answer.key, *fields)])

    def draft(self, key: str) -> Entry | None:
        """What was typed after the last answer, and never checked or saved."""
        typed = self.entries(key, "answer", "draft")
        return typed[-1] if typed and typed[-1].kind == "draft" else None

    def look(self, key: str) -> Entry | None:
        """When the solution was first asked for, and how."""
        return next(iter(self.entries(key, *LOOKS)), None)

    def success(self, key: str) -> Entry | None:
        """The first right answer. For a prediction or an explanation, the first of any."""
        return next((e for e, v in self.answers(key) if v.mark in ("right", "noted")), None)

    def is_done(self, key: str) -> bool:
        is_exercise = self.questions[key].role == "answer"
        return bool(self.success(key) or is_exercise and self.look(key))

    def still_to_do(self, key: str) -> list[str]:
        """The questions that stand between the student and what this one unlocks."""
        own = [] if self.success(key) or self.look(key) else [key]
        return own + [other for other in self.questions[key].waits_for if not self.is_done(other)]

    def shown_under(self, key: str) -> str:
        """A result appears under the last question that it waits for, where the student is."""
        return max([key, *self.questions[key].waits_for], key=list(self.questions).index)

    def outcome(self, key: str) -> str:
        """How the student did on a question, in a few words for the teacher."""
        answers, success, look = self.answers(key), self.success(key), self.look(key)
        marked = [entry for entry, verdict in answers if verdict.mark != "unreadable"]
        if not answers and self.draft(key):
            words = UNCHECKED
        elif success is None:
            words = "not yet" if marked else "could not be read" if answers else "not done"
        elif self.questions[key].role != "answer":
            words = "noted"
        else:
            tries = marked.index(success) + 1
            words = "right first time" if tries == 1 else f"right at try {tries}"
        if look:
            order = "" if not success else " afterwards" if success < look else " first"
            words += f" ({LOOKS[look.kind]}{order})"
        if answers and self.entries(key, "leftover"):
            words += " (someone else's code may have been in the notebook)"
        if self.entries(key, "step"):
            words += " (smaller step taken)"
        if self.entries(key, "hint"):
            words += " (hint seen)"
        return words

    def counting_answer(self, key: str) -> str:
        """The first prediction, the first right answer, or else the latest."""
        answers, success = self.answers(key), self.success(key)
        if success and self.questions[key].role != "explain":
            return success.text
        return answers[-1][0].text if answers else ""

    def progress(self, part: str) -> tuple[int, int]:
        main = [each.key for each in self.parts[part] if each.track == "main"]
        return sum(map(self.is_done, main)), len(main)


def _labels(questions: Iterable[QuestionData]) -> dict[str, str]:
    """The exercises' labels, by key. All the parts of a question share its number."""
    labels, number = {}, 0
    for each in (q for q in questions if q.is_numbered or q.parts):
        if not each.parts or each.key == each.parts[0]:
            number += 1
        labels[each.key] = f"Exercise {number} {each.part_letter}".strip()
    return labels


@lru_cache(maxsize=4096)
def marked(question: QuestionData, text: str) -> Verdict:
    if not text.strip():
        return Verdict("waiting")
    if len(text) > question.kind.longest:
        return too_long(question, text)
    return question.mark(text)


def name_in(entries: Iterable[Entry]) -> str:
    names = [entry for entry in entries if entry.kind == "name"]
    return _tidied(max(names).text) if names else ""


def _tidied(name: object) -> str:
    """A name or a student number, on one line and cut to length."""
    return " ".join(str(name or "").split())[:LONGEST_NAME]


def too_long(question: QuestionData, text: str) -> Verdict:
    limit = f"the most that fits here is {question.kind.longest:,}"
    return Verdict("unreadable", f"That has {len(text):,} characters, and {limit}. Shorten it.")
