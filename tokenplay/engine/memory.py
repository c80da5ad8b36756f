"""Where slow results about a game, such as its solution, are kept, and for how long.

Our own games never change, so their results are kept for good. A user's game may read anything in
the notebook, and nobody can tell when that has changed. So its results are kept only within one
call, or by something that the user holds: a bot, a board or a lab.
"""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from tokenplay.engine.rules import Rules, is_built_in


class Memory:
    def __init__(self) -> None:
        self._caches: dict[str, dict[Any, Any]] = defaultdict(dict)

    def cache(self, topic: str) -> dict[Any, Any]:
        return self._caches[topic]

    @contextmanager
    def in_use(self) -> Iterator[None]:
        """Inside this, results about users' games are kept here."""
        token = _in_use.set(self)
        try:
            yield
        finally:
            _in_use.reset(token)


_for_our_games = Memory()
_in_use: ContextVar[Memory | None] = ContextVar("memory", default=None)


def current_memory() -> Memory:
    """That of the call or the widget that is running. If there is none, this is a new one."""
    return _in_use.get() or Memory()


def memory_for(rules: Rules) -> Memory:
    return _for_our_games if is_built_in(rules) else current_memory()
