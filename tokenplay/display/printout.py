"""A document to print, as a PDF or as a web page, and the links that download it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path

from tokenplay.display.look import in_our_look
from tokenplay.display.paper import Block, PrintedLine, gap, lines, paginated
from tokenplay.display.picture import image
from tokenplay.display.shapes import Text
from tokenplay.display.text import as_html, download_link, escape
from tokenplay.refusals import Refusal

NO_MATPLOTLIB = "A PDF needs Matplotlib, which is not installed here."
WEB_PAGE_SUFFIXES = (".html", ".htm")


def can_make_pdfs() -> bool:
    return find_spec("matplotlib") is not None


@dataclass(frozen=True, eq=False)
class Printout:
    """A document to print.

    Matplotlib is slow to load, so the modules that need it are imported only for a PDF.
    """

    title: str
    file_stem: str
    blocks: Sequence[Block]
    web_page_call: str  # the code that prints it as a web page, for a warning to suggest

    def file_for(self, path: Path) -> bytes:
        return self.web_page if path.suffix.lower() in WEB_PAGE_SUFFIXES else self.pdf

    @cached_property
    def pdf(self) -> bytes:
        """The PDF. It ends with any warning about letters, since a script would not show that."""
        if not can_make_pdfs():
            raise Refusal(f'{NO_MATPLOTLIB} Give a name that ends in ".html", and print that.')
        from tokenplay.display import pdf

        blocks = list(self.blocks)
        if self.warning:
            blocks.append([gap(10), *lines("", self.warning)])
        return pdf.painted(self.title, paginated(blocks))

    @cached_property
    def web_page(self) -> bytes:
        """A page for a browser to print, with whatever fonts the reader's own computer has."""
        style = in_our_look(Path(__file__).with_name("paper.css"))
        pages = "".join(map(_as_html, self.blocks))
        head = f'<!doctype html><meta charset="utf-8"><title>{escape(self.title)}</title>'
        return f"{head}<style>{style}</style>{pages}".encode()

    def link_to_pdf(self, label: str) -> str:
        return download_link(label, f"{self.file_stem}.pdf", "application/pdf", self.pdf)

    def link_to_web_page(self, label: str) -> str:
        return download_link(label, f"{self.file_stem}.html", "text/html", self.web_page)

    @cached_property
    def warning(self) -> str:
        """What to say if the PDF leaves out letters."""
        if not can_make_pdfs():
            return ""
        from tokenplay.display import fonts

        if None not in fonts.families_needed(self._texts()):
            return ""
        return (
            f"{fonts.LEFT_OUT} marks letters that no font on this computer has. Install one, or "
            f"print the sheet as a web page: {self.web_page_call}."
        )

    def needs_other_fonts(self) -> bool:
        """Whether the PDF needs more than its usual font, so that a browser may print it better."""
        from tokenplay.display import fonts

        return fonts.families_needed(self._texts()) != {fonts.USUAL}

    def _texts(self) -> list[Text]:
        shapes = (shape for block in self.blocks for picture in block for shape in picture.shapes)
        typeset = (each for block in self.blocks for each in block if isinstance(each, PrintedLine))
        words = [Text(0, 0, each.alt, 0) for each in typeset if each.runs]
        return [*words, *(shape for shape in shapes if isinstance(shape, Text))]


def downloads(summary: str, printouts: Mapping[str, Printout]) -> str:
    """HTML with a link for each printout, by its label, in whichever formats will print well."""
    if not can_make_pdfs():
        return _web_page_links(f"{NO_MATPLOTLIB} {summary} Your browser can print it.", printouts)
    links = " &ensp; ".join(each.link_to_pdf(label) for label, each in printouts.items())
    page = f"<p>{as_html(summary)} {links} {as_html(first_warning(printouts.values()))}</p>"
    if any(each.needs_other_fonts() for each in printouts.values()):
        page += _web_page_links("Your browser can print every alphabet.", printouts)
    return page


def _as_html(block: Block) -> str:
    if not block:
        return "<hr>"  # a new page
    parts = (each.html if isinstance(each, PrintedLine) else image(each) for each in block)
    inside = "".join(parts)
    return f"<section>{inside}</section>" if inside else ""


def _web_page_links(words: str, printouts: Mapping[str, Printout]) -> str:
    links = (each.link_to_web_page(f"{label} as a web page") for label, each in printouts.items())
    return f"<p>{as_html(words)} {' &ensp; '.join(links)}</p>"


def first_warning(printouts: Iterable[Printout]) -> str:
    return next((each.warning for each in printouts if each.warning), "")
