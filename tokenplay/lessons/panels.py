"""The panels around the questions: the home page's list, a lesson's welcome, and its summary."""

from html import escape
from pathlib import Path
from typing import Any
from urllib.parse import quote

from tokenplay.display.text import as_html, download_link, file_stem, html_table, text_table
from tokenplay.lessons import hand_in
from tokenplay.lessons.browser import Browser, plain_channel
from tokenplay.lessons.catalogue import HOME, LESSONS, OWN_GAME, TEACHER, newest, other_notebooks
from tokenplay.widgets.controls import html
from tokenplay.widgets.page import page, part
from tokenplay.widgets.scripts import Channel


def home() -> "Home":
    """The lessons, each with how far this browser's work on it has got."""
    return Home()


class Panel:
    """A part of the page that js/main.js fills in."""

    def __init__(self, channel: Channel, view: str, inside: str = "", **data: str) -> None:
        self._widget = html("lesson", value=part(channel, view, inside, **data))

    def _repr_mimebundle_(self, **_: Any) -> dict[str, Any]:
        page().note_output(self._widget)
        return dict(self._widget._repr_mimebundle_()) | {"text/plain": repr(self)}


class Home(Panel):
    def __init__(self) -> None:
        cards = "".join(
            f'<li data-lesson="{each.id}"><a href="{escape(newest(Path(each.notebook)).name)}">'
            f"{each.title}</a><span>{each.teaser}</span></li>"
            for each in LESSONS
        )
        if Path(OWN_GAME).exists():  # never a newer edition, since this one holds the game
            cards += (
                f'<li><a href="{OWN_GAME}" data-edit>Your own game</a>'
                "<span>Change a short game in Python, and then play, solve and print it</span></li>"
            )
        cards += "".join(
            f'<li><a href="{quote(each.name)}">{as_html(each.stem)}</a><span>Another notebook. '
            f'<a href="{quote(each.name)}" data-edit>Open its code</a></span></li>'
            for each in other_notebooks()
        )
        teachers = newest(Path(TEACHER, HOME))
        # Binder's copy has the teacher's page too, but it is not for the students to be shown.
        if teachers.exists() and any(Path(TEACHER).glob("*-solutions.ipynb")):
            cards += (
                f'<li><a href="{escape(teachers.as_posix())}">For the teacher</a>'
                "<span>The class report, worksheets and demonstrations</span></li>"
            )
        super().__init__(plain_channel(), "home", f'<ul class="tp-home">{cards}</ul>')

    def __repr__(self) -> str:
        return "\n".join(each.title for each in LESSONS)


class Welcome(Panel):
    def __init__(self, browser: Browser) -> None:
        super().__init__(browser.channel, "welcome")

    def __repr__(self) -> str:
        return "Run this cell to see your progress."


class Summary(Panel):
    HEADERS = ("Question", "Your answer", "How it went")

    def __init__(self, browser: Browser, which: str) -> None:
        super().__init__(browser.channel, "summary", part=which)
        self._browser, self._record, self._part = browser, browser.record, which

    def _title(self) -> str:
        title = f"{self._record.title} ({'core' if self._part == 'core' else 'going further'})"
        return f"{title}, by {self._record.name}" if self._record.name else title

    def _rows(self) -> list[list[str]]:
        record = self._record
        return [
            [each.title, record.counting_answer(each.key), record.outcome(each.key)]
            for each in record.listed(self._part)
        ]

    def _table(self) -> str:
        table = html_table(self.HEADERS, self._rows())
        return f"<p><strong>{as_html(self._title())}</strong></p>{table}"

    def __repr__(self) -> str:
        return f"{self._title()}\n{text_table(self.HEADERS, self._rows())}"

    def _repr_html_(self) -> str:
        """Where no widget can go, such as behind a curtain."""
        file = f"{file_stem(self._title())}.html", "text/html", hand_in.to_bytes(self._record)
        return f"{self._table()}<p>{download_link('Download this to hand in', *file)}</p>"

    def _repr_mimebundle_(self, **_: Any) -> dict[str, Any]:
        # Jupyter saves outputs to the server's disk, where work from forms doesn't belong.
        if self._browser.forms and self._browser.remember:
            still = dict.fromkeys(("text/plain", "text/html"), "Run this cell to hand in.")
            return super()._repr_mimebundle_() | still
        return super()._repr_mimebundle_() | {"text/html": self._table()}
