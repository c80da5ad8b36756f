"""The lessons that ship, and where their notebooks are."""

import re
from collections.abc import Iterator
from itertools import count, takewhile
from os.path import lexists
from pathlib import Path
from typing import NamedTuple

HOME, TEACHER = "start.ipynb", "teacher"  # the second is a folder, with a home of its own
OWN_GAME = "your-own-game.ipynb"


class Listing(NamedTuple):
    number: int
    module: str
    topic: str
    teaser: str

    @property
    def id(self) -> str:
        """The name that stored work goes by, so it never changes."""
        return f"lesson-{self.number}"

    @property
    def title(self) -> str:
        return f"Lesson {self.number}: {self.topic}"

    @property
    def notebook(self) -> str:
        return f"{self.number}-{self.module}.ipynb"


LESSONS = (
    Listing(1, "blocks", "the probability of a block", "Is the middle of the board safe?"),
    Listing(2, "differences", "dice-difference moves", "Is a nearer token easier to reach?"),
    Listing(3, "variants", "designing variants", "What does changing a rule really do?"),
)


def places_for(notebook: Path) -> Iterator[Path]:
    """A notebook's own name, and then those that new editions take beside an edited copy."""
    yield notebook
    yield notebook.with_stem(f"{notebook.stem}-new")
    yield from (notebook.with_stem(f"{notebook.stem}-new-{number}") for number in count(2))


def newest(notebook: Path) -> Path:
    *_, last = notebook, *takewhile(lexists, places_for(notebook))
    return last


def other_notebooks() -> list[Path]:
    """Those beside the lessons, such as a teacher's own quiz. An untitled one is scratch."""
    ours = (Path(name).stem for name in (HOME, *(each.notebook for each in LESSONS)))
    left_out = re.compile(
        rf"({'|'.join(ours)})(-new(-\d+)?)?|{Path(OWN_GAME).stem}|Untitled\d*|\..*"
    )
    return sorted(each for each in Path().glob("*.ipynb") if not left_out.fullmatch(each.stem))[:12]
