"""A question on the page: what to try first, the form itself, and what it has unlocked."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from tokenplay.display.progress import Later, Work, worked_out, working_out
from tokenplay.questions import feedback, form_html
from tokenplay.questions.browser import Browser
from tokenplay.questions.notes import Note, as_page, as_words
from tokenplay.questions.question import QuestionData, Things
from tokenplay.questions.results_box import ResultsBox
from tokenplay.widgets.controls import close_all, column, flag, html
from tokenplay.widgets.displaying import ShownAsWidget
from tokenplay.widgets.page import is_a_page, part


class Form(ShownAsWidget):
    """A question's form. Its tools and results are worked out once it comes near the screen.

    `place` is where a practice question was asked for, and so where the next one will go.
    """

    def __init__(self, browser: Browser, question: QuestionData, place: str = "") -> None:
        self._browser, self._record, self._question = browser, browser.record, question
        self._tools = ResultsBox("tools-first") if question.tools else None
        self._has_tools, self._handovers = False, browser.handovers
        self._results: dict[object, ResultsBox] = {}
        self._step, self._practice = FollowUp(browser), FollowUp(browser)
        self.key = key = question.key
        self._place, self._card, self._seed = place or key, html("card"), ""
        self._write_the_card()
        self._fixed = [*([self._tools.widget] if self._tools else []), self._card]
        self.widget = column(self._fixed, "lesson", "far")
        browser.forms[key] = self._refresh

    def _write_the_card(self) -> None:
        question, record = self._question, self._record
        inside = form_html.form(question, record.label(self.key))
        about: dict[str, Any] = {"key": self.key, "place": self._place, "track": question.track}
        about["longest"] = question.kind.longest
        if question.with_numbers:
            self._seed = about["numbers"] = record.seed_for(question)
        self._card.value = part(self._browser.channel, "question", inside, **about)

    def close(self) -> None:
        if self._browser.forms.get(self.key) == self._refresh:
            del self._browser.forms[self.key]
        for box in self._results.values():
            box.close()
        close_all(self.widget)

    def _refresh(self) -> None:
        if self._question.with_numbers and self._seed != self._record.seed_for(self._question):
            self._question = self._record.questions[self.key]
            self._write_the_card()
            self._clear()
        if self._question.key not in self._browser.near:
            return
        if self._handovers != self._browser.handovers:
            self._clear()
        if self._tools and not self._has_tools:
            self._has_tools = True
            self._tools.show(self._question.tools, self._follow_tools)
        earned = dict(self._earned())
        for name in self._results.keys() - earned.keys():
            self._results.pop(name).close()
        for name, things in earned.items():
            if name not in self._results:
                classes = ["earned", "solution"] if name == "solution" else ["earned"]
                self._results[name] = ResultsBox(*classes)
                self._results[name].show(things)
        is_stepping = self._record.entries(self.key, "step")
        self.widget.children = [
            *self._fixed,
            *(self._results[name].widget for name in earned),
            *self._step.showing(self._question.step if is_stepping else None),
            *self._practice.dealt_at(self.key),
        ]
        flag(self.widget, "far", False)  # A page waits for this before it shows the form.

    def _clear(self) -> None:
        """What one student did with the tools and results is not for the next to see."""
        self._has_tools, self._handovers = False, self._browser.handovers
        self._browser.labs.pop(self.key, None)
        if self._tools:
            self._tools.clear()
        while self._results:
            self._results.popitem()[1].close()

    def _earned(self) -> Iterator[tuple[object, Later[Things]]]:
        """The results to show under this form. A result's key changes if it must be redrawn."""
        record, here = self._record, self._question
        if record.look(here.key) and here.role != "predict":
            yield "solution", self._solution
        for key, question in list(record.questions.items()):
            place = record.shown_under(key)
            if place not in self._browser.forms:
                place = key
            if place != here.key or record.still_to_do(key):
                continue
            if question.role == "predict":
                guess = record.counting_answer(key) or "nothing"
                yield (key, guess), partial(_result, question, guess)
            elif question.unlocks:
                yield key, question.unlocks

    def _solution(self) -> Work[Things]:
        heading = "Worked solution." if self._question.role == "answer" else "A model answer."
        words = yield from working_out(self._question.solution)
        return [Note(heading, words), *filter(None, [self._question.kind.drawn()])]

    def _follow_tools(self, tools: Things) -> None:
        attempts = self._record.attempts(self.key)
        last_answer = attempts[-1].text if attempts else ""
        if ask_again := self._question.kind.follow_tools(tools, last_answer, self._offer):
            self._browser.labs[self.key] = ask_again
            ask_again("")

    def _offer(self, answer: dict[str, str]) -> None:
        if self._browser.offers.get(self.key) != answer:
            self._browser.offers[self.key] = answer
            self._browser.publish()

    def _still(self) -> Things:
        """What a reader with no kernel sees. It leaves out any work that the browser keeps."""
        question, record = self._question, self._record
        things: list[object] = [Note(f"{record.label(question.key)}.", question.prompt)]
        answer = "" if self._browser.remember else record.counting_answer(question.key)
        figure = None if question.figure_is_in_view else question.picture
        things += filter(None, [figure, question.kind.drawn(answer)])
        if self._browser.remember:
            return things
        status = feedback.status(record, question.key)
        if "answer" in status:
            things.append(Note("Answer:", record.counting_answer(question.key)))
        if status["solved"]:
            things.append(Note(status["heading"], status["words"], mark="right"))
        earned = (thing for _, later in self._earned() for thing in worked_out(later))
        return [*worked_out(question.tools), *things, *earned]

    def widget_for_a_cell(self) -> Any:
        return self.widget

    def stills(self) -> dict[str, str]:
        things = () if is_a_page() else self._still()
        return {
            "text/plain": "\n".join(map(as_words, things)),
            "text/html": "".join(map(as_page, things)),
        }

    def __repr__(self) -> str:
        return f"{self._record.label(self._question.key)}. {self._question.prompt}"


class FollowUp:
    """The place under a form or a panel where a smaller step, or a practice question, goes."""

    def __init__(self, browser: Browser) -> None:
        self._browser = browser
        self._form: Form | None = None
        self._no_more: Any = None

    def showing(self, question: QuestionData | None, place: str = "") -> list[Any]:
        if self._form and (not question or self._form.key != question.key):
            self._form.close()
            self._form = None
        if question and not self._form:
            self._form = Form(self._browser, question, place)
        return [self._form.widget] if self._form else []

    def dealt_at(self, place: str) -> list[Any]:
        latest = self._browser.dealt.latest
        if (shown := self.showing(latest.get(place), place)) or place not in latest:
            return shown
        said = Note("That is all.", "You have had every question of this kind.")
        self._no_more = self._no_more or html("shown", value=as_page(said))
        return [self._no_more]


def _result(question: QuestionData, guess: str) -> Work[Things]:
    unlocked = yield from working_out(question.unlocks)
    result = yield from working_out(question.solution)
    return [feedback.result_of(question, guess, result), *unlocked]
