"""The odds of the next roll, for a game that has no picture of its own for them."""

from collections import Counter, defaultdict
from fractions import Fraction
from typing import Any

from tokenplay.display import palette
from tokenplay.display.looks import DIE, Look
from tokenplay.display.picture import Picture
from tokenplay.display.shapes import WIDTH, Box, Shape, Text
from tokenplay.display.text import listed, shortened
from tokenplay.engine.dice import Dice, shown

MOST_ROWS = 8


def odds_picture(dice: Dice, look: Look) -> Picture:
    if not dice.faces:
        return Picture.of(40, [Text(WIDTH / 2, 22, f"There is nothing to {look.verb}.", 19)])
    has_few_faces = len(set(dice.faces)) <= MOST_ROWS
    if isinstance(dice.faces[0], str) or (look is not DIE and dice.number == 1 and has_few_faces):
        return _rows(dice, look)
    totals = defaultdict[int, float](float)
    for roll, chance in dice.weights:
        totals[sum(shown(roll))] += chance
    what = "total" if dice.number > 1 else "face" if look is DIE else "number"
    return _bars(what, dict(sorted(totals.items())))


def _rows(dice: Dice, look: Look) -> Picture:
    """A bar for each face. If there are many, those that are equally likely share a bar."""
    counts: dict[Any, int] = dict(Counter(dice.faces).most_common())
    if len(counts) > MOST_ROWS:
        alike = Counter(counts.values())
        counts = {
            face if alike[count] == 1 else f"each of {alike[count]}": count
            for face, count in counts.items()
        }
    title, total = f"The chances for one {look.verb}", len(dice.faces)
    shapes: list[Shape] = [Text(12, 18, title, 19, align="left", bold=True)]
    rows = list(counts.items())[:MOST_ROWS]
    for number, (face, count) in enumerate(rows):
        y, fill = 50 + 30 * number, palette.colour_named_in(face) or palette.HOT
        shapes.append(Text(140, y, shortened(str(face), 16), 19, align="right", room=132))
        shapes.append(Box(148, y - 11, 180 * count / total, 22, fill, palette.INK))
        figure = f"{count}/{total} ({count / total:.0%})"
        shapes.append(Text(156 + 180 * count / total, y, figure, 19, align="left", room=140))
    said = listed(f"{Fraction(count, total)} for {face}" for face, count in counts.items())
    return Picture.of(42 + 30 * len(rows), shapes, f"{title} are {said}.")


def _bars(what: str, chances: dict[int, float]) -> Picture:
    step, most = min(76, (WIDTH - 24) / len(chances)), max(chances.values())
    shapes: list[Shape] = [Text(12, 18, f"The chance of each {what}", 19, align="left", bold=True)]
    for number, (total, chance) in enumerate(chances.items()):
        x, height = WIDTH / 2 + (number - (len(chances) - 1) / 2) * step, 70 * chance / most
        shapes.append(Box(x - step * 0.4, 130 - height, step * 0.8, height, palette.HOT))
        if step > 36:
            shapes.append(Text(x, 118 - height, f"{chance:.0%}", 16, room=step))
        if number % (1 + int(26 // step)) == 0:
            shapes.append(Text(x, 144, str(total), 17, bold=True))
    said = listed(f"{chance:.1%} for {total}" for total, chance in chances.items())
    return Picture.of(160, shapes, f"The chance of each {what} is {said}.")
