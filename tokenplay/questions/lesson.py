"""The `lesson` that a notebook talks to. It asks questions, marks answers, and keeps the work."""

from collections.abc import Iterable
from functools import cached_property
from os import PathLike
from typing import Any

from IPython.core.getipython import get_ipython
from IPython.display import display

from tokenplay.display.progress import worked_out
from tokenplay.display.text import as_html, brief, listed, suggestion
from tokenplay.engine.errors import whole
from tokenplay.engine.files import write_whole
from tokenplay.questions import feedback, hand_in, hand_in_reader
from tokenplay.questions.browser import Browser
from tokenplay.questions.forms import Form
from tokenplay.questions.kinds import Verdict
from tokenplay.questions.notes import HEADINGS, Curtain, Markup, Note
from tokenplay.questions.own_lessons import record_of
from tokenplay.questions.panels import Summary, Welcome
from tokenplay.questions.practice import LONGEST_SET, request
from tokenplay.questions.practice_panel import Practice
from tokenplay.questions.question import QuestionData
from tokenplay.questions.reading.typed import Unreadable
from tokenplay.questions.record import Attempt, Record, too_long
from tokenplay.refusals import Refusal


class Lesson:
    """Your own questions, with the forms, storage and hand-in that our lessons have.

    Each of the `questions` is a `tp.Question`, a list of them that are its parts, or a function
    that makes either from a `random.Random`, for each student. With `markdown=True`, their text is
    typeset, with formulas between dollar signs.

    Work is kept under the `title`, so give each lesson a different one, and keep it the same.
    A student's mistake never raises an error: it gets a note that says what to do.
    """

    def __init__(
        self, title: str, questions: Iterable[Any], *, remember: bool = True, markdown: bool = False
    ) -> None:
        self._begin(record_of(title, questions, bool(markdown)), bool(remember))

    @classmethod
    def from_record(cls, record: Record, remember: bool = True) -> "Lesson":
        """Make a lesson from a record. Our lessons need this, as they have parts and practice."""
        lesson = cls.__new__(cls)
        lesson._begin(record, remember)
        return lesson

    def _begin(self, record: Record, remember: bool) -> None:
        self.record, self._remember = record, remember
        self._practices: dict[str, Practice] = {}
        self._forms: dict[str, Form] = {}

    @cached_property
    def _browser(self) -> Browser:
        return Browser(self.record, self._remember)

    def show(self) -> None:
        """The whole lesson in one cell: its title and panel, every question, and Download."""
        display(Markup(f"<h1>{as_html(self.record.title)}</h1>"), self.welcome())
        for part, questions in self.record.parts.items():
            asked = (self.ask(each.key) for each in questions if each.track != "retired")
            display(*asked, self.summary(part))

    def welcome(self) -> Welcome:
        """The panel for the top of a lesson: whose work this is, and how far it has got."""
        return Welcome(self._browser)

    def ask(self, question: str) -> Form | Note:
        """The question's form. What it unlocks appears under it."""
        if problem := self._problem(question):
            return problem
        if question not in self._forms:
            self._forms[question] = Form(self._browser, self.record.questions[question])
        return self._forms[question]

    def answer(self, question: str, *answer: object) -> Note:
        """Give an answer from code. It is marked and recorded as one from the form is."""
        if problem := self._problem(question):
            return problem
        given = answer[0] if len(answer) == 1 else answer
        try:
            verdict, text = self._attempt(self.record.questions[question], given)
        except Refusal as error:
            verdict, text = Verdict("unreadable", str(error)), ""
        self._changed()
        words = text if verdict.mark == "noted" else feedback.said(verdict)
        if verdict.mark == "not yet" and question not in self._forms:
            words += f'\nStuck? Run lesson.solution("{question}") in a new cell.'
        things = () if verdict.picture is None else (verdict.picture,)
        return Note(HEADINGS[verdict.mark], words, things, verdict.mark, verdict.mistake)

    def predict(self, question: str, *guess: object) -> Note:
        """Note a prediction. It is never marked, and the first is the one that counts."""
        return self.answer(question, *guess)

    def explain(self, question: str, *words: object) -> Note:
        """Note an explanation in your own words, for your teacher to read."""
        return self.answer(question, *words)

    def _attempt(self, question: QuestionData, given: object) -> tuple[Verdict, str]:
        record, text = self.record, question.kind.text_of(given)
        if not text.strip(" ,"):
            blank = "Type between the empty quotes, then run this cell again."
            return Verdict("waiting", blank), ""
        if len(text) > question.kind.longest:
            raise Unreadable(too_long(question, text).words)
        if refusal := question.refusal(text):
            raise Unreadable(refusal)
        verdict = question.mark_given(given)
        record.add_answer(question.key, text, verdict)
        return verdict, text

    def attempts(self, question: str) -> list[Attempt]:
        """Every attempt, oldest first. Each has a `text`, a `mark` and a `mistake`."""
        if problem := self._problem(question):
            raise Refusal(problem.words)
        return self.record.attempts(question)

    def reveal(self, question: str, *things: object) -> Note:
        """Show these results, or else the question's own, but only once they are earned."""
        if problem := self._problem(question):
            return problem
        record = self.record
        if to_do := record.still_to_do(question):
            titles = listed(f"“{record.questions[key].title}”" for key in to_do)
            advice = f"Finish {titles}, then run this cell again."
            return Note("Hidden for now.", advice, mark="waiting")
        asked = record.questions[question]
        things = things or tuple(worked_out(asked.unlocks))
        if asked.role != "predict":
            return Note("", "", things)
        guess = record.counting_answer(question) or "nothing"
        return feedback.result_of(asked, guess, worked_out(asked.solution), things)

    def solution(self, question: str) -> Note:
        """The worked solution. Your hand-in will say that you looked."""
        if problem := self._problem(question):
            return problem
        asked = self.record.questions[question]
        self.record.add_once("solution", question)
        self._changed()
        drawn = tuple(filter(None, [asked.kind.drawn()]))
        return Note(
            asked.title if asked.title[-1] in ".?!…" else f"{asked.title}.",
            worked_out(asked.solution),
            drawn,
        )

    def curtain(self, question: str, *things: object) -> Note:
        """For a teacher: the solution and some results, hidden until they are clicked."""
        if problem := self._problem(question):
            return problem
        self.record.add_once("curtain", question)
        # A demonstration has only curtains, and must leave no work in the teacher's browser.
        if "_browser" in vars(self):
            self._changed()
        return Curtain("Reveal", worked_out(self.record.questions[question].solution), things)

    def practice(self, skills: str = "core", seed: int | None = None) -> Practice | Note:
        """Questions with fresh numbers, for a part's skills or for one skill.

        A `seed` gives everyone the same questions. Without one, each student gets their own.
        """
        record = self.record
        groups = {name: [skill] for name, skill in record.skills.items()}
        for part, questions in record.parts.items():
            groups[part] = list(dict.fromkeys(each.skill for each in questions if each.skill))
        if not isinstance(skills, str) or not groups.get(skills):
            advice = suggestion(skills, filter(groups.get, groups))
            return Note(
                "Hmm.", f"There is no practice of {brief(skills)}. {advice}", mark="unreadable"
            )
        seed = None if seed is None else whole(seed, "seed", 0, 10**LONGEST_SET - 1)
        if (place := f"practice of {request(skills, seed)}") not in self._practices:
            self._practices[place] = Practice(self._browser, place, groups[skills], seed)
        return self._practices[place]

    def summary(self, part: str = "core", name: object = "") -> Summary | Note:
        """Your work on the "core" or the "further" part, with the button that downloads it."""
        parts = self.record.parts
        if not isinstance(part, str) or part not in parts:
            advice = f"There is no part {brief(part)}. {suggestion(part, parts)}"
            return Note("Hmm.", advice, mark="unreadable")
        self.record.sign(name)
        self._changed()
        return Summary(self._browser, part)

    def save(self, path: str | PathLike[str], name: object = "", number: object = "") -> None:
        """Write the file that the Download button gives. `number` is the student's, at school."""
        self.record.sign(name)
        self.record.sign_with_number(number)
        self.record.keep_the_seed()
        self._changed()
        write_whole(path, hand_in.to_bytes(self.record))

    def load(self, path: str | PathLike[str]) -> Note:
        """Add the attempts in a hand-in. Loading it twice adds nothing more."""
        said = hand_in_reader.carry_on(self.record, hand_in_reader.read_file(path), str(path))
        self._changed()
        return Note("Loaded.", said)

    def start_over(self) -> None:
        """Begin again with no attempts and no name. A browser puts the earlier work aside."""
        self.record.start_over()
        if self._is_shown():
            self._browser.start_over()

    def _changed(self) -> None:
        if self._is_shown():
            self._browser.publish()

    def _is_shown(self) -> bool:
        return "_browser" in vars(self) or hasattr(get_ipython(), "kernel")

    def _problem(self, question: Any) -> Note | None:
        if isinstance(question, str) and self.record.find(question):
            return None
        known = [each.key for part in self.record.parts.values() for each in part]
        advice = f"There is no question called {brief(question)}. {suggestion(question, known)}"
        return Note("Hmm.", advice, mark="unreadable")

    def __repr__(self) -> str:
        return f"<{self.record.title}>"
