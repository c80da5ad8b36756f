"""A teacher's PNG, JPEG, SVG or Matplotlib figure, as a picture."""

import re
from io import BytesIO
from os import PathLike
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from IPython import display

from tokenplay.display.palette import WHITE
from tokenplay.display.picture import Picture
from tokenplay.display.shapes import WIDTH, Box, Image
from tokenplay.display.text import brief, listed
from tokenplay.refusals import Refusal

SVG, MOST_BYTES, TALLEST = "image/svg+xml", 1_000_000, 560
SVG_NAMESPACE = "http://www.w3.org/2000/svg"
NO_WORDS = "A picture for this question."


def picture_from(given: Any) -> Picture | None:
    """An image as a picture, with any alt text that it holds. Anything else gives None."""
    words = ""
    if hasattr(figure := getattr(given, "figure", given), "savefig"):  # It may be a figure's axes.
        figure.savefig(file := BytesIO(), format="png", dpi=150, bbox_inches="tight")
        given, words = file.getvalue(), _about_a_chart(figure)
    elif isinstance(given, display.Image | display.SVG):
        given, words = given.data, getattr(given, "alt", None) or ""
    if isinstance(given, str) and given.lstrip().startswith("<"):
        given = given.strip().encode()
    elif isinstance(given, str | PathLike):
        given = _read(Path(given))
    if not isinstance(given, bytes):
        return None
    if len(given) > MOST_BYTES:
        raise Refusal(
            f"its picture has {len(given):,} bytes. Shrink it to {MOST_BYTES:,} or fewer."
        )
    is_a_bitmap = given.startswith((b"\x89PNG", b"\xff\xd8"))
    image, title = (_bitmap(given), "") if is_a_bitmap else _drawing(given)
    scale = min(WIDTH / image.width, TALLEST / image.height)
    width, height = image.width * scale, max(1, round(image.height * scale))
    fitted = image._replace(x=(WIDTH - width) / 2, width=width, height=height)
    return Picture(height, (Box(0, 0, WIDTH, height, WHITE), fitted), words or title or NO_WORDS)


def _read(path: Path) -> bytes:
    try:
        return path.expanduser().read_bytes()
    except (OSError, ValueError):
        raise Refusal(
            f"the figure {brief(str(path))} can't be shown, as no such file can be opened. Put a "
            "PNG, JPEG or SVG file beside the notebook, and give its name."
        ) from None


def _bitmap(data: bytes) -> Image:
    """A PNG or a JPEG as a shape. IPython measures it, since the static site has no Pillow."""
    try:
        measured = display.Image(data, retina=True)
    except Exception:  # What it raises depends on where the file is damaged.
        raise Refusal("its picture is damaged. Save it again as a PNG.") from None
    width, height = max(1, measured.width or 1), max(1, measured.height or 1)
    return Image(0, 0, width, height, f"image/{measured.format}", data)


def _drawing(data: bytes) -> tuple[Image, str]:
    """An SVG as a shape, and its title if it has one."""
    try:
        root = ElementTree.fromstring(data)
        if root.tag == "svg":  # Inside a web page it needs no namespace, but as a picture it does.
            root.set("xmlns", SVG_NAMESPACE)
            root = ElementTree.fromstring(data := ElementTree.tostring(root))
    except (ElementTree.ParseError, LookupError, ValueError):
        root = ElementTree.Element("")
    if root.tag != f"{{{SVG_NAMESPACE}}}svg":
        raise Refusal("its figure can't be shown, as it is not a whole PNG, JPEG or SVG picture.")
    size = root.get("viewBox") or f"{root.get('width')} {root.get('height')}"
    lengths = [float(each) for each in re.findall(r"\d*\.?\d+", size)[-2:]]
    if len(lengths) < 2 or not all(lengths):
        raise Refusal("its SVG picture needs a viewBox, or a width and a height.")
    title = " ".join(root.findtext("{*}title", "").split())
    return Image(0, 0, lengths[0], lengths[1], SVG, data), title


def _about_a_chart(figure: Any) -> str:
    labels = [figure.get_suptitle()]
    for axes in figure.axes:
        labels += axes.get_title(), axes.get_xlabel(), axes.get_ylabel()
    return f"A chart: {listed(filter(None, labels))}." if any(labels) else "A chart."
