"""A teacher's list of questions, as a record: plain ones, ones in parts, and ones with a seed."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, partial
from random import Random

from tokenplay.display.shapes import Image
from tokenplay.display.text import brief, listed
from tokenplay.engine.errors import several
from tokenplay.engine.mistakes import crashed
from tokenplay.questions.authoring import Question, checked_text
from tokenplay.questions.question import QuestionData
from tokenplay.questions.record import Record
from tokenplay.refusals import Refusal

LONGEST_TITLE, MOST_QUESTIONS, MOST_PARTS = 100, 100, 26
MOST_PICTURE_BYTES = 3_000_000  # They go in the hand-in, which must stay small enough to open.
TRIAL_SEEDS, MOST_DRAWS = ("a", "b", "c", "d"), 30

Parts = tuple[QuestionData, ...]


def record_of(title: object, questions: object, markdown: bool) -> Record:
    try:
        title = " ".join(checked_text(title, "title", LONGEST_TITLE).split())
        entries = several(questions, "its questions")
        asked = [part for entry in entries for part in _parts_of(entry, markdown)]
        _check_together(asked)
    except Refusal as error:
        raise Refusal(f"Lesson {brief(title)}: {error}") from None
    return Record(f"own {title.casefold()}", title, {"core": asked})


def _check_together(asked: list[QuestionData]) -> None:
    if not 1 <= len(asked) <= MOST_QUESTIONS:
        raise Refusal(f"it needs from 1 to {MOST_QUESTIONS} questions.")
    keys = [each.key for each in asked]
    for key in (key for key in keys if keys.count(key) > 1):
        raise Refusal(f"two questions have the key {key!r}. Change one.")
    shapes = (shape for each in asked if each.picture for shape in each.picture.shapes)
    if sum(len(shape.data) for shape in shapes if isinstance(shape, Image)) > MOST_PICTURE_BYTES:
        raise Refusal(f"its pictures come to over {MOST_PICTURE_BYTES:,} bytes. Shrink some.")


def _parts_of(entry: object, markdown: bool) -> Parts:
    """One entry of the teacher's list. A question that has no parts is given alone."""
    if callable(entry):
        return OwnNumbers(entry, markdown).samples
    if isinstance(entry, Question):
        return (entry.as_data(markdown),)
    if not isinstance(entry, list | tuple):
        raise Refusal(
            "each question must be a tp.Question, a list of parts, or a function that makes one, "
            f"not {brief(entry)}."
        )
    if any(isinstance(each, list | tuple) for each in entry):
        raise Refusal("a question's parts can't have parts of their own.")
    parts = [part for each in entry for part in _parts_of(each, markdown)]
    if not 1 <= len(parts) <= MOST_PARTS:
        raise Refusal(f"a question needs from 1 to {MOST_PARTS} parts.")
    keys = tuple(part.key for part in parts) if len(parts) > 1 else ()
    return tuple(_as_a_part(part, keys) for part in parts)


def _as_a_part(question: QuestionData, keys: tuple[str, ...]) -> QuestionData:
    if not (make := question.with_numbers):
        return replace(question, parts=keys)

    @lru_cache(maxsize=512)
    def with_numbers(seed: str) -> QuestionData:
        return replace(make(seed), parts=keys, with_numbers=with_numbers)

    return replace(question, parts=keys, with_numbers=with_numbers)


class OwnNumbers:
    """A teacher's function, which makes a question or its parts from a `random.Random`.

    Stored work depends on what a seed gives, so the way that the generator is seeded never changes.
    """

    def __init__(self, make: Callable[[Random], object], markdown: bool) -> None:
        self._make, self._markdown = make, markdown
        self._name = f"the function {getattr(make, '__name__', brief(make))}"
        self._first = self._usable("", is_a_trial=True)
        self._parts_for = lru_cache(maxsize=512)(self._usable_for_a_student)
        for seed in TRIAL_SEEDS:
            parts = self._usable(seed, is_a_trial=True)
            if _outline(parts) != _outline(self._first):
                keys = listed(repr(each.key) for each in (*self._first, *parts))
                raise Refusal(f"{self._name} must always give the same keys and marks: see {keys}.")
            if _content(parts) != _content(self._usable(seed, is_a_trial=True)):
                raise Refusal(
                    f"{self._name} gave two questions for one seed, so its answers could not be "
                    "marked. Take all of its chance from its rng, as in rng.randint(3, 7)."
                )
        self.samples = self._parts_for("")

    def _usable(self, seed: str, is_a_trial: bool) -> Parts:
        """Call the teacher's function until it makes a valid question.

        Some random numbers don't, as when a foreseen mistake equals the right answer.
        """
        for draw in range(MOST_DRAWS):
            try:
                made = self._make(Random(f"{seed} {draw}"))
                if callable(made) or made is None:
                    raise Refusal(f"it must return a tp.Question or a list, not {brief(made)}.")
                return _parts_of(made, self._markdown)
            except Refusal as error:
                cause = f"in {self._name}, {error}"
            except Exception as error:
                cause = str(crashed(self._name, self._make, error, None))
                if is_a_trial:
                    break
        raise Refusal(cause)

    def _usable_for_a_student(self, seed: str) -> Parts:
        """A student's question. If their seed gives no valid one, they get the first trial's."""
        try:
            parts = self._usable(f"{seed} {self._first[0].key}", is_a_trial=False)
        except Refusal:
            parts = self._first
        if _outline(parts) != _outline(self._first):
            parts = self._first
        numbered = enumerate(parts)
        return tuple(replace(each, with_numbers=partial(self._part, n)) for n, each in numbered)

    def _part(self, place: int, seed: str) -> QuestionData:
        return self._parts_for(seed)[place]


def _outline(parts: Parts) -> list[object]:
    return [(each.key, each.role, each.marks) for each in parts]


def _content(parts: Parts) -> list[object]:
    return [(each.prompt, each.solution, each.kind.right_answer()) for each in parts]
