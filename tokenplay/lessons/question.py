"""A question is data. The form, the marker and the hand-in all read it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Literal

from tokenplay.display.picture import Picture
from tokenplay.display.progress import Later
from tokenplay.engine.game import State
from tokenplay.engine.view import View
from tokenplay.lessons.kinds import Kind, Text, Verdict
from tokenplay.lessons.reading.typed import Unreadable

Things = Sequence[object]
"""Sentences, pictures, results and widgets, to be shown in order."""


@dataclass(frozen=True)
class Question:
    """Whatever is given as a function is worked out only when a student gets to it."""

    role: Literal["answer", "predict", "explain"]
    key: str
    title: str
    prompt: str
    kind: Kind
    solution: Later[str]  # for a prediction, the result
    hint: str = ""
    figure: State | Picture | None = None
    tools: Later[Things] = ()  # what the student tries out before answering
    when_right: str = ""  # in place of a solution that would answer a later question
    unlocks: Later[Things] = ()
    waits_for: tuple[str, ...] = ()  # exercises that the result or the unlocks would give away
    is_slow: bool = False  # to mark, so its marks are kept and not worked out at every visit

    @property
    def picture(self) -> Picture | None:
        if isinstance(state := self.figure, State):
            board: Picture = state.rules.drawing.board(state, View(lights=False))
            return board
        return state

    def mark(self, text: str) -> Verdict:
        return judged(lambda: self.kind.mark(text)) or Verdict("noted")


def judged(judge: Callable[[], Verdict | None]) -> Verdict | None:
    """A verdict, even where the answer can't be read or breaks a rule of the game."""
    try:
        return judge()
    except Unreadable as error:
        return Verdict("unreadable", str(error))
    except ValueError as error:
        return Verdict("not yet", str(error))


def exercise(key: str, title: str, prompt: str, kind: Kind, **rest: Any) -> Question:
    return Question("answer", key, title, prompt, kind, **rest)


def prediction(key: str, title: str, prompt: str, kind: Kind, **rest: Any) -> Question:
    return Question("predict", key, title, prompt, kind, rest.pop("result"), **rest)


def explanation(key: str, title: str, prompt: str, **rest: Any) -> Question:
    return Question("explain", key, title, prompt, Text(), rest.pop("model"), **rest)


def out_of(outcomes: int, chance: Fraction) -> str:
    """For example "10/36 = 5/18": the count first, because that is what the student found."""
    counted = f"{chance * outcomes}/{outcomes}"
    return counted if counted == str(chance) else f"{counted} = {chance}"
