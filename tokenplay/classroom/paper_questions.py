"""How a question and its answer look on paper."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from tokenplay.diagrams.tool import Tool
from tokenplay.display.markdown import joined
from tokenplay.display.palette import INK
from tokenplay.display.paper import INDENT, gap, lines
from tokenplay.display.paper_markdown import typeset_lines
from tokenplay.display.picture import Picture
from tokenplay.display.progress import worked_out
from tokenplay.display.shapes import WIDTH, Box, Shape, Text, placed
from tokenplay.display.text import counted
from tokenplay.engine.distribution import ChanceChart
from tokenplay.engine.game import State
from tokenplay.questions.controls import picture_of
from tokenplay.questions.notes import Table
from tokenplay.questions.question import QuestionData, Things

FIGURE, DIAGRAM, TO_PLAY_ON, GAP = 135, 205, 240, 12  # widths
WIDE = 390  # A picture that is less tall than this is given more of the page's width.
TALLEST = 430  # A taller picture is shrunk, so that its question fits on a page.
_IN_PLACE_OF_AN_ANSWER = {"predict": "Not marked.", "explain": "A model answer:"}
_HEADS = {"predict": "Predict, before you read on. ", "explain": "Explain. "}


class Numbered(NamedTuple):
    """A question in its place on one paper."""

    number: int
    letter: str  # such as "(b)", if it is a part
    question: QuestionData
    shows_marks: bool

    @property
    def margin(self) -> str:
        return f"{self.number}." if self.letter in ("", "(a)") else ""

    @property
    def head(self) -> str:
        return f"{self.letter} " if self.letter else ""

    @property
    def marks(self) -> str:
        worth = self.question.worth
        return f" [{counted(worth, 'mark')}]" if worth and self.shows_marks else ""


def asked(here: Numbered, story: Things, version: int | None) -> list[Picture]:
    """A question as it is printed, after its story. Each `version` reorders its choices."""
    question, told = here.question, [line for thing in story for line in _told(thing)]
    head = "Challenge. " if question.track == "challenge" else _HEADS.get(question.role, "")
    if question.role == "explain" and (question.is_by_a_teacher or here.shows_marks):
        head = ""  # In a test or a teacher's own question, the prompt says what is wanted.
    prompt = joined(here.head, head, question.paper_prompt or question.prompt, here.marks)
    figures, kind = list(_figures(question)), question.kind
    if diagram := kind.drawn(""):
        pair = _across([*((each, DIAGRAM) for each in figures), (diagram, DIAGRAM)])
        return [*told, *typeset_lines(here.margin, prompt), gap(5), pair, gap(14)]
    if question.is_by_a_teacher:  # Its figure may have small print, so that goes under the prompt.
        under = [
            _across([(each, TO_PLAY_ON if each.height < WIDE else DIAGRAM)]) for each in figures[:1]
        ]
        words = typeset_lines(here.margin, prompt)
        return [*told, *words, gap(3), *under, *kind.room_to_answer(WIDTH, version), gap(14)]
    figures = figures[:1]
    width = WIDTH - (FIGURE + GAP) * len(figures)
    words = [*lines(here.margin, prompt, width), *kind.room_to_answer(width, version)]
    return [*told, _beside(words, figures), gap(14)]


def answered(here: Numbered, label: str) -> list[Picture]:
    """A question's entry in the key. `label` is its heading on the screen, if it has one."""
    question = here.question
    title = question.prompt if question.is_by_a_teacher else question.title
    on_screen = f" ({label} on screen)" if label else ""
    stop = "" if (title + on_screen).endswith((".", "?", "!", "…")) else "."
    parts = [here.head, title, on_screen, stop, here.marks]
    right, solution = question.kind.right_answer(), worked_out(question.solution)
    has_no_result = question.truth is None and not question.kind.drawn() and not right
    if question.is_by_a_teacher and has_no_result and not question.offers_solution:
        parts.append(" Not marked." if question.role == "predict" else " Mark it yourself.")
    else:
        between = "\n" if question.is_by_a_teacher else " "
        answer = (
            ["Answer: ", right, "."] if right else [_IN_PLACE_OF_AN_ANSWER.get(question.role, "")]
        )
        parts += [between, *answer]
        if solution != f"The answer is {right}.":
            parts += "\n", solution
    printed = typeset_lines(here.margin, joined(*parts))
    if drawn := question.kind.drawn():
        printed += [gap(3), _across([(drawn, FIGURE)])]
    return [*printed, gap(8)]


def _figures(question: QuestionData) -> Iterator[Picture]:
    """A question's own figure, or else pictures of the tools that it has on the screen."""
    if question.picture:
        yield question.picture
    elif not callable(question.on_paper):  # a function there has already printed the tools' results
        tools = worked_out(question.tools) if question.kind.prints_the_tools else ()
        for tool in tools:
            if isinstance(tool, ChanceChart):
                yield tool.picture()
            elif isinstance(tool, Tool):
                yield from tool.pictures()
            elif hasattr(tool, "still_pictures"):
                yield tool.still_pictures()[0]


def _told(thing: object) -> list[Picture]:
    """One item of a story as it is printed: a picture, a position, a table or some words."""
    if isinstance(thing, Picture):
        return [_across([(thing, FIGURE)]), gap(8)]
    if isinstance(thing, State):
        return [_across([(picture_of(thing), TO_PLAY_ON)]), gap(8)]
    if isinstance(thing, Table):
        width = (WIDTH - INDENT) / max(3, len(thing.headers))
        return [
            *(
                _table_row(cells, width, cells is thing.headers)
                for cells in (thing.headers, *thing.rows)
            ),
            gap(8),
        ]
    rule = Box(INDENT - 8, 0, 2, 11, INK)
    marked = [Picture(11, (rule, *each.shapes), each.alt) for each in lines("", str(thing))]
    return [*marked, gap(8)]


def _table_row(cells: Sequence[str], width: float, is_head: bool) -> Picture:
    shapes = (
        Text(
            INDENT + width * n,
            6,
            cell,
            8.4,
            align="left",
            bold=is_head,
            room=width * (2 if n == len(cells) - 1 < 2 else 1),
        )
        for n, cell in enumerate(cells)
    )
    return Picture(13, tuple(shapes), ", ".join(cells))


def _across(pictures: Iterable[tuple[Picture, int]], left: float = INDENT) -> Picture:
    """Pictures in a row, each shrunk to its width."""
    shapes: list[Shape] = []
    height, alts = 0, []
    for picture, widest in pictures:
        width = min(widest, TALLEST * WIDTH / picture.height)
        shapes += (placed(shape, left, 0, width / WIDTH) for shape in picture.shapes)
        height, left = max(height, round(picture.height * width / WIDTH) + 1), left + width + GAP
        alts.append(picture.alt)
    return Picture(height, tuple(shapes), " ".join(alts))


def _beside(words: Sequence[Picture], figures: Sequence[Picture]) -> Picture:
    """The lines of words on the left, and the figures on the right."""
    left = gap(0)
    for line in words:
        left = left.with_below(line)
    right = _across([(each, FIGURE) for each in figures], WIDTH - FIGURE)
    height = max(left.height, right.height)
    return Picture(height, (*left.shapes, *right.shapes), f"{left.alt} {right.alt}".strip())
