"""The panels around the questions: a lesson's welcome, and the summary of each part."""

from typing import Any

from tokenplay.display.text import as_html, download_link, file_stem, html_table, text_table
from tokenplay.questions import hand_in
from tokenplay.questions.browser import Browser
from tokenplay.widgets.controls import html
from tokenplay.widgets.displaying import ShownAsWidget
from tokenplay.widgets.page import part
from tokenplay.widgets.scripts import Channel


class ScriptPanel(ShownAsWidget):
    """A part of the page that js/main.js fills in."""

    def __init__(self, channel: Channel, view: str, inside: str = "", **data: str) -> None:
        self._widget = html("lesson", value=part(channel, view, inside, **data))

    def widget_for_a_cell(self) -> Any:
        return self._widget


class Welcome(ScriptPanel):
    def __init__(self, browser: Browser) -> None:
        super().__init__(browser.channel, "welcome")

    def __repr__(self) -> str:
        return "Run this cell to see your progress."


class Summary(ScriptPanel):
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
        """A table and a link, for places where no widget can go, such as behind a curtain."""
        file = f"{file_stem(self._title())}.html", "text/html", hand_in.to_bytes(self._record)
        return f"{self._table()}<p>{download_link('Download this to hand in', *file)}</p>"

    def stills(self) -> dict[str, str]:
        # Jupyter saves outputs to the server's disk, where work from forms doesn't belong.
        if self._browser.forms and self._browser.remember:
            return dict.fromkeys(("text/plain", "text/html"), "Run this cell to hand in.")
        return {"text/plain": repr(self), "text/html": self._table()}
