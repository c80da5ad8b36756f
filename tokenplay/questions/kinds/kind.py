"""What a kind of answer can do. Forms, worksheets, hand-ins and the class report all ask it."""

from collections import Counter
from collections.abc import Callable, Sequence
from html import escape
from typing import Any, ClassVar, Literal, NamedTuple

from tokenplay.display.paper import ruled_lines
from tokenplay.display.picture import Picture
from tokenplay.questions import guess_charts
from tokenplay.questions.reading.typed import LONGEST_ANSWER, as_typed

Mark = Literal["right", "not yet", "unreadable", "noted", "waiting"]
Offer = Callable[[dict[str, str]], None]

UNNAMED_MISTAKE = "answered "
"""A mistake that a teacher gave no name is called this, followed by the wrong answer."""


class Verdict(NamedTuple):
    """The result of marking. With no `words`, a wrong answer gets the question's own hint."""

    mark: Mark
    words: str = ""
    mistake: str | None = None
    reading: str = ""  # how the answer was understood
    picture: object = None
    ticks: int = 0  # how many of a task's targets were met


class Mistake(NamedTuple):
    """A wrong answer that can be foreseen: a short name for the teacher, and a hint."""

    name: str
    hint: str


class Meaning(NamedTuple):
    """One of the things that an answer may mean, for the student to choose."""

    label: str
    text: str  # the answer, rewritten so that it means only this


class Preview(NamedTuple):
    """How an answer reads, before it is checked. It never depends on the right answer."""

    readings: Sequence[str] = ()  # one for each of the form's boxes
    question: str = ""  # if there is one, the answer is not recorded until it has been changed
    meanings: Sequence[Meaning] = ()


def not_yet(mistake: Mistake | None, reading: str = "", picture: object = None) -> Verdict:
    name, hint = mistake or (None, "")
    return Verdict("not yet", hint, name, reading, picture)


class Kind:
    """An answer is kept as text and marked from that text, so it can always be marked again.

    A new kind overrides `mark`, and whatever else differs from a few sentences that are typed in
    a box and read by the teacher.
    """

    longest: ClassVar[int] = LONGEST_ANSWER  # characters

    # Reading and marking

    def for_prompt(self, prompt: str) -> "Kind":
        """This kind, with anything that it learns from the wording of its question."""
        return self

    def text_of(self, given: object) -> str:
        """The text to keep, for an answer that is given from Python."""
        return as_typed(given)

    def preview(self, text: str) -> Preview:
        """How the text reads. It is shown only if `input_html` includes `PREVIEW_LINE`."""
        return Preview()

    def check_prediction(self, text: str) -> None:
        """Raise Unreadable if a new prediction should be asked for again."""

    def mark(self, text: str) -> Verdict:
        """Raise Unreadable if the text can't be marked, which doesn't cost the student a try."""
        return Verdict("noted")

    def mark_given(self, given: object) -> Verdict:
        """The verdict on an answer that is given from Python."""
        return self.mark(self.text_of(given))

    # On the form

    input_name: ClassVar[str] = "text"  # which input of js/inputs.js brings the HTML to life
    draws_the_figure: ClassVar[bool] = False  # If the input draws the figure, the form does not.
    is_given_in_a_cell: ClassVar[bool] = False  # If so, it has no Check button and isn't printed.

    def input_html(self, prompt: str) -> str:
        """The controls that take an answer. The prompt is their label for a screen reader."""
        about = f'aria-label="{escape(prompt)}" placeholder="A sentence or two"'
        return f'<textarea rows="3" {about}></textarea>'

    def picked(self, text: str) -> list[str]:
        """The choices or squares to show as picked for an answer, or the boxes to show as wrong."""
        return []

    def drawn(self, text: str | None = None) -> Picture | None:
        """The diagram that is answered on, if any. With no text, it has the right answer."""
        return None

    def follow_tools(
        self, tools: Sequence[object], last_answer: str, offer: Offer
    ) -> Callable[[str], None] | None:
        """If the answer is made in one of the question's tools, `offer` it whenever it changes.

        Returns a callback that offers it again, in reply to a request from the form.
        """
        return None

    # On paper

    prints_the_tools: ClassVar[bool] = True  # as a picture, if the question has no figure

    def room_to_answer(self, width: float, version: int | None) -> list[Picture]:
        """What is printed under the prompt. Each `version` has any choices in its own order."""
        return ruled_lines(3, width)

    def right_answer(self) -> str:
        """The right answer for a worksheet's key, or "" if it can't be said in a few words."""
        return ""

    # In the hand-in

    def shown(self, text: str) -> str:
        """An answer as a teacher reads it."""
        return text

    def is_shown_as_code(self, text: str) -> bool:
        return False

    def shown_mistake(self, name: str) -> str:
        return name

    def remark(self, verdict: Verdict) -> str:
        """What is written beside an attempt."""
        if verdict.mistake:
            return f"{verdict.mark}: {self.shown_mistake(verdict.mistake)}"
        return verdict.mark

    # In the class report

    gives_ticks: ClassVar[bool] = False  # whether its verdicts count the targets that were met
    most_marked: ClassVar[int | None] = None  # of one student's attempts, if marking is slow
    plural: ClassVar[str] = "answers"

    def counted_as(self, text: str) -> str:
        """Wrong answers that give the same text here are counted together."""
        return self.shown(text)

    def is_general_mistake(self, name: str) -> bool:
        """Whether the name means the same in any question, so that it is counted across them."""
        return not name.startswith(UNNAMED_MISTAKE)

    def is_code_to_read(self, text: str) -> bool:
        """Whether the teacher must read this answer, because the report never runs code."""
        return False

    def chart_of_guesses(self, guesses: Sequence[str], truth: Any) -> tuple[Picture, int]:
        """A class's predictions beside the truth, and how many of them the chart shows."""
        return guess_charts.bars(Counter(map(self.shown, guesses)), truth), len(guesses)


class Writing(Kind):
    """An explanation, which the teacher reads."""

    longest = 2000
