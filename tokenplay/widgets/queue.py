"""One thing happens at a time: clicks, timers and slices of long work all run on one event loop.

JupyterLab delivers clicks on a thread of their own, even while a cell runs. Handing them over to
the loop that runs the cells means that nothing here ever needs a lock.
"""

import asyncio
import sys
from collections.abc import Callable
from threading import get_ident
from time import monotonic
from typing import TypeVar

from tokenplay.display.progress import Work, finish
from tokenplay.engine.time_limit import limiting_students_code
from tokenplay.widgets.failures import explained
from tokenplay.widgets.memory import WidgetMemory

T = TypeVar("T")
Job = Callable[[], object]
Complain = Callable[[str], object]

SLICE = 0.02  # seconds that long work may run before clicks get a turn
# Seconds between slices. Pyodide skips the timer for 2 ms or less, which would keep clicks waiting.
GAP = 0.003 if sys.platform == "emscripten" else 0.001


def do_nothing(*_: object) -> None:
    """A callback for news that nobody needs."""


class Queue:
    """Runs one widget's jobs, and passes the message of any that fails to `complain`.

    With no event loop, as in a script, nothing is put off until later.
    """

    def __init__(self, complain: Complain = do_nothing) -> None:
        self.complain = complain
        self.tasks: list[Task] = []
        self._thread, self._memory = get_ident(), WidgetMemory()
        try:
            self.loop: asyncio.AbstractEventLoop | None = asyncio.get_running_loop()
        except RuntimeError:
            self.loop = None

    def post(self, job: Job, complain: Complain | None = None) -> None:
        """Run a job on the thread that runs cells: at once if this is that thread, or else soon."""
        if self.loop and get_ident() != self._thread:
            self.loop.call_soon_threadsafe(self.post, job, complain)
            return
        try:
            with limiting_students_code(), self._memory.latest().in_use():
                job()
        except Exception as error:
            (complain or self.complain)(explained(error))

    def act(self, job: Job, control: object) -> None:
        """An `Act` for controls that have no view to redraw."""
        self.post(job)

    def task(self, complain: Complain | None = None) -> "Task":
        self.tasks.append(Task(self, complain))
        return self.tasks[-1]

    def cancel_all(self) -> None:
        for task in self.tasks:
            task.cancel()


class Task:
    """Holds at most one job for later. Giving it a new job cancels the old one."""

    def __init__(self, queue: Queue, complain: Complain | None) -> None:
        self._queue, self._complain = queue, complain
        self._timer: asyncio.TimerHandle | None = None
        self._purpose: object = None
        self._job: Job | None = None  # It is kept during a pause, for resume().

    @property
    def is_pending(self) -> bool:
        return self._timer is not None

    def aim_at(self, purpose: object) -> bool:
        """Record what the job is for. If that has changed, cancel the job and return True."""
        if is_new := purpose != self._purpose:
            self._purpose = purpose
            self.cancel()
        return is_new

    def after(self, delay: float, job: Job) -> None:
        """Run a job after a delay. With no event loop, it never runs."""

        def run() -> None:
            self._timer = self._job = None
            self._queue.post(job, self._complain)

        self.cancel()
        if (loop := self._queue.loop) and not loop.is_closed():
            self._timer, self._job = loop.call_later(delay, run), job

    def soon(self, delay: float, job: Job) -> None:
        """Run a job after a delay. With no event loop, it runs at once."""
        if self._queue.loop:
            self.after(delay, job)
        else:
            self._queue.post(job, self._complain)

    def work(
        self,
        work: Work[T],
        done: Callable[[T], object],
        report: Callable[[float], object] = do_nothing,
    ) -> None:
        """Run long work in slices. `report` gets its progress, and `done` gets its result."""

        def one_slice() -> None:
            began = monotonic()
            try:
                progress = next(work)
                while monotonic() - began < SLICE:
                    progress = next(work)
            except StopIteration as stop:
                done(stop.value)
            else:
                self.after(GAP, one_slice)
                report(progress)

        self.soon(GAP, one_slice if self._queue.loop else lambda: done(finish(work)))

    def pause(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None

    def resume(self) -> None:
        if self._job:
            self.after(0, self._job)

    def cancel(self) -> None:
        self.pause()
        self._job = None
