"""Stepping back and forward through a match, and its log."""

import ipywidgets as widgets

from tokenplay.widgets.board.game_model import GameModel
from tokenplay.widgets.controls import (
    Act,
    button,
    html,
    made,
    on_change,
    put,
    row,
    sending_button,
)

LOG_REACH = 60  # steps each way, so that a long game redraws as fast as a short one


class TimelineControls:
    def __init__(self, model: GameModel, act: Act) -> None:
        self._model = model
        # With continuous updates, the browser answers a new `max` by sending back the old value.
        self._slider = made(widgets.IntSlider, max=0, readout=False, continuous_update=False)
        on_change(self._slider, act, model.go_to)
        back = button("Back", act, lambda: model.go_to(model.match.step - 1), "back")
        forward = button("Forward", act, lambda: model.go_to(model.match.step + 1), "forward")
        self.widget = row([back, self._slider, forward], "timeline")
        self._auto = button("Auto-play", act, self._toggle_auto_play)
        self.more = [
            button("First", act, lambda: model.go_to(0)),
            button("Last", act, lambda: model.go_to(model.match.last_step)),
            self._auto,
        ]

    def _toggle_auto_play(self) -> None:
        if self._model.mode == "replaying":
            self._model.pause()
        else:
            self._model.replay()

    def show(self) -> None:
        step, last = self._model.match.step, self._model.match.last_step
        put(self._slider, max=last, value=step, description=f"Step {step} of {last}")
        put(self._auto, description="Pause" if self._model.mode == "replaying" else "Auto-play")


class StepLog:
    """The latest step is first. A click on one goes to it."""

    def __init__(self, model: GameModel) -> None:
        self._model, self.widget = model, html("log")

    def show(self) -> None:
        match = self._model.match
        newest, oldest = (
            min(match.step + LOG_REACH, match.last_step),
            max(0, match.step - LOG_REACH),
        )
        lines = "".join(map(self._line, range(newest, oldest - 1, -1)))
        earlier = "<p>Step back to read further.</p>" if oldest else ""
        put(self.widget, value=f"<ol>{lines}</ol>{earlier}")

    def _line(self, number: int) -> str:
        match = self._model.match
        current = ' aria-current="step"' if number == match.step else ""
        step = sending_button(match.describe(number, self._model.names), goTo=number)
        return f'<li value="{number}"{current}>{step}</li>'
