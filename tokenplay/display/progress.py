"""Long work is a generator that yields how far it has got, from 0 to 1, and returns its result.

A cell runs it to the end behind a progress bar. A widget runs a slice at a time, between clicks.
"""

import os
import sys
from collections.abc import Callable, Generator
from functools import wraps
from typing import Any, ParamSpec, TypeAlias, TypeVar, cast

T = TypeVar("T")
P = ParamSpec("P")
Work = Generator[float, None, T]

Later: TypeAlias = T | Callable[[], T | Work[T]]
"""A value, or a function that gives it when it is wanted, at once or as long work."""


def working_out(later: Later[T]) -> Work[T]:
    value = later() if callable(later) else later
    return cast(T, (yield from value) if isinstance(value, Generator) else value)


def worked_out(later: Later[T]) -> T:
    return finish(working_out(later))


def remembered(start: Callable[P, Work[T]]) -> Callable[P, Work[T]]:
    """Like `functools.cache`, for long work."""
    results: dict[Any, T] = {}

    @wraps(start)
    def work(*arguments: P.args, **keywords: P.kwargs) -> Work[T]:
        if (key := (arguments, *keywords.items())) not in results:
            results[key] = yield from start(*arguments, **keywords)
        return results[key]

    return work


def finish(work: Work[T], report: Callable[[float], object] | None = None) -> T:
    """Run work to its end, reporting on the way how far it has got."""
    try:
        while True:
            done = next(work)
            if report:
                report(done)
    except StopIteration as stop:
        return cast(T, stop.value)


def part(work: Work[T], start: float, share: float) -> Work[T]:
    """Run work as one part of a larger job, whose progress goes from `start` up by `share`."""
    try:
        while True:
            yield start + share * next(work)
    except StopIteration as stop:
        return cast(T, stop.value)


def percent_done(done: float) -> str:
    """Progress in steps of 10%. It is rounded down, so that unfinished work never says 100%."""
    return f"{min(int(done * 10), 9) * 10}%"


def is_run_by_voila() -> bool:
    return os.environ.get("SERVER_SOFTWARE", "").startswith("voila")


def with_progress_bar(work: Work[T], title: str) -> T:
    """Run work to its end. A bar appears only if that takes a noticeable time."""
    if is_run_by_voila():  # Voilà shows a cell's output only when the cell has finished.
        return finish(work)
    from tqdm import tqdm

    # A text bar leaves nothing behind in a saved notebook, and Jupyter paints stderr as an alarm.
    file = sys.stdout if {"ipykernel", "pyodide_kernel"} & sys.modules.keys() else sys.stderr
    layout = "{desc} {percentage:3.0f}% |{bar:16}| {elapsed}"
    # tqdm's monitor is turned off, since it needs a thread and Python in a browser has none.
    with type("Bar", (tqdm,), {"monitor_interval": 0})(
        desc=title, total=1, delay=0.6, miniters=0, leave=False, file=file, bar_format=layout
    ) as bar:
        return finish(work, lambda done: bar.update(max(0, min(done, 0.999) - bar.n)))
