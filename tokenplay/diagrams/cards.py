"""What a thing to think with shows: a question that is not recorded, or a scripted diagram."""

from dataclasses import dataclass
from typing import Any

from tokenplay.display.picture import Picture
from tokenplay.display.progress import Work, working_out
from tokenplay.questions import controls, feedback, form_html
from tokenplay.questions.browser import plain_channel
from tokenplay.questions.log import sendable
from tokenplay.questions.notes import HEADINGS, Note, as_page, as_words
from tokenplay.questions.question import Diagram, QuestionData, Things
from tokenplay.questions.record import marked
from tokenplay.questions.results_box import ResultsBox
from tokenplay.widgets.controls import column, html
from tokenplay.widgets.displaying import ShownAsWidget
from tokenplay.widgets.page import is_a_page, part
from tokenplay.widgets.queue import Queue


class Card:
    """On paper, or with no kernel, a card shows its `still` things in place of its widget."""

    def make_widget(self) -> Any:
        raise NotImplementedError

    @property
    def still(self) -> Things:
        raise NotImplementedError

    def __repr__(self) -> str:
        return "\n".join(map(as_words, self.still))

    def _repr_html_(self) -> str:
        return "".join(map(as_page, self.still))


class DiagramCard(Card, Diagram, ShownAsWidget):
    """A card that a public function such as `tp.tree` returns, so it can be a cell's output."""

    def widget_for_a_cell(self) -> Any:
        return column([self.make_widget()], "lesson")

    def stills(self) -> dict[str, str]:
        return {"text/plain": repr(self), "text/html": "" if is_a_page() else self._repr_html_()}


@dataclass(frozen=True, repr=False)
class Unrecorded(Card):
    """A question outside any lesson. js/unrecorded.js is the other end."""

    question: QuestionData

    def make_widget(self) -> Any:
        question, card, solution = self.question, html("card"), ResultsBox("earned")
        buttons = [
            controls.button("check", "Check", "go"),
            controls.button("solution", "Show the answers"),
        ]
        inside = form_html.card(question, question.title, buttons)
        card.value = part(plain_channel(), "unrecorded", inside, widget=card.model_id)

        def receive(message: dict[str, Any]) -> None:
            text = sendable(str(message.get("text", "")))
            if "preview" in message:
                card.send(feedback.preview(question, text, message["preview"]))
                return
            verdict = marked(question, text)
            if text:
                words = feedback.said(verdict) if verdict.mark != "right" else ""
                said = {"mark": verdict.mark, "heading": HEADINGS[verdict.mark], "words": words}
                card.send(said | {"text": text, "picked": question.kind.picked(text)})
            if not text or verdict.mark == "right":
                solution.show(self._solution)

        queue = Queue(lambda text: card.send({"mark": "unreadable", "words": text}))
        card.on_msg(lambda _, message, __: queue.post(lambda: receive(message)))
        return column([card, solution.widget], "results")

    def _solution(self) -> Work[Things]:
        words = yield from working_out(self.question.solution)
        unlocked = yield from working_out(self.question.unlocks)
        return [Note("Solution.", words), *filter(None, [self.question.kind.drawn()]), *unlocked]

    @property
    def still(self) -> Things:
        question = self.question
        return [question.prompt, *filter(None, [question.picture, question.kind.drawn("")])]


@dataclass(frozen=True, repr=False)
class Scripted(Card):
    """A diagram that a script makes interactive, with no help from Python."""

    view: str
    inside: str
    picture: Picture

    @property
    def still(self) -> Things:
        return [self.picture]

    def make_widget(self) -> Any:
        return html("card", value=part(plain_channel(), self.view, self.inside))
