"""The life of a board or a lab. It has controls only while it is on a page."""

import json
from collections.abc import Callable, Sequence
from functools import cache
from hashlib import sha256
from itertools import count
from typing import Any, get_args
from weakref import WeakSet

import ipywidgets as widgets
from IPython.core.getipython import get_ipython
from IPython.display import DisplayHandle, display

from tokenplay.display.picture import Picture, image
from tokenplay.engine.errors import SavedGameError
from tokenplay.engine.game import State
from tokenplay.engine.time_limit import limiting_students_code
from tokenplay.widgets.controls import flag, html, put, styled
from tokenplay.widgets.model import Model, Reunion
from tokenplay.widgets.page import Cell, is_a_page, page, part, running_cell
from tokenplay.widgets.queue import Queue
from tokenplay.widgets.view import Previews, WidgetView

STILL_DELAY = 0.25  # seconds, so that a run of quick moves makes one still picture
LONG_SNAPSHOT, MOST_STORED = 10_000, 400_000  # characters
ONLY_A_PICTURE = "This is only a picture. To use it, choose Run, then Run All Cells."
TOO_LONG = "This game is too long for the browser to keep. Download it under Save."


class LiveWidget(widgets.VBox):  # type: ignore[misc]
    """js/live.js is the other end. It says when this is on a page, and keeps its snapshots.

    `code` is all that the widget was made from. A snapshot comes back only to the same code.
    """

    def __init__(self, model: Model, code: str, make_view: Callable[[], WidgetView]) -> None:
        super().__init__()
        styled(self, "root")
        self._model, self._make_view = model, make_view
        self._view: WidgetView | None = None
        self._queue = Queue(self._say)
        self._keeping, self._stilling = self._queue.task(), self._queue.task()
        self._key, self._place = sha256(code.encode(errors="replace")).hexdigest()[:16], ""
        self._stills: dict[Cell, DisplayHandle | None] = {}  # by the cells that show this
        self._stored: str | None = None  # until a browser has said what it has
        self._marker, self._marks = html("hidden"), count()
        self._mark()
        self.on_msg(lambda _, *message: self._queue.post(lambda: self._receive(*message)))
        self._wake()

    def still_pictures(self) -> Sequence[Picture]:
        raise NotImplementedError

    def shown_state(self) -> State:
        raise NotImplementedError

    def watch(self, changed: Callable[[], object]) -> None:
        self._model.observe(lambda _: changed())

    def _say(self, text: str) -> None:
        if self._view and text:
            self._view.messages.say(text)

    def _mark(self) -> None:
        """A new marker says so if it finds itself on a page."""
        about = {"widget": self.model_id, "key": self._key, "place": self._place}
        put(self._marker, value=part(page().channel, "live", **about, turn=next(self._marks)))

    def _wake(self) -> None:
        if not self._view and self.comm:
            self._view = self._make_view()
            self.children = [self._marker, self._view.widget]
            self._view.start(self._drawn, self._offer)

    def _sleep(self) -> None:
        if view := self._view:
            self._view, self.children = None, [self._marker]
            self._queue.cancel_all()
            view.close()
            flag(self, "presenting", False)
            self._mark()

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
            self._sleep()
        elif message.get("isShown"):
            self._wake()
            if self._view:
                self._view.meet_the_script()
        if "found" in message:
            self._meet_a_browser(message["found"], message.get("reunion"))
        if isinstance(found := message.get("fromAnotherTab"), dict):
            self._merge(found)
        if "isAstray" in message and self._stored:  # the browser has kept a preview's game
            self._stored = ""
        if "forget" in message:
            self._model.reset()
        if self._view:
            self._view.receive(message, buffers)

    def _meet_a_browser(self, found: object, reunion: Any) -> None:
        is_first, self._stored = self._stored is None, ""
        if not is_first:
            if isinstance(found, dict) and reunion != "changed":
                self._say(self._model.merge(found))
            self._model.pause()
            if self._view:
                self._view.easel.repaint()  # its script may have started too late for a step
        elif isinstance(found, dict) and reunion in get_args(Reunion):
            self._say(self._model.restore(found, reunion))
        self._keep()

    def _merge(self, found: dict[str, Any]) -> None:
        self._say(self._model.merge(found))
        self._stored = ""
        self._keep()

    def _drawn(self, changes: dict[str, Any]) -> None:
        if self._stored is not None and len(self._stored) > LONG_SNAPSHOT:
            self._keeping.soon(STILL_DELAY, self._keep)
            keep = ""
        else:
            keep = self._new_snapshot()
        # In a message of their own, the pictures would often show a frame after the words.
        paint = self._view.easel.hand_over() if self._view and changes else None
        self._tell(changes=changes, keep=keep, paint=paint)
        if any(self._stills.values()):
            self._stilling.after(STILL_DELAY, self._refresh_stills)

    def _offer(self, previews: Previews) -> None:
        """A move that is shown is kept as well, even if the kernel never hears of it."""
        if self._stored is not None:
            if len(self._stored) <= LONG_SNAPSHOT:
                for model, preview in previews.items():
                    preview["keep"] = json.dumps(model.snapshot())
            self._tell(previews=list(previews.values()))

    def _keep(self) -> None:
        self._tell(keep=self._new_snapshot())

    def _tell(self, **news: object) -> None:
        if any(news.values()):
            self.send(news)

    def _new_snapshot(self) -> str:
        if (before := self._stored) is None:
            return ""
        try:
            self._stored = json.dumps(self._model.snapshot())
        except SavedGameError:
            self._stored = " " * (MOST_STORED + 1)
        if len(self._stored) > MOST_STORED >= len(before):
            self._say(TOO_LONG)
        return self._stored if self._stored != before and len(self._stored) <= MOST_STORED else ""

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
        self._wake()
        words = {"text/plain": "Run this cell to use this board."}
        display(self._repr_mimebundle_() | words, raw=True)
        page().note_output(self)
        handle = None if is_a_page() else display(self._still(), raw=True, display_id=True)
        self._stills[cell] = handle

    def _take_a_place(self, cell: Cell) -> None:
        """Like widgets are told apart by their order, and changed ones by their cell."""
        others, code = [each for each in _shown() if each._stills], self._key
        keys = (f"{code}-{number}" if number else code for number in count())
        self._key = next(key for key in keys if all(key != each._key for each in others))
        if cell.id:
            self._place = f"{cell.id}:{sum(cell in each._stills for each in others)}"
        _shown().add(self)
        self._mark()

    def _leave(self, cell: Cell) -> None:
        if cell in self._stills:
            del self._stills[cell]
            if not self._stills:
                self._sleep()


@cache
def _shown() -> WeakSet[LiveWidget]:
    """Running a cell again wipes its output, even one that no page has yet drawn."""
    shown: WeakSet[LiveWidget] = WeakSet()

    def before_a_cell(info: Any) -> None:
        for widget in list(shown):
            widget._leave(Cell(info.cell_id, info.raw_cell))

    if (shell := get_ipython()) and not is_a_page():
        shell.events.register("pre_run_cell", before_a_cell)
    return shown
