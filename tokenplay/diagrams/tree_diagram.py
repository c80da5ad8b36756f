"""A tree diagram of any stages of chance, to read or to fill in."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from math import prod
from typing import Any, NamedTuple

from tokenplay.display import palette
from tokenplay.display.picture import Picture
from tokenplay.display.shapes import WIDTH, Disc, Path, Point, Shape, Spot, Text
from tokenplay.display.text import capitalised
from tokenplay.questions.kinds import Blank, Blanks, Chance, Count, Mistake
from tokenplay.questions.kinds.numbers import AS_ODDS, COUNT
from tokenplay.questions.question import QuestionData, exercise

MOST_STAGES, MOST_PATHS = 4, 16
TOP, ROW, BOX_HEIGHT = 44, 88, 60
TOTAL_WIDTH = 84  # of the place for the total, at the root of a frequency tree

ADDED = Mistake(
    "added for “and”", "For “and”, multiply the probabilities along the path. Don't add them."
)
AS_AT_THE_START = Mistake(
    "ignored what had happened",
    "That was the probability at the start. What is left, after the branches before this one?",
)
KEPT_THE_TOTAL = Mistake(
    "kept the total", "Look at the bottom number. How many are left to choose from at this point?"
)
TOOK_ONE_TOO_MANY = Mistake(
    "took out one too many", "You have taken one out of both numbers. Is it really gone here?"
)


class TreeBranch(NamedTuple):
    """`ways` out of `total` equally likely outcomes take it. That fraction is not simplified."""

    label: str
    ways: int
    total: int
    following: Sequence["TreeBranch"] = ()


Route = tuple[TreeBranch, ...]  # from the root to some branch


@dataclass(frozen=True)
class TreeDiagram:
    branches: Sequence[TreeBranch]
    headings: Sequence[str]  # one for each stage
    about: str  # a sentence or two that give the situation

    def routes(self) -> list[Route]:
        """The route to every branch, a stage at a time, in the order that a student works."""
        found: list[Route] = [(branch,) for branch in self.branches]
        for route in found:
            found += [(*route, branch) for branch in route[-1].following]
        return found

    def paths(self) -> list[Route]:
        return [route for route in self.routes() if not route[-1].following]

    def to_read(self) -> Picture:
        filled = self.kind().drawn()
        return Picture(filled.height, filled.shapes, f"{self._frame().alt} {self._working()}")

    def kind(self) -> Blanks:
        frame = self._frame()
        names = (str(spot.target) for spot in frame.spots)
        return Blanks(frame, dict(zip(names, self._blanks(), strict=True)))

    def to_fill_in(self, key: str = "tree") -> QuestionData:
        return exercise(
            key,
            "A tree diagram",
            f"{self.about} Complete the tree diagram. Write the probability on each branch. Then "
            "multiply along each path.",
            self.kind(),
            hint="The probabilities on branches from the same point add up to 1. The "
            "probabilities of all the paths also add up to 1.",
            solution=self._working("\n"),
        )

    def _working(self, between: str = " ") -> str:
        sums = (
            f"{_name(path)}: {' × '.join(_fraction([each]) for each in path)} = {_fraction(path)}."
            for path in self.paths()
        )
        return between.join(map(capitalised, sums))

    def _blanks(self) -> Iterator[Blank]:
        at_first = {branch.label: _chance([branch]) for branch in self.branches}
        for *before, branch in self.routes():
            slips = _slips_on(branch, self.branches[0].total)
            if before and branch.label in at_first:
                slips[at_first[branch.label]] = AS_AT_THE_START
            hint = "How many are possible at this point? How many of those take this branch?"
            kind = Chance(_chance([branch]), slips, outcomes=0)
            yield Blank(kind, _fraction([branch]), hint)
        for path in self.paths() if self._has_paths else ():
            hint = "Multiply the probabilities on its path: the top numbers, and then the bottom."
            slips = {sum(_chance([branch]) for branch in path): ADDED}
            yield Blank(Chance(_chance(path), slips, outcomes=0), _fraction(path), hint)

    @property
    def _has_paths(self) -> bool:
        """With only one stage, a path is just its branch."""
        return len(self.headings) > 1

    def _frame(self, left: int = 0) -> Picture:
        """`left` is room to leave before the root."""
        headings = [*self.headings, *(["The path"] if self._has_paths else [])]
        step = min(190, (WIDTH - 8 - left) / len(headings))
        width, paths = min(96, step * 0.7), self.paths()

        def middle(route: Route) -> float:
            rows = [row for row, path in enumerate(paths) if path[: len(route)] == route]
            return TOP + ROW * (rows[0] + rows[-1]) / 2 + 56

        def spot(column: int, y: float, name: str) -> Spot:
            x = left + step * (column + 1) - width
            return Spot(x, y - BOX_HEIGHT / 2, width, BOX_HEIGHT, name)

        parts: list[Shape | Spot] = [
            Text(left + step * (column + 1) - width / 2, 22, words, 21, bold=True, room=step * 0.85)
            for column, words in enumerate(headings)
        ]
        for route in self.routes():
            before, y = route[:-1], middle(route)
            name = route[-1].label + (f", after {_name(before)}" if before else ", at first")
            box = spot(len(before), y, name)
            start = left + max(6, step * len(before)), middle(before)
            parts += _branch(start, box, route[-1].label)
            parts.append(box)
        for path in paths if self._has_paths else ():
            box = spot(len(self.headings), middle(path), f"the path {_name(path)}")
            parts += Text(box.x - (step - width) / 2, middle(path), "→", 22), box
        return Picture.of(TOP + ROW * len(paths) + 6, parts, f"A tree diagram. {self.about}")


class FrequencyTree(TreeDiagram):
    """Each box has how many take its branch, in place of a probability."""

    @property
    def _has_paths(self) -> bool:
        return False

    def _blanks(self) -> Iterator[Blank]:
        hint = (
            "Each box is a count. Take the right share of the number before it. The numbers on "
            "branches from the same point add up to that number."
        )
        for *_, branch in self.routes():
            yield Blank(Count(branch.ways), str(branch.ways), hint)

    def _working(self, between: str = " ") -> str:
        return between.join(f"{_name(route)}: {route[-1].ways}." for route in self.routes())

    def _frame(self, left: int = TOTAL_WIDTH) -> Picture:
        frame, total = super()._frame(left), self.branches[0].total
        y = TOP + ROW * (len(self.paths()) - 1) / 2 + 56
        root = (
            Text(left / 2, y, f"{total:,}", 26, bold=True, room=left - 8),
            Text(left / 2, y + 28, "in all", 19),
        )
        return replace(frame, shapes=(*frame.shapes, *root))


def _slips_on(branch: TreeBranch, total_at_first: int) -> dict[Any, Mistake]:
    """The foreseen mistakes for a branch. The hints of `Chance` would speak of a die's faces."""
    ways, total = branch.ways, branch.total
    slips: dict[Any, Mistake] = {ways: COUNT}
    if 0 < ways < total:
        slips[Fraction(ways, total - ways)] = AS_ODDS
        slips[Fraction(ways - 1, total - 1)] = TOOK_ONE_TOO_MANY
    if total < total_at_first:
        slips[Fraction(ways, total_at_first)] = KEPT_THE_TOTAL
    return slips


def _branch(start: Point, box: Spot, label: str) -> Iterator[Shape]:
    """A line to the box for its probability, with its label above that."""
    y, left = box.y + box.height / 2, box.x
    yield Path((start, (left, y)), None, palette.INK, 2.2)
    if colour := palette.colour_named_in(label):
        yield Disc(left + 7, box.y - 13, 7, colour, palette.INK)
        left += 18
    yield Text(left, box.y - 13, label, 19, align="left", room=box.x + box.width + 14 - left)


def _name(route: Sequence[TreeBranch]) -> str:
    return ", then ".join(branch.label for branch in route)


def _chance(route: Sequence[TreeBranch]) -> Fraction:
    return Fraction(prod(each.ways for each in route), prod(each.total for each in route))


def _fraction(route: Sequence[TreeBranch]) -> str:
    return f"{prod(each.ways for each in route)}/{prod(each.total for each in route)}"
