"""The life of a board or a lab. It has controls only while it is on a page."""

from collections.abc import Callable, Sequence
from functools import cache
from hashlib import sha256
from itertools import count
from typing import Any
from weakref import WeakSet

import ipywidgets as widgets
from IPython.core.getipython import get_ipython
from IPython.display import DisplayHandle, display

from tokenplay.display.picture import Picture, image
from tokenplay.engine.game import State
from tokenplay.engine.time_limit import limiting_students_code
from tokenplay.widgets.comms import keep_open
from tokenplay.widgets.controls import flag, html, put, styled
from tokenplay.widgets.displaying import output_of
from tokenplay.widgets.keeping import Keeper
from tokenplay.widgets.model import Model
from tokenplay.widgets.page import Cell, is_a_page, page, part, running_cell
from tokenplay.widgets.queue import Queue
from tokenplay.widgets.view import WidgetView

STILL_DELAY = 0.25  # seconds, so that a run of quick moves makes one still picture
ONLY_A_PICTURE = "This is only a picture. To use it, choose Run, then Run All Cells."


class LiveWidget(widgets.VBox):  # type: ignore[misc]
    """A board or a lab. js/live.js says when it is on a page, and stores its snapshots.

    `code` describes everything that the widget was made from. Its hash is the key for the
    snapshots, so a stored game comes back only to a widget that was made in the same way.
    """

    def __init__(self, model: Model, code: str, make_view: Callable[[], WidgetView]) -> None:
        super().__init__()
        keep_open(self)
        styled(self, "root")
        self._model, self._make_view = model, make_view
        self._view: WidgetView | None = None
        self._queue = Queue(self._show_refusal)
        self._keep_task, self._still_task = self._queue.task(), self._queue.task()
        self._key, self._place = sha256(code.encode(errors="replace")).hexdigest()[:16], ""
        self._stills: dict[Cell, DisplayHandle | None] = {}  # by the cells that show this
        self._keeper = Keeper(model, self.model_id, self._show_notice)
        self._marker, self._marker_numbers = html("hidden"), count()
        self._renew_marker()
        self.on_msg(lambda _, *message: self._queue.post(lambda: self._receive(*message)))
        self._open_view()

    def still_pictures(self) -> Sequence[Picture]:
        raise NotImplementedError

    def shown_state(self) -> State:
        raise NotImplementedError

    def watch(self, changed: Callable[[], object]) -> None:
        self._model.observe(lambda _: changed())

    def _show_refusal(self, text: str) -> None:
        if self._view and text:
            self._view.messages.say(text)

    def _show_notice(self, news: str) -> None:
        if self._view and news:
            self._view.messages.say(news, is_refusal=False)

    def _renew_marker(self) -> None:
        """Replace the hidden marker. js/live.js reports each one that arrives on a page."""
        about = {"widget": self.model_id, "key": self._key, "place": self._place}
        about |= {"person": self._keeper.person or "", "turn": str(next(self._marker_numbers))}
        put(self._marker, value=part(page().channel, "live", **about))

    def _open_view(self) -> None:
        if not self._view and self.comm:
            self._view = self._make_view()
            self.children = [self._marker, self._view.widget]
            self._view.start(self._about_to_draw, self.send)

    def _close_view(self) -> None:
        if view := self._view:
            self._view, self.children = None, [self._marker]
            self._queue.cancel_all()
            view.close()
            flag(self, "presenting", False)
            self._renew_marker()

    def close(self) -> None:
        """Stop every timer, take the widget off the page, and free its parts."""
        if self.comm is not None and hasattr(self, "_marker"):
            if self._view:
                self._view.close()
            self._view = None
            self._queue.cancel_all()
            self._model.close()
            self._marker.close()
            self.layout.close()
        super().close()

    def _receive(self, message: dict[str, Any], buffers: list[bytes]) -> None:
        if message.get("isShown") is False:
            self._close_view()
        elif message.get("isShown"):
            self._open_view()
        match message:
            case {"person": str(person), "found": dict() | None as found, "reason": reason}:
                self._load_from_browser(person, found, reason)
        if self._view:
            self._view.receive(message, buffers)

    def _load_from_browser(self, person: str, found: dict[str, Any] | None, reason: object) -> None:
        before = self._keeper.person
        if self._keep_task.is_pending:  # a long game's last steps belong to whoever played them
            self._keep_task.cancel()
            self._keep()
        if self._view and before not in (None, person):
            self._view.messages.clear()
        self._keeper.load(person, found, reason)
        if before and reason != "news":  # The page has been loaded again.
            self._model.pause()
            if self._view:
                self._view.canvases.repaint()  # The new page may have missed a step.
        if person != before:
            self._renew_marker()
        self._keep()

    def _about_to_draw(self) -> None:
        """A step is stored before it is shown, so a reload never loses one that was seen.

        A long game takes too long to write out at every step, so it is stored a moment later.
        """
        if self._keeper.is_long:
            self._keep_task.soon(STILL_DELAY, self._keep)
        else:
            self._keep()
        if any(self._stills.values()):
            self._still_task.after(STILL_DELAY, self._refresh_stills)

    def _keep(self) -> None:
        if snapshot := self._keeper.take_unsent():
            self.send({"keep": snapshot})

    def _refresh_stills(self) -> None:
        data = self._still()
        for handle in filter(None, self._stills.values()):
            handle.update(data, raw=True)

    def _still(self) -> dict[str, str]:
        with limiting_students_code():
            pictures = self.still_pictures()
        picture = f'<div class="tp-still">{image(*pictures)}<p>{ONLY_A_PICTURE}</p></div>'
        return {"text/html": picture, "text/plain": pictures[0].alt}

    def _ipython_display_(self) -> None:
        """Show the widget, and under it a still picture for readers who have no kernel.

        The picture is an output of its own, so that it can be kept up to date without rebuilding
        the widget. The style sheet hides it while the widget is live.
        """
        cell = running_cell()
        if self not in _shown():
            self._take_a_place(cell)
        self._open_view()
        words = {"text/plain": "Run this cell to use this board."}
        display(output_of(self, words), raw=True)
        handle = None if is_a_page() else display(self._still(), raw=True, display_id=True)
        self._stills[cell] = handle

    def _take_a_place(self, cell: Cell) -> None:
        """Number the key if another widget has it, and note the cell, in case its code changes."""
        others, code = [each for each in _shown() if each._stills], self._key
        keys = (f"{code}-{number}" if number else code for number in count())
        self._key = next(key for key in keys if all(key != each._key for each in others))
        if cell.id:
            self._place = f"{cell.id}:{sum(cell in each._stills for each in others)}"
        _shown().add(self)
        self._renew_marker()

    def _leave(self, cell: Cell) -> None:
        if cell in self._stills:
            del self._stills[cell]
            if not self._stills:
                self._close_view()


@cache
def _shown() -> WeakSet[LiveWidget]:
    """The widgets that cells have displayed. Each is told when its cell is run again."""
    shown: WeakSet[LiveWidget] = WeakSet()

    def before_a_cell(info: Any) -> None:
        for widget in list(shown):
            widget._leave(Cell(info.cell_id, info.raw_cell))

    if (shell := get_ipython()) and not is_a_page():
        shell.events.register("pre_run_cell", before_a_cell)
    return shown
