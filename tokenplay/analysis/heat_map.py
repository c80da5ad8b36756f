"""A board coloured by a user's own numbers."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from fractions import Fraction
from math import isfinite
from numbers import Real
from typing import Any

from tokenplay.display import palette
from tokenplay.display.picture import Picture
from tokenplay.display.shapes import WIDTH, Box, Shape, Target, Text
from tokenplay.display.text import brief
from tokenplay.engine.game import Game, State, starting_state
from tokenplay.engine.view import Shade, View
from tokenplay.refusals import Refusal

LEGEND_HEIGHT, SWATCHES = 64, 8


def heat_map(
    start: Game | State, values: Mapping[Any, Any] | Callable[[Any], Any], title: str = ""
) -> Picture:
    """The board, coloured by your own number for each square or space.

    `values` is a dictionary such as {"d4": 3}, or a function of the place. A place that has no
    number, or None, is left plain.
    """
    state = starting_state(start, "tp.heat_map")
    board, view = state.rules.drawing.board, View(lights=False)
    if not (places := [spot.target for spot in board(state, view).spots]):
        raise Refusal(f"{type(state.rules).__name__} has no places to colour. Give it a layout.")
    numbers = _numbers(values, places)
    low, high = min(0, *numbers.values()), max(0, *numbers.values())
    shades = {
        place: Shade(float((number - low) / (high - low or 1)), _label(number))
        for place, number in numbers.items()
    }
    picture = board(state, replace(view, shades=shades))
    said = ", ".join(f"{place}: {shade.label}" for place, shade in shades.items())
    shapes = [*picture.shapes, *_legend(picture.height, str(title), low, high)]
    return Picture.of(picture.height + LEGEND_HEIGHT, shapes, f"{title or 'Heat map'}. {said}.")


def _numbers(values: Any, places: list[Target]) -> dict[Target, Any]:
    if not isinstance(values, Mapping) and not callable(values):
        example = {places[0]: 3}
        raise Refusal(f"values must be a dictionary such as {example}, or a function.")
    by_name, numbers = {str(place): place for place in places}, {}
    if callable(values):
        values = {place: values(place) for place in places}
    for name, value in values.items():
        if (place := by_name.get(str(name).strip().lower())) is None:
            span = f"{places[0]} to {places[-1]}"
            raise Refusal(f"{brief(name)} is not on the board, which goes from {span}.")
        number = value.item() if hasattr(value, "item") else value  # from NumPy
        if isinstance(number, Real) and isfinite(number):
            numbers[place] = number
        elif number is not None:
            raise Refusal(f"The value for {place} must be a number, not {brief(number)}.")
    if not numbers:
        raise Refusal("Give at least one place a number.")
    return numbers


def _label(number: Any) -> str:
    if isinstance(number, Fraction) and len(str(number)) <= 5:
        return str(number)
    return f"{float(number):.0f}" if 100 <= abs(number) < 1e5 else f"{float(number):.3g}"


def _legend(top: int, title: str, low: float, high: float) -> Iterator[Shape]:
    yield Text(WIDTH / 2, top + 17, title, 19, bold=True, room=WIDTH - 24)
    yield Text(92, top + 45, _label(low), 18, align="right", room=86)
    yield Text(WIDTH - 92, top + 45, _label(high), 18, align="left", room=86)
    width = (WIDTH - 200) / SWATCHES
    for number in range(SWATCHES):
        fill = palette.heat(number / (SWATCHES - 1))
        yield Box(100 + number * width, top + 34, width, 22, fill, palette.FAINT)
