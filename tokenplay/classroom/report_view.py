"""The class report on the page, with its box for files. js/upload.js is the other end."""

from collections.abc import Callable
from functools import partial
from typing import Any

from tokenplay.classroom import marks, report_html
from tokenplay.classroom.class_work import ClassWork, Student, by_lesson
from tokenplay.classroom.collecting import LARGEST_ZIP, MOST_FILES, MOST_UNPACKED, files_in
from tokenplay.classroom.parts import scripted
from tokenplay.display.progress import Work, part, percent_done
from tokenplay.display.spreadsheet import csv_bytes
from tokenplay.display.text import download_link, paragraphs
from tokenplay.questions.log import sendable
from tokenplay.refusals import Refusal
from tokenplay.widgets.controls import close_all, column, html, put
from tokenplay.widgets.queue import Queue

# Each lesson's students, and the widget that waits for their predictions and explanations.
Places = list[tuple[list[Student], Any]]

_BOX = (
    '<div class="tp-drop"><p>Drop the hand-ins here, as files or as a zip.</p>'
    '<div class="tp-buttons">'
    '<button type="button" class="tp-button tp-go" data-do="choose">Choose files</button>'
    '<button type="button" class="tp-button" data-do="clear">Clear the report</button></div>'
    '<input type="file" multiple hidden><p class="tp-said" role="status"></p></div>'
    '<div class="tp-choices"><label><input type="checkbox" class="tp-hide-names">'
    "<span>Hide names, for the projector</span></label></div>"
)


class ReportView:
    def __init__(self, class_work: ClassWork) -> None:
        self._class_work, self._pieces = class_work, bytearray()
        self._box, self._status, self._body = html("card"), html("shown"), column([], "results")
        self.widget = column([self._box, self._status, self._body], "lesson", "report")
        limits = {"largest": LARGEST_ZIP, "files": MOST_FILES, "total": MOST_UNPACKED}
        self._box.value = scripted("upload", _BOX, widget=self._box.model_id, **limits)
        self._queue = Queue(lambda text: self._box.send({"refusal": text}))
        self._reading, self._writing = self._queue.task(), self._queue.task(self._say)
        self._box.on_msg(lambda _, *message: self._queue.post(partial(self._receive, *message)))
        self._write()

    def _receive(self, message: object, buffers: list[bytes]) -> None:
        """A file comes in pieces, since Jupyter drops a large message without a word."""
        match message:
            case {"file": str(name), "at": int(at), "isLast": bool(is_last)}:
                self._writing.cancel()
                self._say("")
                self._pieces[at:] = b"".join(buffers)
                if len(self._pieces) > LARGEST_ZIP:
                    raise Refusal(f"{name} is too large.")
                files = []
                if is_last:
                    data, self._pieces = bytes(self._pieces), bytearray()
                    files = files_in(sendable(name), data, self._class_work.allowance)
                self._reading.work(self._class_work.reading(files), lambda _: self._box.send({}))
            case {"clear": True}:
                self._class_work.clear()
                self._write()
            case {"done": True}:
                self._write()

    def _write(self) -> None:
        """The marks come first, since the truth for a prediction may take a while."""
        self._writing.work(self._adding_marks(), self._write_thoughts, self._progress("Marking"))

    def _write_thoughts(self, places: Places) -> None:
        report = self._progress("The marks are ready. Working out the truth for each prediction")
        if places:
            report(0)
        self._writing.work(_adding_thoughts(places), lambda _: self._say(""), report)

    def _progress(self, stage: str) -> Callable[[float], None]:
        return lambda done: self._say(f"{stage}… {percent_done(done)}")

    def _say(self, text: str) -> None:
        put(self._status, value=paragraphs([text]) if text else "")

    def _adding_marks(self) -> Work[Places]:
        old, self._body.children = self._body.children, []
        for each in old:
            close_all(each)
        students = self._class_work.students()
        self._add(report_html.problems_html(self._class_work.problems))
        link = self._add("")
        places: Places = []
        for number, class_ in enumerate(lessons := by_lesson(students)):
            work = part(report_html.marks_html(class_), number / len(lessons), 1 / len(lessons))
            self._add((yield from work))
            places.append((class_, self._add("")))
        if students:
            files = {"Download the marks as CSV": False, "With a column for each question": True}
            links = (
                download_link(
                    label, "marks.csv", "text/csv", csv_bytes(marks.gradebook(students, wide))
                )
                for label, wide in files.items()
            )
            put(link, value=" &ensp; ".join(links))
        return places

    def _add(self, inside: str) -> Any:
        added = html("shown", value=scripted("report", inside) if inside else "")
        self._body.children += (added,)
        return added


def _adding_thoughts(places: Places) -> Work[None]:
    for number, (class_, place) in enumerate(places):
        work = part(report_html.thoughts_html(class_), number / len(places), 1 / len(places))
        put(place, value=scripted("report", (yield from work)))
