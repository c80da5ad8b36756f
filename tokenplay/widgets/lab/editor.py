"""A board that is changed by clicks: a blocking position, or the spiral's dots and penalties."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from tokenplay.display.picture import Picture
from tokenplay.display.shapes import Target
from tokenplay.display.text import as_html, brief
from tokenplay.engine.game import Game, State, starting_state
from tokenplay.engine.source import source_of
from tokenplay.engine.view import View
from tokenplay.refusals import Refusal
from tokenplay.widgets.canvas import Surface
from tokenplay.widgets.controls import column, field, html, menu, put, reveal
from tokenplay.widgets.lab.lab_model import LabModel
from tokenplay.widgets.live import LiveWidget
from tokenplay.widgets.queue import Complain, do_nothing
from tokenplay.widgets.view import WidgetView, safe_pictures


def edit(start: Game | State, *, heat_map: bool = True) -> "Editor":
    """A board to set up by clicking. Its `state` and `rules` are what it shows."""
    model = LabModel(editable_state(start, "tp.edit"))
    return Editor(model, partial(EditorView, model, bool(heat_map)), bool(heat_map))


def editable_state(start: object, where: str) -> State:
    state = starting_state(start, where)
    if not state.is_between_turns:
        raise Refusal(
            f"{where} starts from rules, or from a position that is at the start of a turn."
        )
    return state


class Editor(LiveWidget):
    def __init__(
        self, model: LabModel, make_view: Callable[[], WidgetView], heat_map: bool, origin: str = ""
    ) -> None:
        self.lab_model, self._heat_map = model, heat_map
        code = [type(self).__name__, model.design, source_of(model.design.rules), heat_map]
        super().__init__(model, origin + repr(code), make_view)

    @property
    def rules(self) -> Game:
        """The variant on show."""
        return self.state.rules

    @property
    def state(self) -> State:
        """The position on show."""
        return self.lab_model.design

    @property
    def refusal(self) -> str:
        """Why the last change to a control was refused, if it was."""
        return self._view.messages.refusal if self._view else ""

    def shown_state(self) -> State:
        return self.state

    def still_pictures(self) -> Sequence[Picture]:
        return _pictures(self.state, self._heat_map, do_nothing)

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {self.state!r}>"


class EditorView(WidgetView):
    def __init__(self, model: LabModel, heat_map: bool) -> None:
        super().__init__(model)
        self._model, self._heat_map = model, heat_map
        self._board = self.canvases.surface("board", self._edit)
        self._odds = self.canvases.surface("odds")
        tools = list(model.design.rules.editing.tools)
        self._tool = menu("A click places or removes", tools, self.act, do_nothing)
        self._place, self._in_words = field("Or type where", self.act, self._typed), html("unseen")
        for control in (self._tool, self._place):
            reveal(control, tools)
        main = [self._tool, self._board.widget, self.messages.widget]
        self.widget = self._lay_out(main, [self._odds.widget, self._place, self._in_words])

    def _lay_out(self, main: list[Any], rest: list[Any]) -> Any:
        return column([column(main), column(rest)], "lab")

    def _edit(self, target: Target) -> None:
        if self._tool.value is None:
            raise Refusal("This board comes from the game's options and its code. Change those.")
        self._model.edit(self._tool.value, target)

    def _typed(self, text: str) -> None:
        put(self._place, value="")
        places = {str(spot.target): spot.target for spot in self._board.picture.spots}
        if (name := text.strip().lower()) not in places:
            first, *_, last = places
            raise Refusal(f"{brief(text)} is not on the board, which goes from {first} to {last}.")
        self._edit(places[name])

    def draw(self) -> dict[Surface, Picture]:
        pictures = _pictures(self._model.design, self._heat_map, self.messages.say)
        reveal(self._odds.widget, len(pictures) > 1)
        put(self._in_words, value=as_html(" ".join(picture.alt for picture in pictures)))
        return dict(zip((self._board, self._odds), pictures, strict=False))


def _pictures(state: State, heat_map: bool, complain: Complain) -> list[Picture]:
    view = View(odds=state.rules.editing.edits_position, heat_map=heat_map, lights=False)
    board, _, *odds = safe_pictures(state, view, complain)
    return [board, *odds]
