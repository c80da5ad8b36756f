"""A teacher's own question. Anything wrong with it is reported as it is written."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction
from inspect import cleandoc
from math import isfinite
from numbers import Rational
from typing import Any

from tokenplay.analysis.exact.distribution import ExactDistribution
from tokenplay.display.images import picture_from
from tokenplay.display.markdown import Markdown, joined, words_of
from tokenplay.display.picture import Picture
from tokenplay.display.text import brief, listed, shortened
from tokenplay.engine.distribution import ChanceChart
from tokenplay.engine.errors import from_numpy, several, whole
from tokenplay.engine.game import Game, State
from tokenplay.games.blocking.odds import BlockMap
from tokenplay.questions.controls import picture_of
from tokenplay.questions.kinds import (
    Alternative,
    Chance,
    Choice,
    Guess,
    Kind,
    Mistake,
    Number,
    yes_or_no,
)
from tokenplay.questions.kinds.kind import UNNAMED_MISTAKE, Writing
from tokenplay.questions.kinds.numbers import rounded
from tokenplay.questions.question import Diagram, QuestionData
from tokenplay.questions.reading.numbers import read_number
from tokenplay.questions.reading.typed import Unreadable, as_typed, plain_text
from tokenplay.questions.reading.value import Value
from tokenplay.refusals import Refusal
from tokenplay.widgets.live import LiveWidget

MOST_MARKS, MOST_PLACES = 100, 10
LARGEST_DENOMINATOR = 100_000  # of a fraction that a float is taken to mean
LONGEST_TYPED_FLOAT = 12  # characters, beyond which it was computed
FLOAT_ERROR = Fraction(1, 10**10)  # the share by which a computed float may miss its exact value
FEWEST_ROUNDED_FIGURES = 3  # a decimal with fewer is taken to be exact
LONGEST_KEY, MOST_CHOICES, LONGEST_CHOICE = 60, 12, 150


class Question:
    """A question for `tp.Lesson`. Its `key` names it in the students' work, so keep it the same.

    `answer` is a number, True or False, or one or several of the `choices`. With none, the student
    explains in words. `mistakes` gives a hint for each wrong answer that you foresee. With
    `predict=True` a guess is noted and never marked, and the answer is then shown. `places` asks
    for so many decimal places. `alt` describes the `figure`, for those who can't see it.
    """

    def __init__(
        self,
        key: str,
        prompt: str,
        answer: object = None,
        *,
        choices: Iterable[object] | None = None,
        figure: object = None,
        alt: str = "",
        hint: str = "",
        mistakes: Mapping[Any, str | tuple[str, str]] | None = None,
        solution: str = "",
        predict: bool = False,
        marks: int | None = None,
        places: int | None = None,
    ) -> None:
        with _naming(key):
            self._key = checked_text(key, "key", LONGEST_KEY)
            self._prompt, self._hint, self._solution = prompt, hint, solution
            self._answer, self._mistakes = from_numpy(answer), mistakes
            self._predict = bool(predict)
            self._choices = None if choices is None else several(choices, "choices")
            self._places = None if places is None else whole(places, "places", 0, MOST_PLACES)
            self._marks = None if marks is None else whole(marks, "marks", 0, MOST_MARKS)
            if marks and predict:
                raise Refusal("a prediction is never marked, so leave out its marks.")
            self._shown = _shown(figure, checked_text(alt, "alt") if alt != "" else "")
        self.data = self.as_data(markdown=False)

    def as_data(self, markdown: bool) -> QuestionData:
        """The question as a lesson uses it. The lesson says whether its text is Markdown."""
        with _naming(self._key):
            prompt = _text(self._prompt, "prompt", markdown)
            hint, solution = (
                _text(each, "hint or solution", markdown) if each != "" else ""
                for each in (self._hint, self._solution)
            )
            mistakes = _foreseen(self._mistakes, markdown)
            made = _made(
                self._answer, self._choices, mistakes, self._predict, self._places, markdown
            )
        return replace(
            made,
            key=self._key,
            title=shortened(words_of(prompt), 70),
            prompt=prompt,
            hint=hint or made.hint,
            solution=solution or made.solution,
            offers_solution=bool(solution),
            marks=self._marks,
            is_by_a_teacher=True,
            **self._shown,
        )

    def __repr__(self) -> str:
        return f"<Question {self.data.key!r}: {self.data.prompt}>"


@contextmanager
def _naming(key: object) -> Iterator[None]:
    try:
        yield
    except Refusal as error:
        raise Refusal(f"Question {brief(key)}: {error}") from None


def checked_text(text: object, what: str, longest: int = 5000) -> str:
    if not isinstance(text, str) or not 0 < len(text.strip()) <= longest:
        raise Refusal(f"its {what} must be text of 1 to {longest:,} letters, not {brief(text)}.")
    return text.strip()


def _text(given: object, what: str, markdown: bool) -> str:
    """A teacher's text, checked, and typeset if the lesson uses Markdown."""
    words = checked_text(given, what)
    return _typeset(str(given)) if markdown else words


def _typeset(text: str) -> Markdown:
    """Typeset the text now, so that the teacher hears of any mistake before a student does."""
    if lost := re.search(r"[\a\b\f\v]|\$[^$\n]*[\t\r][a-z][^$\n]*\$", text):
        raise Refusal(
            f"Python has taken the backslash in {brief(text[lost.start() :][:20])} for its own. "
            'Put an r before the quotes, as in r"$\\frac{3}{8}$".'
        )
    markdown = Markdown(cleandoc(text).strip())
    if not markdown.html:
        raise Refusal(f"{brief(text)} has nothing to show.")
    return markdown


def _foreseen(mistakes: object, markdown: bool) -> dict[Any, Mistake]:
    if not isinstance(mistakes, Mapping | None):
        raise Refusal('mistakes must be a dictionary, such as {"1/6": "Try a five too."}.')
    found = {}
    for wrong, said in (mistakes or {}).items():
        match said:
            case str(hint):
                name = UNNAMED_MISTAKE + _written(wrong)
            case (str(name), str(hint)):
                pass
            case _:
                raise Refusal(f"the mistake {brief(wrong)} needs a hint, or (a name, a hint).")
        found[wrong] = Mistake(name, _text(hint, "hint", markdown) if hint.strip() else hint)
    return found


def _made(
    answer: Any,
    choices: object,
    mistakes: dict[Any, Mistake],
    predict: bool,
    places: int | None,
    markdown: bool,
) -> QuestionData:
    """The role, kind and solution that suit an answer. `as_data` fills in the other fields."""
    if places is not None and (choices or isinstance(answer, bool | Diagram | None)):
        raise Refusal("places is only for an answer that is a number.")
    if mistakes and (predict or answer is None or isinstance(answer, Diagram)):
        raise Refusal("mistakes are only for a number or a choice that is marked.")
    if isinstance(answer, Diagram):
        return answer.question()
    if answer is None and not predict:
        if choices is not None:
            raise Refusal("it has choices, so give the answer too, or else predict=True.")
        return QuestionData("explain", "", "", "", Writing(), "Your teacher will read it.")
    kind: Kind
    unmarked: Kind
    truth: object
    if choices is not None or isinstance(answer, bool):
        kind = choice = _choice(answer, choices, mistakes, markdown)
        unmarked = replace(choice, right=None)
        truth = words_of(written := choice.right_answer())
    else:
        kind = number = _number(answer, mistakes, places)
        # An answer between 0 and 1 may be a mean and not a chance, so no guess is impossible.
        unmarked = replace(number, right=None, least=None, most=None)
        truth, written = number.right, number.written
    if answer is None:
        said = "Your teacher will give the result."
        return QuestionData("predict", "", "", "", unmarked, said)
    said = joined("The answer is ", written, ".")
    if predict:
        return QuestionData("predict", "", "", "", unmarked, said, truth=truth)
    return QuestionData("answer", "", "", "", kind, said)


def _choice(answer: object, choices: Any, mistakes: dict[Any, Mistake], markdown: bool) -> Choice:
    if choices is None:
        options = dict(yes_or_no(bool(answer)).options)
    else:
        labels = [checked_text(as_typed(each), "choice", LONGEST_CHOICE) for each in choices]
        if not 2 <= len({tuple(label.split()) for label in labels}) == len(labels) <= MOST_CHOICES:
            raise Refusal(f"it needs from 2 to {MOST_CHOICES} choices, all different.")
        options = {label: Alternative(_as_a_label(label, markdown)) for label in labels}

    def named(given: object, what: str) -> str:
        typed = as_typed(given)
        alike = [each for each in options if plain_text(each) == plain_text(typed)]
        if typed not in options and len(alike) != 1:
            raise Refusal(f"the {what} {brief(given)} is not {listed(map(repr, options), 'or')}.")
        return typed if typed in options else alike[0]

    is_several = isinstance(answer, list | tuple | set | frozenset)
    right = [
        named(each, "answer")
        for each in several(answer if is_several else [answer], "answer")
        if each is not None
    ]
    if is_several and not right:
        raise Refusal("its answer must have at least one of the choices.")
    for wrong, mistake in mistakes.items():
        if (name := named(wrong, "mistake")) in right:
            raise Refusal(f"the mistake {brief(wrong)} is the right answer.")
        options[name] = options[name]._replace(hint=mistake.hint, mistake=mistake.name)
    return Choice(options, right, is_several)


def _as_a_label(choice: str, markdown: bool) -> str:
    """A choice is one line, so one such as "> 5" or "1. Red" is not taken for a quote or a list."""
    label = _text(choice, "choice", markdown)
    return choice if isinstance(label, Markdown) and label.html.startswith("<div") else label


def _number(answer: object, mistakes: dict[Any, Mistake], places: int | None) -> Number:
    if answer is None:
        return Guess()
    right = _value(answer, "answer")
    slips = {}
    for wrong, mistake in mistakes.items():
        slip = _value(wrong, "mistake")
        if places is None:
            is_right = slip.matches(right.number)
        else:
            is_right = rounded(slip.number, places) == rounded(right.number, places)
        if is_right:
            raise Refusal(f"the mistake {brief(wrong)} would be marked right.")
        slips[slip.number] = mistake
    leeway, written = _leeway(answer, right), _written(answer)
    if places is not None:
        written = f"{float(rounded(right.number, places)):.{places}f}"
    if 0 <= right.number <= 1 and not isinstance(answer, int):
        return Chance(
            right.number, slips, leeway=leeway, places=places, written=written, outcomes=0
        )
    return Number(right.number, slips, leeway=leeway, places=places, written=written)


def _value(given: object, what: str) -> Value:
    if isinstance(given, Rational):
        return Value(Fraction(given), "")
    if isinstance(given := from_numpy(given), float) and isfinite(given):
        digits = Decimal(repr(given)).normalize()
        simple = Fraction(given).limit_denominator(LARGEST_DENOMINATOR)  # 1 / 3 means a third
        if simple != Fraction(digits) and abs(simple - given) < 1e-12:
            return Value(simple, "")
        places = -int(digits.as_tuple().exponent)
        return Value(Fraction(digits), f"{digits:f}", places if places > 0 else None)
    try:
        return read_number(given if isinstance(given, str) else "")
    except Unreadable:
        advice = "Give a number, or list the choices. For an answer in words, leave it out."
        raise Refusal(f"the {what} {brief(given)} can't be marked. {advice}") from None


def _leeway(answer: object, right: Value) -> Fraction:
    """How far the true answer may be from a rounded decimal, or from a computed float."""
    leeway = Fraction(0)
    if right.places and re.fullmatch(r"[-−]?\d+\.\d+%?", right.written):
        figures = len(str(abs(right.number) * 10**right.places))
        if figures >= FEWEST_ROUNDED_FIGURES:
            leeway = Fraction(1, 2 * 10**right.places)
    if isinstance(answer, float) and len(repr(answer)) > LONGEST_TYPED_FLOAT:
        computed = Fraction(answer)
        leeway = max(leeway, abs(computed - right.number) + abs(computed) * FLOAT_ERROR)
    return leeway


def _written(given: object) -> str:
    """A value as the teacher typed it: 2 / 3 gives "2/3", and not "0.6666666666666666"."""
    typed = as_typed(int(given) if isinstance(given, float) and given.is_integer() else given)
    if isinstance(given, float) and isfinite(given) and len(typed) > LONGEST_TYPED_FLOAT:
        meant = _value(given, "answer").number
        return str(meant) if meant.denominator <= LARGEST_DENOMINATOR else typed
    return typed


def _shown(figure: object, alt: str) -> dict[str, Any]:
    """The field of `QuestionData` that shows a figure: `tools` for a widget, or else `figure`."""
    picture: Picture | None
    match figure:
        case None:
            return {}
        case State() | Game():
            picture = picture_of(figure.start() if isinstance(figure, Game) else figure)
        case Picture():
            picture = figure
        case ChanceChart() | BlockMap() | ExactDistribution():
            picture = figure.picture()
        case Diagram() if picture := figure.figure():
            pass
        case Diagram() | LiveWidget():
            return {"tools": [figure]}
        case _:
            picture = picture_from(figure)
    if not picture:
        raise Refusal(
            f"the figure {brief(figure)} can't be shown. Give a PNG or SVG file, a Matplotlib "
            "figure, rules, a position, a board, or a picture such as tp.roll_grid(rules)."
        )
    return {"figure": replace(picture, alt=alt) if alt else picture}
