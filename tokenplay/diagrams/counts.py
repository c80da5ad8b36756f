"""A two-way table, a Venn diagram or a frequency tree of some counts."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from tokenplay.diagrams.cards import DiagramCard, Unrecorded
from tokenplay.diagrams.tree_diagram import FrequencyTree, TreeBranch, TreeDiagram
from tokenplay.display import palette
from tokenplay.display.picture import Picture
from tokenplay.display.pieces import writing
from tokenplay.display.shapes import WIDTH, Box, Disc, Shape, Spot, Text
from tokenplay.display.text import brief, capitalised, listed
from tokenplay.engine.errors import whole
from tokenplay.questions.kinds import Blank, Blanks, Count, Number
from tokenplay.questions.notes import as_page
from tokenplay.questions.question import QuestionData, Things, exercise
from tokenplay.refusals import Refusal
from tokenplay.widgets.controls import html

MOST_ROWS, MOST_COLUMNS, LONGEST_LABEL = 4, 4, 30
EXAMPLE = '{"Walk": {"Late": 3, "On time": 12}, "Bus": {"Late": 6, "On time": 9}}'


class Counts:
    """How many there are of each row's kind and each column's."""

    def __init__(self, given: Mapping[Any, Any]) -> None:
        if not all(isinstance(row, Mapping) for row in given.values()):
            raise Refusal(f"Counts need a dictionary for each row, as in {EXAMPLE}.")
        whole(len(given), "The number of rows", 2, MOST_ROWS)
        first = next(iter(given.values()))
        whole(len(first), "The number of columns", 2, MOST_COLUMNS)
        for name, row in given.items():
            if row.keys() != first.keys():
                raise Refusal(f"The row {brief(name)} must have {listed(map(repr, first))} alone.")
        self.rows, self.columns = list(map(str, given)), list(map(str, first))
        for labels in (self.rows, self.columns):
            if len(set(labels)) < len(labels) or not all(
                0 < len(x) <= LONGEST_LABEL for x in labels
            ):
                raise Refusal(f"Labels must differ, and have from 1 to {LONGEST_LABEL} letters.")
        if any(
            isinstance(count, float | Fraction) for row in given.values() for count in row.values()
        ):
            raise Refusal(
                "Counts are whole numbers. For a tree of probabilities, give the counts that you "
                "would expect out of 100 or 1,000, as in tp.tree(counts, probabilities=True)."
            )
        self._cells = {
            (str(row), str(name)): whole(count, f"The count of {row} and {name}", 0, 10**7)
            for row in given
            for name, count in given[row].items()
        }

    def of(self, row: str | None = None, column: str | None = None) -> int:
        """The count in a row and a column. If either is None, all of them are added up."""
        cells = self._cells.items()
        return sum(n for (r, c), n in cells if row in (None, r) and column in (None, c))

    def facts(self) -> str:
        """Sentences that give just enough of the counts for a student to work out the rest."""
        said = [f"There are {self.of():,} in all."]
        said += [f"{row}: {self.of(row):,}." for row in self.rows[:-1]]
        for row in self.rows:
            said += [f"{row} and {name}: {self.of(row, name):,}." for name in self.columns[:-1]]
        return " ".join(said)

    def table(self) -> Blanks:
        rows, columns = [*self.rows, None], [*self.columns, None]
        step = (WIDTH - 118) / len(columns)
        parts, blanks = list(self._table_frame(step)), {}
        for down, row in enumerate(rows):
            for right, name in enumerate(columns):
                x, y, count = 114 + step * right, 76 + 72 * down, self.of(row, name)
                if row is name is None:
                    parts.append(Text(x + step / 2, y + 31, f"{count}", 22, bold=True, room=step))
                    continue
                box = f"{row} and {name}" if row and name else f"the total of {row or name}"
                box += " (the column)" if box in blanks else ""
                hint = "Each row and each column adds up to its total."
                blanks[box] = Blank(Count(count), str(count), hint)
                parts.append(Spot(x + 4, y, step - 8, 62, box))
        alt = f"A two-way table of {self.of():,} in all."
        return Blanks(Picture.of(78 + 72 * len(rows), parts, alt), blanks)

    def _table_frame(self, step: float) -> Iterator[Shape | Spot]:
        for right, name in enumerate([*self.columns, "Total"]):
            yield from writing(114 + step * (right + 0.5), 38, step - 8, name, palette.INK, 21)
        for down, row in enumerate([*self.rows, "Total"]):
            yield from writing(58, 107 + 72 * down, 104, row, palette.INK, 21)
        yield Box(
            113 + step * len(self.columns), 10, 2, 60 + 72 * (len(self.rows) + 1), palette.INK
        )
        yield Box(8, 70 + 72 * len(self.rows), WIDTH - 16, 2, palette.INK)

    def venn(self) -> Blanks:
        """The circles are the first row and the first column."""
        row, name = self.rows[0], self.columns[0]
        if row == name:
            raise Refusal(f"Both circles would be called {brief(row)}. Give them different names.")
        both = self.of(row, name)
        counts = {
            f"{row} only": self.of(row) - both,
            "both": both,
            f"{name} only": self.of(column=name) - both,
            "neither": self.of() - self.of(row) - self.of(column=name) + both,
        }
        hint = "Start with those that are in both circles. Each one goes in just one region."
        return two_circles((row, name), {box: Count(n) for box, n in counts.items()}, hint)

    def tree(self, probabilities: bool = False) -> Blanks:
        branches = []
        for row in self.rows:
            following = [
                TreeBranch(name, self.of(row, name), self.of(row)) for name in self.columns
            ]
            branches.append(TreeBranch(row, self.of(row), self.of(), following))
        if probabilities:
            if not all(map(self.of, self.rows)):
                raise Refusal("For a tree of probabilities, each row needs a count above 0.")
            return TreeDiagram(branches, ["First", "Then"], "").kind()
        return FrequencyTree(branches, ["", ""], f"There are {self.of():,} in all.").kind()


def two_circles(names: tuple[str, str], counts: Mapping[str, Number], hint: str) -> Blanks:
    """A diagram to fill in. The counts are of the first only, both, the second only and neither."""
    parts: list[Shape | Spot] = [Box(6, 6, WIDTH - 12, 388, None, palette.INK, 2)]
    for name, x, label in zip(names, (172, 308), (120, 360), strict=True):
        parts.append(Disc(x, 190, 136, None, palette.INK, 2.5))
        parts.append(Text(label, 32, name, 24, bold=True, room=220))
    for x, y, words in ((106, 244, "only"), (240, 244, "both"), (374, 244, "only")):
        parts.append(Text(x, y, words, 20))
    parts.append(Text(106, 364, "neither", 20, align="left"))
    places = (66, 158), (200, 158), (334, 158), (16, 320)
    parts += (Spot(*place, 80, 64, name) for place, name in zip(places, counts, strict=True))
    blanks = {name: Blank(kind, str(kind.right), hint) for name, kind in counts.items()}
    return Blanks(Picture.of(400, parts, "A Venn diagram with two circles."), blanks)


@dataclass(frozen=True, repr=False)
class CountsDiagram(DiagramCard):
    """As a question's answer it is to be filled in, and as its figure it is drawn whole."""

    name: str
    counts: Counts
    boxes: Blanks
    is_filled: bool

    def question(self) -> QuestionData:
        answers = (f"{name}: {blank.written}." for name, blank in self.boxes.blanks.items())
        return exercise(
            "counts",
            f"A {self.name}",
            f"{self.counts.facts()} Complete the {self.name}.",
            self.boxes,
            solution=" ".join(map(capitalised, answers)),
        )

    def figure(self) -> Picture:
        return self.boxes.drawn()

    @property
    def still(self) -> Things:
        return [self.figure()] if self.is_filled else Unrecorded(self.question()).still

    def make_widget(self) -> Any:
        if self.is_filled:
            return html("shown", value=as_page(self.figure()))
        return Unrecorded(self.question()).make_widget()
