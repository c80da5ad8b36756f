"""A game to print and take home: board, rules, pieces and a scoresheet."""

from html import escape
from io import BytesIO
from os import PathLike
from pathlib import Path
from textwrap import wrap
from unicodedata import east_asian_width

from matplotlib import rc_context
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure

from tokenplay.display.fonts import LEFT_OUT, USUAL, families_for, printable
from tokenplay.display.painter import paint
from tokenplay.display.palette import DOT_COLOURS, luminance
from tokenplay.display.picture import Picture, image
from tokenplay.display.shapes import WIDTH, Text
from tokenplay.display.text import download_link
from tokenplay.engine.files import read_path, write_whole
from tokenplay.engine.game import Game, State, starting_state
from tokenplay.engine.view import View

PAGE_WIDTH, PAGE_HEIGHT = 8.26, 11.0  # inches: as narrow as A4, and as short as Letter
MARGIN = 0.55
PRINTED_WIDTH = PAGE_WIDTH - 2 * MARGIN
LETTERS_IN_A_LINE = 98

_LETTERS_LEFT_OUT = (
    f"{LEFT_OUT} marks letters that no font on this computer has. Install one, or print the "
    'sheet as a web page: tp.print_sheet(rules, "game.html").'
)
_PAGE_STYLE = (Path(__file__).parent / "sheet.css").read_text(encoding="utf-8")


def print_sheet(rules: Game | State, path: str | PathLike[str] | None = None) -> "Sheet":
    """Make a PDF with the board, the rules in words, pieces to cut out and a scoresheet.

    It is written to `path`, if there is one, or as a web page if that ends in ".html". In a
    notebook the result is a link to download it.
    """
    sheet = Sheet(starting_state(rules, "tp.print_sheet"))
    if path is not None:
        is_page = read_path(path).suffix.lower() in (".html", ".htm")
        write_whole(path, sheet.as_page() if is_page else sheet.pdf)
    return sheet


class Sheet:
    def __init__(self, start: State) -> None:
        rules, drawing = start.rules, start.rules.drawing
        self._game, self._title = rules, rules.wording.title(rules)
        self._rules = rules.hook_table.rulebook(rules, start)
        self._board = drawing.board(start, View(lights=False))
        extras = {
            "Scoresheet": drawing.scoresheet(start),
            "Pieces to cut out": drawing.cut_outs(start),
        }
        self._extras = {heading: picture for heading, picture in extras.items() if picture}
        labels = (shape.text for shape in self._board.shapes if isinstance(shape, Text))
        self._text = " ".join([self._title, *self._rules, *labels])
        self.pdf = self._as_pdf()

    def _as_pdf(self) -> bytes:
        rules = [line for n, rule in enumerate(self._rules, 1) for line in _lines(f"{n}.", rule)]
        blocks = [
            [_heading(self._title, 16), self._board],
            [_heading("Rules"), *rules[:1]],
            *([line] for line in rules[1:] + _lines("", self._warning())),
            *([_heading(heading), picture] for heading, picture in self._extras.items()),
        ]
        pages: list[Figure] = []
        top = PAGE_HEIGHT
        for block in blocks:
            if top + sum(map(_inches, block)) > PAGE_HEIGHT - MARGIN:
                pages.append(Figure(figsize=(PAGE_WIDTH, PAGE_HEIGHT)))
                top = MARGIN
            for picture in block:
                paint(pages[-1], picture, MARGIN, top, PRINTED_WIDTH, _grey)
                top += _inches(picture)
            if block is blocks[0] and self._board.spots:  # a board to play on has its own page
                top = PAGE_HEIGHT
        file = BytesIO()
        # TrueType, since Type 3 fonts are blurred on screens and some printers refuse them.
        with (
            rc_context({"pdf.fonttype": 42}),
            PdfPages(file, metadata={"Title": self._title}) as pdf,
        ):
            for page in pages:
                pdf.savefig(page)
        return file.getvalue()

    def as_page(self) -> bytes:
        """For a browser to print, with whatever fonts the reader's own computer has."""
        rules = "".join(f"<li>{escape(rule)}</li>" for rule in self._rules)
        extras = "".join(f"<h2>{name}</h2>{image(each)}" for name, each in self._extras.items())
        return (
            f'<!doctype html><meta charset="utf-8"><title>{escape(self._title)}</title>'
            f"<style>{_PAGE_STYLE}</style><h1>{escape(self._title)}</h1>{image(self._board)}"
            f"<h2>Rules</h2><ol>{rules}</ol>{extras}"
        ).encode(errors="replace")

    def _warning(self) -> str:
        return _LETTERS_LEFT_OUT * (printable(self._text) != self._text)

    def __repr__(self) -> str:
        return f"<A sheet to print, for {self._game!r}> {self._warning()}".strip()

    def _repr_html_(self) -> str:
        link = download_link("Download the sheet", "game.pdf", "application/pdf", self.pdf)
        said = f"<p>{link} It has the game, ready to print and play. {escape(self._warning())}</p>"
        if self._warning() or families_for(self._text) != [USUAL]:
            page = download_link(
                "Download it as a web page", "game.html", "text/html", self.as_page()
            )
            said += f"<p>{page} Your browser can print every alphabet.</p>"
        return said


def _inches(picture: Picture) -> float:
    return picture.height * PRINTED_WIDTH / WIDTH


def _heading(text: str, size: int = 11) -> Picture:
    return Picture(
        size + 14, (Text(0, size / 2 + 7, text, size, align="left", bold=True, room=WIDTH),)
    )


def _lines(number: str, rule: str) -> list[Picture]:
    is_wide = any(east_asian_width(letter) == "W" for letter in rule)
    lines = wrap(rule, LETTERS_IN_A_LINE // 2 if is_wide else LETTERS_IN_A_LINE)
    return [
        Picture(
            11,
            (
                Text(0, 5, "" if place else number, 8.4, align="left", bold=True),
                Text(18, 5, line, 8.4, align="left"),
            ),
        )
        for place, line in enumerate(lines)
    ]


def _grey(colour: str) -> str:
    """Pale colours become white to save ink. Dark ones stay dark, so that white text shows."""
    brightness = luminance(colour)
    if brightness > 0.75:
        return "white"
    if colour in DOT_COLOURS:  # none may pass for the black token
        return "0.85"
    return "0.85" if brightness > 0.179 else "0.3" if brightness > 0.02 else "black"
