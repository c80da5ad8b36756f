"""The widget that plays a game."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from tokenplay.analysis.bots import built_in_name, read_bots
from tokenplay.display.picture import Picture
from tokenplay.engine.bots import name_of
from tokenplay.engine.dice import Roll
from tokenplay.engine.game import Game, State, starting_state
from tokenplay.engine.heuristics import Bot
from tokenplay.engine.match import Match
from tokenplay.engine.source import source_of
from tokenplay.refusals import Refusal
from tokenplay.widgets.board.board_view import BoardView
from tokenplay.widgets.board.game_model import GameModel
from tokenplay.widgets.board.settings import SeatedMatch, Settings
from tokenplay.widgets.board.stored_game import StoredGame
from tokenplay.widgets.controls import flag
from tokenplay.widgets.live import LiveWidget
from tokenplay.widgets.queue import do_nothing
from tokenplay.widgets.view import safe_pictures


def play(
    start: Game | State | Match,
    bots: Sequence[str | Bot | None] | str | Bot | None = None,
    seed: int | None = None,
    dice: Iterable[Roll] | None = None,
    *,
    names: Iterable[str | None] | None = None,
    odds: bool = False,
    offer_odds: bool = True,
) -> "Board":
    """A board to play on, from rules, a position or a match.

    `bots` gives each seat a bot's name, a function, or None for a person. `seed` fixes the dice,
    and `dice` scripts the first rolls. `odds` starts with the Odds switch on.
    `offer_odds=False` leaves out Odds, Hint, Review and Link, which could answer a question.
    """
    if not isinstance(start, Match):
        match = Match(starting_state(start, "tp.play"), seed, dice)
    elif seed is not None or dice is not None:
        raise Refusal("A match already has its dice. Give seed and dice to tp.Match instead.")
    else:
        match = start
    settings = Settings(tuple(read_bots(match.rules, bots, default=None)), bool(odds))
    if names is not None:
        match.names = names
    rules, is_prepared = match.rules, match is start or match.state != match.rules.start()
    seats = [b and (built_in_name(rules, b) or source_of(b) or name_of(b)) for b in settings.bots]
    code = [
        match.state,
        source_of(rules),
        seats,
        seed,
        match.script,
        match.names,
        odds,
        offer_odds,
    ]
    return Board(
        StoredGame(SeatedMatch(match, settings), is_prepared), repr(code), bool(offer_odds)
    )


def linked_board(state: State) -> "Board":
    """It is stored apart from every other board, so it never replaces a visitor's game."""
    game = SeatedMatch(Match(state), Settings((None,) * state.rules.players))
    return Board(StoredGame(game, is_prepared=True), repr(["link", state]), offer_odds=True)


class Board(LiveWidget):
    """A game on the page. Change its `match` from a cell, and the board follows."""

    def __init__(self, model: GameModel, code: str, offer_odds: bool) -> None:
        self._game_model, present = model, partial(flag, self, "presenting")
        super().__init__(model, code, partial(BoardView, model, offer_odds, present))

    @property
    def match(self) -> Match:
        """The live match. "New game" starts another, which then takes its place here."""
        return self._game_model.match

    def shown_state(self) -> State:
        return self.match.state

    def still_pictures(self) -> Sequence[Picture]:
        view = replace(self.match.last_view(), odds=self._game_model.settings.odds)
        return safe_pictures(self.match.state, view, do_nothing)

    def __repr__(self) -> str:
        return f"<Board: {self.match!r}>"
