"""“Red is blocked” and “Blue is blocked” on one roll, as a two-way table and as a tree."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import product
from typing import Any

from tokenplay.diagrams.cards import Unrecorded
from tokenplay.diagrams.counts import Counts, CountsDiagram
from tokenplay.diagrams.tool import Tool
from tokenplay.diagrams.tree_diagram import ADDED
from tokenplay.display import palette
from tokenplay.display.picture import Picture
from tokenplay.display.shapes import WIDTH, Box, Path, Shape, Spot, Text
from tokenplay.display.text import counted, listed
from tokenplay.games.blocking.odds import about_to_roll, blocking_faces
from tokenplay.questions.kinds import Blank, Blanks, Chance, Count, Mistake
from tokenplay.questions.question import QuestionData, Things, exercise

COUNT_THE_FACES = (
    "Try each face, and count the faces that belong in this box. Write that number, not a fraction "
    "or a list."
)
PATHS = 364  # how far across the last column of boxes is
Event = bool | None  # blocked, not blocked, or either

SWAPPED = Mistake("swapped the players", "That is the other player's total. Red has the rows.")
IGNORED_THE_NEWS = Mistake(
    "ignored the news",
    "That is the probability before you know about Blue. Which faces are still possible?",
)
ALL_THE_FACES = Mistake(
    "divided by all the faces", "Divide by the faces that are still possible, not by all of them."
)
ASSUMED_INDEPENDENCE = Mistake(
    "assumed independence",
    "P(A) × P(B) gives P(A and B) only for independent events. There is one roll here.",
)


def two_way_table(start: Any, filled: bool = False) -> Tool | CountsDiagram:
    """A table of some counts, or of the faces that block Red, Blue, both or neither.

    It is to fill in, or with `filled=True`, to read.
    """
    if isinstance(start, Mapping):
        counts = Counts(start)
        return CountsDiagram("two-way table", counts, counts.table(), bool(filled))

    def show(state: Any) -> Things:
        question = TwoBlocks(state).table()
        return [question.kind.drawn() if filled else Unrecorded(question)]

    return Tool("two_way_table", start, show)


class TwoBlocks:
    def __init__(self, state: Any) -> None:
        self.state, roller = state, about_to_roll(state, 0)
        self.faces = roller.rules.faces(roller)
        self.red, self.blue = blocking_faces(state, 0), blocking_faces(state, 1)

    def count(self, red: Event = None, blue: Event = None) -> int:
        return sum(
            red in (None, face in self.red) and blue in (None, face in self.blue)
            for face in self.faces
        )

    def chance(self, red: Event = None, blue: Event = None) -> Fraction:
        return Fraction(self.count(red, blue), len(self.faces))

    @property
    def are_independent(self) -> bool:
        return self.chance(True, True) == self.chance(red=True) * self.chance(blue=True)

    def lists(self) -> str:
        return f"{_faces_that_block('Red', self.red)} {_faces_that_block('Blue', self.blue)}"

    def table(self) -> QuestionData:
        blanks, parts = {}, list(self._table_frame())
        for (row, red), (column, blue) in product(enumerate((True, False, None)), repeat=2):
            x, y, count = 138 + 112 * column, 84 + 80 * row, self.count(red, blue)
            if red is blue is None:
                parts.append(Text(x + 52, y + 34, str(count), 26, bold=True))
                continue
            name, swapped = _event(red, blue), self.count(blue, red)
            hint = "Add up its row or its column." if None in (red, blue) else COUNT_THE_FACES
            mistakes = {swapped: SWAPPED} if None in (red, blue) else {}
            blanks[name] = Blank(Count(count, mistakes, most=len(self.faces)), str(count), hint)
            parts.append(Spot(x, y, 104, 68, name))
        return exercise(
            "table",
            "A two-way table",
            "Complete the two-way table. In each box, write how many faces of the die belong "
            "there.",
            Blanks(Picture.of(322, parts, "A two-way table of the faces of the die."), blanks),
            figure=self.state,
            hint="First list the faces that block Red, and the faces that block Blue. Then put "
            "each face in one of the four inner boxes.",
            solution=f"{self.lists()} Each face goes in exactly one of the four inner boxes.",
        )

    def _table_frame(self) -> Iterator[Shape | Spot]:
        for place, (first, second) in enumerate([("is", "blocked"), ("can", "move")]):
            x, y = 190 + 112 * place, 118 + 80 * place
            yield from (Text(x, 28, f"Blue {first}", 22, bold=True), Text(x, 56, second, 22))
            yield from (
                Text(68, y - 14, f"Red {first}", 22, bold=True),
                Text(68, y + 14, second, 22),
            )
        yield from (Text(414, 56, "Total", 22, bold=True), Text(68, 278, "Total", 22, bold=True))
        yield from (Box(357, 14, 2, 298, palette.INK), Box(14, 237, WIDTH - 28, 2, palette.INK))

    def tree(self) -> QuestionData:
        return exercise(
            "tree",
            "A tree diagram",
            "Complete the tree diagram. Write the probability on each branch. For Red's branches, "
            "count only the faces that are still possible. Then multiply along each path.",
            self._tree_boxes(),
            figure=self.state,
            hint="The probabilities on two branches from the same point add up to 1. The "
            "probabilities of all the paths also add up to 1.",
            solution=self._tree_solution(),
        )

    def _tree_boxes(self) -> Blanks:
        parts: list[Shape | Spot] = [
            Text(x, 22, words, 21, bold=True) for x, words in _TREE_HEADINGS
        ]
        boxes: list[tuple[Spot, Blank]] = []
        for upper, blue in enumerate((True, False)):
            y, first = 146 + 204 * upper, self.chance(blue=blue)
            parts += _branch((8, 248), 34, 138, y, f"Blue {_verb(blue)}")
            boxes.append(_box(34, y, _event(None, blue), first, {}, len(self.faces)))
            for lower, red in enumerate((True, False) if first else ()):
                below, both, alone = y - 51 + 102 * lower, self.chance(red, blue), self.chance(red)
                parts += _branch((150, y), 196, 300, below, f"Red {_verb(red)}")
                name = f"{_event(red, None)}, given that {_event(None, blue)}"
                slips = {both: ALL_THE_FACES, alone: IGNORED_THE_NEWS}
                boxes.append(_box(196, below, name, both / first, slips, self.count(blue=blue)))
                slips = {first + both / first: ADDED, first * alone: ASSUMED_INDEPENDENCE}
                boxes.append(_box(PATHS, below, _event(red, blue), both, slips, len(self.faces)))
                parts.append(Text(334, below + 10, "→", 26))
        boxes.sort(key=lambda box: box[0].x)  # A student fills in one column at a time.
        parts += (spot for spot, _ in boxes)
        frame = Picture.of(456, parts, "A tree diagram: first Blue, and then Red.")
        return Blanks(frame, {str(spot.target): blank for spot, blank in boxes})

    def _tree_solution(self) -> str:
        first, both = self.chance(blue=True), self.chance(True, True)
        path = f" The top path is {first} × {both / first} = {both}." if first else ""
        return f"{self.lists()}{path} The paths add up to 1."


_TREE_HEADINGS = (86, "Blue"), (248, "Then Red"), (416, "The path")


def _box(
    x: int, y: int, name: str, right: Fraction, slips: dict[Fraction, Mistake], faces: int
) -> tuple[Spot, Blank]:
    hint = f"Count the faces for this event, out of the {counted(faces, 'possible face')} there."
    if x == PATHS:
        hint = (
            "Multiply the two probabilities on its path. Multiply the top numbers, and then the "
            "bottom numbers."
        )
    written = f"{right * faces}/{faces}" if 0 < right < 1 else str(right)
    blank = Blank(Chance(right, slips, outcomes=faces), written, hint)
    return Spot(x, y - 20, 104, 62, name), blank


def _branch(root: tuple[int, int], left: int, right: int, y: int, words: str) -> list[Shape]:
    middle = y + 11
    line = (root[0], root[1] + 11), (left, middle), (right, middle)
    return [Path(line, None, palette.INK, 2.5), Text(left - 4, y - 36, words, 19, align="left")]


def _faces_that_block(player: str, faces: Sequence[object]) -> str:
    if not faces:
        return f"No face blocks {player}."
    if len(faces) == 1:
        return f"The only face that blocks {player} is {faces[0]}."
    return f"The faces that block {player} are: {listed(faces)}."


def _verb(is_blocked: bool) -> str:
    return "is blocked" if is_blocked else "can move"


def _event(red: Event, blue: Event) -> str:
    events = zip(palette.NAMES, (red, blue), strict=False)
    return " and ".join(f"{name} {_verb(each)}" for name, each in events if each is not None)
