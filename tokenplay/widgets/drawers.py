"""A row of buttons, each of which opens its own panel underneath and closes the others."""

from collections.abc import Callable
from functools import partial
from typing import Any, Protocol

from tokenplay.widgets.controls import Act, button, column, flag, html, put, reveal, row


class Panel(Protocol):
    widget: Any

    def show(self) -> None: ...


class TextPanel:
    """A panel that is only something to read."""

    def __init__(self, write: Callable[[], str]) -> None:
        self._write, self.widget = write, html()

    def show(self) -> None:
        put(self.widget, value=self._write())


class Fixed:
    """A panel whose owner keeps it up to date."""

    def __init__(self, widget: Any) -> None:
        self.widget = widget

    def show(self) -> None:
        pass


class Drawers:
    """A panel is built when it is first opened, and kept up to date only while it is open.

    If the tabs are `placed_elsewhere`, one may be out of sight, so a panel names and closes itself.
    """

    def __init__(
        self, act: Act, builders: dict[str, Callable[[], Panel]], placed_elsewhere: bool = False
    ) -> None:
        self._act, self._builders, self._has_headings = act, builders, placed_elsewhere
        self.open_name: str | None = None
        self._panels: dict[str, tuple[Panel, Any]] = {}
        self._tabs = {n: button(n, act, partial(self._toggle, n), "tab") for n in builders}
        self.widget = column([] if placed_elsewhere else [row([*self._tabs.values()])], "drawers")

    def tab(self, name: str) -> Any:
        return self._tabs[name]

    @property
    def open_panel(self) -> Panel | None:
        return self._panels[self.open_name][0] if self.open_name else None

    def build(self, name: str) -> None:
        panel = self._builders[name]()
        panel.show()
        parts = [panel.widget]
        if self._has_headings:
            close = button("Close", self._act, partial(self.open, None))
            parts.insert(0, row([html("subhead", value=name), close], "heading"))
        self._panels[name] = panel, column(parts, "drawer", "hidden")
        self.widget.children += (self._panels[name][1],)

    def open(self, name: str | None) -> None:
        if name and name not in self._panels:
            self.build(name)
        self.open_name = name
        for each, (_, drawer) in self._panels.items():
            reveal(drawer, each == name)
            flag(self._tabs[each], "chosen", each == name)

    def _toggle(self, name: str) -> None:
        self.open(None if self.open_name == name else name)

    def offer(self, name: str, is_offered: bool) -> None:
        reveal(self._tabs[name], is_offered)
        if self.open_name == name and not is_offered:
            self._toggle(name)

    def show(self) -> None:
        if self.open_name:
            self._panels[self.open_name][0].show()
