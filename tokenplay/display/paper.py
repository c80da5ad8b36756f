"""The layout of printed pages. Each is made of blocks of pictures, and a block is never split."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from textwrap import wrap
from typing import Any, NamedTuple
from unicodedata import east_asian_width

from tokenplay.display.palette import INK
from tokenplay.display.picture import Picture
from tokenplay.display.shapes import WIDTH, Box, Text
from tokenplay.display.text import as_html, escape

PAGE_WIDTH, PAGE_HEIGHT = 8.26, 11.0  # inches: as narrow as A4, and as short as Letter
MARGIN = 0.55
PRINTED_WIDTH = PAGE_WIDTH - 2 * MARGIN
ROOM = (PAGE_HEIGHT - 2 * MARGIN) * WIDTH / PRINTED_WIDTH  # a page's height, in a picture's units
LETTER, LETTERS_IN_A_LINE, INDENT = 8.4, 98, 18
SUBHEADING = 11  # the size of its letters
WRITING_LINE = 20  # the height of a line to write on

Block = Sequence[Picture]
NEW_PAGE: Block = ()


class PlacedRuns(NamedTuple):
    """Words and formulas, each set where the last one ends. Only a painter can measure them."""

    x: float
    y: float
    runs: Sequence[Any]  # of typesetting.Run


@dataclass(frozen=True, repr=False)
class PrintedLine(Picture):
    """A line of print. A web page shows its `html`, so that the browser can lay out any script.

    A paragraph's first line has the HTML for all of it.
    """

    html: str = ""
    runs: tuple[PlacedRuns, ...] = ()


def paginated(blocks: Iterable[Block]) -> Iterator[list[Picture]]:
    """Divide blocks into pages. Only a block that is longer than a page is split."""
    page: list[Picture] = []
    for block in blocks:
        for piece in [block] if height_of(block) <= ROOM else ([each] for each in block):
            if page and (not piece or height_of([*page, *piece]) > ROOM):
                yield page
                page = []
            page += piece
    if page:
        yield page


def height_of(pictures: Iterable[Picture]) -> int:
    return sum(picture.height for picture in pictures)


def gap(height: int) -> Picture:
    return Picture(height, ())


def ruled_lines(count: int, width: float) -> list[Picture]:
    return [Picture(WRITING_LINE, (Box(INDENT, 18, width - INDENT, 0.4, INK),))] * count


def heading(text: str, size: int = SUBHEADING) -> Picture:
    words = Text(0, size / 2 + 7, text, size, align="left", bold=True, room=WIDTH)
    tag = "h1" if size > SUBHEADING else "h2"
    return PrintedLine(size + 14, (words,), text, html=f"<{tag}>{escape(text)}</{tag}>")


def lines(number: str, text: str, width: float = WIDTH, scale: float = 1) -> list[Picture]:
    """A paragraph, with its number in the margin."""
    is_wide = any(east_asian_width(letter) == "W" for letter in text)
    letters = int(LETTERS_IN_A_LINE * (width - INDENT) / (WIDTH - INDENT) / scale)
    if is_wide:
        letters //= 2
    wrapped = (line for each in text.splitlines() for line in wrap(each, letters))
    paragraph = f"<p><b>{escape(number)}</b> <span>{as_html(text)}</span></p>"
    return [
        PrintedLine(
            round(11 * scale),
            (
                Text(
                    0, 5 * scale, "" if place else number, LETTER * scale, align="left", bold=True
                ),
                Text(INDENT, 5 * scale, line, LETTER * scale, align="left"),
            ),
            line if place else f"{number} {line}".strip(),
            html="" if place else paragraph,
        )
        for place, line in enumerate(wrapped)
    ]
