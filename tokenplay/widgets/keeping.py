"""Keeps a board's or a lab's model in step with the browser's storage, which outlasts a kernel."""

import json
from collections.abc import Callable
from typing import Any, get_args

from tokenplay.engine.errors import SavedGameError
from tokenplay.widgets.model import Model, RestoreReason

LONG_SNAPSHOT, MOST_STORED = 10_000, 400_000  # characters
TOO_LONG = "This game is too long for the browser to keep. Download it under Save."


class Keeper:
    """Exchanges snapshots of a model with js/snapshots.js.

    Each snapshot has a revision, and names the last one from elsewhere that this kernel knew of.
    So the browser can tell when two tabs have gone different ways, and it decides between them.
    """

    def __init__(self, model: Model, widget_id: str, say: Callable[[str], None]) -> None:
        self._model, self._widget_id, self._say = model, widget_id, say
        self.person: str | None = None  # whose work is on show, once a browser has said
        self._kept: str | None = None  # the snapshot that the browser knows of
        self._sent_count = 0
        self._last_received: object = None  # the revision of the last snapshot from elsewhere
        self._has_changed = False
        model.observe(self._note_a_change)

    @property
    def is_long(self) -> bool:
        return len(self._kept or "") > LONG_SNAPSHOT

    def load(self, person: str, found: dict[str, Any] | None, reason: Any) -> None:
        """Load what the browser has stored for this person."""
        # While this is None, take_unsent() gives nothing, so a half-loaded model is never stored.
        before, self._kept = self._kept, None
        if person != self.person:
            self._kept = self._begin_for(person, found, reason)
        elif found and reason != "changed" and not self._is_known(found.get("revision")):
            self._say(self._model.catch_up(_data_in(found)))
            self._kept = self._snapshot()
            self._note_received(found)
        else:
            self._kept = before if found else ""

    def take_unsent(self) -> dict[str, object] | None:
        """The snapshot that the browser should now store, if any. It then counts as sent."""
        before = self._kept
        if before is None or (snapshot := self._snapshot()) == before:
            return None
        self._kept = snapshot
        if len(snapshot) > MOST_STORED:
            if len(before) <= MOST_STORED:
                self._say(TOO_LONG)
            return None
        self._sent_count += 1
        return self._message(snapshot, self._sent_count)

    def _begin_for(self, person: str, found: dict[str, Any] | None, reason: Any) -> str:
        """Load a person's work, and return the snapshot to count as stored already.

        Just opening a page must store nothing. An empty snapshot has the model stored next time.
        """
        is_first = self.person is None
        has_news = is_first and self._has_changed and not found
        if not is_first:
            self._model.reset()
        self.person, self._last_received = person, None
        if not found:
            return "" if has_news else self._snapshot()
        if not is_first or reason not in get_args(RestoreReason):
            reason = "back"
        self._say(self._model.restore(_data_in(found), reason))
        snapshot = self._snapshot() if reason == "back" else ""
        self._note_received(found)
        return snapshot

    def _note_received(self, found: dict[str, Any]) -> None:
        self._last_received = found.get("revision")
        displaced = found.get("displaced")
        for data in displaced if isinstance(displaced, list) else []:
            if isinstance(data, dict):
                self._say(self._model.set_aside(data))

    def _is_known(self, revision: object) -> bool:
        widget_id, _, number = str(revision).partition(":")
        is_own = (
            widget_id == self._widget_id and number.isdecimal() and int(number) <= self._sent_count
        )
        return is_own or revision == self._last_received

    def _snapshot(self) -> str:
        try:
            return json.dumps(self._model.snapshot())
        except SavedGameError:  # It is too long even for a file, so make it too long to store.
            return " " * (MOST_STORED + 1)

    def _message(self, snapshot: str, number: int) -> dict[str, object]:
        revision = f"{self._widget_id}:{number}"
        return {
            "person": self.person,
            "text": snapshot,
            "revision": revision,
            "after": self._last_received,
        }

    def _note_a_change(self, change: object) -> None:
        self._has_changed = True


def _data_in(found: dict[str, Any]) -> dict[str, Any]:
    data = found.get("data")
    return data if isinstance(data, dict) else {}
