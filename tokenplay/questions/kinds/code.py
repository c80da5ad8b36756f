"""Answers that are Python objects: a design from the lab, or a student's own rule or bot."""

import ast
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, cast

from tokenplay.display.paper import ruled_lines
from tokenplay.display.picture import Picture
from tokenplay.engine.game import Game
from tokenplay.engine.rules import BUILT_IN
from tokenplay.engine.source import source_of
from tokenplay.questions.kinds.kind import Kind, Offer, Verdict
from tokenplay.questions.reading.typed import Unreadable, as_typed
from tokenplay.widgets.lab.editor import Editor


@dataclass(frozen=True)
class Code(Kind):
    """A student's own class or function. It is marked at once, as stored code is never run."""

    longest = 20_000
    input_name = "code"
    is_given_in_a_cell = True

    judge: Callable[[Any], Verdict]

    def text_of(self, given: object) -> str:
        return source_of(given) or as_typed(given)

    def mark(self, text: str) -> Verdict:
        return Verdict("unreadable", "Run its cell in the notebook to check this code.")

    def mark_given(self, given: object) -> Verdict:
        return self.judge(given)

    def input_html(self, prompt: str) -> str:
        return (
            '<p class="tp-on-page">This one needs Python, so it is done in the notebook. Your '
            'work goes there with you. <a class="tp-to-notebook">Open as a notebook</a>.</p>'
            '<p class="tp-in-notebook">Change the code in the next cell, and run it. '
            "“Back to the page” is at the end of the lesson.</p>"
            '<pre class="tp-code"></pre>'
        )

    def is_shown_as_code(self, text: str) -> bool:
        return True

    def remark(self, verdict: Verdict) -> str:
        if verdict.mark == "unreadable":
            return "code, which is not run or marked here"
        return super().remark(verdict)

    def is_code_to_read(self, text: str) -> bool:
        return True


@dataclass(frozen=True)
class Design(Kind):
    """The rules that the student has set up in the question's lab."""

    longest = Code.longest
    input_name = "design"
    prints_the_tools = False
    gives_ticks = True
    most_marked = 30  # Marking each design takes a simulation.
    plural = "designs"

    judge: Callable[[Any], Verdict]

    def text_of(self, given: object) -> str:
        rules = getattr(given, "rules", given)  # the lab itself will do
        return source_of(rules) or as_typed(rules)

    def mark(self, text: str) -> Verdict:
        return self.judge(read_rules(text))

    def mark_given(self, given: object) -> Verdict:
        if isinstance(given, str):
            return super().mark_given(given)
        return self.judge(getattr(given, "rules", given))

    def input_html(self, prompt: str) -> str:
        return '<p class="tp-offered"></p>'

    def follow_tools(
        self, tools: Sequence[object], last_answer: str, offer: Offer
    ) -> Callable[[str], None]:
        lab = next(each for each in tools if isinstance(each, Editor))

        def offer_design(request: str = "") -> None:
            """js/design.js names its request, so that it can tell the answer from an older one."""
            text, words = repr(lab.rules), described(lab.rules)
            offer({"text": text, "words": words, "refusal": lab.refusal, "request": request})

        with suppress(Unreadable):
            lab.lab_model.show(read_rules(last_answer).start())
        lab.lab_model.observe(lambda _: offer_design(), "design")
        return offer_design

    def room_to_answer(self, width: float, version: int | None) -> list[Picture]:
        return ruled_lines(6, width)

    def shown(self, text: str) -> str:
        try:
            return described(read_rules(text[: self.longest]))
        except Unreadable:
            return text

    def is_shown_as_code(self, text: str) -> bool:
        return self.shown(text) == text

    def remark(self, verdict: Verdict) -> str:
        return f"{super().remark(verdict)}. {verdict.words}"

    def is_code_to_read(self, text: str) -> bool:
        return "class " in text


def read_rules(text: str) -> Game:
    """Built-in rules, from text such as "Blocking(size=6)". Nothing in it is run."""
    with suppress(SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
        match ast.parse(text.removeprefix("tp."), mode="eval").body:
            case ast.Call(ast.Name(game), [], options) if game in BUILT_IN:
                values = {str(o.arg): ast.literal_eval(o.value) for o in options}
                return cast(Game, BUILT_IN[game](**values))
    raise Unreadable("I need rules here, such as tp.Blocking(size=6).")


def described(design: Game) -> str:
    """How it differs from the standard rules, such as "Board size: 6."."""
    changes = design.options_in_words(design.fewest_keywords())
    return " ".join(f"{change}." for change in changes) or "None yet."
