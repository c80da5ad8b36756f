"""A box that works out what it is to show in slices, so that the page stays alive meanwhile."""

from collections.abc import Callable
from functools import partial
from itertools import count

import ipywidgets as widgets

from tokenplay.display.progress import Later, working_out
from tokenplay.display.text import paragraphs
from tokenplay.questions.experiments import Experiment
from tokenplay.questions.notes import as_page
from tokenplay.questions.question import Things
from tokenplay.widgets.controls import button, close_all, column, flag, html, put, row
from tokenplay.widgets.live import LiveWidget
from tokenplay.widgets.queue import Queue
from tokenplay.widgets.stopping import StopButton


class ResultsBox:
    def __init__(self, *classes: str) -> None:
        self.widget = column([], "results", *classes)
        self._queue = Queue(self._report)
        self._task = self._queue.task(self.refuse)
        self._progress = html("working")
        self._parts: list[widgets.Widget] = []
        self._stop: StopButton | None = None  # until the work has gone on for a while

    def show(self, things: Later[Things], then: Callable[[Things], object] | None = None) -> None:
        def done(found: Things) -> None:
            self._swap_in(found)
            if then:
                then(found)

        self._report("Working it out…")
        self._task.work(working_out(things), done, self._report_progress)

    def clear(self) -> None:
        self._task.cancel()
        self._swap_in([])

    def close(self) -> None:
        self._queue.cancel_all()
        for each in (self._progress, self.widget):
            close_all(each)
        if self._stop:
            self._stop.widget.close()

    def _swap_in(self, things: Things) -> None:
        old, self._parts = self._parts, list(map(self._part, things))
        self.widget.children = self._parts
        for each in old:
            close_all(each)

    def refuse(self, reason: str) -> None:
        """Show why there is no result. The last result goes, or it could pass for this one."""
        self._swap_in([])
        self._report(reason)

    def _report_progress(self, share: float) -> None:
        self._stop = self._stop or StopButton(self._task, self._queue.act, self._progress)
        self._stop.show(True)
        self._report(f"Working it out… {round(share, 1):.0%}", self._stop.widget)

    def _report(self, text: str, *controls: widgets.Widget) -> None:
        put(self._progress, value=paragraphs([text]))
        # What was there stays until it is replaced, so that the page doesn't jump.
        self.widget.children = [*self._parts, self._progress, *controls]

    def _part(self, thing: object) -> widgets.Widget:
        if isinstance(thing, Experiment):
            return self._buttons_for(thing)
        if isinstance(thing, LiveWidget):
            return thing
        if hasattr(thing, "make_widget"):  # a thing to think with
            return thing.make_widget()
        return html("shown", value=as_page(thing))

    def _buttons_for(self, experiment: Experiment) -> widgets.Widget:
        outcome, seeds = ResultsBox(), count(1)

        def run(chosen: str) -> None:
            for label, each in buttons.items():
                flag(each, "chosen", label == chosen and len(buttons) > 1)
            outcome.show(experiment.outcome(chosen, next(seeds)))

        buttons = {
            label: button(label, self._queue.act, partial(run, label), "setting")
            for label in experiment.settings
        }
        run(experiment.opening)
        advice = html("shown", value=paragraphs([experiment.advice]))
        return column([advice, row(list(buttons.values()), "settings"), outcome.widget], "results")
