"""Keeps the kernel's copy of the work in step with the browser's, which is the one that lasts."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from tokenplay.questions import feedback, hand_in, hand_in_reader, practice
from tokenplay.questions.log import MOST_CHARACTERS, read_entry, sendable
from tokenplay.questions.record import LONGEST_NAME, PART_NAMES, Record, name_in
from tokenplay.refusals import Refusal
from tokenplay.widgets.notebooks import HOME, newest
from tokenplay.widgets.queue import Queue
from tokenplay.widgets.scripts import Channel

SCRIPT = Path(__file__).parent / "js" / "main.js"
STYLE = Path(__file__).parent / "forms.css"
ANYONE = "*"


@cache
def plain_channel() -> Channel:
    """The channel for parts that store no work. They share one, so that a reload is quick."""
    return Channel(SCRIPT, STYLE, {}, STYLE.with_name("home.css"))


class Browser:
    """The kernel's end of a lesson's channel. js/work.js is the other end.

    A log's `owner` is the id of a person in the browser. Only logs with the same owner merge, so
    a kernel that outlives one student never passes their work to the next.
    """

    def __init__(self, record: Record, remember: bool) -> None:
        self.record, self.remember = record, remember
        self.forms: dict[str, Callable[[], None]] = {}  # how to refresh each form that was made
        self.near: set[str] = set()  # the forms that have come near the screen
        self.offers: dict[str, dict[str, str]] = {}  # answers that tools have ready
        self.labs: dict[str, Callable[[str], None]] = {}  # how to ask each lab for its design
        self.queue = Queue(lambda text: self.channel.send({"trouble": text}))
        self.handovers = 0  # how often the work has passed to another person
        self._owner: str | None = None  # None until a browser says who is working
        self._replaces: str | None = None  # the last owner, until the browser has started over
        self._blank_page = hand_in.page(Record(record.id, record.title, record.parts))
        self.channel = Channel(SCRIPT, STYLE, self._state())
        self.channel.on_msg(lambda _, *message: self.queue.post(lambda: self._receive(*message)))

    def start_over(self) -> None:
        self._replaces = self._replaces or self._owner or ANYONE
        self._owner = secrets.token_hex(8)
        self._hand_over()
        self.publish()

    def publish(self) -> None:
        self.channel.state = self._state()
        for key in list(self.forms):  # one form may add or remove another
            if key in self.forms:
                self.forms[key]()

    def _receive(self, message: object, buffers: list[bytes]) -> None:
        match message:
            case {"owner": str(owner), "entries": list(entries)}:
                self._merge(owner, entries)
            case {"near": str(key)} if key in self.forms:
                self.near.add(key)
                self.forms[key]()
            case {"preview": str(request), "key": str(key), "text": str(text)}:
                if question := self.record.find(key):
                    self.channel.send(feedback.preview(question, sendable(text), request))
            case {"design": str(key), "request": str(request)} if key in self.labs:
                self.labs[key](request)
            case {"read": "hand-in"}:
                self.channel.send({"handIn": self._read(b"".join(buffers))})

    def _read(self, data: bytes) -> dict[str, object]:
        """js/carry_on.js asks whose work a file holds, before any of it joins the log."""
        try:
            entries = hand_in_reader.entries_for(self.record, data)
        except Refusal as error:
            return {"cause": str(error)}
        return {"name": name_in(entries), "entries": [entry.as_data() for entry in entries]}

    def _hand_over(self) -> None:
        self.record.start_over()
        self.offers.clear()
        self.handovers += 1

    def _merge(self, owner: str, entries: list[object]) -> None:
        if self._replaces in (owner, ANYONE) and owner != self._owner:
            return  # it was sent before the browser heard that we had started over
        if self._owner not in (None, owner):
            self._hand_over()
        self._owner, self._replaces = owner, None
        for entry in entries:
            with suppress(Refusal):  # one damaged entry must not cost the student the rest
                self.record.log.merge([read_entry(entry)])
        self.record.keep_the_seed()
        self.publish()

    def _state(self) -> dict[str, Any]:
        record = self.record
        self.dealt = dealt = practice.dealt(record)
        met = [each for part in record.parts for each in record.listed(part)] + dealt.questions
        keys = {*(each.key for each in met), *self.forms.keys() & record.questions.keys()}
        questions = {
            key: feedback.status(record, key) | {"offer": self.offers.get(key)}
            for key in sorted(keys)
        }
        scores = {n: practice.score(record, dealt.questions, s) for n, s in record.skills.items()}
        return {
            "heading": hand_in.heading(record),
            "remember": self.remember,
            "owner": self._owner,
            "replaces": self._replaces,
            "entries": [entry.as_data() for entry in record.log],
            "questions": questions,
            "parts": {part: self._part(part) for part in record.parts},
            "scores": scores,
            "page": hand_in.page(record),
            "blankPage": self._blank_page,  # for a new person's hand-in, if the kernel has stopped
            "unmarkedLines": hand_in.unmarked_lines(),
            "home": newest(Path(HOME)).name,
            "limits": {
                "log": MOST_CHARACTERS,
                "file": hand_in_reader.MOST_BYTES,
                "name": LONGEST_NAME,
            },
        }

    def _part(self, part: str) -> dict[str, Any]:
        done, total = self.record.progress(part)
        titles = {q.key: f"{self.record.label(q.key)}: {q.title}" for q in self.record.listed(part)}
        return {"name": PART_NAMES[part], "done": done, "total": total, "titles": titles}
