"""Paints pictures with Matplotlib, for printing, and turns its charts into images."""

from base64 import b64encode
from collections.abc import Callable
from io import BytesIO

import numpy as np
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.patches import Circle, FancyBboxPatch, Patch, Polygon
from matplotlib.transforms import Affine2D
from PIL import Image

from tokenplay.display.fonts import families_for, printable
from tokenplay.display.picture import Picture
from tokenplay.display.shapes import WIDTH, Box, Disc, Path, Text


def paint(
    figure: Figure,
    picture: Picture,
    left: float,
    top: float,
    width: float,
    recolour: Callable[[str], str] = str,
) -> None:
    """Paint a picture on a figure. The place is in inches, from the top left."""
    inches = width / WIDTH
    points = inches * 72
    place = Affine2D().scale(inches, -inches).translate(left, figure.get_figheight() - top)
    transform = place + figure.dpi_scale_trans
    for order, shape in enumerate(picture.shapes, len(figure.artists) + len(figure.texts)):
        if isinstance(shape, Text):
            size = shape.fitted_size
            figure.text(
                shape.x,
                shape.y + 0.36 * size,
                printable(shape.text),
                size=size * points,
                color=recolour(shape.fill),
                weight="bold" if shape.bold else "normal",
                family=families_for(shape.text),
                ha=shape.align,
                transform=transform,
                zorder=order,
                parse_math=False,
            )
        else:
            patch = _patch(shape)
            patch.set_facecolor(recolour(shape.fill) if shape.fill else "none")
            patch.set_edgecolor(recolour(shape.stroke) if shape.stroke else "none")
            patch.set_linewidth(shape.line * points)
            patch.set_transform(transform)
            patch.set_zorder(order)
            figure.add_artist(patch)


def _patch(shape: Box | Disc | Path) -> Patch:
    if isinstance(shape, Disc):
        return Circle((shape.x, shape.y), shape.radius)
    if isinstance(shape, Box):
        style = f"round,pad=0,rounding_size={shape.rounding}" if shape.rounding else "square,pad=0"
        return FancyBboxPatch((shape.x, shape.y), shape.width, shape.height, style)
    return Polygon(shape.points, closed=bool(shape.fill), capstyle="round", joinstyle="round")


def encode(figure: Figure) -> str:
    """A figure as a PNG in base 64, fine enough for a high-density screen."""
    figure.set_dpi(167)
    canvas, file = FigureCanvasAgg(figure), BytesIO()
    canvas.draw()  # type: ignore[no-untyped-call]
    image = Image.fromarray(np.asarray(canvas.buffer_rgba())).convert("RGB")  # type: ignore[no-untyped-call]
    # With a palette the file is a third of the size, which adds up in a saved notebook.
    image.quantize(method=Image.Quantize.FASTOCTREE).save(file, "png")
    return b64encode(file.getvalue()).decode()
