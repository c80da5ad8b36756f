"""The Hint button and the chart of win chances. Both think in slices, between clicks."""

from tokenplay.analysis import advice
from tokenplay.display.text import as_html
from tokenplay.engine.source import inputs_of
from tokenplay.widgets.canvas import Easel
from tokenplay.widgets.controls import Act, announcement, column, html, put, row
from tokenplay.widgets.game_model import GameModel
from tokenplay.widgets.queue import Queue
from tokenplay.widgets.stopping import StopButton

CHART_STEPS = 200


class Hints:
    def __init__(self, model: GameModel, queue: Queue) -> None:
        self._model, self._task = model, queue.task()
        self.widget = html("hint")
        self.progress = html("hint")  # goes under the button, which must stay put to be stopped

    def ask(self) -> None:
        model, state = self._model, self._model.match.state
        if self._task.is_pending:
            self._task.cancel()
            return
        if state.phase != "move":
            advice_is_for = " A hint is about a move." * (state.phase == "roll")
            raise ValueError(state.rules.wording.out_of_turn(state, model.names) + advice_is_for)

        def thinking(done: float) -> None:
            put(self.progress, value=f"Thinking… {done:.0%}. To stop, press Hint again.")

        def found(hint: advice.Hint) -> None:
            model.show_hint(hint)
            self.show()

        self._task.work(advice.hinting(state, model.names), found, thinking)

    def plan(self) -> None:
        self._task.aim_at(self._model.moment)

    def show(self) -> None:
        hint = self._model.turn.hint
        put(self.widget, value=announcement(hint.words if hint else ""))
        put(self.progress, value="")


class WinChances:
    def __init__(self, model: GameModel, queue: Queue, easel: Easel, act: Act) -> None:
        self._model, self._easel = model, easel
        self._chart, self._caption = easel.surface("chart"), html()
        self._task = queue.task(self._say)
        self._known: advice.Chances = {}
        self._inputs: object = None
        self._stop = StopButton(self._task, act, self._caption)
        self.widget = column([self._chart.widget, row([self._caption, self._stop.widget])])

    def _say(self, text: str, is_working: bool = False) -> None:
        self._stop.show(is_working)
        put(self._caption, value=as_html(text))

    def show(self) -> None:
        match, names = self._model.match, self._model.names
        if not self._task.aim_at((self._model.moment, names)):
            return
        first = max(0, min(match.step - CHART_STEPS // 2, match.last_step - CHART_STEPS))
        steps, now = match.recorded[first : first + CHART_STEPS + 1], match.step - first

        def solved(chances: list[float | None]) -> None:
            picture = advice.chart(steps, chances, now, names)
            self._easel.paint({self._chart: picture})
            self._say(picture.alt + f" (Counting from step {first}.)" * (first > 0))

        # A notebook's variable that has changed makes this another game.
        inputs, self._inputs = self._inputs, inputs_of(match.recorded[0].state.rules)
        if inputs != self._inputs or len(self._known) > 10 * CHART_STEPS:
            self._known = {}
        work = advice.win_chances(steps, self._known)
        self._task.work(work, solved, lambda done: self._say(f"Solving the game… {done:.0%}", True))
