"""Answers that are numbers: how each kind is previewed and marked, and the slips it looks for."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from fractions import Fraction
from html import escape
from math import floor
from typing import Any, ClassVar, cast

from tokenplay.display.axes import Axis
from tokenplay.display.palette import INK, SOFT_INK
from tokenplay.display.paper import INDENT, WRITING_LINE, gap
from tokenplay.display.picture import Picture
from tokenplay.display.progress import Later, worked_out
from tokenplay.display.shapes import Box, Text
from tokenplay.display.text import counted
from tokenplay.engine.errors import span
from tokenplay.questions import guess_charts
from tokenplay.questions.controls import AS_TYPED, PREVIEW_LINE
from tokenplay.questions.kinds.kind import Kind, Meaning, Mistake, Preview, Verdict, not_yet
from tokenplay.questions.reading.numbers import readings
from tokenplay.questions.reading.tokens import units_in
from tokenplay.questions.reading.typed import NotANumber, Unreadable, as_typed
from tokenplay.questions.reading.value import Value

FARTHEST_GUESS = 10  # times the truth. One wild guess must not squash a chart's others together.

ROUNDING = Mistake(
    "rounded too far",
    "That is close, but not close enough. Give an exact fraction, or keep more decimal places, and "
    "round only at the end.",
)
ARITHMETIC = Mistake(
    "slip in arithmetic", "Your working is right, but the result is not. Calculate it again."
)
SIGN = Mistake("wrong sign", "The size is right. Should it be above zero, or below?")
COUNT = Mistake(
    "gave a count",
    "That looks like a count. For a probability, divide it by the total number of outcomes.",
)
OVER_ONE = Mistake(
    "chance over 1", "A probability is between 0 and 1. If you meant a percentage, add the % sign."
)
UPSIDE_DOWN = Mistake(
    "upside down", "Is it upside down? The total number of outcomes is the bottom number."
)
AS_ODDS = Mistake(
    "divided by the misses",
    "The bottom number must count all of the rolls or outcomes, and not only those that are left.",
)
LEFT_OUT_A_FACE = Mistake(
    "left out a face", "Divide by all of the faces, including any that block."
)
ADDED_THE_BOTTOMS = Mistake(
    "added the bottom numbers",
    "When you add fractions like these, the bottom number stays the same: 1/7 + 1/7 is 2/7.",
)
DECIMAL_AS_PERCENT = Mistake(
    "100 times too small",
    "That is 100 times too small. A decimal needs no % sign: 0.45 is the same as 45%.",
)


@dataclass(frozen=True)
class Number(Kind):
    """A number that is typed. With no `right` answer, it is a prediction."""

    is_share: ClassVar[bool] = False

    right: Later[Fraction | int] | None = None
    mistakes: Later[Mapping[Any, Mistake]] = field(default_factory=dict)
    example: str = "a number"
    is_rounded: bool = False  # If `right` is rounded to a whole number, an answer needn't be.
    least: int | None = None  # what is possible at all, as any student can see from the question
    most: int | None = None
    units: Collection[str] = ()  # words of the question that may follow a number
    leeway: Fraction = Fraction(0)  # how far the truth may be from `right`, if that was rounded
    places: int | None = None  # the decimal places that the question asks for
    written: str = ""  # the right answer as a teacher gave it

    @property
    def placeholder(self) -> str:
        return self.example + span(self.least, self.most)

    @property
    def advice(self) -> str:
        return f"Type {self.placeholder}."

    @property
    def accuracy(self) -> str:
        return "" if self.places is None else f"to {counted(self.places, 'decimal place')}"

    def for_prompt(self, prompt: str) -> "Number":
        return replace(self, units=units_in(prompt))

    def text_of(self, given: object) -> str:
        match given:
            case (int() as before, int() as after):  # 0,33 or 10,000 without its quotes
                return f"{as_typed(before)},{as_typed(after or '000')}"
            case float():  # in Python, 1.125 has one meaning
                with suppress(Unreadable):
                    return next(iter(readings(as_typed(given))))
        return as_typed(given)

    def read(self, text: str) -> dict[str, Value]:
        """What the text may mean. An impossible meaning counts only if there is no other."""
        try:
            found = readings(text, self.is_share, self.units)
        except NotANumber as error:
            raise Unreadable(f"{error} {self.advice}") from None
        return {text: value for text, value in found.items() if self._is_possible(value)} or found

    def _is_possible(self, value: Value) -> bool:
        is_too_small = self.least is not None and value.number < self.least
        is_too_large = self.most is not None and value.number > self.most
        return not (is_too_small or is_too_large)

    def check_prediction(self, text: str) -> None:
        value = next(iter(self.read(text).values()))
        if not self._is_possible(value):
            raise Unreadable(f"{value.result} is not possible here. {self.advice}")

    def preview(self, text: str) -> Preview:
        try:
            found = self.read(text)
        except Unreadable:
            return Preview([""])
        if len(found) > 1:
            meanings = [Meaning(_label(value), spelling) for spelling, value in found.items()]
            return Preview([""], "Which do you mean?", meanings)
        return Preview([str(value) for value in found.values()])

    def mark(self, text: str) -> Verdict:
        """A text with two meanings is right if either is, since nobody asked which was meant."""
        if self.right is None:
            return Verdict("noted")
        verdicts = [self._mark_value(value) for value in self.read(text).values()]
        return next((each for each in verdicts if each.mark == "right"), verdicts[0])

    def input_html(self, prompt: str) -> str:
        placeholder = self.accuracy or self.placeholder
        about = f'aria-label="{escape(prompt)}" placeholder="{escape(placeholder)}"'
        return f'<input type="text" {about} enterkeyhint="done" {AS_TYPED}>{PREVIEW_LINE}'

    def room_to_answer(self, width: float, version: int | None) -> list[Picture]:
        room_for_working = gap(0 if self.right is None else 2 * WRITING_LINE)
        label = Text(INDENT, 13, "Answer", 8.4, SOFT_INK, "left")
        line = Box(INDENT + 38, 18, 110, 0.4, INK)
        accuracy = Text(INDENT + 154, 13, self.accuracy, 8.4, SOFT_INK, "left")
        return [room_for_working, Picture(WRITING_LINE, (label, line, accuracy), self.accuracy)]

    def right_answer(self) -> str:
        if self.right is None:
            return ""
        if self.written:
            return self.written
        value = worked_out(self.right)
        return str(value) if len(str(value)) < 10 else f"{float(value):.2f}"

    def counted_as(self, text: str) -> str:
        return " or ".join(value.result for value in self.read(text).values())

    def chart_of_guesses(self, guesses: Sequence[str], truth: Any) -> tuple[Picture, int]:
        farthest = FARTHEST_GUESS * abs(float(truth or 0)) or 1e9
        values = [each for each in self._guessed(guesses, truth) if abs(each) <= farthest]
        return guess_charts.dots(values, truth), len(values)

    def _guessed(self, guesses: Sequence[str], truth: Any) -> list[Fraction]:
        """As in marking, a stored guess that has two meanings is given the better one."""
        values = []
        for guess in guesses:
            with suppress(Unreadable):
                meanings = [value.number for value in self.read(guess).values()]
                values.append(min(meanings, key=lambda value: abs(value - truth) if truth else 0))
        return values

    def _mark_value(self, given: Value) -> Verdict:
        exact = Fraction(cast(Fraction, worked_out(self.right)))
        if self._is_right(given, exact):
            return Verdict("right", reading=given.result)
        return not_yet(self._mistake(given, exact), given.result)

    def _is_right(self, given: Value, exact: Fraction) -> bool:
        if self.places is not None:
            # The answer must round to the same figure, and any further places must not be wrong.
            wanted = rounded(exact, self.places)
            is_accurate = given.number == wanted or given.matches(exact) or exact == wanted
            is_foreseen = given.number in worked_out(self.mistakes)
            return rounded(given.number, self.places) == wanted and is_accurate and not is_foreseen
        if given.matches(exact) or (self.is_rounded and round(given.number) == exact):
            return True
        return abs(given.number - exact) <= self.leeway and not self._listed_mistake(given)

    def _listed_mistake(self, given: Value) -> Mistake | None:
        """The first of the question's foreseen mistakes that the answer fits."""
        foreseen = worked_out(self.mistakes)
        return next((foreseen[each] for each in foreseen if given.shows(Fraction(each))), None)

    def _mistake(self, given: Value, exact: Fraction) -> Mistake | None:
        """The mistake that most likely led to a wrong answer."""
        foreseen, listed = worked_out(self.mistakes), self._listed_mistake(given)
        if self.places is not None and listed:
            return listed
        if self.places is not None and given.is_roughly(exact):
            hint = f"That is close. Give it {self.accuracy}, and round only at the end."
            return ROUNDING._replace(hint=hint)
        if given.is_roughly(exact) and given.number not in foreseen:
            return ROUNDING
        if given.working == exact:
            return ARITHMETIC
        slip = self._slip_in_a_fraction(given.written, exact)
        if slip and given.written not in map(str, foreseen):
            return slip
        return listed or self._slip(given.number, exact) or _near_miss(given, exact)

    def _slip(self, value: Fraction, exact: Fraction) -> Mistake | None:
        return None

    def _slip_in_a_fraction(self, typed: str, exact: Fraction) -> Mistake | None:
        return None


def rounded(number: Fraction, places: int) -> Fraction:
    """As at school: a half goes away from zero, where Python's would go to the even side."""
    size = Fraction(floor(abs(number) * 10**places + Fraction(1, 2)), 10**places)
    return size if number >= 0 else -size


def _near_miss(given: Value, exact: Fraction) -> Mistake | None:
    """A wrong sign, a needless % sign, or early rounding: 0.33 × 0.5 = 0.165, for a sixth."""
    if given.matches(-exact):
        return SIGN
    if given.written.endswith("%") and (given.places or 0) > 2 and exact < 1:
        hundredfold = given._replace(number=given.number * 100, places=(given.places or 0) - 2)
        if hundredfold.shows(exact):
            return DECIMAL_AS_PERCENT
    return ROUNDING if given.places and abs(given.number - exact) < abs(exact) / 50 else None


@dataclass(frozen=True)
class Count(Number):
    example: str = "a whole number"
    least: int | None = 0

    def _is_possible(self, value: Value) -> bool:
        return value.number.denominator == 1 and super()._is_possible(value)


@dataclass(frozen=True)
class Share(Number):
    """A part of a whole, such as a chance or a margin."""

    is_share = True

    least: int | None = 0
    most: int | None = 1

    @property
    def placeholder(self) -> str:
        return "like 3/8, 0.375 or 37.5%"

    @property
    def advice(self) -> str:
        limits = "" if self.most is None else span(self.least, self.most)
        return f"Type a number{limits}, {self.placeholder}."


@dataclass(frozen=True)
class Chance(Share):
    outcomes: int = 6

    def chart_of_guesses(self, guesses: Sequence[str], truth: Any) -> tuple[Picture, int]:
        values = [each for each in self._guessed(guesses, truth) if 0 <= each <= 1]
        return guess_charts.dots(values, truth, Axis("", 0, 1, is_share=True)), len(values)

    def _slip(self, value: Fraction, exact: Fraction) -> Mistake | None:
        if value.denominator == 1 and 0 < value == exact * self.outcomes:
            return COUNT
        if value * exact == 1:
            return UPSIDE_DOWN
        return OVER_ONE if 1 < value <= 100 else None

    def _slip_in_a_fraction(self, typed: str, exact: Fraction) -> Mistake | None:
        """Slips that show in the unreduced fraction, such as 2/4 for two faces out of six."""
        fitting = exact * self.outcomes
        if fitting > 1 and typed == f"{fitting}/{self.outcomes - fitting}":
            return AS_ODDS
        if self.outcomes < 36 and typed == f"{fitting - 1}/{self.outcomes - 1}":
            return LEFT_OUT_A_FACE
        is_summed = fitting > 1 and typed == f"{fitting}/{fitting * self.outcomes}"
        is_doubled = self.outcomes == 36 and typed.endswith("/72")
        return ADDED_THE_BOTTOMS if is_summed or is_doubled else None


@dataclass(frozen=True)
class Guess(Number):
    """A teacher's prediction with no answer. We don't know that it asks for a number."""

    example: str = "your guess"

    def check_prediction(self, text: str) -> None:
        pass


def _label(value: Value) -> str:
    """The label of one meaning. A decimal says so, since 7.000 means 7000 in some countries."""
    return f"{value} (a decimal)" if value.places == 3 else str(value)
