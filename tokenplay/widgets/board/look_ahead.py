"""Under a board's odds: the chance of an event in the next few rolls, from the position on show."""

from collections.abc import Sequence

import ipywidgets as widgets

from tokenplay.analysis.exact.answers import about_an_event, finding_a_chance
from tokenplay.analysis.exact.distribution import in_words, is_a_short_fraction
from tokenplay.analysis.exact.events import BoardEvent, event_for, happenings_for
from tokenplay.analysis.exact.growth import TooBig
from tokenplay.analysis.exact.query import AIMS
from tokenplay.analysis.exact.sampling import sampling
from tokenplay.analysis.simulation import seat_bots
from tokenplay.display.progress import Work, percent_done
from tokenplay.display.text import as_html, counted, escape
from tokenplay.engine.appearance import look_of
from tokenplay.engine.game import State
from tokenplay.engine.memory import memory_for
from tokenplay.refusals import Refusal
from tokenplay.widgets.as_python import position_in_python
from tokenplay.widgets.board.game_model import GameModel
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

LARGEST = 150_000  # A larger question is estimated, so that nobody at a board waits long.
ROLLS = (1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 30, 50)
WAYS = {  # Each label also goes in the answer, which depends on it.
    "Everyone moves at random": "random",
    "Everyone moves carefully": "careful",
    "This player tries to avoid it": "avoid",
    "This player tries to make it happen": "seek",
}


class LookAhead:
    """Its controls need no handlers, since any change makes the board show all its parts again."""

    def __init__(self, model: GameModel, queue: Queue, act: Act) -> None:
        self._model, self._task = model, queue.task(self._say)
        self._who, self._what = (menu(label, (), act, do_nothing) for label in ("Player", "Event"))
        self._where = field("Where", act, do_nothing)
        self._rolls = menu("Rolls", ROLLS, act, do_nothing)
        self._way = menu("Moves", tuple(WAYS), act, do_nothing)
        put(self._rolls, value=3)
        self._answer, self._python = html("hint", "answer"), html()
        self._stop = StopButton(self._task, act, self._answer)
        controls = column([self._who, self._what, self._where, self._rolls, self._way], "options")
        parts = [self._answer, row([self._stop.widget]), controls, self._python]
        self.widget = column(parts, "look-ahead")

    def show(self) -> None:
        match, names = self._model.match, self._model.names
        state, happenings = match.state, happenings_for(match.state)
        _offer(self._who, names[: state.rules.players])
        _offer(self._what, [each.words for each in happenings])
        seat, happening = self._who.index, happenings[self._what.index]
        put(self._rolls, description=f"{look_of(state.rules).verb.capitalize()}s")
        reveal(self._where, happening.how == "reaches")
        rolls, way, typed = self._rolls.value, WAYS[self._way.value], self._where.value
        question = state, names, seat, happening, typed, rolls, way, memory_for(state.rules)
        if not self._task.aim_at(question):
            return
        put(self._python, value="")
        try:
            event = event_for(state, happening, seat, typed)
        except Refusal as error:
            self._say(str(error))
            return
        seats = range(state.rules.players)
        bots = [way if each == seat or way not in AIMS else "random" for each in seats]
        more = f"more {look_of(state.rules).verb}"
        where = f" {event.value}" if happening.how == "reaches" else ""
        subject = f"{names[seat]} {happening.words}{where} within {counted(rolls, more)}:"
        others = ", and any others move at random" if way in AIMS else ""
        assumed = f"{self._way.value}{others}."
        self._show_the_python(event, rolls, bots)
        self._note_progress(0)
        work = _answering(state, event, rolls, bots, match.seed)
        self._task.work(
            work, lambda words: self._say(f"{subject} {words} {assumed}"), self._note_progress
        )

    def _show_the_python(self, event: BoardEvent, rolls: int, bots: list[str]) -> None:
        match = self._model.match
        lines = [
            position_in_python(match.recorded[: match.step + 1]),
            f"def event(state):\n    return {event.as_python()}",
            f"tp.chance(state, event, rolls={rolls}, bots={bots!r}, ever=True)",
        ]
        code = escape("\n\n".join(lines))
        put(self._python, value=f"<details><summary>In Python</summary><pre>{code}</pre></details>")

    def _note_progress(self, done: float) -> None:
        self._stop.show(done > 0)
        put(self._answer, value=as_html(f"Counting… {percent_done(done)}"))

    def _say(self, words: str) -> None:
        self._stop.show(False)
        put(self._answer, value=announcement(words))


def _offer(control: widgets.Dropdown, labels: Sequence[str]) -> None:
    """The same place in the list stays chosen, as when a player is renamed."""
    if tuple(labels) != control.options:
        place = min(control.index or 0, len(labels) - 1)
        put(control, options=tuple(labels), value=labels[place])


def _answering(
    state: State, event: BoardEvent, rolls: int, bots: list[str], seed: int
) -> Work[str]:
    asked = about_an_event(state, event, rolls, bots, given=None, ever=True)
    try:
        chance = yield from finding_a_chance(asked, LARGEST)
        if is_a_short_fraction(chance):
            return f"exactly {in_words(chance)}."
        return f"{in_words(chance)}, rounded from an exact fraction that is too long to show."
    except TooBig as error:
        if not AIMS.keys().isdisjoint(bots):
            fewer = f"Try {counted(error.nearest, 'roll')}, or" if error.nearest else "Try"
            return f"there are too many positions to find the best play. {fewer} random play."
    found = yield from sampling(asked, seat_bots(state.rules, bots), seed)
    return (
        f"about {found.words()}. There are too many positions to count, so it comes from "
        f"{found.games:,} games. Its 95% interval is {found.range_words()}."
    )
