"""A tournament's table on the page, with a way to open any of its games."""

from collections.abc import Mapping
from typing import Any

import ipywidgets as widgets

from tokenplay.analysis.tournament import Standings, entrants, playing_all
from tokenplay.classroom.parts import framed
from tokenplay.display.progress import Work, with_progress_bar
from tokenplay.engine.dice import read_seed
from tokenplay.engine.errors import whole
from tokenplay.engine.game import Game, State, starting_state
from tokenplay.engine.heuristics import Bot
from tokenplay.engine.memory import current_memory
from tokenplay.engine.time_limit import limiting_students_code
from tokenplay.widgets.board.board import play
from tokenplay.widgets.controls import announcement, button, column, html, made, put, row
from tokenplay.widgets.displaying import ShownAsWidget
from tokenplay.widgets.queue import Queue


def tournament(
    rules: Game | State, bots: Mapping[str, Bot | str], games: int = 200, seed: int | None = None
) -> "Contest":
    """Every pair of bots plays `games` games: half from each seat, on the same dice.

    A bot that breaks, makes an illegal move or takes five seconds over one is listed in `faults`.
    """
    with limiting_students_code(), current_memory().in_use():
        return with_progress_bar(contesting(rules, bots, games, read_seed(seed)), "Playing")


def contesting(rules: Game | State, bots: object, games: int, seed: int) -> Work["Contest"]:
    start = starting_state(rules, "tp.tournament")
    players = entrants(start, bots)
    played, faults = yield from playing_all(start, players, games, seed)
    return Contest(start, list(players), played, faults)


class Contest(Standings, ShownAsWidget):
    def make_widget(self) -> Any:
        table = html(value=self._repr_html_())
        if len(self.ranking) < 2:
            return framed([table])
        message, place = html("message"), column([])
        queue = Queue(lambda text: put(message, value=announcement(text)))
        red, blue = (
            made(widgets.Dropdown, description=seat, options=self.ranking)
            for seat in ("Red", "Blue")
        )
        put(blue, value=self.ranking[1])
        game = made(
            widgets.IntText, description=f"Set of dice, from 0 to {self.games_each_way - 1}"
        )

        def open_it() -> None:
            put(message, value="")
            number = whole(game.value, "The set of dice", 0, self.games_each_way - 1)
            old, place.children = place.children, [play(self.match(red.value, blue.value, number))]
            for board in old:
                board.close()

        opener = row(
            [red, blue, game, button("Open it on the board", queue.act, open_it, "primary")]
        )
        return framed([table, opener, message, place])

    def widget_for_a_cell(self) -> Any:
        return self.make_widget()
