"""A button for each skill, and under them the question that was last asked for."""

from collections.abc import Sequence
from html import escape
from typing import Any

from tokenplay.display.text import brief, listed, suggestion
from tokenplay.questions import controls, practice
from tokenplay.questions.browser import Browser
from tokenplay.questions.forms import FollowUp
from tokenplay.questions.question import Skill
from tokenplay.refusals import Refusal
from tokenplay.widgets.controls import column, html
from tokenplay.widgets.displaying import ShownAsWidget
from tokenplay.widgets.page import part


class Practice(ShownAsWidget):
    """The practice panel. js/practice.js handles its buttons."""

    def __init__(self, browser: Browser, place: str, skills: Sequence[Skill], seed: object) -> None:
        self._browser, self._place, self._seed = browser, place, seed
        self._skills = {skill.name: skill for skill in skills}
        about = {"place": place, "seed": "" if seed is None else seed}
        self._panel = html("card", value=part(browser.channel, "practice", self._html(), **about))
        self._widget, self._question = column([self._panel], "lesson"), FollowUp(browser)
        browser.forms[place] = self._refresh
        self._refresh()

    def another(self, skill: str) -> str:
        """Do what a skill's button does, and give the key of the new question."""
        if not isinstance(skill, str) or skill not in self._skills:
            raise Refusal(f"There is no skill {brief(skill)}. {suggestion(skill, self._skills)}")
        text = practice.request(skill, self._seed)
        self._browser.record.log.add(practice.REQUEST, self._place, text)
        self._browser.publish()
        if not (question := self._browser.dealt.latest[self._place]):
            raise Refusal(f"Every question of {skill!r} has been given. Try another skill.")
        return question.key

    def _refresh(self) -> None:
        self._widget.children = [self._panel, *self._question.dealt_at(self._place)]

    def _html(self) -> str:
        buttons = "".join(
            f"<li>{controls.button('practice', skill.title, value=name)} "
            f'<span data-skill="{escape(name)}"></span></li>'
            for name, skill in self._skills.items()
        )
        return (
            '<div class="tp-panel"><b>Practice</b><p>Choose a skill, to get a question with new '
            f'numbers.</p><ul class="tp-skills">{buttons}</ul><label class="tp-set">Set number, if '
            f'your teacher gave one <input type="text" maxlength="{practice.LONGEST_SET}" '
            'autocomplete="off"></label></div>'
        )

    def widget_for_a_cell(self) -> Any:
        return self._widget

    def __repr__(self) -> str:
        return f"Run this cell to practise {listed(map(repr, self._skills), 'or')}."
