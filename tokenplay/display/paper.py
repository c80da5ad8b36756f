"""Pages to print. Each is made of blocks of pictures, and a block is never split."""

from collections.abc import Iterable, Iterator, Sequence
from html import escape
from importlib.util import find_spec
from pathlib import Path
from textwrap import wrap
from unicodedata import east_asian_width

from tokenplay.display.picture import Picture, image
from tokenplay.display.shapes import WIDTH, Text

PAGE_WIDTH, PAGE_HEIGHT = 8.26, 11.0  # inches: as narrow as A4, and as short as Letter
MARGIN = 0.55
PRINTED_WIDTH = PAGE_WIDTH - 2 * MARGIN
ROOM = (PAGE_HEIGHT - 2 * MARGIN) * WIDTH / PRINTED_WIDTH  # a page's height, in a picture's units
LETTERS_IN_A_LINE, INDENT = 98, 18
NO_MATPLOTLIB = "A PDF needs Matplotlib, which is not installed here."

Block = Sequence[Picture]
NEW_PAGE: Block = ()


def can_make_pdfs() -> bool:
    return find_spec("matplotlib") is not None


def as_pdf(title: str, blocks: Iterable[Block]) -> bytes:
    if not can_make_pdfs():
        raise ValueError(f'{NO_MATPLOTLIB} Give a name that ends in ".html", and print that.')
    from tokenplay.display import pdf  # Matplotlib is slow to load

    return pdf.painted(title, paginated(blocks), (PAGE_WIDTH, PAGE_HEIGHT), MARGIN)


def paginated(blocks: Iterable[Block]) -> Iterator[list[Picture]]:
    """Only a block that is longer than a page runs on to the next."""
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


def heading(text: str, size: int = 11) -> Picture:
    words = Text(0, size / 2 + 7, text, size, align="left", bold=True, room=WIDTH)
    return Picture(size + 14, (words,), text)


def lines(number: str, text: str, width: float = WIDTH, scale: float = 1) -> list[Picture]:
    """A paragraph, with its number in the margin."""
    is_wide = any(east_asian_width(letter) == "W" for letter in text)
    letters = int(LETTERS_IN_A_LINE * (width - INDENT) / (WIDTH - INDENT) / scale) // (1 + is_wide)
    wrapped = (line for each in text.splitlines() for line in wrap(each, letters))
    return [
        Picture(
            round(11 * scale),
            (
                Text(0, 5 * scale, "" if place else number, 8.4 * scale, align="left", bold=True),
                Text(INDENT, 5 * scale, line, 8.4 * scale, align="left"),
            ),
            line if place else f"{number} {line}".strip(),
        )
        for place, line in enumerate(wrapped)
    ]


def as_web_page(title: str, blocks: Iterable[Block]) -> bytes:
    """For a browser to print, with whatever fonts the reader's own computer has."""
    style = Path(__file__).with_name("paper.css").read_text(encoding="utf-8")
    pages = "".join(f"<section>{image(*pictures)}</section>" for pictures in paginated(blocks))
    head = f'<!doctype html><meta charset="utf-8"><title>{escape(title)}</title>'
    return f"{head}<style>{style}</style>{pages}".encode(errors="replace")
