"""Finds fonts for letters that Matplotlib's own lacks, such as Chinese, Hindi and Thai."""

import re
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from itertools import groupby
from pathlib import Path

from matplotlib.font_manager import FontEntry, findfont, findSystemFonts, fontManager
from matplotlib.ft2font import FT2Font

from tokenplay.display.shapes import Text
from tokenplay.display.text import writable

USUAL = "DejaVu Sans"
LEFT_OUT = "[…]"


def as_printed(shape: Text) -> str:
    """A shape's text on one line, as a browser shows it. No font has a letter for a tab."""
    return re.sub(r"[\t\n\r]", " ", writable(shape.text))


def families_needed(shapes: Iterable[Text]) -> set[str | None]:
    """The fonts that these texts need. The set includes None if some letter has no font here."""
    return {_family_with(letter) for shape in shapes for letter in as_printed(shape)}


def families_for(text: str) -> list[str]:
    return list(dict.fromkeys([USUAL, *filter(None, map(_family_with, text))]))


def printable(text: str) -> str:
    """The text, with a mark in place of each run of letters that no font here has."""
    runs = groupby(text, lambda letter: bool(_family_with(letter)))
    return "".join("".join(run) if has_font else LEFT_OUT for has_font, run in runs)


@cache
def _family_with(letter: str) -> str | None:
    if letter.isascii() or _font(findfont(USUAL)).get_char_index(ord(letter)):
        return USUAL
    for file in _installed():
        with suppress(OSError, RuntimeError):  # not every font can be read
            if (font := _font(file)).scalable and font.get_char_index(ord(letter)):
                return _registered(file)
    return None


@cache
def _installed() -> list[str]:
    """This computer's font files, with the plain styles first.

    They are looked up afresh, since Matplotlib's own list dates from its first run.
    """
    files = [file for file in findSystemFonts() if "lastresort" not in file.lower()]
    return sorted(files, key=lambda file: (len(Path(file).stem.removesuffix("-Regular")), file))


@cache
def _font(file: str) -> FT2Font:
    return FT2Font(file)


@cache
def _registered(file: str) -> str:
    """Add a font file to Matplotlib, and return its family's name.

    It is added in both weights, or Matplotlib would warn about the one that it lacks.
    """
    family = f"tokenplay {Path(file).stem}"
    fontManager.ttflist += [
        FontEntry(file, name=family, weight=w, size="scalable") for w in (400, 700)
    ]
    return family
