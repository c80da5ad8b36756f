"""The widget that plays a game: it lays out the parts, and redraws them when the match changes."""

from collections.abc import Iterable, Sequence
from functools import cached_property, partial
from time import monotonic

from tokenplay.display.shapes import Picture
from tokenplay.display.text import as_html, bullets
from tokenplay.engine.bots import Bot, read_bots
from tokenplay.engine.dice import Roll
from tokenplay.engine.errors import StudentCodeError
from tokenplay.engine.game import View
from tokenplay.engine.match import Match
from tokenplay.engine.rules import Rules
from tokenplay.engine.state import State, starting_state
from tokenplay.widgets.actions import ActionButtons
from tokenplay.widgets.coach import Coach
from tokenplay.widgets.controls import Drawers, button, column, flag, html, put, reveal, row, switch
from tokenplay.widgets.files import Files
from tokenplay.widgets.live import LiveWidget, announcement, safe_pictures
from tokenplay.widgets.rule_panel import RulePanel
from tokenplay.widgets.seats import Seats
from tokenplay.widgets.sitting import Sitting
from tokenplay.widgets.ticker import Ticker
from tokenplay.widgets.timeline import Timeline

FRAME = 0.03  # seconds


def play(
    start: Rules | State | Match,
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
    `offer_odds=False` leaves out Odds, Hint and Win chances, which could answer a question.
    """
    if not isinstance(start, Match):
        start = Match(starting_state(start, "tp.play"), seed, dice)
    elif seed is not None or dice is not None:
        raise ValueError("A match already has its dice. Give seed and dice to tp.Match instead.")
    players = read_bots(start.rules, bots, default=None)
    if names is not None:
        start.names = names
    return Board(start, players, bool(odds), bool(offer_odds))


class Board(LiveWidget):
    """A game on the page. Change its `match` from a cell, and the board follows."""

    def __init__(self, match: Match, bots: list[Bot | None], odds: bool, offer_odds: bool) -> None:
        super().__init__()
        act, queue = self._act, self._queue
        self._sitting = sitting = Sitting(match, bots, lambda: queue.post(self._match_changed))
        sitting.odds, self._offers_odds = odds, offer_odds
        self._painted_at = 0.0
        self._surface("board", sitting.click)
        self._surface("table", sitting.click)
        self._odds = self._surface("odds")
        self._ticker = Ticker(sitting, queue, self._redraw)
        self._actions = ActionButtons(sitting, act)
        self._timeline = Timeline(sitting, act)
        self._coach = Coach(sitting, queue, self._redraw, self._surface("chart"))
        self._rule_panel = RulePanel(act, sitting.set_option, "These start a new game")
        self._status, self._news, self._details = html("status"), html("news"), html("details")
        self._in_words, self._rulebook, self._waiting = html("unseen"), html(), html()
        self._undo = button("Bring back the last game", act, sitting.bring_back)
        self._drawers = Drawers(
            act,
            {
                "Rules": lambda: column([self._new_game_offer, self._rule_panel.widget], "rules"),
                "How to play": lambda: self._rulebook,
                "Players": lambda: self._seats.widget,
                "Log": lambda: self._timeline.log,
                "Win chances": lambda: self._coach.widget,
                "Save": lambda: self._files.widget,
            },
        )
        self._assemble()
        self._queue.post(self._draw_the_rest)

    @property
    def match(self) -> Match:
        """The live match. "New game" starts another, which then takes its place here."""
        return self._sitting.match

    @cached_property
    def _seats(self) -> Seats:
        return Seats(self._sitting, self._ticker, self._act)

    @cached_property
    def _files(self) -> Files:
        return Files(self._sitting, self._act)

    @cached_property
    def _new_game_offer(self) -> object:
        sitting = self._sitting
        answers = [
            button("Start the new game", self._act, sitting.new_game, "primary"),
            button("Cancel the change", self._act, partial(setattr, sitting, "next_game", {})),
        ]
        return column([self._waiting, row(answers)], "offer")

    def _assemble(self) -> None:
        act, sitting = self._act, self._sitting
        board, table, odds, _ = (surface.widget for surface in self._surfaces)
        odds_switch = switch("Odds", act, partial(setattr, sitting, "odds"))
        put(odds_switch, value=sitting.odds)
        hint = button("Hint", act, self._coach.give_hint)
        for control in (odds_switch, hint):
            reveal(control, self._offers_odds)
        tools = [
            odds_switch,
            switch("Real dice", act, partial(setattr, sitting, "real_dice")),
            switch("Present", act, partial(flag, self, "presenting")),
            hint,
            button("New game", act, sitting.new_game),
            self._undo,
        ]
        turn = [self._actions.widget, self._message, self._details, self._coach.hint]
        parts = [
            column([self._status, self._news, self._in_words], "top"),
            column([board], "main"),
            column([table, *turn, odds, row(tools, "tools"), self._drawers.widget], "side"),
            self._timeline.widget,
        ]
        self._lay_out([column(parts, "game")])

    def _match_changed(self) -> None:
        self._queue.cancel("hint", "chart", "tick")
        self._ticker.planned = None
        if self._is_awake and not self._is_acting:
            self._complain("")
            # A cell may take thousands of steps in a loop, and only so many can be seen.
            if monotonic() - self._painted_at > FRAME:
                self._redraw()
            else:
                self._queue.soon("redraw", FRAME, self._redraw)

    def _redraw(self) -> None:
        self._show(safe_pictures(self.match.state, self._sitting.view(), self._complain, most=1))
        self._painted_at = monotonic()
        self._ticker.plan()
        # The browser would do all the rest before it showed the board, so the rest waits.
        self._queue.soon("rest", FRAME, self._draw_the_rest)
        self._refresh_stills()

    def _draw_the_rest(self) -> None:
        """Bring the side pictures, and every word and control, up to date."""
        sitting, match, named = self._sitting, self.match, self._sitting.named
        pictures = safe_pictures(match.state, sitting.view(), self._complain)
        self._show(pictures)
        reveal(self._odds.widget, len(pictures) > 2)
        try:
            status, actions = sitting.status(), sitting.actions()
            details = match.rules._game.words.details(match.state)
        except StudentCodeError as error:
            status, actions, details = "The rule has a mistake here. Mend it, or step back.", [], []
            self._complain(str(error))
        # The status gives the roll, so this line keeps what happened before it.
        news = match._describe(match.step - (match._steps[match.step].kind == "roll"))
        if sitting.is_looking_back and not sitting.replaying:
            news += " You are looking back: playing on replaces the later steps."
        put(self._status, value=announcement(named(status)))
        put(self._news, value=as_html(named(news)))
        put(self._details, value=bullets(map(named, details)))
        put(self._in_words, value=as_html(named(" ".join(picture.alt for picture in pictures))))
        reveal(self._undo, sitting.previous)
        self._actions.show(actions)
        self._timeline.show()
        self._coach.show_hint()
        self._write_drawers()

    def _write_drawers(self) -> None:
        sitting = self._sitting
        self._drawers.offer("Win chances", self._offers_odds and self._coach.can_chart())
        match self._drawers.open:
            case "Rules":
                self._rule_panel.show(sitting.next_rules)
                reveal(self._new_game_offer, sitting.next_game)
                waiting = sitting.waiting_words() if sitting.next_game else ""
                put(self._waiting, value=announcement(waiting))
            case "Players":
                self._seats.show()
            case "How to play":
                put(self._rulebook, value=sitting.match.rules._repr_html_())
            case "Log":
                self._timeline.show_log()
            case "Win chances":
                self._coach.show_chart()
            case "Save":
                self._files.show()

    def _complain(self, text: str) -> None:
        super()._complain(self._sitting.named(text))

    def _sleep(self) -> None:
        super()._sleep()
        self._ticker.planned = None

    def _still_pictures(self) -> Sequence[Picture]:
        view = self._sitting.view()
        return safe_pictures(self.match.state, View(last=view.last, odds=view.odds), len)

    def __repr__(self) -> str:
        return f"<Board: {self.match!r}>"
