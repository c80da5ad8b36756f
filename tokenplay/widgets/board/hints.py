"""The Hint button. It thinks in slices, between clicks."""

from tokenplay.analysis.review.hints import Hint, hinting
from tokenplay.engine.dice import random_bits
from tokenplay.refusals import Refusal
from tokenplay.widgets.board.game_model import GameModel
from tokenplay.widgets.controls import announcement, html, put
from tokenplay.widgets.queue import Queue


class Hints:
    def __init__(self, model: GameModel, queue: Queue) -> None:
        self._model, self._task = model, queue.task()
        self.widget = html("hint")

    def ask(self) -> None:
        model, match = self._model, self._model.match
        if self._task.is_pending:
            self._task.cancel()
            return
        if (state := match.state).phase != "move":
            advice_is_for = " A hint is about a move." if state.phase == "roll" else ""
            raise Refusal(state.rules.wording.out_of_turn(state, model.names) + advice_is_for)

        def thinking(done: float) -> None:
            put(self.widget, value=f"Thinking… {done:.0%}. To stop, press Hint again.")

        def found(hint: Hint) -> None:
            model.show_hint(hint)
            self.show()

        seed = random_bits(match.seed, match.step)
        self._task.work(hinting(state, model.names, seed), found, thinking)

    def plan(self) -> None:
        self._task.aim_at(self._model.moment)

    def show(self) -> None:
        hint = self._model.turn.hint
        put(self.widget, value=announcement(hint.words if hint and not hint.is_news else ""))
