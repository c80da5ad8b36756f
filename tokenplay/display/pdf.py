"""Paints pages as a PDF, in grey. Only this and its fonts need Matplotlib."""

import logging
import re
from collections.abc import Iterable
from io import BytesIO
from typing import Any
from xml.etree.ElementTree import fromstring, tostring

import numpy as np
import PIL.Image
import resvg_py
from matplotlib import rc_context
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties, findfont
from matplotlib.mathtext import MathTextParser
from matplotlib.patches import Circle, FancyBboxPatch, Patch, Polygon
from matplotlib.textpath import text_to_path
from matplotlib.transforms import Affine2D, Bbox, Transform

from tokenplay.display.fonts import USUAL, as_printed, families_for, printable
from tokenplay.display.images import SVG
from tokenplay.display.palette import DOT_COLOURS, LABELLED, luminance
from tokenplay.display.paper import (
    LETTER,
    MARGIN,
    PAGE_HEIGHT,
    PAGE_WIDTH,
    PRINTED_WIDTH,
    PrintedLine,
)
from tokenplay.display.picture import Picture
from tokenplay.display.shapes import WIDTH, Box, Disc, Image, Path, Text
from tokenplay.display.text import writable
from tokenplay.display.typesetting import Run, run_in_words
from tokenplay.refusals import Refusal

INCHES = PRINTED_WIDTH / WIDTH  # the printed length of one of a picture's units
POINTS = INCHES * 72  # the same length in points
SVG_PIXELS = 1200  # the width at which an SVG picture is turned into pixels

# One of Matplotlib's fonts for formulas has an odd date, which would be reported in red.
logging.getLogger("fontTools.ttLib.tables._h_e_a_d").setLevel(logging.ERROR)


def painted(title: str, pages: Iterable[Iterable[Picture]]) -> bytes:
    file, metadata = BytesIO(), {"Title": writable(title)}
    # TrueType, since Type 3 fonts are blurred on screens and some printers refuse them.
    with rc_context({"pdf.fonttype": 42}), PdfPages(file, metadata=metadata) as pdf:
        for pictures in pages:
            page, top = Figure(figsize=(PAGE_WIDTH, PAGE_HEIGHT)), PAGE_HEIGHT - MARGIN
            for picture in pictures:
                _paint(page, picture, top)
                top -= picture.height * INCHES
            pdf.savefig(page)
    return file.getvalue()


def _paint(page: Figure, picture: Picture, top: float) -> None:
    transform = Affine2D().scale(INCHES, -INCHES).translate(MARGIN, top) + page.dpi_scale_trans
    for order, shape in enumerate(picture.shapes, len(page.artists) + len(page.texts)):
        if isinstance(shape, Text):
            size, text = shape.fitted_size, as_printed(shape)
            page.text(
                shape.x,
                shape.y + 0.36 * size,
                printable(text),
                size=size * POINTS,
                color=_grey(shape.fill),
                weight="bold" if shape.bold else "normal",
                family=families_for(text),
                ha=shape.align,
                transform=transform,
                zorder=order,
                parse_math=False,
            )
        elif isinstance(shape, Image):
            _paint_image(page, shape, transform)
        else:
            patch = _patch(shape)
            patch.set_facecolor(_grey(shape.fill) if shape.fill else "none")
            patch.set_edgecolor(_grey(shape.stroke) if shape.stroke else "none")
            patch.set_linewidth(shape.line * POINTS)
            patch.set_transform(transform)
            patch.set_zorder(order)
            page.add_artist(patch)
    for x, y, runs in picture.runs if isinstance(picture, PrintedLine) else ():
        for run in runs:
            is_math = run.is_formula and _can_typeset(run.text)
            text = _as_mathtext(run.text) if is_math else _as_plain_text(run)
            font = _font_for(run)
            page.text(
                x, y + 0.36 * LETTER, text, font=font, transform=transform, parse_math=is_math
            )
            x += _width(text, font, is_math) / POINTS


def _can_typeset(tex: str) -> bool:
    """Matplotlib knows less of LaTeX than a web page does."""
    try:
        MathTextParser("path").parse(_as_mathtext(tex))
    except ValueError:
        return False
    return True


def _as_mathtext(tex: str) -> str:
    """Fractions are set at full size, and a few commands get the names that Matplotlib knows."""
    names = {"frac": "dfrac", "tfrac": "frac", "dbinom": "binom", "le": "leq", "ge": "geq"}
    renamed = re.sub(r"(?<=\\)[a-z]+", lambda found: names.get(found[0], found[0]), tex)
    return f"${' '.join(renamed.split())}$"


def _as_plain_text(run: Run) -> str:
    return printable(run_in_words(run) if run.is_formula else writable(run.text))


def _font_for(run: Run) -> FontProperties:
    return FontProperties(
        family=families_for(run.text),
        style="italic" if run.is_italic else "normal",
        weight="bold" if run.is_bold else "normal",
        size=LETTER * POINTS,
    )


def _width(text: str, font: FontProperties, is_math: bool) -> float:
    """The width in points. Spaces at the ends leave no ink, so text is measured between bars."""
    measure = text_to_path.get_text_width_height_descent
    if is_math:
        return measure(text, font, ismath=True)[0]
    return measure(f"|{text}|", font, ismath=False)[0] - measure("||", font, ismath=False)[0]


def _paint_image(page: Figure, image: Image, transform: Transform) -> None:
    left, top, right, bottom = image.bounds()
    place = Bbox([(left, bottom), (right, top)]).transformed(transform - page.transFigure)
    axes = page.add_axes(place.bounds, zorder=len(page.artists) + len(page.texts))
    axes.imshow(_pixels(image), aspect="auto", interpolation="none")  # "none" keeps every pixel
    axes.set_axis_off()


def _pixels(image: Image) -> Any:
    data = image.data
    try:
        if image.media_type == SVG:
            fonts = [
                findfont(FontProperties(family=[USUAL], weight=each)) for each in ("normal", "bold")
            ]
            data = resvg_py.svg_to_bytes(
                tostring(fromstring(data), encoding="unicode"),
                width=SVG_PIXELS,
                dpi=96,
                font_files=list(map(str, fonts)),
                font_family=USUAL,
                serif_family=USUAL,
                sans_serif_family=USUAL,
            )
        return np.asarray(PIL.Image.open(BytesIO(data)).convert("RGBA"))
    except (OSError, ValueError) as error:
        raise Refusal(f"A picture can't be printed ({error}). Save it again as a PNG.") from None


def _patch(shape: Box | Disc | Path) -> Patch:
    if isinstance(shape, Disc):
        return Circle((shape.x, shape.y), shape.radius)
    if isinstance(shape, Box):
        style = f"round,pad=0,rounding_size={shape.rounding}" if shape.rounding else "square,pad=0"
        return FancyBboxPatch((shape.x, shape.y), shape.width, shape.height, style)
    return Polygon(shape.points, closed=bool(shape.fill), capstyle="round", joinstyle="round")


def _grey(colour: str) -> str:
    """Pale colours become white to save ink. Dark ones stay dark, so that white text shows."""
    if colour == LABELLED:  # A paler grey would look like one of the board's dark squares.
        return "0.68"
    brightness = luminance(colour)
    if brightness > 0.75:
        return "white"
    if colour in DOT_COLOURS:  # A dark dot would look like the black token.
        return "0.85"
    return "0.85" if brightness > 0.179 else "0.3" if brightness > 0.02 else "black"
