"""Where each space of the spiral is in the picture, and where its wall runs."""

from functools import cache
from itertools import count, islice

from tokenplay.display.shapes import WIDTH, Point

MARGIN = 9
CLOCKWISE = ((1, 0), (0, 1), (-1, 0), (0, -1))


class Spiral:
    def __init__(self, length: int) -> None:
        # The legs of a square spiral are 1, 1, 2, 2, 3, 3, ... spaces long.
        steps = (CLOCKWISE[leg % 4] for leg in count() for _ in range(leg // 2 + 1))
        self.cells = [(0, 0)]
        for right, down in islice(steps, length):
            self.cells.append((self.cells[-1][0] + right, self.cells[-1][1] + down))
        columns, rows = (range(min(axis), max(axis) + 1) for axis in zip(*self.cells, strict=True))
        self.side = (WIDTH - 2 * MARGIN) // max(len(columns), len(rows))
        self._left, self._top = (
            (WIDTH - len(lines) * self.side) // 2 - lines[0] * self.side
            for lines in (columns, rows)
        )
        self.wall = self._wall()

    def corner(self, space: int) -> Point:
        column, row = self.cells[space]
        return self._left + column * self.side, self._top + row * self.side

    def centre(self, space: int) -> Point:
        x, y = self.corner(space)
        return x + self.side / 2, y + self.side / 2

    def _wall(self) -> list[tuple[Point, Point]]:
        """Every side of a space, except those that lead to the space before or after."""
        sides = set()
        for space, (column, row) in enumerate(self.cells):
            (x, y), half = self.centre(space), self.side / 2
            for right, down in CLOCKWISE:
                if (column + right, row + down) not in self.cells[max(0, space - 1) : space + 2]:
                    mid_x, mid_y = x + right * half, y + down * half
                    along_x, along_y = abs(down) * half, abs(right) * half
                    sides.add(
                        ((mid_x - along_x, mid_y - along_y), (mid_x + along_x, mid_y + along_y))
                    )
        return sorted(sides)


spiral = cache(Spiral)
