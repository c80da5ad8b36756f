"""A board's tools. Rules, Odds and Hint are in view. Odds brings Look ahead, and More the rest."""

from collections.abc import Callable
from functools import partial
from typing import Any

from tokenplay.engine.appearance import can_roll
from tokenplay.engine.links import Linked
from tokenplay.widgets.board.earlier_games_drawer import EarlierGamesDrawer
from tokenplay.widgets.board.files import Files
from tokenplay.widgets.board.game_model import GameModel
from tokenplay.widgets.board.hints import Hints
from tokenplay.widgets.board.how_to_play import HowToPlay
from tokenplay.widgets.board.look_ahead import LookAhead
from tokenplay.widgets.board.review_drawer import ReviewDrawer
from tokenplay.widgets.board.rules_drawer import RulesDrawer
from tokenplay.widgets.board.seats import Seats
from tokenplay.widgets.board.timeline import StepLog
from tokenplay.widgets.controls import button, column, put, reveal, row, styled, switch
from tokenplay.widgets.drawers import Drawers, Fixed
from tokenplay.widgets.sharing import Sharing
from tokenplay.widgets.view import WidgetView

UNDER_MORE = ("Review", "Players", "Log", "How to play", "Save", "Link", "Earlier games")


class Menu:
    def __init__(
        self,
        model: GameModel,
        view: WidgetView,
        offers_odds: bool,
        present: Callable[[bool], None],
        timeline_buttons: list[Any],
    ) -> None:
        act, queue = view.act, view.queue
        self._model, self._offers_odds = model, offers_odds
        self.hints = Hints(model, queue)
        self._look_ahead: LookAhead | None = None  # until it is first opened
        self._is_looking_ahead = False
        self.answer = column([], "answer-place", "hidden")
        self.drawers = drawers = Drawers(
            act,
            {
                "Rules": partial(RulesDrawer, model, act),
                "Look ahead": partial(self._build_look_ahead, view),
                "More": lambda: Fixed(self._more),
                "Review": partial(ReviewDrawer, model, queue, view.canvases, act),
                "Players": partial(Seats, model, act),
                "Log": partial(StepLog, model),
                "How to play": partial(HowToPlay, model),
                "Save": partial(Files, model),
                "Link": partial(Sharing, lambda: Linked(model.match.state, "board"), queue),
                "Earlier games": partial(EarlierGamesDrawer, model, act),
            },
            placed_elsewhere=True,
        )
        self._odds = switch("Odds", act, lambda on: model.configure(odds=on))
        self._real_dice = switch(
            "Real dice", act, self._closing(lambda on: model.configure(real_dice=on))
        )
        self._hint = hint = button("Hint", act, self.hints.ask)
        drawers.offer("Link", offers_odds)  # A linked position opens on a board that has Odds.
        more = styled(drawers.tab("More"), "more")
        self._present = styled(switch("Present", act, self._closing(present)), "present")
        self._leave = button("Exit", act, lambda: setattr(self._present, "value", False))
        for_the_turn = [drawers.tab("Rules"), self._odds, drawers.tab("Look ahead"), hint]
        self.tools = row([*for_the_turn, more, self._leave], "tools")
        self._more = column(
            [
                row(
                    [
                        button("New game", act, self._closing(model.new_game)),
                        *map(drawers.tab, UNDER_MORE),
                    ]
                ),
                row([self._real_dice, self._present]),
                row(timeline_buttons),
            ],
            "menu",
        )
        drawers.build("More")  # so that its controls are closed with the rest

    def _build_look_ahead(self, view: WidgetView) -> LookAhead:
        self._look_ahead = LookAhead(self._model, view.queue, view.act)
        self.answer.children = [self._look_ahead.answer]
        return self._look_ahead

    def _closing(self, job: Callable[..., None]) -> Callable[..., None]:
        """As any menu does, this one makes way once something has been chosen from it."""

        def close_and_do(*choice: object) -> None:
            if self.drawers.open_panel and self.drawers.open_panel.widget is self._more:
                self.drawers.open(None)
            job(*choice)

        return close_and_do

    @property
    def gives_advice(self) -> bool:
        """An experiment has no winner to give advice on."""
        return self._offers_odds and not self._model.match.rules.heuristics.outcome

    def show(self) -> None:
        match, settings = self._model.game
        reveal(self._odds, self._offers_odds and can_roll(match.rules))
        reveal(self._real_dice, can_roll(match.rules))
        put(self._odds, value=settings.odds)
        put(self._real_dice, value=settings.real_dice)
        reveal(self._leave, self._present.value)
        reveal(self._hint, self.gives_advice)
        self.drawers.offer("Review", self.gives_advice)
        self._show_look_ahead(self.gives_advice and settings.odds and can_roll(match.rules))
        self.hints.show()
        self.drawers.offer("Earlier games", bool(self._model.earlier.games))
        self.drawers.show()

    def _show_look_ahead(self, is_offered: bool) -> None:
        """Its answer stays on show if Rules is opened next, so that a class sees it change."""
        self.drawers.offer("Look ahead", is_offered)
        opened = self.drawers.open_name
        is_kept = opened == "Rules" and self._is_looking_ahead and is_offered
        self._is_looking_ahead = opened == "Look ahead" or is_kept
        reveal(self.answer, self._is_looking_ahead)
        if self._look_ahead and is_kept:
            self._look_ahead.show()
        elif self._look_ahead and not self._is_looking_ahead:
            self._look_ahead.drop_unfinished_work()
