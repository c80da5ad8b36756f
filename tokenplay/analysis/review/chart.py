"""The first seat's chance of winning, or mean score, step by step."""

from collections.abc import Iterator

from tokenplay.analysis.review.story import Story
from tokenplay.display import palette, pieces
from tokenplay.display.palette import Names
from tokenplay.display.picture import Picture
from tokenplay.display.shapes import WIDTH, Disc, Path, Point, Shape, Spot, Text
from tokenplay.engine.appearance import look_of

LEFT, RIGHT, TOP, BOTTOM, HEIGHT = 58, WIDTH - 14, 42, 142, 178
FOOT = BOTTOM + 21  # the line that has the steps' numbers and the key
MISTAKES_KEY, LUCK_KEY = 166, 294  # how far across the key's two markers are


def chart(story: Story, now: int | None, names: Names) -> Picture:
    """A click is aimed at the nearest step. `now` is the step that is on the board, if any is."""
    width = (RIGHT - LEFT) / max(1, len(story.steps) - 1)
    bounds = story.bounds
    points = [
        (LEFT + number * width, _height_of(outlook.chances[0], bounds))
        for number, outlook in enumerate(story.outlooks)
    ]
    parts: list[Shape | Spot] = [*_ground(points, story), *_markers(points, story)]
    title = f"{names[0]}'s {story.scale.what}"
    if now is not None and now < len(points):
        x, y = points[now]
        parts += [Path(((x, TOP), (x, BOTTOM)), None, palette.INK, 1)]
        parts += [Disc(x, y, 5, palette.TRAIL, palette.INK, 2)]
        title += f": {story.scale.written(story.chances(now)[0])}"
    parts.append(Text(12, 18, title, 19, align="left", bold=True, room=WIDTH - 24))
    for number in range(len(story.steps)):
        parts.append(Spot(LEFT + (number - 0.5) * width, 0, width, HEIGHT, number))
    return Picture.of(HEIGHT, parts, _in_words(story, names))


def _height_of(figure: float, bounds: tuple[int, int]) -> float:
    low, high = bounds
    return BOTTOM - (BOTTOM - TOP) * (figure - low) / (high - low)


def _ground(points: list[Point], story: Story) -> Iterator[Shape]:
    if len(points) > 1:
        under = ((points[0][0], BOTTOM), *points, (points[-1][0], BOTTOM))
        yield Path(under, palette.WARNING_PALE)
    low, high = story.bounds
    for level in (low, (low + high) / 2, high):
        y = _height_of(level, (low, high))
        yield Path(((LEFT, y), (RIGHT, y)), None, palette.FAINT)
        yield Text(LEFT - 6, y, story.scale.written(level), 17, align="right", room=LEFT - 8)
    if len(points) > 1:
        yield Path(tuple(points), None, palette.SEATS[0].colour, 2.5)
    yield Text(LEFT, FOOT, "Step 0", 17, align="left")
    yield Text(RIGHT, FOOT, str(len(story.steps) - 1), 17, align="right")


def _markers(points: list[Point], story: Story) -> Iterator[Shape]:
    """A marker for each thing that the review lists, and a key to them."""
    mistakes = [each for each in story.worst_mistakes() if each.step + 1 < len(points)]
    for mistake in mistakes:
        yield pieces.badge(*points[mistake.step + 1], 6, mistake.player)
    for place, seat in enumerate(sorted({mistake.player for mistake in mistakes}, reverse=True)):
        yield pieces.badge(MISTAKES_KEY - 14 * place, FOOT, 6, seat)
    if mistakes:
        yield Text(MISTAKES_KEY + 11, FOOT, "worst moves", 17, align="left")
    if roll := story.luckiest_roll():
        yield pieces.star(*points[roll.step], 10)
        yield pieces.star(LUCK_KEY, FOOT, 10)
        verb = look_of(story.steps[0].state.rules).verb
        yield Text(LUCK_KEY + 13, FOOT, f"luckiest {verb}", 17, align="left")


def _in_words(story: Story, names: Names) -> str:
    if not (chances := [outlook.chances[0] for outlook in story.outlooks]):
        return ""
    first, low, high, last = map(
        story.scale.written, (chances[0], min(chances), max(chances), chances[-1])
    )
    return (
        f"A chart of {names[0]}'s {story.scale.what}. It starts at {first}, ranges from {low} to "
        f"{high}, and ends at {last}."
    )
