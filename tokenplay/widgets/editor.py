"""A board that is changed by clicks: a blocking position, or the spiral's dots and penalties."""

from collections.abc import Callable, Sequence

from tokenplay.display.shapes import Picture, Target
from tokenplay.display.text import as_html, brief
from tokenplay.engine.game import View
from tokenplay.engine.rules import Rules
from tokenplay.engine.state import State, starting_state
from tokenplay.widgets.controls import column, field, html, menu, put, reveal
from tokenplay.widgets.live import LiveWidget, safe_pictures


def edit(start: Rules | State, *, heat_map: bool = True) -> "Editor":
    """A board to set up by clicking. Its `state` and `rules` are what it shows."""
    editor = Editor(editable_state(start, "tp.edit"), bool(heat_map))
    tool, board, *rest = editor._editing
    editor._lay_out([column([column([tool, board]), column(rest)], "lab")])
    return editor


def editable_state(start: object, where: str) -> State:
    state = starting_state(start, where)
    if state.phase != "roll":
        raise ValueError(f"{where} starts from rules, or from a position that is about to roll.")
    return state


class Editor(LiveWidget):
    def __init__(self, start: State, heat_map: bool = True) -> None:
        super().__init__()
        self._heat_map = heat_map
        self._watchers: list[Callable[[], None]] = []
        self._state, self._workshop = start, start.rules._game.workshop
        board, odds = self._surface("board", self._edit).widget, self._surface("odds").widget
        self._tool = menu("A click places or removes", list(self._workshop.TOOLS), self._act, bool)
        self._place = field("Or type where", self._act, self._typed)
        self._in_words = html("unseen")
        self._editing = [self._tool, board, self._message, odds, self._place, self._in_words]

    @property
    def rules(self) -> Rules:
        """The variant on show."""
        return self._state.rules

    @property
    def state(self) -> State:
        """The position on show."""
        return self._state

    def set_up(self, state: State) -> None:
        self._act(lambda: setattr(self, "_state", state))

    def watch(self, watcher: Callable[[], None]) -> None:
        """Call this now, and whenever what is on show may have changed."""
        self._watchers.append(watcher)
        watcher()

    def _edit(self, target: Target) -> None:
        self._state = self._workshop.TOOLS[self._tool.value](self._state, target)

    def _typed(self, text: str) -> None:
        put(self._place, value="")
        places = {str(spot.target): spot.target for spot in self._surfaces[0].picture.spots}
        if (name := text.strip().lower()) not in places:
            first, *_, last = places
            raise ValueError(
                f"{brief(text)} is not on the board, which goes from {first} to {last}."
            )
        self._edit(places[name])

    def _still_pictures(self) -> Sequence[Picture]:
        view = View(odds=self._workshop.EDITS_POSITION, heat_map=self._heat_map, lights=False)
        board, _, *odds = safe_pictures(self._state, view, self._complain)
        return [board, *odds]

    def _redraw(self) -> None:
        pictures = self._still_pictures()
        self._show(pictures)
        reveal(self._surfaces[1].widget, len(pictures) > 1)
        put(self._in_words, value=as_html(" ".join(picture.alt for picture in pictures)))
        self._refresh_stills()
        for watcher in self._watchers:
            watcher()

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {self._state!r}>"
