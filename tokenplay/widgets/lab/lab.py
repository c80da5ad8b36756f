"""The variant lab: change a rule or the board, and watch the measures move."""

from collections.abc import Callable
from functools import partial
from html import escape
from typing import Any

from tokenplay.analysis.sheet import Sheet
from tokenplay.display.picture import Picture
from tokenplay.engine.dice import read_seed
from tokenplay.engine.game import Game, State
from tokenplay.engine.links import Linked
from tokenplay.widgets.as_python import keywords_in_python, rules_in_python
from tokenplay.widgets.board.board import Board, play
from tokenplay.widgets.canvas import Surface
from tokenplay.widgets.controls import button, column, html, menu, put, reveal, row
from tokenplay.widgets.drawers import Drawers, Fixed, Panel, TextPanel
from tokenplay.widgets.lab.editor import Editor, EditorView, editable_state
from tokenplay.widgets.lab.goal_panel import Goal, GoalPanel
from tokenplay.widgets.lab.lab_model import LabModel
from tokenplay.widgets.lab.meanings import meanings_html
from tokenplay.widgets.lab.measure_panel import MeasurePanel
from tokenplay.widgets.lab.sweep import Sweep
from tokenplay.widgets.lab.variant_controls import variant_controls
from tokenplay.widgets.queue import Queue
from tokenplay.widgets.rule_panel import RulePanel
from tokenplay.widgets.sharing import Sharing

CHOOSE, BASELINE, STANDARD, KEPT = "choose…", "the baseline", "the standard rules", "kept: "


def lab(rules: Game | State, seed: int | None = None) -> "Lab":
    """A workbench for inventing a variant. Its `rules` are the variant on show."""
    return Lab(editable_state(rules, "tp.lab"), read_seed(seed))


def rules_lab(rules: Game, goal: Goal) -> "Lab":
    """A lesson's lab. It has a goal but no board, since a board's odds could give answers away."""
    return Lab(rules.start(), seed=1, goal=goal)


def linked_lab(design: State) -> "Lab":
    """The lab that a link opens. It is stored apart, so it never replaces a visitor's design."""
    return Lab(design, read_seed(None), origin="link")


class Lab(Editor):
    """An editor with measures. Its class name is part of the key for its stored designs."""

    def __init__(self, start: State, seed: int, goal: Goal | None = None, origin: str = "") -> None:
        model = LabModel(start)
        make_view = partial(LabView, model, seed, goal)
        super().__init__(model, make_view, heat_map=goal is None, origin=origin)


class LabView(EditorView):
    def __init__(self, model: LabModel, seed: int, goal: Goal | None) -> None:
        self._seed, self._goal, self._has_board = seed, goal, goal is None
        self._played: State | None = None
        self._game: Board | None = None
        super().__init__(model, heat_map=self._has_board)

    def _lay_out(self, main: list[Any], rest: list[Any]) -> Any:
        model, act, queue = self._model, self.act, self.queue
        measures = partial(MeasurePanel, model, self._seed, queue, act)
        self._measures = GoalPanel(model, queue, self._goal) if self._goal else measures()
        self._rule_panel = RulePanel(act, model.set_option)
        self._opener, self._table = menu("Start from", [CHOOSE], act, self._open), column([])

        def on_show() -> Linked:
            return Linked(model.design, "lab")

        # A lesson's lab shows its targets, so the rest of the plain lab goes into drawers.
        put_away: dict[str, Callable[[], Panel]] = {
            "All the measures": measures,
            "Keep a variant": lambda: Fixed(variant_controls(model, act)),
        }
        self._drawers = Drawers(
            act,
            {
                **(put_away if self._goal else {}),
                "What the measures mean": partial(
                    TextPanel, lambda: meanings_html(model.design.rules)
                ),
                "Show the Python": partial(
                    TextPanel, lambda: f"<pre>{_python(model.design)}</pre>"
                ),
                "Rules in words": partial(TextPanel, lambda: model.design.rules._repr_html_()),
                "Sweep": partial(Sweep, model, self._seed, queue, act),
                "Print": partial(Printing, model, queue),
                **({} if self._goal else {"Link": partial(Sharing, on_show, queue)}),
            },
        )
        board = column([*main, *rest], "set-up")
        reveal(board, self._has_board)
        design = [self._measures.compact, self._opener, self._rule_panel.widget, board]
        sides = [column(design, "design"), column([self._measures.widget], "outcome")]
        return column(
            [
                column(sides, "workbench"),
                *([] if self._goal else [variant_controls(model, act)]),
                self._drawers.widget,
                row([button("Play this variant", act, model.play, "primary")]),
                self._table,
            ]
        )

    def _open(self, name: str) -> None:
        model, own = self._model, self._own_designs()
        if name == BASELINE:
            model.start_from(model.baseline)
        elif name in own:
            model.start_from(own[name])
        elif name != CHOOSE:
            model.start_from(_preset(model.design.rules, name).start())

    def _own_designs(self) -> dict[str, State]:
        designs = {KEPT + name: design for name, design in self._model.kept.items()}
        for number, design in enumerate(self._model.earlier, start=1):
            designs[f"earlier {number}: {_in_words(design)}"] = design
        return designs

    def draw(self) -> dict[Surface, Picture]:
        model, rules = self._model, self._model.design.rules
        options = (CHOOSE, BASELINE, STANDARD, *rules.editing.presets, *self._own_designs())
        put(self._opener, options=options, value=CHOOSE)
        self._rule_panel.show(rules)
        self._measures.show()
        self._drawers.show()
        if self._played != model.in_play:
            self._show_board_for(model.in_play)
        return super().draw()

    def _show_board_for(self, design: State | None) -> None:
        old, self._played = self._game, design
        bots = [None] + ["careful"] * (design.rules.players - 1) if design else []
        self._game = play(design, bots, offer_odds=self._has_board) if design else None
        self._table.children = [self._game] if self._game else []
        if old and self._game:
            self._game._game_model.follow_on_from(old._game_model)
        if old:
            old.close()

    def close(self) -> None:
        self._show_board_for(None)
        super().close()


class Printing:
    def __init__(self, model: LabModel, queue: Queue) -> None:
        self._model, self._task, self.widget = model, queue.task(), html()

    def show(self) -> None:
        if self._task.aim_at((self._model.design, self._model.name_on_show)):
            put(self.widget, value="Drawing the sheet…")
            self._task.soon(0.3, self._draw)

    def _draw(self) -> None:
        put(self.widget, value=Sheet(self._model.design, self._model.name_on_show)._repr_html_())


def _preset(rules: Game, name: str) -> Game:
    return rules.from_options(rules.editing.presets.get(name, {}))


def _in_words(design: State) -> str:
    changes = design.rules.options_in_words(design.rules.fewest_keywords())
    if design.position_keywords():
        changes.append("Pieces set up by hand")
    return "; ".join(changes)


def _python(design: State) -> str:
    lines = [f"rules = {rules_in_python(design.rules)}", "tp.play(rules)"]
    if keywords := keywords_in_python(design):
        lines[1:] = [f"state = rules.position({keywords})", "tp.play(state)"]
    return escape("\n".join(lines))
