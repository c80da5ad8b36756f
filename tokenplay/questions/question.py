"""A question is data. The form, the marker, the worksheet and the hand-in all read it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from string import ascii_lowercase
from typing import Any, Literal

from tokenplay.display.markdown import words_of
from tokenplay.display.picture import Picture
from tokenplay.display.progress import Later, worked_out
from tokenplay.engine.errors import StudentCodeError
from tokenplay.engine.game import State
from tokenplay.questions.controls import picture_of
from tokenplay.questions.kinds.kind import Kind, Preview, Verdict, Writing
from tokenplay.questions.reading.typed import Unreadable
from tokenplay.questions.shuffling import shuffled
from tokenplay.widgets.failures import explained

Things = Sequence[object]
"""Sentences, pictures, results and widgets, to be shown in order."""

Track = Literal["main", "challenge", "step", "practice", "retired"]
"""Only the main track counts as progress. A retired question is still marked, for old notebooks."""


@dataclass(frozen=True, eq=False)
class QuestionData:
    """One question. A `Later` field may be a function, which runs when a student gets to it."""

    role: Literal["answer", "predict", "explain"]
    key: str
    title: str
    prompt: str
    kind: Kind
    solution: Later[str]  # for a prediction, the result
    hint: str = ""
    figure: State | Picture | None = None
    figure_is_in_view: bool = False  # A nearby board or form shows it, so this form does not.
    tools: Later[Things] = ()  # what the student tries out before answering
    when_right: str = ""  # said to a right answer, if the solution would give away a later one
    unlocks: Later[Things] = ()
    waits_for: tuple[str, ...] = ()  # exercises that the result or the unlocks would give away
    is_slow: bool = False  # If marking is slow, marks are kept in the log and not redone.
    truth: Later[Any] = None  # for a prediction: the number, or the label of the choice
    track: Track = "main"
    offers_solution: bool = True  # whether the form has a button for it
    suits_a_quiz: bool = True  # whether it has the usual dice, and is typical of its skill
    step: "QuestionData | None" = None  # an easier question that the student may ask for first
    skill: "Skill | None" = None  # the source of practice questions like this one
    on_paper: Later[Things] = ()  # what a worksheet says first, in place of the story and tools
    paper_prompt: str = ""  # printed in place of a prompt that speaks of the screen
    marks: int | None = None  # if a teacher gave none, an exercise has one and others have none

    is_by_a_teacher: bool = False  # A teacher's question is titled with the start of its prompt.
    parts: tuple[str, ...] = ()  # the keys of (a), (b) and so on, if it is one of them
    # This question with the numbers that a seed gives, if each student has their own.
    with_numbers: "Callable[[str], QuestionData] | None" = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "kind", self.kind.for_prompt(words_of(self.prompt)))
        if self.step:
            object.__setattr__(self, "step", replace(self.step, key=f"{self.key}, first step"))

    @property
    def is_numbered(self) -> bool:
        return (self.role, self.track) == ("answer", "main")

    @property
    def worth(self) -> int:
        """How many marks the question is worth."""
        return int(self.is_numbered) if self.marks is None else self.marks

    @property
    def part_letter(self) -> str:
        return f"({ascii_lowercase[self.parts.index(self.key)]})" if self.parts else ""

    @cached_property
    def picture(self) -> Picture | None:
        return picture_of(self.figure) if self.figure else None

    def preview(self, text: str) -> Preview:
        if refusal := self.refusal(text):
            return Preview(self.kind.preview(text).readings, refusal)
        return self.kind.preview(text)

    def refusal(self, text: str) -> str:
        """Why a new prediction can't be accepted, if it can't. Stored ones are never checked."""
        try:
            if self.role == "predict":
                self.kind.check_prediction(text)
        except Unreadable as error:
            return str(error)
        return ""

    def mark(self, text: str) -> Verdict:
        return self._with_words(_judged(self.kind.mark, text))

    def mark_given(self, given: object) -> Verdict:
        return self._with_words(_judged(self.kind.mark_given, given))

    def _with_words(self, verdict: Verdict) -> Verdict:
        """The verdict, with this question's own words if the kind gave it none."""
        if verdict.mark == "right" and not verdict.words:
            return verdict._replace(words=self.when_right or worked_out(self.solution))
        if verdict.mark == "not yet" and not verdict.words:
            return verdict._replace(words=self.hint)
        return verdict


@dataclass(frozen=True, eq=False)
class Skill:
    """Questions of one kind, each with its own numbers.

    Work is stored by key, so a key names its numbers, and a skill never loses a question.
    Those that a lesson itself asks or works through are still marked, but are not dealt.
    """

    name: str
    title: str
    make: Callable[[], Iterable[QuestionData]]
    in_the_lessons: tuple[
        str, ...
    ] = ()  # the keys of those that a lesson uses, less the skill's name

    @cached_property
    def questions(self) -> dict[str, QuestionData]:
        keyed = {f"{self.name}: {each.key}": each for each in self.make()}
        return {k: replace(each, key=k, track="practice", skill=self) for k, each in keyed.items()}

    def in_order(self, seed: object) -> list[QuestionData]:
        """The questions that have new numbers, in the order that they are dealt."""
        held_back = {self.questions[f"{self.name}: {key}"] for key in self.in_the_lessons}
        return [each for each in self.all_in_order(seed) if each not in held_back]

    def all_in_order(self, seed: object) -> list[QuestionData]:
        return shuffled(self.questions.values(), f"{self.name} {seed}")


class Diagram:
    """A thing to think with, which a teacher may give as a question's figure or as its answer."""

    def question(self) -> QuestionData:
        """The diagram as a question, for the student to fill in or mark."""
        raise NotImplementedError

    def figure(self) -> Picture | None:
        """The diagram's picture, or None if it needs a widget."""
        raise NotImplementedError


def _judged(mark: Callable[[Any], Verdict], answer: object) -> Verdict:
    """Turn any exception into a verdict. Only a fault in the student's own code costs a try."""
    try:
        return mark(answer)
    except Unreadable as error:
        return Verdict("unreadable", str(error))
    except StudentCodeError as error:
        return Verdict("not yet", str(error))
    except Exception as error:
        return Verdict("unreadable", explained(error))


def exercise(key: str, title: str, prompt: str, kind: Kind, **rest: Any) -> QuestionData:
    return QuestionData("answer", key, title, prompt, kind, **rest)


def first_step(title: str, prompt: str, kind: Kind, **rest: Any) -> QuestionData:
    return exercise("", title, prompt, kind, track="step", **rest)


def challenge(key: str, title: str, prompt: str, kind: Kind, **rest: Any) -> QuestionData:
    return exercise(key, title, prompt, kind, track="challenge", **rest)


def prediction(key: str, title: str, prompt: str, kind: Kind, **rest: Any) -> QuestionData:
    return QuestionData("predict", key, title, prompt, kind, rest.pop("result"), **rest)


def explanation(key: str, title: str, prompt: str, **rest: Any) -> QuestionData:
    return QuestionData("explain", key, title, prompt, Writing(), rest.pop("model"), **rest)


def out_of(outcomes: int, chance: Fraction) -> str:
    """For example "10/36 = 5/18": the count first, because that is what the student found."""
    counted = f"{chance * outcomes}/{outcomes}"
    return counted if counted == str(chance) else f"{counted} = {chance}"
