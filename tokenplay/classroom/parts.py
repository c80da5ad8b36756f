"""What the teacher's panels share: a script, a style sheet, and a frame for controls."""

from functools import cache
from pathlib import Path
from typing import Any

from tokenplay.questions.browser import plain_channel
from tokenplay.widgets.controls import column
from tokenplay.widgets.page import page, part
from tokenplay.widgets.scripts import Channel

HERE = Path(__file__).parent


@cache
def _channel() -> Channel:
    page(), plain_channel()  # Our style sheets build on the ones that these two load.
    return Channel(HERE / "js" / "main.js", HERE / "classroom.css", {}, HERE / "tally.css")


def scripted(view: str, inside: str, **data: object) -> str:
    """HTML that js/main.js brings to life."""
    return part(_channel(), view, inside, **data)


def framed(children: list[Any], *classes: str) -> Any:
    _channel()  # This loads the style sheets.
    return column([column(children)], "root", "plain", *classes)
