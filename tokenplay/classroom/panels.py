"""The panels of the teacher's home page, which do with controls what a cell would do with code."""

from base64 import b64encode
from collections.abc import Callable
from pathlib import Path
from typing import Any

import ipywidgets as widgets

from tokenplay.analysis.bots import bots_of
from tokenplay.analysis.simulation import seat_bots, simulating
from tokenplay.classroom.contest import contesting
from tokenplay.classroom.home import card, cards
from tokenplay.classroom.links import (
    BINDER_HOSTS,
    FIRST_NOTEBOOK,
    advice_on,
    links,
    qr_code,
    site_links,
)
from tokenplay.classroom.paper_glossary import glossary_download
from tokenplay.classroom.parts import framed
from tokenplay.classroom.worksheet import worksheet
from tokenplay.display.progress import Later, Work
from tokenplay.display.text import brief, counted, download_link, paragraphs, suggestion
from tokenplay.engine.dice import read_seed
from tokenplay.games import Blocking, Collectors, Pig
from tokenplay.lessons.catalogue import LAB, LESSONS, UNIT_PLAN
from tokenplay.questions.browser import plain_channel
from tokenplay.questions.notes import Markup
from tokenplay.questions.question import Things
from tokenplay.questions.results_box import ResultsBox
from tokenplay.refusals import Refusal
from tokenplay.widgets.controls import button, column, html, made, row
from tokenplay.widgets.displaying import ShownAsWidget
from tokenplay.widgets.notebooks import HOME, newest
from tokenplay.widgets.page import part
from tokenplay.widgets.queue import Queue

GAMES = {
    "Collector's Edition": Collectors(),
    "The blocking game": Blocking(),
    "Pig, to 20": Pig(goal=20),
}
EXAMPLE = "own-questions.ipynb"
DEMONSTRATION = {"demonstration.ipynb": ("Demonstration", "Screens for the projector")}
_SLOW_BOTS = ("expert", "perfect")


def teacher_panel(name: str) -> "LazyPanel":
    """A panel of the teacher's page.

    It is "pages", "worksheets", "links", "projector", "contest" or "data".
    """
    if not isinstance(name, str) or name not in _PANELS:
        raise Refusal(f"There is no panel {brief(name)}. {suggestion(name, _PANELS)}")
    return LazyPanel(_PANELS[name])


class LazyPanel(ShownAsWidget):
    def __init__(self, make: Callable[[], Any]) -> None:
        self._make = make

    def widget_for_a_cell(self) -> Any:
        return self._make()

    def __repr__(self) -> str:
        return "Run this cell to use this panel."


def _form(controls: list[Any], label: str, answer: Later[Things]) -> Any:
    """Some controls, a button, and under it whatever comes of pressing it."""
    box = ResultsBox()
    queue = Queue(box.refuse)
    go = button(label, queue.act, lambda: box.show(answer), "primary")
    return column([framed([*controls, row([go])], "form"), box.widget], "lesson")


def _menu(label: str, options: Any) -> Any:
    return made(widgets.Dropdown, description=label, options=options)


def _pages() -> Any:
    guides = {e.guide: (f"Guide to lesson {e.number}", e.topic.capitalize()) for e in LESSONS}
    solutions = {
        each.notebook.replace(".ipynb", "-solutions.ipynb"): (
            f"Solutions to lesson {each.number}",
            "The lesson, with every answer filled in",
        )
        for each in LESSONS
    }
    others = {
        EXAMPLE: ("Your own questions", "A homework to copy and change"),
        f"../{HOME}": ("The students' home page", "The lessons and both games"),
    }
    plan = {UNIT_PLAN: ("Plan of the unit", "All the lessons and the test, on one page")}
    return _cards_for(plan | guides | solutions | DEMONSTRATION | others)


def _projector() -> Any:
    return _cards_for(DEMONSTRATION | {f"../{LAB}": ("The lab", "Change a rule, and measure it")})


def _cards_for(pages: dict[str, tuple[str, str]]) -> Any:
    found = (
        card(newest(Path(path)), title, about, is_to_edit=path == EXAMPLE)
        for path, (title, about) in pages.items()
        if Path(path).exists()
    )
    return html("lesson", value=part(plain_channel(), "home", cards(found)))


def _worksheets() -> Any:
    lesson = _menu("Lesson", [(each.title, each.number) for each in LESSONS])
    which = _menu("Part", [("Core", "core"), ("Going further", "further")])
    choices = {"The lesson itself": ("lesson", 0)}
    for kind, name in (("quiz", "A quiz"), ("test", "The test of the whole unit")):
        choices |= {f"{name}, in {counted(count, 'version')}": (kind, count) for count in (1, 2, 4)}
    what = _menu("What to print", [*choices.items(), ("The glossary", ("glossary", 0))])
    first = made(widgets.BoundedIntText, description="Number versions from", value=1, max=10**6)

    def print_it() -> Things:
        kind, versions = what.value
        if kind == "glossary":
            return [Markup(glossary_download())]
        seeds = range(first.value, first.value + versions) or None
        if kind == "test":
            return [worksheet("test", seed=seeds)]
        return [worksheet(lesson.value, part=which.value, seed=seeds)]

    return _form([lesson, which, what, first], "Make the worksheet", print_it)


def _data() -> Any:
    game = _menu("Game", list(GAMES))
    count = _menu("Games to play", [(f"{games:,}", games) for games in (100, 1000, 10_000)])

    def play_them() -> Work[Things]:
        rules = GAMES[game.value]
        results = yield from simulating(
            rules.start(), count.value, seat_bots(rules, None), read_seed(None)
        )
        match = results.match(0)
        match.go_to(match.last_step)
        files = {
            "Download a row for each game": ("games.csv", results.as_csv()),
            "Download a row for each step of the first game": ("steps.csv", match.as_csv()),
        }
        found = (
            download_link(label, name, "text/csv", data) for label, (name, data) in files.items()
        )
        return [Markup("".join(f"<p>{link}</p>" for link in found)), results]

    return _form([game, count], "Play them at random", play_them)


def _contest() -> Any:
    game = _menu("Game for the contest", list(GAMES))
    count = _menu("Games for each pair", [200, 20, 1000])

    def run_it() -> Work[Things]:
        rules = GAMES[game.value]
        bots = {name: name for name in bots_of(rules) if name not in _SLOW_BOTS}
        return [(yield from contesting(rules, bots, count.value, read_seed(None)))]

    return _form([game, count], "Run the contest", run_it)


def _links() -> Any:
    address, branch, hub, site = (
        made(widgets.Text, description=label, placeholder=example)
        for label, example in (
            ("Your repository", "its public address"),
            ("Branch", "if not the default"),
            ("Your JupyterHub", "if you have one"),
            ("Or your static site", "its address"),
        )
    )
    lessons = [(each.title, f"notebooks/{each.notebook}") for each in LESSONS]
    notebook = _menu("It opens", [("The home page", FIRST_NOTEBOOK), *lessons])
    always = [(f"Always {name}", name) for name in BINDER_HOSTS]
    host = _menu("Binder's host", [("Whichever is free", ""), *always])

    def make_them() -> Things:
        if bool(address.value.strip()) == bool(site.value.strip()):
            raise Refusal("Give one address: your repository's, or your static site's.")
        try:
            found = (
                site_links(site.value, notebook.value)
                if site.value.strip()
                else links(
                    address.value,
                    branch.value,
                    notebook.value,
                    hub.value.strip(),
                    binder_host=host.value,
                )
            )
        except Refusal as error:
            raise Refusal(
                str(error).replace("with --branch", "in the box for the branch")
            ) from None
        code = f"data:image/svg+xml;base64,{b64encode(qr_code(found)).decode()}"
        named = [f"{name}: {link}" for name, link in found.items() if "link" in name]
        words = paragraphs([*named, *advice_on(found)])
        return [Markup(f'<img class="tp-qr" alt="A QR code of the link" src="{code}">{words}')]

    return _form([address, branch, host, hub, site, notebook], "Make the link", make_them)


_PANELS = {
    "pages": _pages,
    "projector": _projector,
    "worksheets": _worksheets,
    "data": _data,
    "contest": _contest,
    "links": _links,
}
