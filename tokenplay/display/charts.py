"""Small charts, drawn with the same shapes as the boards."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from math import dist
from textwrap import wrap

from tokenplay.display.axes import Axis
from tokenplay.display.palette import FAINT, HOT, INK, SOFT_INK, WHITE, heat
from tokenplay.display.picture import Picture, image
from tokenplay.display.shapes import LETTER_WIDTH, WIDTH, Box, Disc, Path, Point, Shape, Text

SIZE, LINE = 19, 26  # of the letters, and of a line of them
BAND = heat(0.15)


class Chart:
    """A chart, drawn on in its axes' own numbers. `picture` or `html` then gives the result."""

    def __init__(self, title: str, across: Axis, up: Axis, height: int = 200) -> None:
        self._title, self._across, self._up = title, across, up
        self._heading = wrap(title, 38, max_lines=2, placeholder="…")
        widest = max(map(len, up.ticks().values()), default=0)
        self._left, self._right = min(210, 22 + widest * SIZE * LETTER_WIDTH), WIDTH - 34
        self._top = 24 + LINE * (len(self._heading) + (1 if up.label else 0))
        self._bottom = self._top + height
        self._marks: list[Shape] = []
        self._key: dict[str, str] = {}  # each name's look

    @property
    def tallest(self) -> float:
        return self._up.high

    def bars(self, heights: Mapping[float, float], width: float = 1, told: bool = False) -> None:
        """Draw a bar at each value. With `told`, each has its height written above it."""
        for middle, height in heights.items():
            (left, top), (right, _) = (
                self._at(middle + way * width, height) for way in (-0.42, 0.42)
            )
            self._marks.append(Box(left, top, right - left, self._bottom - top, HOT))
            if told:
                room = min((right - left) * 1.15, 60)
                self._marks.append(Text((left + right) / 2, top - 13, f"{height}", SIZE, room=room))

    def line(self, points: Sequence[Point], name: str = "", colour: str = HOT) -> None:
        self._marks.append(Path(tuple(self._at(*point) for point in points), None, colour, 3))
        self._key[name] = "line"

    def dashes(self, start: Point, end: Point, name: str) -> None:
        self._marks += _dashes(self._at(*start), self._at(*end))
        self._key[name] = "dashes"

    def band(self, outline: Sequence[Point], name: str) -> None:
        self._marks.append(Path(tuple(self._at(*point) for point in outline), BAND))
        self._key[name] = "band"

    def dot(self, point: Point, pointing: Point | None = None) -> None:
        """Draw a dot. With `pointing`, such as (1, 0), draw an arrowhead towards the true value."""
        x, y = self._at(*point)
        if pointing:
            right, down = 10 * pointing[0], -10 * pointing[1]
            corners = (x + right, y + down), (x + down, y - right), (x - down, y + right)
            self._marks.append(Path(corners, HOT))
        else:
            self._marks.append(Disc(x, y, 6, HOT))

    def rings(self, points: Sequence[Point], name: str) -> None:
        """Marks that can be seen on top of bars."""
        radius = 5 if len(points) <= 24 else 3
        self._marks += (Disc(*self._at(*point), radius, WHITE, INK, 2) for point in points)
        self._key[name] = "ring"

    def picture(self) -> Picture:
        foot = self._bottom + 8 + (2 * LINE if self._across.label else LINE)
        key = list(self._key_shapes(foot + LINE / 2))
        shapes = [*self._frame(), *self._marks, *key]
        bottom = foot + LINE if key else foot
        return Picture.of(bottom + 6, shapes, f"Chart: {self._title}")

    def html(self) -> str:
        """Charts sit side by side on a laptop, and stack on a phone."""
        style = "display:inline-block;max-width:100%;margin:0 4px 4px 0;vertical-align:top"
        return f'<span style="{style}">{image(self.picture())}</span>'

    def _at(self, across: float, up: float) -> Point:
        x = self._left + self._across.place(across) * (self._right - self._left)
        return round(x, 1), round(self._bottom - self._up.place(up) * (self._bottom - self._top), 1)

    def _frame(self) -> Iterator[Shape]:
        across, up, left, bottom = self._across, self._up, self._left, self._bottom
        for number, words in enumerate(self._heading):
            yield Text(12, 22 + LINE * number, words, 20, align="left", bold=True, room=WIDTH - 20)
        if up.label:
            yield Text(12, self._top - LINE, up.label, SIZE, SOFT_INK, "left", room=WIDTH - 20)
        for value, words in up.ticks().items():
            y = self._at(across.low, value)[1]
            yield Path(((left, y), (self._right, y)), None, FAINT)
            yield Text(left - 8, y, words, SIZE, align="right", room=left - 12)
        for value, words in across.ticks().items():
            x = self._at(value, up.low)[0]
            yield Path(((x, bottom), (x, bottom + 5)), None, INK, 1.5)
            yield Text(min(x, WIDTH - len(words) * SIZE * 0.3), bottom + 19, words, SIZE)
        yield Path(((left, bottom), (self._right, bottom)), None, INK, 1.5)
        if across.label:
            middle = (left + self._right) / 2
            yield Text(middle, bottom + 19 + LINE, across.label, SIZE, SOFT_INK, room=WIDTH - left)

    def _key_shapes(self, y: float) -> Iterator[Shape]:
        x = 12.0
        for name, look in self._key.items():
            if not name:
                continue
            if look == "dashes":
                yield from _dashes((x, y), (x + 26, y))
            elif look == "ring":
                yield Disc(x + 12, y, 5, WHITE, INK, 2)
            else:
                height, colour = (14, BAND) if look == "band" else (3, HOT)
                yield Box(x, y - height / 2, 24, height, colour)
            yield Text(x + 33, y, name, SIZE, align="left")
            x += 47 + len(name) * SIZE * 0.56


def dot_plot(title: str, across: Axis, values: Sequence[float], band: Point | None = None) -> Chart:
    """A dot for each value, with those that are close together in a pile."""
    heights: Counter[int] = Counter()
    dots = []
    for value in sorted(values):
        heights[pile := round(across.place(value) * 40)] += 1
        dots.append((value, heights[pile]))
    top = max(heights.values(), default=0) + 2
    chart = Chart(title, across, Axis("", 0, top, names={}), height=150)
    if band:
        chart.band([(band[0], 0), (band[0], top), (band[1], top), (band[1], 0)], "95% interval")
    for dot in dots:
        chart.dot(dot)
    return chart


def _dashes(start: Point, end: Point) -> Iterator[Shape]:
    steps = 2 * max(1, round(dist(start, end) / 18)) + 1
    (x, y), (right, down) = start, (end[0] - start[0], end[1] - start[1])
    points = [
        (round(x + right * n / steps, 1), round(y + down * n / steps, 1)) for n in range(steps + 1)
    ]
    return (Path((points[n], points[n + 1]), None, INK, 2) for n in range(0, steps, 2))
