"""Answers that are picked from a list: one or several choices, or some faces of a die."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from html import escape
from itertools import groupby
from typing import Any, NamedTuple

from tokenplay.display.markdown import Markdown, html_of, joined, words_of
from tokenplay.display.palette import INK
from tokenplay.display.paper import INDENT, gap, lines
from tokenplay.display.picture import Picture
from tokenplay.display.progress import Later, worked_out
from tokenplay.display.shapes import Box, Shape, Text, placed
from tokenplay.display.text import listed
from tokenplay.questions import guess_charts
from tokenplay.questions.kinds.kind import Kind, Mistake, Verdict, not_yet
from tokenplay.questions.reading import words
from tokenplay.questions.reading.typed import Unreadable, plain_text
from tokenplay.questions.shuffling import in_version_order

FACES = "123456"
TICK_ONE, TICK_ALL = "Tick one.", "Tick all that apply."
_ABOUT_THE_OTHERS = re.compile(r"\b(above|below|these|both|neither|none|all)\b", re.IGNORECASE)


class Alternative(NamedTuple):
    """One choice. `pattern` has the ways to name it in words, and `hint` is for a slip over it."""

    label: str
    pattern: str = ""
    hint: str = ""
    mistake: str = ""  # the slip's name


@dataclass(frozen=True)
class Choice(Kind):
    """One or several of some alternatives. With no `right` answer, it is a prediction."""

    longest = 2000
    input_name = "choices"

    options: Mapping[str, Alternative]
    right: Later[Collection[str]] | None = None
    takes_several: bool = False

    @classmethod
    def among(cls, *labels: str) -> "Choice":
        return cls({label: Alternative(label) for label in labels})

    def mark(self, text: str) -> Verdict:
        if self.right is None:
            return Verdict("noted")
        given, right = self._read(text), worked_out(self.right)
        reading = self._labels(given)
        slips = [("chose", name) for name in given if name not in right]
        slips += [("left out", name) for name in right if name not in given]
        if not slips:
            return Verdict("right", reading=reading)
        how, name = slips[0]
        option = self.options[name]
        return not_yet(Mistake(option.mistake or f"{how} {name}", option.hint), reading)

    def picked(self, text: str) -> list[str]:
        try:
            return self._read(text)
        except Unreadable:
            return []

    def input_html(self, prompt: str) -> str:
        labels = {name: option.label for name, option in self.options.items()}
        return _boxes_to_tick(labels, self.takes_several, prompt)

    def room_to_answer(self, width: float, version: int | None) -> list[Picture]:
        labels = [option.label for option in self.options.values()]
        if version is not None:
            labels = _reordered(labels, version)
        printed = [line for label in labels for line in _printed_choice(label, width)]
        return [*lines("", TICK_ALL if self.takes_several else TICK_ONE, width), *printed]

    def right_answer(self) -> str:
        return "" if self.right is None else self._labels(worked_out(self.right))

    def shown(self, text: str) -> str:
        """The form stores short names, such as "own". A student's own words stay as they are."""
        names = self.picked(text)
        return self._labels(names) if names and text == ", ".join(names) else text

    def shown_mistake(self, name: str) -> str:
        """For example "left out “Not on own”", for the mistake that is named "left out own"."""
        for short_name, option in self.options.items():
            for slip in ("chose", "left out"):
                if name == f"{slip} {short_name}":
                    return f"{slip} “{words_of(option.label)}”"
        return name

    def counted_as(self, text: str) -> str:
        return words_of(self._labels(self.picked(text)))

    def is_general_mistake(self, name: str) -> bool:
        """A name such as "chose “Yes”" means nothing without its question."""
        return False

    def chart_of_guesses(self, guesses: Sequence[str], truth: Any) -> tuple[Picture, int]:
        picks = [picked for guess in guesses if (picked := self.picked(guess))]
        votes = Counter(name for picked in picks for name in picked)
        counts = {words_of(option.label): votes[name] for name, option in self.options.items()}
        return guess_charts.bars(counts, truth), len(picks)

    def _labels(self, names: Iterable[str]) -> str:
        labels = [self.options[name].label for name in names]
        if not any(isinstance(label, Markdown) for label in labels):
            return listed(labels)
        return joined(*[part for label in labels for part in (", ", label)][1:])

    def _read(self, text: str) -> list[str]:
        given = words.exactly_named(text, self.options)
        if not given:
            patterns = {
                name: option.pattern or re.escape(plain_text(name))
                for name, option in self.options.items()
            }
            given = words.read_choices(text, patterns)
        if len(given) > 1 and not self.takes_several:
            raise Unreadable("That names more than one. Which is your answer?")
        return given


def yes_or_no(is_yes: bool, yes: str = "", no: str = "") -> Choice:
    """`yes` and `no` are patterns for other ways to say each."""
    options = {
        "yes": Alternative("Yes", "|".join(filter(None, [words.YES, yes]))),
        "no": Alternative("No", "|".join(filter(None, [words.NO, no]))),
    }
    return Choice(options, ["yes" if is_yes else "no"])


@dataclass(frozen=True)
class Faces(Kind):
    """Some faces of a die."""

    input_name = "choices"

    right: Collection[int]
    mistakes: Mapping[tuple[int, ...], Mistake] = field(default_factory=dict)

    def mark(self, text: str) -> Verdict:
        given = tuple(sorted(words.read_faces(text)))
        if set(given) == set(self.right):
            return Verdict("right", reading=listed(given))
        return not_yet(self.mistakes.get(given), listed(given))

    def picked(self, text: str) -> list[str]:
        return re.findall(r"\d+", text)

    def input_html(self, prompt: str) -> str:
        return _boxes_to_tick({face: face for face in FACES}, True, prompt)

    def room_to_answer(self, width: float, version: int | None) -> list[Picture]:
        shapes: list[Shape] = []
        for place, face in enumerate(FACES):
            x = INDENT + 42 * place
            shapes += _printed_box(x, 10), Text(x + 14, 14, face, 8.4, align="left")
        return [*lines("", TICK_ALL, width), Picture(24, tuple(shapes))]

    def right_answer(self) -> str:
        return listed(self.right)


def _boxes_to_tick(labels: Mapping[str, str], several: bool, prompt: str) -> str:
    kind, role = ("checkbox", "group") if several else ("radio", "radiogroup")
    boxes = "".join(
        f'<label><input type="{kind}" value="{escape(name)}"{_name_for_a_reader(label)}>'
        f"<span>{html_of(label)}</span></label>"
        for name, label in labels.items()
    )
    advice = f"<p>{TICK_ALL}</p>" if several and "tick" not in prompt.lower() else ""
    return (
        advice
        + f'<div class="tp-choices" role="{role}" aria-label="{escape(prompt)}">{boxes}</div>'
    )


def _name_for_a_reader(label: str) -> str:
    """An aria-label for a typeset choice, since a screen reader may not read its formula."""
    return f' aria-label="{escape(label.words)}"' if isinstance(label, Markdown) else ""


def _reordered(labels: Sequence[str], version: int) -> list[str]:
    """A choice such as "Both of the above" stays in its place, and no other moves past it."""
    runs = groupby(labels, lambda label: bool(_ABOUT_THE_OTHERS.search(label)))
    return [
        label
        for stays, run in runs
        for label in (run if stays else in_version_order(list(run), version))
    ]


def _printed_choice(label: str, width: float) -> Iterator[Picture]:
    yield gap(5)
    if isinstance(label, Markdown):
        from tokenplay.display.paper_markdown import typeset_lines  # It is slow to load.

        yield from typeset_lines("", joined("☐  ", label))[:-1]
        return
    for place, line in enumerate(lines("", label, width - 14)):
        box = [] if place else [_printed_box(INDENT, 1)]
        yield Picture(line.height, (*box, *(placed(each, 14, 0) for each in line.shapes)), line.alt)


def _printed_box(x: float, y: float) -> Box:
    return Box(x, y, 8, 8, None, INK, 0.6)
