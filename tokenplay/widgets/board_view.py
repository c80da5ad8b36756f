"""Lays out a board's parts, and keeps them in step with its model."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from tokenplay.analysis.advice import can_chart
from tokenplay.display.picture import Picture
from tokenplay.display.progress import Work
from tokenplay.display.shapes import Spot
from tokenplay.display.text import as_html, bullets, shortened
from tokenplay.engine.errors import StudentCodeError
from tokenplay.widgets import prompts
from tokenplay.widgets.actions import ActionButtons
from tokenplay.widgets.canvas import Surface
from tokenplay.widgets.controls import (
    Looks,
    announcement,
    button,
    column,
    html,
    put,
    reveal,
    row,
    styled,
    switch,
)
from tokenplay.widgets.drawers import Drawers
from tokenplay.widgets.files import Files
from tokenplay.widgets.game_model import GameModel
from tokenplay.widgets.hints import Hints, WinChances
from tokenplay.widgets.how_to_play import HowToPlay
from tokenplay.widgets.rules_drawer import RulesDrawer
from tokenplay.widgets.seats import Seats
from tokenplay.widgets.settings import is_same_game
from tokenplay.widgets.ticker import Ticker
from tokenplay.widgets.timeline import Log, Timeline
from tokenplay.widgets.view import Previews, WidgetView, safe_pictures

REST = 0.06  # seconds, so that the browser shows this step before the next is prepared
ANOTHER_GAME = "That file holds another game, which is now on this board. New game goes back."


class Scene(NamedTuple):
    """The part of a board that changes at every step."""

    pictures: dict[Surface, Picture]
    words: Looks
    actions: list[prompts.Action]


class BoardView(WidgetView):
    def __init__(
        self, model: GameModel, offers_odds: bool, present: Callable[[bool], None]
    ) -> None:
        super().__init__(model)
        act, queue, easel = self.act, self.queue, self.easel
        self._model, self._offers_odds, self._moment = model, offers_odds, model.moment
        board, table = (easel.surface(name, model.click) for name in ("board", "table"))
        self._odds, self._ahead = easel.surface("odds"), queue.task()
        self._surfaces = board, table, self._odds
        self._ticker, self._hints = Ticker(model, queue), Hints(model, queue)
        self._actions, self._timeline = ActionButtons(model, act), Timeline(model, act)
        self._status, self._news, self._details = html("status"), html("news"), html("details")
        self._in_words = html("unseen")
        self._odds_switch = switch("Odds", act, lambda on: model.configure(odds=on))
        self._real_dice = switch("Real dice", act, lambda on: model.configure(real_dice=on))
        self._way_back = button("", act, model.bring_back)
        self._drawers = Drawers(
            act,
            {
                "Rules": partial(RulesDrawer, model, act),
                "How to play": partial(HowToPlay, model),
                "Players": partial(Seats, model, act),
                "Log": partial(Log, model),
                "Win chances": partial(WinChances, model, queue, easel, act),
                "Save": partial(Files, model),
            },
        )
        hint = button("Hint", act, self._hints.ask)
        reveal(hint, offers_odds)
        switches = [
            self._odds_switch,
            self._real_dice,
            styled(switch("Present", act, present), "present"),
        ]
        tools = row([*switches, hint, button("New game", act, model.new_game), self._way_back])
        turn = [self._actions.widget, self.messages.widget, self._details, self._hints.widget]
        tools = column([tools, self._hints.progress], "tools")
        side = [table.widget, *turn, self._odds.widget, tools]
        parts = [
            column([self._status, self._news, self._in_words], "top"),
            column([board.widget], "main"),
            column([*side, self._drawers.widget], "side"),
            self._timeline.widget,
        ]
        self.widget = column(parts, "game")

    def receive(self, message: dict[str, Any], buffers: list[bytes]) -> None:
        if "file" in message:
            name, data = str(message["file"]), b"".join(buffers)
            before, panel = self._model.match, self._drawers.open_panel
            self.act(partial(self._model.open, data, name), panel)
            if not is_same_game(before.rules, self._model.match.rules):
                self.beside(panel)(ANOTHER_GAME)
            elif before is not self._model.match:
                self.beside(panel)(f"{shortened(name, 60)} is now on the board.")
        super().receive(message, buffers)

    def busy_controls(self) -> list[Any]:
        words = [self._status, self._news, self._details, self._in_words]
        return [*words, self._timeline.slider, *self._actions.widget.children]

    def plan(self) -> None:
        if self._moment is not self._model.moment:
            self._moment = self._model.moment
            self.messages.clear()
        self._ticker.plan()
        self._hints.plan()

    def draw(self) -> dict[Surface, Picture]:
        model, (match, settings) = self._model, self._model.game
        pictures, words, actions = self._scene(model)
        self._actions.offer(actions)
        for control, traits in (words | self._actions.looks(model, actions)).items():
            put(control, **traits)
        reveal(self._odds.widget, self._odds in pictures)
        reveal(self._odds_switch, self._offers_odds and match.rules.dice_count)
        reveal(self._real_dice, match.rules.dice_count)
        put(self._odds_switch, value=settings.odds)
        put(self._real_dice, value=settings.real_dice)
        put(self._way_back, description=prompts.way_back(model))
        reveal(self._way_back, model.shelf)
        self._timeline.show()
        self._hints.show()
        self._drawers.offer("Win chances", self._offers_odds and can_chart(match.rules))
        self._drawers.show()
        previews = self._previewing(pictures[self._surfaces[0]])
        self._ahead.after(REST, lambda: self._ahead.work(previews, self.offer))
        return pictures

    def _previewing(self, board: Picture) -> Work[Previews]:
        """What each click would show. js/steps.js then needn't wait for a slow or far kernel."""
        previews: Previews = {}
        for move, spots in _spots_by_move(self._model, board).items():
            after = self._model.after(move)
            pictures, words, actions = self._scene(after)
            looks = words | self._actions.looks(after, actions)
            previews[after] = {
                "height": board.height,
                "spots": [spot[:4] for spot in spots],
                "changes": {control.model_id: traits for control, traits in looks.items()},
                "paint": self.easel.preview(pictures),
            }
            yield 0
        return previews

    def _scene(self, model: GameModel) -> Scene:
        (match, settings), hint = model.game, model.turn.hint
        odds = settings.odds and self._offers_odds
        view = replace(match.last_view(), names=model.names, odds=odds, chosen=model.chosen)
        view = replace(view, hint=hint and hint.move, dice_entered=model.turn.dice_entered)
        pictures = safe_pictures(match.state, view, self.messages.say)
        try:
            status, actions = prompts.status(model), prompts.actions(model)
            details = match.rules.wording.details(match.state, model.names)
        except StudentCodeError as error:
            status, actions, details = "The rule has a mistake here. Mend it, or step back.", [], []
            self.messages.say(str(error))
        looks = {
            self._status: {"value": announcement(status)},
            self._news: {"value": as_html(prompts.news(model))},
            self._details: {"value": bullets(details)},
            self._in_words: {"value": as_html(" ".join(picture.alt for picture in pictures))},
            **self._timeline.looks(model),
        }
        return Scene(dict(zip(self._surfaces, pictures, strict=False)), looks, actions)


def _spots_by_move(model: GameModel, picture: Picture) -> dict[str, list[Spot]]:
    state, found = model.match.state, defaultdict(list)
    # A student's own rule is never run on a move that nobody has made.
    if state.phase == "move" and state.rules.is_built_in and not model.bot:
        for spot in picture.spots:
            match state.rules.drawing.moves_at(state, spot.target):
                case [move]:
                    found[move].append(spot)
    return found
