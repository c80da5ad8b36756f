"""Lays out a board's parts, and keeps them in step with its model."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from tokenplay.display.picture import Picture
from tokenplay.display.text import as_html, bullets, shortened
from tokenplay.engine.errors import StudentCodeError
from tokenplay.engine.timeline import Step
from tokenplay.widgets.board import offers, prompts
from tokenplay.widgets.board.actions import ActionButtons
from tokenplay.widgets.board.game_model import GameModel
from tokenplay.widgets.board.menu import Menu
from tokenplay.widgets.board.motion import motion
from tokenplay.widgets.board.review_drawer import ReviewDrawer
from tokenplay.widgets.board.settings import is_same_game
from tokenplay.widgets.board.ticker import Ticker
from tokenplay.widgets.board.timeline import TimelineControls
from tokenplay.widgets.canvas import Surface
from tokenplay.widgets.controls import announcement, column, flag, html, put, reveal
from tokenplay.widgets.view import WidgetView, safe_pictures

ANOTHER_GAME = "That file holds another game, which is now on this board. New game goes back."
NO_MOTION: dict[str, Any] = {"sprites": [], "covers": []}


class BoardView(WidgetView):
    def __init__(
        self, model: GameModel, offers_odds: bool, present: Callable[[bool], None]
    ) -> None:
        super().__init__(model)
        self._model, self._offers_odds, self._moment = model, offers_odds, model.moment
        self._surfaces = {
            "board": self.canvases.surface("board", model.click),
            "table": self.canvases.surface("table", model.click),
            "odds": self.canvases.surface("odds"),
        }
        self._painted: Step | None = None
        self._ticker = Ticker(model, self.queue)
        self._actions = ActionButtons(model, self.act)
        self._timeline = TimelineControls(model, self.act)
        self._menu = menu = Menu(model, self, offers_odds, present, self._timeline.more)
        self._status, self._news, self._details = html("status"), html("news"), html("details")
        self._in_words = html("unseen")
        board, table, odds = (surface.widget for surface in self._surfaces.values())
        panels = column(
            [menu.answer, menu.drawers.widget, menu.hints.widget, self._details, odds], "panels"
        )
        parts = [
            column([self._status, self.messages.widget, self._news, self._in_words], "top"),
            column([board], "main"),
            column([table, self._actions.widget, menu.tools, panels], "side"),
            self._timeline.widget,
        ]
        self.widget = column(parts, "game")

    def receive(self, message: dict[str, Any], buffers: list[bytes]) -> None:
        review = self._menu.drawers.open_panel
        match message:
            case {"file": name}:
                self._open_file(str(name), b"".join(buffers))
            case {"goTo": int(step)}:
                self.act(partial(self._model.go_to, step))
            case {"showMistake": int(step)} if isinstance(review, ReviewDrawer):
                self.act(partial(review.show_mistake, step))
            case {"tryAgain": int(step)} if isinstance(review, ReviewDrawer):
                self.act(partial(self._try_again, review, step))
        super().receive(message, buffers)

    def _try_again(self, review: ReviewDrawer, step: int) -> None:
        """The review makes way, since on a phone it lies between the board and the moves."""
        review.try_again(step)
        self._menu.drawers.open(None)

    def _open_file(self, name: str, data: bytes) -> None:
        before, panel = self._model.match, self._menu.drawers.open_panel
        control = panel.widget if panel else None
        self.act(partial(self._model.open, data, name), control)
        if before is not self._model.match:
            news = f"{shortened(name, 60)} is now on the board."
            if not is_same_game(before.rules, self._model.match.rules):
                news = ANOTHER_GAME
            self.messages.say_beside(self.widget, control, news, is_refusal=False)

    def plan(self) -> None:
        if self._moment is not self._model.moment:
            self._moment = self._model.moment
            self.messages.clear()
        self._ticker.plan()
        self._menu.hints.plan()

    def draw(self) -> dict[Surface, Picture]:
        model, state = self._model, self._model.match.state
        pictures = self._pictures()
        drawers = self._menu.drawers
        offers_review = self._menu.gives_advice and not isinstance(drawers.open_panel, ReviewDrawer)
        review = partial(drawers.open, "Review") if offers_review else None
        try:
            status, actions = prompts.status(model), offers.offer(model, review)
            news = prompts.news(model, self._offers_odds)
            details = state.rules.drawing.truncated_labels(state, pictures["board"])
            self._send_motion(pictures)
        except StudentCodeError as error:
            status, actions = "The rule has a mistake here. Mend it, or step back.", offers.Offer()
            news, details = "", []
            self.messages.say(str(error))
        put(self._status, value=announcement(status))
        hint = model.turn.hint
        said = announcement(news) if hint and hint.is_news else as_html(news)
        note = f'<span class="tp-looking-back-note">{prompts.looking_back(model)}</span>'
        put(self._news, value=f"{said} {note}".strip())
        put(self._details, value=bullets(details))
        put(self._in_words, value=as_html(" ".join(picture.alt for picture in pictures.values())))
        flag(self.widget, "finished", state.phase == "over")
        flag(self.widget, "few-moves", offers.fit_on_one_row(model))
        # The demonstration's clicker goes by these three.
        flag(self.widget, "at-the-start", not model.match.step)
        flag(self.widget, "looking-back", model.is_looking_back)
        flag(self.widget, "unplayed", not model.match.last_step)
        reveal(self._surfaces["odds"].widget, "odds" in pictures)
        self._actions.show(actions)
        self._timeline.show()
        self._menu.show()
        return {self._surfaces[name]: picture for name, picture in pictures.items()}

    def _pictures(self) -> dict[str, Picture]:
        model, hint = self._model, self._model.turn.hint
        view = replace(
            model.match.last_view(),
            names=model.names,
            odds=model.settings.odds and self._offers_odds,
            chosen=model.chosen,
            dice_entered=model.turn.dice_entered,
            picked=model.turn.picked,
        )
        if hint:
            view = replace(view, starred=hint.starred, figures=tuple(hint.figures.items()))
        pictures = safe_pictures(model.match.state, view, self.messages.say)
        return dict(zip(self._surfaces, pictures, strict=False))

    def _send_motion(self, pictures: dict[str, Picture]) -> None:
        """It goes ahead of the pictures, so that no piece is seen to arrive before it sets off."""
        steps, now = self._model.match.recorded, self._model.match.step
        was, self._painted = self._painted, steps[now]
        old = {name: surface.picture for name, surface in self._surfaces.items()}
        if was is steps[now] and old["board"] == pictures["board"]:
            return
        if now > 0 and was is steps[now - 1]:
            found = motion(old, pictures, steps[now - 1], steps[now], is_backwards=False)
        elif now + 1 < len(steps) and was is steps[now + 1]:
            found = motion(old, pictures, steps[now], steps[now + 1], is_backwards=True)
        else:
            found = NO_MOTION
        self.tell_script({"motion": found})
