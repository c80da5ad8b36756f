"""A row of buttons, each of which opens its own panel underneath and closes the others."""

from collections.abc import Callable
from functools import partial
from typing import Any, Protocol

from tokenplay.widgets.controls import Act, button, column, flag, html, put, reveal, row


class Panel(Protocol):
    widget: Any

    def show(self) -> None: ...


class Words:
    """A panel that is only something to read."""

    def __init__(self, write: Callable[[], str]) -> None:
        self._write, self.widget = write, html()

    def show(self) -> None:
        put(self.widget, value=self._write())


class Drawers:
    """A panel is built when it is first opened, and kept up to date only while it is open."""

    def __init__(self, act: Act, builders: dict[str, Callable[[], Panel]]) -> None:
        self._builders = builders
        self._open: str | None = None
        self._panels: dict[str, tuple[Panel, Any]] = {}
        self._tabs = {n: button(n, act, partial(self._toggle, n), "tab") for n in builders}
        self.widget = column([row(list(self._tabs.values()))], "drawers")

    @property
    def open_panel(self) -> Any:
        return self._panels[self._open][0].widget if self._open else None

    def _toggle(self, name: str) -> None:
        self._open = None if self._open == name else name
        if name not in self._panels:
            panel = self._builders[name]()
            panel.show()
            self._panels[name] = panel, column([panel.widget], "drawer")
            self.widget.children += (self._panels[name][1],)
        for each, (_, drawer) in self._panels.items():
            reveal(drawer, each == self._open)
            flag(self._tabs[each], "chosen", each == self._open)

    def offer(self, name: str, is_offered: bool) -> None:
        reveal(self._tabs[name], is_offered)
        if self._open == name and not is_offered:
            self._toggle(name)

    def show(self) -> None:
        if self._open:
            self._panels[self._open][0].show()
