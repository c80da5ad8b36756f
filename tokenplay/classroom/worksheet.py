"""A lesson on paper: the whole of it for when the network is down, or a short quiz."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from os import PathLike
from string import ascii_lowercase
from typing import Any

from tokenplay.classroom.paper_glossary import glossary_for
from tokenplay.classroom.paper_questions import Numbered, answered, asked
from tokenplay.classroom.versions import Paper, versions_of
from tokenplay.display.paper import NEW_PAGE, Block, gap, heading, lines
from tokenplay.display.picture import Picture
from tokenplay.display.printout import WEB_PAGE_SUFFIXES, Printout, downloads, first_warning
from tokenplay.display.progress import worked_out
from tokenplay.display.text import brief, counted, file_stem, suggestion
from tokenplay.engine.dice import read_seed
from tokenplay.engine.errors import is_whole, several
from tokenplay.engine.files import read_path, write_whole
from tokenplay.lessons import loading
from tokenplay.lessons.catalogue import LESSONS
from tokenplay.questions.lesson import Lesson
from tokenplay.questions.question import QuestionData, Things
from tokenplay.questions.record import PART_NAMES, Record
from tokenplay.refusals import Refusal

MOST_VERSIONS, TEST_TITLE = 40, "Probability test"
WEB_PAGE_CALL = 'tp.worksheet(lesson, "sheet.html")'
EQUAL_FORMS = "Accept an equal fraction, decimal or percentage."
TURN_OVER = "Make your prediction before you go on to the next page."
NAME_AND_DATE = f"Name {'_' * 48}    Date {'_' * 20}"


def worksheet(
    lesson: Any,
    path: str | PathLike[str] | None = None,
    *,
    part: str | None = None,
    questions: Iterable[str] | None = None,
    seed: int | Iterable[int] | None = None,
) -> "Worksheet":
    """Print a lesson's questions with room to write, and a key in a file beside them.

    `part` or `questions` picks some of them. With a `seed` it is a quiz with fresh numbers, and a
    list of seeds gives a version for each. A path that ends in ".html" gives web pages to print.

    In place of a lesson, "test" gives the test of the whole unit.
    """
    seeds = [None] if seed is None else list(map(read_seed, _as_list(seed, "seed")))
    if not 1 <= len(seeds) <= MOST_VERSIONS:
        raise Refusal(f"Give from 1 to {MOST_VERSIONS} seeds, not {len(seeds)}.")
    if isinstance(lesson, str) and lesson == "test":
        if part is not None or questions is not None:
            raise Refusal("The test is printed whole, so leave out part and questions.")
        sheet = _unit_test([1 if each is None else each for each in seeds])
    else:
        sheet = _sheet_of(_record_of(lesson), part, questions, seeds)
    if path is not None:
        sheet.save(path)
    return sheet


def _unit_test(seeds: Sequence[int]) -> "Worksheet":
    from tokenplay.lessons.unit_test import unit_test  # It is slow to load.

    return Worksheet(TEST_TITLE, {seed: unit_test(seed) for seed in seeds}, (), {}, False)


def _sheet_of(
    record: Record, part: str | None, keys: Iterable[str] | None, seeds: Sequence[int | None]
) -> "Worksheet":
    chosen, title = _chosen(record, part, keys), record.title
    if part and len(record.parts) > 1:
        title += f" ({PART_NAMES[part].lower()})"
    versions = versions_of(chosen, seeds, were_picked=keys is not None)
    first, *_ = next(iter(record.parts.values()))
    labels = {each.key: record.label(each.key) for each in chosen if each.is_numbered or each.parts}
    # A quiz tests the terms, and a teacher's own lesson may use them with other meanings.
    is_ours = any(record.id == each.id for each in LESSONS)
    has_glossary = is_ours and None in seeds and keys is None
    return Worksheet(title, versions, worked_out(first.on_paper)[:1], labels, has_glossary)


class Worksheet:
    def __init__(
        self,
        title: str,
        versions: dict[int | None, Paper],
        rules: Things,
        labels: dict[str, str],
        has_glossary: bool,
    ) -> None:
        self._labels, self._has_glossary = labels, has_glossary
        self._rules = rules  # Every sheet begins with the rules of the game.
        self._title, self._versions, self._saved = title, versions, ""
        self._is_saved_as_web_pages = False

    def save(self, path: str | PathLike[str]) -> None:
        sheet = read_path(path)
        if sheet.suffix.lower() not in (".pdf", *WEB_PAGE_SUFFIXES):
            raise Refusal(
                f'A worksheet\'s name must end in ".pdf" or ".html", not {brief(sheet.name)}.'
            )
        key = sheet.with_stem(f"{sheet.stem}-key")
        self._is_saved_as_web_pages = sheet.suffix.lower() != ".pdf"
        files = [printout.file_for(sheet) for printout in self._printouts]
        for each, data in zip((sheet, key), files, strict=True):
            write_whole(each, data)
        self._saved = f" It is in {sheet}, and its key is in {key}."

    @cached_property
    def _printouts(self) -> tuple[Printout, Printout]:
        """The questions, and then the key."""
        kind = "worksheet" if None in self._versions else "quiz"
        stem = file_stem(self._title if self._title == TEST_TITLE else f"{kind} {self._title}")
        return (
            Printout(self._title, stem, list(self._questions()), WEB_PAGE_CALL),
            Printout(self._title, f"{stem}-key", list(self._key()), WEB_PAGE_CALL),
        )

    def _questions(self) -> Iterator[Block]:
        for seed, paper in self._versions.items():
            questions = _numbered(paper)
            yield NEW_PAGE
            about = [*lines("", NAME_AND_DATE), *lines("", _total(questions))]
            yield [heading(self._named(seed), 13), gap(8), *about, gap(12)]
            told: list[object] = []
            yield from self._asking(questions, seed, told)
            if self._has_glossary:
                prompts = [q.paper_prompt or q.prompt for parts in paper for q in parts]
                sentences = [each for each in told if isinstance(each, str)]
                yield glossary_for(" ".join([*sentences, *prompts]))

    def _asking(
        self, questions: list[Numbered], seed: int | None, told: list[object]
    ) -> Iterator[Block]:
        """A block for each question, with its parts. `told` gathers stories, so none repeats."""
        block: list[Picture] = []
        follows_a_prediction = False
        for placed in questions:
            wanted = [*self._rules, *worked_out(placed.question.on_paper)]
            story = [each for n, each in enumerate(wanted) if each not in told + wanted[:n]]
            told += story
            is_a_prediction = placed.question.role == "predict"
            if follows_a_prediction and (story or not is_a_prediction):
                # What comes next may give the result away.
                yield from ([*block, *lines("", TURN_OVER)], NEW_PAGE)
                block = []
            elif block and placed.margin:
                yield block
                block = []
            block += asked(placed, story, seed)
            follows_a_prediction = is_a_prediction
        yield block

    def _key(self) -> Iterator[Block]:
        for seed, paper in self._versions.items():
            questions = _numbered(paper)
            answers = [answered(q, self._labels.get(q.question.key, "")) for q in questions]
            yield [
                heading(f"Key to {self._named(seed)}"),
                *lines("", f"{total}. {EQUAL_FORMS}" if (total := _total(questions)) else ""),
                gap(6),
                *answers[0],
            ]
            yield from answers[1:]

    def _named(self, seed: int | None) -> str:
        is_a_quiz = any(part.skill for parts in self._versions[seed] for part in parts)
        version = f"{'quiz, ' if is_a_quiz else ''}version {seed}"
        return self._title if seed is None else f"{self._title}: {version}"

    def _summary(self) -> str:
        words = counted(len(next(iter(self._versions.values()))), "question")
        if len(self._versions) > 1:
            words += f", in {len(self._versions)} versions"
        return f"A worksheet of {words}.{self._saved}"

    def __repr__(self) -> str:
        if self._is_saved_as_web_pages:
            return self._summary()
        return f"{self._summary()} {first_warning(self._printouts)}".strip()

    def _repr_html_(self) -> str:
        sheet, key = self._printouts
        return downloads(
            self._summary(), {"Download the worksheet": sheet, "Download the key": key}
        )


def _record_of(lesson: Any) -> Record:
    if is_whole(lesson):
        lesson = loading.lesson(lesson)
    if not isinstance(lesson, Lesson):
        raise Refusal(
            f"tp.worksheet needs a lesson, such as tp.lesson(1), or "
            f'"test". It can\'t use {brief(lesson)}.'
        )
    return lesson.record


def _as_list(given: Any, what: str) -> Sequence[Any]:
    return [given] if isinstance(given, str) or is_whole(given) else several(given, what)


def _chosen(record: Record, part: object, keys: object) -> list[QuestionData]:
    if part is not None and part not in list(record.parts):
        raise Refusal(f"There is no part {brief(part)}. {suggestion(part, record.parts)}")
    within = [q for name, each in record.parts.items() if part in (None, name) for q in each]
    printable = {each.key: each for each in within if not each.kind.is_given_in_a_cell}
    if keys is None:
        return [each for each in printable.values() if each.track != "retired"]
    for key in (wanted := _as_list(keys, "questions")) or [None]:
        if key not in list(printable):
            raise Refusal(
                f"There is no question {brief(key)} to print. {suggestion(key, printable)}"
            )
    return [printable[key] for key in wanted]


def _numbered(paper: Paper) -> list[Numbered]:
    """Marks are shown only on a paper that gives some question marks of its own."""
    shows_marks = any(part.marks for parts in paper for part in parts)
    return [
        Numbered(number, f"({letter})" if len(parts) > 1 else "", part, shows_marks)
        for number, parts in enumerate(paper, 1)
        for letter, part in zip(ascii_lowercase, parts, strict=False)
    ]


def _total(questions: Sequence[Numbered]) -> str:
    total = sum(each.question.worth for each in questions)
    return f"Total: {counted(total, 'mark')}" if questions[0].shows_marks else ""
