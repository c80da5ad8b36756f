"""A game to print and take home: board, rules, pieces and a scoresheet."""

from functools import cached_property
from html import escape
from os import PathLike
from pathlib import Path

from tokenplay.display.paper import NEW_PAGE, NO_MATPLOTLIB, as_pdf, can_make_pdfs, heading, lines
from tokenplay.display.picture import image
from tokenplay.display.shapes import Text
from tokenplay.display.text import download_link
from tokenplay.engine.files import read_path, write_whole
from tokenplay.engine.game import Game, State, starting_state
from tokenplay.engine.view import View

SHORT_RULES = 1000  # letters, which leave room for larger type
_LETTERS_LEFT_OUT = (
    "{} marks letters that no font on this computer has. Install one, or print the "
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
        self._file = type(rules).__name__.lower()
        self._rules = rules.hook_table.rulebook(rules, start)
        self._board = drawing.board(start, View(lights=False))
        extras = {
            "Scoresheet": drawing.scoresheet(start),
            "Pieces to cut out": drawing.cut_outs(start),
        }
        self._extras = {name: picture for name, picture in extras.items() if picture}
        labels = (shape.text for shape in self._board.shapes if isinstance(shape, Text))
        self._text = " ".join([self._title, *self._rules, *labels])

    @cached_property
    def pdf(self) -> bytes:
        scale = 1.3 if len(self._rules) < 10 and len("".join(self._rules)) < SHORT_RULES else 1
        numbered = enumerate(self._rules, 1)
        rules = [line for n, rule in numbered for line in lines(f"{n}.", rule, scale=scale)]
        blocks = [
            [heading(self._title, 16), self._board],
            *[NEW_PAGE] * bool(self._board.spots),  # a board to play on has its own page
            [heading("Rules"), *rules[:1]],
            *([line] for line in rules[1:] + lines("", self._warning())),
            *([heading(name), picture] for name, picture in self._extras.items()),
        ]
        return as_pdf(self._title, blocks)

    def as_page(self) -> bytes:
        """For a browser to print, with whatever fonts the reader's own computer has."""
        rules = "".join(f"<li>{escape(rule)}</li>" for rule in self._rules)
        extras = "".join(f"<h2>{name}</h2>{image(each)}" for name, each in self._extras.items())
        return (
            f'<!doctype html><meta charset="utf-8"><title>{escape(self._title)}</title>'
            f"<style>{_PAGE_STYLE}</style><h1>{escape(self._title)}</h1>{image(self._board)}"
            f"<h2>Rules</h2><ol>{rules}</ol>{extras}"
        ).encode(errors="replace")

    def link_to_page(self, words: str) -> str:
        return download_link(words, f"{self._file}.html", "text/html", self.as_page())

    def _warning(self) -> str:
        if not can_make_pdfs():
            return NO_MATPLOTLIB
        from tokenplay.display.fonts import LEFT_OUT, printable  # they need Matplotlib

        return _LETTERS_LEFT_OUT.format(LEFT_OUT) * (printable(self._text) != self._text)

    def __repr__(self) -> str:
        return f"<A sheet to print, for {self._game!r}> {self._warning()}".strip()

    def _repr_html_(self) -> str:
        page = self.link_to_page("Download it as a web page")
        if not can_make_pdfs():
            return f"<p>{NO_MATPLOTLIB} Your browser can print the sheet. {page}</p>"
        from tokenplay.display.fonts import USUAL, families_for

        link = download_link("Download the sheet", f"{self._file}.pdf", "application/pdf", self.pdf)
        said = f"<p>The game is ready to print and play. {link} {escape(self._warning())}</p>"
        if self._warning() or families_for(self._text) != [USUAL]:
            said += f"<p>Your browser can print every alphabet. {page}</p>"
        return said
