"""Runs our own JavaScript in the page, and gives it a channel to Python."""

from pathlib import Path
from typing import Any

import anywidget
import ipywidgets as widgets
import traitlets

from tokenplay.widgets.joining import joined

NOTICE = Path(__file__).with_name("notice.css")


class Channel(widgets.Widget):  # type: ignore[misc]
    """State and messages for a script, which is started with this widget's id.

    It is not itself an anywidget, because one that takes over two seconds to load, as on a busy
    phone, drops every message from then on.
    """

    state = traitlets.Dict().tag(sync=True)

    def __init__(self, script: Path, style: Path, state: dict[str, Any]) -> None:
        super().__init__(state=state)
        css = "".join(each.read_text(encoding="utf-8") for each in (NOTICE, style))
        # anywidget keeps one style sheet for each class, so each of ours needs a class of its own.
        loader = type(f"Loader_{style.stem}", (_Loader,), {})
        self._loader = loader(joined(script), css, self.model_id)


class _Loader(anywidget.AnyWidget):
    _esm = traitlets.Unicode().tag(sync=True)
    _css = traitlets.Unicode().tag(sync=True)
    channel = traitlets.Unicode().tag(sync=True)

    def __init__(self, script: str, style: str, channel: str) -> None:
        super().__init__(_esm=script, _css=style, channel=channel)
