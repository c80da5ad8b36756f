"""What the pictures of our two games share: how they make room for a variant."""

from dataclasses import replace
from typing import Any

from tokenplay.display.picture import Picture
from tokenplay.engine.appearance import shown_parts
from tokenplay.engine.drawing import Drawing, labels_in_words
from tokenplay.engine.scoreboard import scoreboard
from tokenplay.engine.view import View
from tokenplay.games.board_words import Board


class BoardDrawing(Drawing[Board]):
    KNOWS_ITS_PIECES = True

    def cards(self, state: Board, view: View) -> Picture:
        """The dice, and a card for each player."""
        raise NotImplementedError

    def table(self, state: Board, view: View) -> Picture:
        cards = self.cards(state, view)
        if not (shown_parts(state, by_seat=True) or shown_parts(state, by_seat=False)):
            return cards
        return cards.with_below(scoreboard(state, view.names, 22, has_seats=False))

    def labels(self, state: Board) -> dict[str, str]:
        return {str(place): text for place, text in state.rules.place_labels(state).items()}

    def alt(self, state: Board, view: View, labels: dict[Any, str]) -> str:
        return self.words.situation(state, view.names) + labels_in_words(labels)

    def bare_pictures(self, state: Board, view: View) -> list[Picture]:
        standard = state.rules.standard_game
        options = {name: getattr(state.rules, name) for name in standard.declared_options}
        bare = state.with_fields(rules=standard(**options))
        return list(self.pictures(bare, replace(view, odds=False, lights=False)))
