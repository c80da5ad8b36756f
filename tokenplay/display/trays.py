"""The tray where chance happens: dice or coins, or a bag, pack or spinner beside what it gave."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import ceil, cos, pi, sin
from textwrap import wrap
from typing import Any

from tokenplay.display import palette
from tokenplay.display.counters import card_back, chip, counter, short_names
from tokenplay.display.looks import BAG, CARD, COIN, DIE, Look, contents_in_words
from tokenplay.display.palette import INK, WHITE, colour_named_in, ink_on
from tokenplay.display.picture import Part, Picture, piece
from tokenplay.display.pieces import DICE, DIE_PIECE
from tokenplay.display.shapes import WIDTH, Box, Disc, Path, Point, Shape, Spot, Text
from tokenplay.display.text import counted

SOURCE, POINTER = "source", "pointer"  # pieces: what a draw comes out of, and a spinner's arrow

TALL, MIDDLE, RESULTS_LEFT = 164, (106, 84), 214
MOST_CHIPS, MOST_KINDS, SMALLEST_NAMED_SECTOR = 24, 6, 1 / 24
SECTOR_COLOURS = (palette.LIGHT_SQUARE, palette.LABELLED, palette.TRAIL, palette.WARNING_PALE)
_SACK = (
    (62, 16), (150, 16), (138, 32), (176, 52), (196, 92), (196, 132), (182, 152), (30, 152),
    (16, 132), (16, 92), (36, 52), (74, 32),
)  # fmt: skip


def tray(
    look: Look, results: Sequence[Any], contents: Sequence[Any], caption: str, is_ready: bool
) -> Picture:
    """`results` has None for each face still to come. The tray lights up when a roll is due."""
    if not results:
        return Picture.of(40, [Text(WIDTH / 2, 22, caption, 20)])
    if look in (DIE, COIN):
        parts = [*_ground(92, is_ready), *_results(look, results, 17, 330, 48)]
        return Picture.of(92, [*parts, Text(WIDTH - 18, 48, caption, 20, align="right", room=112)])
    parts = [*_ground(TALL, is_ready), Text(WIDTH - 18, 24, caption, 18, align="right", room=140)]
    if look is BAG:
        parts += _bag(contents)
    elif look is CARD:
        parts += _pack(len(contents))
    else:
        parts += spinner(*MIDDLE, 72, contents, short_names(contents))
        parts += _pointers(results, contents)
    parts += _results(look, results, RESULTS_LEFT, WIDTH - RESULTS_LEFT - 12, 76)
    for number, line in enumerate(_about(look, contents)):
        parts.append(Text(RESULTS_LEFT, 126 + 21 * number, line, 18, align="left", room=250))
    return Picture.of(TALL, parts, f"The {look.holder} has {contents_in_words(contents)}.")


def spinner(
    x: float,
    y: float,
    radius: float,
    faces: Sequence[Any],
    names: dict[Any, str],
    is_blank: bool = False,
) -> Iterator[Shape]:
    """A sector for each different face, as large as its probability, clockwise from the top.

    On paper it is blank, to be coloured in, since colours would print as much the same grey.
    """
    yield Disc(x, y, radius, WHITE, INK, 2)
    for number, (face, (start, share)) in enumerate(_sectors(faces).items()):
        fill = colour_named_in(face) or SECTOR_COLOURS[number % len(SECTOR_COLOURS)]
        fill = WHITE if is_blank else fill
        steps = ceil(share * 60)
        arc = (_around(x, y, radius, start + share * n / steps) for n in range(steps + 1))
        yield Path(((x, y), *arc), fill, INK, 1)
        if share >= SMALLEST_NAMED_SECTOR:
            room = radius * min(0.55, 4.4 * share)
            middle = _around(x, y, radius * 0.72, start + share / 2)
            yield Text(*middle, names[face], radius * 0.27, ink_on(fill), bold=True, room=room)
    for part in range(len(faces)) if len(faces) <= MOST_CHIPS else ():  # marks of the equal parts
        ends = (_around(x, y, radius * reach, part / len(faces)) for reach in (0.92, 1.03))
        yield Path(tuple(ends), None, INK, 1.5)


def _ground(height: int, is_ready: bool) -> list[Part]:
    fill, edge = (palette.LIT, palette.LIT_EDGE) if is_ready else (WHITE, palette.FAINT)
    area = (6, 6, WIDTH - 12, height - 8)
    return [Box(*area, fill, edge, 2, 10), Spot(*area, DICE)]


def _results(
    look: Look, results: Sequence[Any], left: float, width: float, y: float
) -> Iterator[Part]:
    step = min(66 if look in (DIE, COIN) else 80, width / len(results))
    for place, face in enumerate(results):
        centre = left + step * (place + 0.5), y
        yield piece(f"{DIE_PIECE} {place}", centre, counter(look.name, *centre, step - 6, face))


def _about(look: Look, contents: Sequence[Any]) -> list[str]:
    """The contents, or what the spinner's short names stand for."""
    if look not in (BAG, CARD):
        names = short_names(contents).items()
        said = ", ".join(f"{name}: {face}" for face, name in names if name != str(face))
        return wrap(said, 27, max_lines=2, placeholder=" …")
    said = contents_in_words(contents)
    if len(said) > 32 or not contents:
        said = counted(len(contents), "card" if look is CARD else "counter")
    return [f"In the {look.holder}:", said]


def _bag(contents: Sequence[Any]) -> Iterator[Part]:
    sack = [Path(_SACK, palette.DARK_SQUARE, palette.WOOD, 2.5)]
    yield piece(SOURCE, MIDDLE, [*sack, Path(((72, 32), (140, 32)), None, palette.WOOD, 6)])
    names, counts = short_names(contents), Counter(contents)
    if len(contents) <= MOST_CHIPS:
        across = 4 if len(contents) <= 12 else 6
        step = 34 if across == 4 else 25
        for number, face in enumerate(counts.elements()):
            up, right = divmod(number, across)
            x, y = MIDDLE[0] + (right - (across - 1) / 2) * step, 147 - (up + 0.5) * step
            yield from chip(x, y, step * 0.47, names[face], colour_named_in(face) or WHITE)
    elif len(counts) <= MOST_KINDS:
        for number, (face, count) in enumerate(counts.items()):
            x, y = 46 + 80 * (number % 2), 74 + 30 * (number // 2)
            yield from chip(x, y, 14, names[face], colour_named_in(face) or WHITE)
            yield Text(x + 17, y, f"×{count}", 18, align="left", bold=True, room=46)
    else:
        yield Text(MIDDLE[0], 100, f"{len(contents):,}", 40, bold=True)


def _pack(cards: int) -> Iterator[Part]:
    x, y = MIDDLE
    thickness = range(min(cards, 1 + cards // 13, 5))
    backs = [shape for up in thickness for shape in card_back(x + 4 * up, y + 6 - 4 * up, 116)]
    yield piece(SOURCE, MIDDLE, [Box(x - 42, y - 52, 84, 116, None, palette.FAINT, 2, 10), *backs])


def _sectors(faces: Sequence[Any]) -> dict[Any, tuple[float, float]]:
    """Where each face's sector starts, and its size, as shares of a whole turn."""
    sectors, start = {}, 0.0
    for face, count in Counter(faces).items():
        sectors[face] = start, count / len(faces)
        start += count / len(faces)
    return sectors


def _pointers(results: Sequence[Any], faces: Sequence[Any]) -> Iterator[Part]:
    sectors = _sectors(faces)
    for place, face in enumerate(results):
        start, share = sectors.get(face, (0, 0))
        turn = start + share * (place + 1) / (len(results) + 1)
        corners = ((40, 0), (8, 0.25), (14, 0.5), (8, 0.75))
        arrow = tuple(_around(*MIDDLE, reach, turn + offset) for reach, offset in corners)
        # The unseen disc gives the piece square bounds, so that it turns about the hub.
        shapes = Disc(*MIDDLE, 44), Path(arrow, INK, WHITE, 1.5), Disc(*MIDDLE, 3, WHITE)
        yield piece(f"{POINTER} {place}", MIDDLE, shapes)


def _around(x: float, y: float, radius: float, turn: float) -> Point:
    return round(x + radius * sin(2 * pi * turn), 1), round(y - radius * cos(2 * pi * turn), 1)
