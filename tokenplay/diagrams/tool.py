"""What the things to think with share: they show a position, and follow a change of its rules."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from tokenplay.diagrams.cards import DiagramCard, Unrecorded
from tokenplay.display.picture import Picture
from tokenplay.engine.game import State, starting_state
from tokenplay.engine.match import Match
from tokenplay.games import Draws
from tokenplay.questions.notes import Note
from tokenplay.questions.question import QuestionData, Things
from tokenplay.questions.results_box import ResultsBox
from tokenplay.refusals import Refusal
from tokenplay.widgets.controls import announcement, column, html, menu, put
from tokenplay.widgets.drawers import Drawers
from tokenplay.widgets.live import LiveWidget
from tokenplay.widgets.queue import Queue
from tokenplay.widgets.rule_panel import RulePanel

# These options can't change the next roll, so a tool has no switches for them.
NOT_ABOUT_THE_NEXT_ROLL = {"blocks_to_lose", "ending", "max_rounds", "penalties", "tokens"}
ATTACKS = {"collect_when_sent_back", "may_decline", "send_back", "steal"}


@dataclass(frozen=True, repr=False)
class Tool(DiagramCard):
    """A diagram of a position, which is drawn again when the position or its rules change.

    `show` makes the diagram from a position, and also from a distance if the tool has `distances`.
    `start` is rules, a position or a match, or else a board or a lab to follow.
    """

    name: str
    start: Any
    show: Callable[..., Things]
    distances: Callable[[State], Sequence[int]] | None = None
    distance: int = 0
    left_out: set[str] = field(default_factory=lambda: NOT_ABOUT_THE_NEXT_ROLL | ATTACKS)

    def __post_init__(self) -> None:
        # Refuse an unsuitable position at once, unless it is on a board, where it may yet change.
        if not isinstance(self.start, LiveWidget):
            self.things(self.state, self.distance)

    @property
    def state(self) -> State:
        if isinstance(self.start, LiveWidget):
            return self.start.shown_state()
        start = self.start.state if isinstance(self.start, Match) else self.start
        return starting_state(start, f"tp.{self.name}")

    def things(self, state: State, distance: int) -> Things:
        return self.show(state, distance) if self.distances else self.show(state)

    def make_widget(self) -> Any:
        return _Following(self).widget

    def question(self) -> QuestionData:
        match self.things(self.state, self.distance):
            case [Unrecorded(question)]:
                return question
        raise Refusal(f"that tp.{self.name} has nothing to mark, so give it as the figure.")

    def figure(self) -> Picture | None:
        match self.still:
            case [Picture() as picture]:
                return picture
        return None

    def pictures(self) -> list[Picture]:
        """The pictures that a worksheet prints in place of this tool."""
        stills = (each for thing in self.still for each in getattr(thing, "still", [thing]))
        return [each for each in stills if isinstance(each, Picture)]

    @property
    def still(self) -> Things:
        try:
            return self.things(self.state, self.distance)
        except Refusal as error:
            return [str(error)]


class _Following:
    """A tool's widget. It follows a board or a lab, or else has its own rule switches."""

    def __init__(self, tool: Tool) -> None:
        self._tool, self._state, self._distance = tool, tool.state, tool.distance
        self._message, self._box = html("message"), ResultsBox()
        self._queue = Queue(lambda text: put(self._message, value=announcement(text)))
        act, self._redrawing = self._queue.act, self._queue.task()
        self._menu = (
            menu("Distance", [tool.distance], act, self._choose) if tool.distances else None
        )
        self._rules: _Rules | Drawers
        if isinstance(self._state.rules, Draws):  # It has so few rules that they need no drawer.
            self._rules = _Rules(self)
        else:
            self._rules = Drawers(act, {"Change the rules": partial(_Rules, self)})
        is_following = isinstance(tool.start, LiveWidget)
        controls = [self._menu, None if is_following else self._rules.widget, self._message]
        top = column([column(list(filter(None, controls)))], "root", "tool-controls")
        self.widget = column([top, self._box.widget], "tool")
        if is_following:
            tool.start.watch(
                lambda: self._queue.post(lambda: self._redrawing.soon(0.05, self._follow))
            )
        self._draw()

    def _follow(self) -> None:
        if (state := self._tool.state) != self._state:
            self._state = state
            self._draw()

    def _choose(self, distance: int) -> None:
        self._distance = distance
        self._draw()

    def set_option(self, name: str, value: object) -> None:
        try:
            self._state = self._state.with_rules(self._state.rules.replace(**{name: value}))
        finally:
            self._draw()

    def _draw(self) -> None:
        put(self._message, value="")
        self._rules.show()
        self._box.show(self._things)

    def _things(self) -> Things:
        try:
            if self._tool.distances:
                options = sorted({*self._tool.distances(self._state), self._distance})
                put(self._menu, options=tuple(options), value=self._distance)
            return self._tool.things(self._state, self._distance)
        except Refusal as error:  # what was shown is out of date, so this takes its place
            return [Note("Hmm.", str(error))]


class _Rules:
    """The switches for those rules that can change what a tool shows."""

    def __init__(self, owner: _Following) -> None:
        options = owner._state.rules.declared_options
        left_out = owner._tool.left_out | {name for name in options if options[name].shapes_board}
        self._owner = owner
        self._panel = RulePanel(owner._queue.act, owner.set_option, left_out=left_out)
        self.widget = self._panel.widget

    def show(self) -> None:
        self._panel.show(self._owner._state.rules)
