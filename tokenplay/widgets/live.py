"""What the board and the lab share: a queue, a message line, a still picture, and sleep."""

import os
from collections.abc import Callable, Sequence
from functools import cache
from importlib.resources import files
from itertools import islice
from typing import Any
from weakref import WeakSet

import ipywidgets as widgets
from IPython.core.getipython import get_ipython
from IPython.display import DisplayHandle, display

from tokenplay.display.shapes import Picture, Target, still
from tokenplay.display.text import as_html
from tokenplay.engine.errors import StudentCodeError
from tokenplay.engine.game import View
from tokenplay.engine.state import State
from tokenplay.widgets.canvas import Surface, painting
from tokenplay.widgets.controls import html, put, shared_looks, styled
from tokenplay.widgets.queue import Job, Queue

STILL_DELAY = 4  # seconds of quiet before the still picture catches up, since painting it is slow


def is_a_page() -> bool:
    """Whether Voilà runs this kernel. Nobody saves its outputs, so they need no still picture."""
    return os.environ.get("SERVER_SOFTWARE", "").startswith("voila")


def style_sheet() -> widgets.HTML:
    css = files("tokenplay.widgets").joinpath("style.css").read_text(encoding="utf-8")
    return html("hidden", value=f"<style>{css}</style>")


def announcement(text: str) -> str:
    # An HTML widget replaces its content, and "alert" is the role that is read out on arrival.
    return f'<div role="alert" aria-live="polite">{as_html(text)}</div>' if text else ""


def safe_pictures(
    state: State, view: View, complain: Callable[[str], object], most: int = 3
) -> list[Picture]:
    """A position's pictures. If a student's rule fails, they show the pieces alone."""
    game, standard = state.rules._game, state.rules._standard
    try:
        return list(islice(game.pictures(state, view), most))
    except StudentCodeError as error:
        complain(str(error))
        rules = standard(**{name: getattr(state.rules, name) for name in standard._options})
        return list(
            game.pictures(state._but(rules=rules), View(view.names, view.last, lights=False))
        )


class LiveWidget(widgets.VBox):  # type: ignore[misc]
    """A widget that works while it is on the page, and sleeps once it is not."""

    def __init__(self) -> None:
        # ipywidgets counts a widget's views only if the count starts as a number.
        super().__init__(_view_count=0, **shared_looks(widgets.VBox))
        styled(self, "root")
        self._queue = Queue(self._complain)
        self._message = html("message")
        self._surfaces: list[Surface] = []
        self._is_awake, self._is_acting = True, False
        self._cells = {_running_cell()}
        self._stills: dict[object, DisplayHandle] = {}
        self.observe(self._views_changed, "_view_count")
        _on_the_page().add(self)

    def _redraw(self) -> None:
        raise NotImplementedError

    def _still_pictures(self) -> Sequence[Picture]:
        raise NotImplementedError

    def _lay_out(self, children: list[widgets.Widget]) -> None:
        self.children = [style_sheet(), *children]
        self._queue.post(self._redraw)

    def _surface(self, name: str, on_click: Callable[[Target], object] | None = None) -> Surface:
        def clicked(target: Target) -> None:
            if on_click:
                self._act(lambda: on_click(target))

        surface = Surface(name, self._queue.post, clicked if on_click else None)
        self._surfaces.append(surface)
        return surface

    def _show(self, pictures: Sequence[Picture]) -> None:
        """Paint pictures on the surfaces, in order."""
        with painting():
            for surface, picture in zip(self._surfaces, pictures, strict=False):
                surface.show(picture)

    def _act(self, job: Job) -> None:
        """Do what a person asked, and then show the result, or the reason why not."""

        def act() -> None:
            self._is_awake = self._is_acting = True
            self._complain("")
            self._queue.post(job)
            self._is_acting = False
            self._redraw()

        self._queue.post(act)

    def _complain(self, text: str) -> None:
        put(self._message, value=announcement(text))

    def _wake(self) -> None:
        if not self._is_awake:
            self._is_awake = True
            self._redraw()

    def _sleep(self) -> None:
        self._is_awake = False
        self._queue.cancel_all()
        for surface in self._surfaces:
            surface.release()

    def _views_changed(self, change: Any) -> None:
        if change.new > 0:
            self.add_class("tp-live")  # at once, since a long cell may be holding up the queue
        self._queue.post(self._wake if change.new > 0 else self._sleep)

    def leave_its_cell(self) -> None:
        """For a widget inside another, which comes and goes with that one and not with a cell."""
        self._cells = set()

    def _leave(self, cell: object) -> None:
        if cell in self._cells:
            self._cells.remove(cell)
            self._stills.pop(cell, None)
            if not self._cells:
                self._sleep()

    def close(self) -> None:
        """Stop every timer, and take the widget off the page."""
        if self.comm is not None and hasattr(self, "_queue"):
            self._sleep()
        super().close()

    def _refresh_stills(self) -> None:
        def refresh() -> None:
            data, metadata = self._still()
            for handle in self._stills.values():
                handle.update(data, metadata=metadata, raw=True)

        if self._stills:
            self._queue.later("still", STILL_DELAY, refresh)

    def _still(self) -> tuple[dict[str, Any], dict[str, Any]]:
        pictures = self._still_pictures()
        data, metadata = still(*pictures)
        return data | {"text/plain": pictures[0].alt}, metadata

    def _ipython_display_(self) -> None:
        """Show the widget, and under it a still picture for readers who have no kernel.

        The picture is an output of its own, so that it can be kept up to date without rebuilding
        the widget. The style sheet hides it while the widget is live.
        """
        cell = _running_cell()
        self._cells = {*self._stills, cell}
        self._wake()
        display(
            self._repr_mimebundle_() | {"text/plain": "Run this cell to use this board."}, raw=True
        )
        if is_a_page():
            return
        data, metadata = self._still()
        if handle := display(data, metadata=metadata, raw=True, display_id=True):
            self._stills[cell] = handle


def _running_cell() -> object:
    """The notebook's id for the cell that is running, or failing that, its code."""
    request = getattr(get_ipython(), "parent_header", None) or {}
    return request.get("metadata", {}).get("cellId") or request.get("content", {}).get("code")


@cache
def _on_the_page() -> WeakSet[LiveWidget]:
    """The live widgets. Running a cell again wipes its output, so those in it go to sleep."""
    live: WeakSet[LiveWidget] = WeakSet()

    def before_a_cell(info: Any) -> None:
        for widget in list(live):
            widget._leave(info.cell_id or info.raw_cell)

    if shell := get_ipython():
        shell.events.register("pre_run_cell", before_a_cell)
    return live
