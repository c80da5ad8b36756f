"""What the views of the board and the lab share. A view draws a model, and acts on it."""

from collections.abc import Callable
from functools import partial
from time import monotonic
from typing import Any

from tokenplay.display.picture import Picture
from tokenplay.engine.errors import StudentCodeError
from tokenplay.engine.game import State
from tokenplay.engine.view import View
from tokenplay.widgets.canvas import CanvasGroup, Surface
from tokenplay.widgets.controls import close_all
from tokenplay.widgets.messages import Messages
from tokenplay.widgets.model import Model
from tokenplay.widgets.queue import Complain, Job, Queue, do_nothing

FRAME = 0.03  # seconds between redraws, when a cell changes the model many times


def safe_pictures(state: State, view: View, complain: Complain) -> list[Picture]:
    """A position's pictures. If a student's rule fails, they show the pieces alone."""
    try:
        return list(state.rules.drawing.pictures(state, view))
    except StudentCodeError as error:
        complain(str(error))
        return state.rules.drawing.bare_pictures(state, view)


class WidgetView:
    widget: Any

    def __init__(self, model: Model) -> None:
        self._observed = model
        self.messages = Messages()
        self.queue = Queue(self.messages.say)
        self.canvases = CanvasGroup(self.queue.post)
        self._redrawing = self.queue.task()
        self._is_acting, self._drawn_at = False, 0.0
        self._before_drawing: Job = do_nothing
        self.tell_script: Callable[[dict[str, Any]], object] = do_nothing

    def plan(self) -> None:
        """Cancel stale work and start new work. This runs at every change, even an undrawn one."""

    def draw(self) -> dict[Surface, Picture]:
        """Bring the words and controls up to date, and give the pictures to paint."""
        raise NotImplementedError

    def receive(self, message: dict[str, Any], buffers: list[bytes]) -> None:
        """Handle a message from js/clicks.js or js/scale.js."""
        match message:
            case {"scale": int(scale)}:
                self.canvases.rescale(scale)
            case {"click": str(surface), "across": across, "down": down}:
                self.act(partial(self.canvases.click, surface, across, down))

    def start(self, before_drawing: Job, tell_script: Callable[[dict[str, Any]], object]) -> None:
        self._before_drawing, self.tell_script = before_drawing, tell_script
        self._observed.observe(self._model_changed)
        self.queue.post(self._redraw)

    def close(self) -> None:
        self._observed.unobserve(self._model_changed)
        self.queue.cancel_all()
        close_all(self.widget)
        self.canvases.close()

    def act(self, job: Job, control: object = None) -> None:
        """Do what a person asked, and then show the result, or the reason why not."""

        def act() -> None:
            self.messages.clear()
            self._is_acting = True
            try:
                self.queue.post(job, self.beside(control))
            finally:
                self._is_acting = False
                self._redraw()

        self.queue.post(act)

    def beside(self, control: object) -> Callable[[str], None]:
        return lambda text: self.messages.say_beside(self.widget, control, text)

    def _model_changed(self, change: object) -> None:
        self.queue.post(self._keep_up)

    def _keep_up(self) -> None:
        if self._is_acting:  # `act` redraws once, when its whole job is done.
            return
        # A cell may take thousands of steps in a loop, and only so many can be seen.
        if monotonic() - self._drawn_at > FRAME:
            self._redraw()
        else:
            self.plan()
            self._redrawing.soon(FRAME, self._redraw)

    def _redraw(self) -> None:
        try:
            self.plan()
            self._before_drawing()
            self.canvases.paint(self.draw())
        except KeyboardInterrupt:  # Stop is meant for a cell, so draw again once that has ended
            self._redrawing.after(0, self._redraw)
            raise
        self._redrawing.cancel()
        self._drawn_at = monotonic()
