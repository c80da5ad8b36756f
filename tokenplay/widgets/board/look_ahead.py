"""Under a board's odds: the chance of an event in the next few rolls, from the position on show."""

from collections.abc import Sequence
from functools import partial

import ipywidgets as widgets

from tokenplay.analysis.estimates import Estimate
from tokenplay.analysis.exact.distribution import Number
from tokenplay.analysis.exact.events import WINS, event_for, happenings_for
from tokenplay.analysis.exact.query import AIMS
from tokenplay.display.progress import percent_done
from tokenplay.display.text import as_html, capitalised, escape
from tokenplay.engine.appearance import look_of
from tokenplay.engine.heuristics import Happening
from tokenplay.engine.memory import memory_for
from tokenplay.refusals import Refusal
from tokenplay.widgets.as_python import position_in_python
from tokenplay.widgets.board.game_model import GameModel
from tokenplay.widgets.board.look_ahead_query import WAYS, LookAheadQuery
from tokenplay.widgets.controls import (
    Act,
    announcement,
    column,
    field,
    html,
    menu,
    put,
    reveal,
    row,
)
from tokenplay.widgets.queue import Queue, do_nothing
from tokenplay.widgets.stopping import StopButton

TO_THE_END = "To the end"
ROLLS = (1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 30, 50, TO_THE_END)


class LookAhead:
    """Any change to a control makes the board show all its parts again, and so asks afresh.

    `answer` is apart from `widget`, so that it can stay on show while the rules are switched.
    """

    def __init__(self, model: GameModel, queue: Queue, act: Act) -> None:
        self._model, self._task = model, queue.task(self._say)
        self._who, self._way = (menu(label, (), act, do_nothing) for label in ("Player", "Moves"))
        self._what = menu("Event", (), act, self._suit_the_rolls_to)
        self._where = field("Where", act, do_nothing)
        self._clicked: object = None  # the place that was last chosen on the board
        self._rolls = menu("Rolls", ROLLS, act, do_nothing)
        put(self._rolls, value=3)
        self._headline, self._small_print = html("headline"), html()
        self._stop = StopButton(self._task, act, self._headline)
        self.answer = row([self._headline, self._stop.widget], "hint", "answer")
        controls = column([self._who, self._what, self._where, self._rolls, self._way], "options")
        self.widget = column([controls, self._small_print], "look-ahead")

    def show(self) -> None:
        happenings = happenings_for(self._model.match.state)
        self._fill_the_menus(happenings)
        try:
            asked = self._read_the_menus(happenings)
        except Refusal as error:
            if self._task.aim_at(str(error)):
                self._say(str(error))
            return
        if self._task.aim_at((asked, memory_for(asked.state.rules))):
            self._note_progress(0)
            self._task.work(asked.answering(), partial(self._tell, asked), self._note_progress)

    def drop_unfinished_work(self) -> None:
        """Nothing is worked out while the answer is out of sight."""
        if self._task.is_pending:
            self._task.aim_at(None)

    def _fill_the_menus(self, happenings: Sequence[Happening]) -> None:
        state, names = self._model.match.state, self._model.names
        _offer(self._who, names[: state.rules.players])
        _offer(self._what, [each.words for each in happenings])
        _offer(self._way, [capitalised(way.format(name=self._who.value)) for way in WAYS.values()])
        put(self._rolls, description=f"{look_of(state.rules).verb.capitalize()}s")
        happening = happenings[self._what.index]
        reveal(self._where, happening.needs_a_value)
        put(self._where, description="Number" if happening.is_about_a_number else "Where")
        if self._model.chosen not in (None, self._clicked):
            put(self._where, value=str(self._model.chosen))
        self._clicked = self._model.chosen

    def _read_the_menus(self, happenings: Sequence[Happening]) -> LookAheadQuery:
        state, way = self._model.match.state, list(WAYS)[self._way.index]
        if state.phase == "over":
            raise Refusal("The game is over. Press Back, to look ahead from an earlier step.")
        rolls = None if self._rolls.value == TO_THE_END else self._rolls.value
        if rolls is None and way in AIMS:
            raise Refusal(
                f"For a player who tries, choose a number of {self._rolls.description.lower()}. "
                "To the end, everyone must move at random or play carefully."
            )
        happening = happenings[self._what.index]
        event = event_for(state, happening, self._who.index, self._where.value)
        return LookAheadQuery(state, self._model.names, event, rolls, way)

    def _suit_the_rolls_to(self, event: str) -> None:
        """A game is seldom won in a few rolls."""
        if event == WINS.words and list(WAYS)[self._way.index] not in AIMS:
            put(self._rolls, value=TO_THE_END)

    def _tell(self, asked: LookAheadQuery, answer: Number | Estimate) -> None:
        match = self._model.match
        position = position_in_python(match.recorded[: match.step + 1])
        code = escape(f"import tokenplay as tp\n\n{position}\n\n{asked.as_python(answer)}")
        self._say(asked.headline(answer))
        notes = as_html(" ".join(asked.notes(answer)))
        python = f"<details><summary>In Python</summary><pre>{code}</pre></details>"
        put(self._small_print, value=notes + python)

    def _note_progress(self, done: float) -> None:
        self._stop.show(done > 0)
        put(self._headline, value=as_html(f"Working it out… {percent_done(done)}"))
        put(self._small_print, value="")

    def _say(self, words: str) -> None:
        self._stop.show(False)
        put(self._headline, value=announcement(words))
        put(self._small_print, value="")


def _offer(control: widgets.Dropdown, labels: Sequence[str]) -> None:
    """The same place in the list stays chosen, as when a player is renamed."""
    if tuple(labels) != control.options:
        place = min(control.index or 0, len(labels) - 1)
        put(control, options=tuple(labels), value=labels[place])
