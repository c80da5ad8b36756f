"""Paints pictures on a canvas, and says what was clicked."""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from math import ceil, floor

from ipycanvas import Canvas
from ipycanvas.canvas import _CanvasManager

from tokenplay.display.shapes import WIDTH, Bounds, Box, Disc, Path, Picture, Shape, Target, Text
from tokenplay.widgets.controls import column, made
from tokenplay.widgets.queue import Job

SCALE = 2  # canvas pixels to a unit of the picture, so that a high-density screen is sharp
FONT = '"Segoe UI", Roboto, Helvetica, Arial, sans-serif'
MOST_PATCHES = 60
BLANK = Picture(1, ())

OnClick = Callable[[Target], object]

_bounds: Callable[[Shape], Bounds] = lru_cache(maxsize=4096)(lambda shape: shape.bounds())


class Easel:
    """One widget's canvases, which are painted together in one message.

    They have a manager of their own, in place of ipycanvas's global one and its `hold_canvas`. In
    the browser, one failed command stops a manager for good, and here an interrupt leaves it held.
    """

    def __init__(self, post: Callable[[Job], None]) -> None:
        self._post, self._manager = post, _CanvasManager(caching=True)
        self._surfaces: dict[str, tuple[Surface, OnClick | None]] = {}

    def surface(self, name: str, on_click: OnClick | None = None) -> "Surface":
        canvas = made(Canvas, width=WIDTH * SCALE, height=SCALE, _canvas_manager=self._manager)
        surface = Surface(name, canvas)
        # A reloaded page has a blank canvas, because drawing is not part of a widget's state.
        canvas.on_client_ready(lambda: self._post(lambda: self._repaint(surface)))
        self._surfaces[name] = surface, on_click
        return surface

    def paint(self, pictures: Mapping["Surface", Picture]) -> None:
        manager = self._manager
        manager._commands_cache, manager._buffers_cache = [], []  # left over from an interrupt
        # ipycanvas names its target only when that changes, so a reloaded page would have none.
        manager._current_canvas = None
        for surface, picture in pictures.items():
            surface.draw(picture)
        manager.flush()
        for surface, picture in pictures.items():
            surface.painted = picture

    def click(self, name: str, x: float, y: float, width: float, height: float) -> None:
        surface, on_click = self._surfaces[name]
        # A picture keeps its proportions, so it leaves the right of too low a box empty.
        units = max(WIDTH / width, surface.picture.height / height)
        target = surface.picture.target_at(x * units, y * units)
        if on_click and target is not None:
            on_click(target)

    def close(self) -> None:
        self._manager.close()

    def _repaint(self, surface: "Surface") -> None:
        surface.painted = BLANK
        self.paint({surface: surface.picture})


class Surface:
    """A canvas that shows a picture. It repaints only where the picture has changed."""

    def __init__(self, name: str, canvas: Canvas) -> None:
        self.picture = self.painted = BLANK  # what it should show, and what it is known to show
        self.canvas = canvas
        # A focused canvas swallows every key, even Tab. The style sheet keeps the focus off it
        # where the browser can, and elsewhere it lets go, so that the next Tab moves on.
        canvas.on_key_down(lambda *_: canvas.blur())
        self.widget = column([canvas], "surface", name)
        self._styles: dict[str, object] = {}

    def draw(self, picture: Picture) -> None:
        old, self.picture, self.painted = self.painted, picture, BLANK
        changed = set(old.shapes).symmetric_difference(picture.shapes)
        if not changed:
            return
        self.canvas.height = picture.height * SCALE
        patches = _merged(map(_bounds, changed)) if old.height == picture.height else []
        if not 0 < len(patches) <= MOST_PATCHES:
            patches = [(0, 0, WIDTH, picture.height)]
        canvas = self.canvas
        canvas.save()
        canvas.scale(SCALE)
        canvas.begin_path()
        for left, top, right, bottom in patches:
            canvas.rect(left, top, right - left, bottom - top)
        canvas.clip()
        self._styles = {}
        self._style(text_baseline="middle", line_cap="round", line_join="round")
        for shape in picture.shapes:
            left, top, right, bottom = _bounds(shape)
            for patch in patches:
                if left < patch[2] and right > patch[0] and top < patch[3] and bottom > patch[1]:
                    self._paint(shape)
                    break
        canvas.restore()

    def _style(self, **styles: object) -> None:
        for name, value in styles.items():
            if self._styles.get(name) != value:
                self._styles[name] = value
                setattr(self.canvas, name, value)

    def _paint(self, shape: Shape) -> None:
        canvas = self.canvas
        if shape.fill:
            self._style(fill_style=shape.fill)
        if isinstance(shape, Text):
            font = f"{'bold ' * shape.bold}{shape.size:.1f}px {FONT}"
            self._style(font=font, text_align=shape.align)
            canvas.fill_text(shape.text, shape.x, shape.y + shape.size * 0.05, shape.width)
            return
        if shape.stroke:
            self._style(stroke_style=shape.stroke, line_width=shape.line)
        if isinstance(shape, Disc):
            fill, stroke, place = canvas.fill_circle, canvas.stroke_circle, list(shape[:3])
        elif isinstance(shape, Box) and not shape.rounding:
            fill, stroke, place = canvas.fill_rect, canvas.stroke_rect, list(shape[:4])
        else:
            self._trace(shape)
            fill, stroke, place = canvas.fill, canvas.stroke, []
        if shape.fill:
            fill(*place)
        if shape.stroke:
            stroke(*place)

    def _trace(self, shape: Box | Path) -> None:
        canvas = self.canvas
        canvas.begin_path()
        if isinstance(shape, Path):
            for point in shape.points:
                canvas.line_to(*point)
        else:
            left, top, right, bottom = (
                shape.x,
                shape.y,
                shape.x + shape.width,
                shape.y + shape.height,
            )
            corners = [(right, top), (right, bottom), (left, bottom), (left, top)]
            canvas.move_to(left + shape.rounding, top)
            for corner, onward in zip(corners, corners[1:] + corners[:1], strict=True):
                canvas.arc_to(*corner, *onward, shape.rounding)
        if shape.fill or isinstance(shape, Box):
            canvas.close_path()


def _merged(areas: Iterable[Bounds]) -> list[Bounds]:
    """Whole-pixel patches that cover the areas, leaving out any that is inside another."""
    patches: list[Bounds] = []
    snapped = {(floor(a), floor(b), ceil(c), ceil(d)) for a, b, c, d in areas}
    for area in sorted(snapped, key=lambda a: (a[0] - a[2]) * (a[3] - a[1])):
        left, top, right, bottom = area
        if not any(a <= left and b <= top and c >= right and d >= bottom for a, b, c, d in patches):
            patches.append(area)
    return patches
