"""How a notebook divides into the steps that its page shows one at a time.

A Markdown cell with the tag "step" begins a step. The tag "screen" does the same for a projector.
The cell's metadata may give the `minutes` that the step takes, and the `part` that it begins.
"""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import Any, NamedTuple

STEP, SCREEN = "step", "screen"
NOTEBOOK_ONLY = "notebook-only"  # the tag for a cell that a page leaves out
WITH_CONTENTS = "with-contents"  # the tag for a cell that a page shows under its contents

_HEADING = re.compile(r"^(#{1,6}) +(.+?) *$", re.MULTILINE)
_FENCED_CODE = re.compile(r"```.*?```", re.DOTALL)


class PageStep(NamedTuple):
    first: int  # the number of its first cell, counted from 1 as Voilà does
    cells: Sequence[Any]

    @property
    def headings(self) -> list[tuple[int, str]]:
        """Each one's level and words."""
        texts = (cell.source for cell in self.cells if cell.cell_type == "markdown")
        found = _HEADING.findall(_FENCED_CODE.sub("", "\n".join(texts)))
        return [(len(hashes), words) for hashes, words in found]

    @property
    def heading(self) -> tuple[int, str]:
        """The one that names the step. A top heading names the whole lesson or part instead."""
        ranked = sorted(self.headings, key=lambda heading: heading[0] == 1)
        return ranked[0] if ranked else (2, "A step with no heading")

    def setting(self, name: str) -> str:
        values = (cell.metadata[name] for cell in self.cells if name in cell.metadata)
        return str(next(values, ""))


def has_tag(cell: Any, tag: str) -> bool:
    return tag in cell.metadata.get("tags", [])


def cells_of_a_page(notebook: Any) -> list[Any]:
    return [cell for cell in notebook["cells"] if not has_tag(cell, NOTEBOOK_ONLY)]


def steps_of(cells: Sequence[Any]) -> list[PageStep]:
    """A notebook with no such tags is one long step."""
    screens = [place for place, cell in enumerate(cells) if has_tag(cell, SCREEN)]
    steps = [place for place, cell in enumerate(cells) if has_tag(cell, STEP)]
    # What comes before the first step belongs to it. What comes before the first screen is hidden.
    starts = screens or [0, *steps[1:]]
    return [PageStep(start + 1, cells[start:end]) for start, end in pairwise([*starts, len(cells)])]
