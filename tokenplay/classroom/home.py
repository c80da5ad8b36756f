"""The students' home page: the games as pictures, and a card for each lesson or other notebook."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from html import escape
from pathlib import Path
from typing import Any
from urllib.parse import quote

from tokenplay.display.picture import image
from tokenplay.display.text import as_html
from tokenplay.engine.view import View
from tokenplay.games import Blocking, Collectors
from tokenplay.lessons.catalogue import LAB, LESSONS, OWN_GAME, OWN_GAME_GUIDE
from tokenplay.questions.browser import plain_channel
from tokenplay.questions.panels import ScriptPanel
from tokenplay.widgets.controls import column
from tokenplay.widgets.linked import LinkedPosition
from tokenplay.widgets.notebooks import GLOSSARY_PAGE, HOME, TEACHER, newest


def home() -> "Home":
    """The lessons, each with how far this browser's work on it has got."""
    return Home()


class Home(ScriptPanel):
    def __init__(self) -> None:
        lessons = "".join(
            f'<li data-lesson="{each.id}"><a href="{escape(newest(Path(each.notebook)).name)}">'
            f"{each.title}</a><span>{each.teaser}</span></li>"
            for each in LESSONS
        )
        inside = f'<ul class="tp-home tp-games">{"".join(_games())}</ul>'
        inside += f"<h2>Lessons</h2>{cards([lessons])}<h2>More</h2>{cards(_others())}"
        super().__init__(plain_channel(), "home", inside)
        self._page = column([LinkedPosition().widget, super().widget_for_a_cell()], "lesson")

    def widget_for_a_cell(self) -> Any:
        return self._page

    def __repr__(self) -> str:
        return "\n".join(each.title for each in LESSONS)


def card(notebook: Path, title: str, about: str, is_to_edit: bool = False) -> str:
    """A link to a notebook. It opens as a page, unless its code is to be edited."""
    edit = " data-edit" if is_to_edit else ""
    return f'<li><a href="{escape(notebook.as_posix())}"{edit}>{title}</a><span>{about}</span></li>'


def cards(items: Iterable[str]) -> str:
    return f'<ul class="tp-home">{"".join(items)}</ul>'


def _games() -> Iterator[str]:
    """Each leads to its board, further down the home page."""
    trap = Blocking().position(checkers=("d4", "f6"), tokens=(("d1", "b4"), ("f8", "h6", "c6")))
    race = Collectors().position(pawns=(7, 3))
    for state, title, about in (
        (trap, "The blocking game", "Leave tokens that block your opponent."),
        (race, "The spiral race", "Choose how to use two dice, and collect tokens."),
    ):
        link = f'<a href="#{title.replace(" ", "-")}">Play {title.lower()}</a>'
        picture = replace(state.rules.drawing.board(state, View()), alt=f"{title}'s board")
        yield f"<li>{image(picture)}{link}<span>{about}</span></li>"


def _others() -> Iterator[str]:
    if Path(LAB).exists():
        yield card(newest(Path(LAB)), "The lab", "Change a rule, and measure what it does")
    if Path(OWN_GAME).exists():  # never a newer edition, since this one holds the game
        about = "Change a short game in Python, and then play, solve and print it"
        yield card(Path(OWN_GAME), "Your own game", about, is_to_edit=True)
    if Path(GLOSSARY_PAGE).exists():
        yield card(newest(Path(GLOSSARY_PAGE)), "Glossary", "What the lessons' terms mean")
    for each in _other_notebooks():
        code = f'<a href="{quote(each.name)}" data-edit>Open its code</a>'
        yield card(Path(quote(each.name)), as_html(each.stem), f"Another notebook. {code}")
    teachers = newest(Path(TEACHER, HOME))
    # Binder's copy has the teacher's page too, but it is not for the students to be shown.
    if teachers.exists() and any(Path(TEACHER).glob("*-solutions.ipynb")):
        yield card(teachers, "For the teacher", "Prepare, teach and mark")


def _other_notebooks() -> list[Path]:
    """Those beside the lessons, such as a teacher's own quiz. An untitled one is scratch."""
    shipped = (HOME, LAB, GLOSSARY_PAGE, OWN_GAME_GUIDE, *(each.notebook for each in LESSONS))
    ours = (Path(name).stem for name in shipped)
    left_out = re.compile(
        rf"({'|'.join(ours)})(-new(-\d+)?)?|{Path(OWN_GAME).stem}|Untitled\d*|\..*"
    )
    return sorted(each for each in Path().glob("*.ipynb") if not left_out.fullmatch(each.stem))[:12]
