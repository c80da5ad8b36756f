"""One face, drawn as the thing that it is: a die, a counter, a coin, a card or a tile."""

from collections.abc import Iterable, Iterator
from typing import Any

from tokenplay.display import palette
from tokenplay.display.palette import INK, WHITE, colour_named_in, ink_on
from tokenplay.display.pieces import die, writing
from tokenplay.display.shapes import Box, Disc, Path, Shape, Text

GOLD, TILE, CARD_BACK = "#F3D877", "#E8C88E", "#2B4C8C"
RED_SUITS = ("♥", "♦", "hearts", "diamonds")
CARD_SHAPE = 0.72  # its width, as a share of its height


def counter(look: str, x: float, y: float, side: float, face: Any) -> Iterable[Shape]:
    """A face, drawn to fit a square around the point. None is drawn as a face not yet known."""
    colour, text = colour_named_in(face), "?" if face is None else str(face)
    if look == "die":
        return die(x, y, side, face, colour or WHITE)
    if look == "card":
        return card_back(x, y, side) if face is None else _card(x, y, side, text, colour)
    if look == "tile":
        return _tile(x, y, side, text, colour or TILE)
    if look == "coin":
        return _coin(x, y, side, text, colour or GOLD)
    return chip(x, y, side / 2, text, colour or WHITE)


def chip(x: float, y: float, radius: float, text: str, fill: str) -> Iterator[Shape]:
    yield Disc(x, y, radius, fill, INK, max(1, radius / 14))
    yield from writing(x, y, radius * 1.75, text, ink_on(fill), radius * 1.15)


def card_back(x: float, y: float, height: float) -> Iterator[Shape]:
    width = height * CARD_SHAPE
    yield _blank_card(x, y, height, WHITE)
    yield Box(x - width * 0.4, y - height * 0.43, width * 0.8, height * 0.86, CARD_BACK, None, 1, 3)
    corners = (x, y - height / 4), (x + width / 4, y), (x, y + height / 4), (x - width / 4, y)
    yield Path((*corners, corners[0]), None, WHITE, height / 40)


def short_names(faces: Iterable[Any]) -> dict[Any, str]:
    """A name of up to three letters for each face, all different, for a small space."""
    different = list(dict.fromkeys(faces))
    for length in (1, 2, 3):
        names = {face: _short_name(face, length) for face in different}
        if len(set(names.values())) == len(different):
            return names
    return {face: f"#{number}" for number, face in enumerate(different, 1)}


def _short_name(face: Any, length: int) -> str:
    text = str(face)
    return text if isinstance(face, int) or len(text) < 3 else text[:length].capitalize()


def _blank_card(x: float, y: float, height: float, fill: str) -> Shape:
    width = height * CARD_SHAPE
    return Box(x - width / 2, y - height / 2, width, height, fill, INK, height / 40, height / 12)


def _card(x: float, y: float, height: float, text: str, colour: str | None) -> Iterator[Shape]:
    is_red = any(suit in text.lower() for suit in RED_SUITS)
    ink = ink_on(colour) if colour else palette.WARNING if is_red else INK
    yield _blank_card(x, y, height, colour or WHITE)
    yield from writing(x, y, height * CARD_SHAPE * 0.9, text, ink, height * 0.4)
    for way in (-1, 1) if len(text) <= 3 else ():  # the small index in two corners
        corner = x + way * height * 0.2, y + way * height * 0.38
        yield Text(*corner, text, height * 0.15, ink, room=height * 0.28)


def _tile(x: float, y: float, side: float, text: str, fill: str) -> Iterator[Shape]:
    left, top, width = x - side * 0.44, y - side / 2, side * 0.88
    yield Box(left, top, width, side, palette.WOOD, None, 1, side / 10)
    yield Box(left, top, width, side * 0.9, fill, palette.WOOD, side / 36, side / 10)
    yield from writing(x, y - side * 0.05, width * 0.9, text, ink_on(fill), side * 0.55)


def _coin(x: float, y: float, side: float, text: str, fill: str) -> Iterator[Shape]:
    yield Disc(x, y, side / 2, fill, INK, side / 28)
    yield Disc(x, y, side * 0.42, None, palette.TRAIL_EDGE, side / 30)
    yield from writing(x, y, side * 0.74, text, ink_on(fill), side * 0.5)
