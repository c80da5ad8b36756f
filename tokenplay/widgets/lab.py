"""The variant lab: change a rule or the board, and watch the measures move."""

from html import escape

from tokenplay.analysis.sheet import Sheet
from tokenplay.engine.dice import read_seed
from tokenplay.engine.rules import Rules
from tokenplay.engine.state import State
from tokenplay.widgets.bench import Bench
from tokenplay.widgets.board import Board, play
from tokenplay.widgets.controls import Drawers, button, column, html, menu, put, row
from tokenplay.widgets.editor import Editor, editable_state
from tokenplay.widgets.rule_panel import RulePanel
from tokenplay.widgets.sweep import Sweep

CHOOSE, BASELINE, STANDARD, KEPT = "choose…", "the baseline", "the standard rules", "kept: "


def lab(rules: Rules | State, seed: int | None = None) -> "Lab":
    """A workbench for inventing a variant. Its `rules` are the variant on show."""
    return Lab(editable_state(rules, "tp.lab"), read_seed(seed))


class Lab(Editor):
    def __init__(self, start: State, seed: int) -> None:
        super().__init__(start)
        act = self._act
        self._board: Board | None = None
        self._bench = Bench(start, seed, self._queue, act, lambda: self._state)
        self._sweep = Sweep(start.rules, self._bench, self._queue, act)
        self._rule_panel = RulePanel(act, self._set_option)
        self._opener = menu("Start from", [CHOOSE], act, self._open)
        self._code, self._rulebook, self._sheet, self._table = html(), html(), html(), column([])
        self._drawers = Drawers(
            act,
            {
                "Show the Python": lambda: self._code,
                "Rules in words": lambda: self._rulebook,
                "Sweep": lambda: self._sweep.widget,
                "Print": lambda: self._sheet,
            },
        )
        controls = column([self._opener, self._bench.headline, self._rule_panel.widget])
        parts = [
            column([column(self._editing), controls], "lab"),
            self._bench.widget,
            self._drawers.widget,
            row([button("Play this variant", act, self._play, "primary")]),
            self._table,
        ]
        self._lay_out([column(parts)])

    def _set_option(self, name: str, value: object) -> None:
        self._state = self._state._set_up_under(self.rules.replace(**{name: value}))

    def _open(self, name: str) -> None:
        if name == BASELINE:
            self._state = self._bench.baseline
        elif name.startswith(KEPT):
            self._state = self._bench.kept[name.removeprefix(KEPT)]
        elif name != CHOOSE:
            self._state = type(self.rules)(**self._workshop.PRESETS.get(name, {})).start()

    def _play(self) -> None:
        old = self._board
        self._board = play(self._state, bots=[None, *["careful"] * (self.rules.players - 1)])
        self._board.leave_its_cell()
        self._table.children = [self._board]
        if old:
            self._board._sitting.offer_back(old._sitting)
            old.close()

    def _python(self) -> str:
        lines = [f"rules = {'' if self.rules._is_variant else 'tp.'}{self.rules!r}"]
        if parts := self._state._keywords():
            keywords = ", ".join(f"{name}={_as_typed(value)!r}" for name, value in parts.items())
            return "\n".join([*lines, f"state = rules.position({keywords})", "tp.play(state)"])
        return "\n".join([*lines, "tp.play(rules)"])

    def _redraw(self) -> None:
        super()._redraw()
        kept = (KEPT + name for name in self._bench.kept)
        put(
            self._opener,
            options=(CHOOSE, BASELINE, STANDARD, *self._workshop.PRESETS, *kept),
            value=CHOOSE,
        )
        put(self._code, value=f"<pre>{escape(self._python())}</pre>")
        put(self._rulebook, value=self.rules._repr_html_())
        self._rule_panel.show(self.rules)
        self._bench.show()
        self._sweep.show()
        if self._drawers.open == "Print":
            put(self._sheet, value="Drawing the sheet…")
            self._queue.soon(
                "sheet", 0.3, lambda: put(self._sheet, value=Sheet(self._state)._repr_html_())
            )

    def _sleep(self) -> None:
        super()._sleep()
        self._bench.planned = None
        if self._board:
            self._board._sleep()


def _as_typed(value: object) -> object:
    """A value with its sets as sorted lists, which is how a student would write it."""
    if isinstance(value, tuple):
        return tuple(map(_as_typed, value))
    return sorted(value) if isinstance(value, frozenset) else value
