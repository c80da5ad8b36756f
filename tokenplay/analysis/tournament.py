"""Every pair of bots, from both seats, on the same dice."""

from collections.abc import Mapping
from itertools import permutations
from math import ceil
from typing import Any

import numpy as np

from tokenplay.analysis import estimates
from tokenplay.analysis.bots import bot_called
from tokenplay.analysis.estimates import Estimate
from tokenplay.analysis.plots import intervals
from tokenplay.analysis.results import Results
from tokenplay.analysis.simulation import simulating
from tokenplay.display.progress import Work, part
from tokenplay.display.text import (
    brief,
    bullets,
    counted,
    html_table,
    paragraphs,
    suggestion,
    text_table,
)
from tokenplay.engine.errors import BotError, whole
from tokenplay.engine.game import State
from tokenplay.engine.heuristics import Bot
from tokenplay.engine.match import Match
from tokenplay.engine.timeline import LONGEST_NAME
from tokenplay.refusals import Refusal

MOST_BOTS, MOST_GAMES = 60, 10_000
Played = dict[tuple[str, str], Results]  # by Red's name and Blue's


def entrants(start: State, bots: Any) -> dict[str, Bot]:
    if start.rules.players != 2:
        raise Refusal(f"A tournament needs a game for two, and this has {start.rules.players}.")
    if not isinstance(bots, Mapping) or not 2 <= len(bots) <= MOST_BOTS:
        raise Refusal(
            f"A tournament needs a dictionary of 2 to {MOST_BOTS} named bots, such as "
            '{"Ana": her_bot, "plain": "random"}.'
        )
    for name in bots:
        if not isinstance(name, str):
            raise Refusal(f'A bot\'s name is text, so write "{name}" in quotes.')
    return {
        name: each if callable(each) else bot_called(start.rules, each)
        for name, each in bots.items()
    }


def playing_all(
    start: State, bots: Mapping[str, Bot], games: int, seed: int
) -> Work[tuple[Played, dict[str, str]]]:
    """The games of the bots that never broke, and the faults of those that did."""
    each_way = ceil(whole(games, "games", 2, MOST_GAMES) / 2)
    played: Played = {}
    faults: dict[str, str] = {}
    for number, pair in enumerate(pairs := list(permutations(bots, 2))):
        if faults.keys().isdisjoint(pair):
            work = simulating(start, each_way, [bots[name] for name in pair], seed)
            try:
                played[pair] = yield from part(work, number / len(pairs), 1 / len(pairs))
            except BotError as error:
                faults[pair[error.seat]] = str(error)
    return {pair: each for pair, each in played.items() if faults.keys().isdisjoint(pair)}, faults


class Standings:
    """`ranking` has the names, best first. `faults` says what went wrong with the others."""

    def __init__(
        self, start: State, names: list[str], played: Played, faults: dict[str, str]
    ) -> None:
        self._start, self._played, self.faults = start, played, faults
        sound = [name for name in names if name not in faults]
        self.scores = {name: self._score(name) for name in sound if played}
        self.ranking = sorted(sound, key=lambda name: -self.scores[name].value if played else 0)
        self.games_each_way = next((results.games for results in played.values()), 0)

    def _score(self, name: str) -> Estimate:
        """Games on the same dice are not independent, so each set of dice is one observation."""
        shares = [r.shares(pair.index(name)) for pair, r in self._played.items() if name in pair]
        totals = np.sum(shares, axis=0)
        return estimates.mean(totals, np.full(len(totals), len(shares)), ".1%")

    def match(self, red: str, blue: str, game: int = 0) -> Match:
        """One of the games between two bots, at step 0. They are numbered from 0."""
        for name in (red, blue):
            if name not in self.ranking:
                raise Refusal(f"{brief(name)} has no games. {suggestion(name, self.ranking)}")
        if red == blue:
            raise Refusal("A bot doesn't play itself. Choose two different ones.")
        match = self._played[red, blue].match(game)
        names = ["".join(filter(str.isprintable, name))[:LONGEST_NAME] for name in (red, blue)]
        match.names = names if names[0] != names[1] else ()
        return match

    def _table(self) -> tuple[list[str], list[list[str]]]:
        rows = []
        for name in self.ranking if self._played else ():
            score = self.scores[name]
            place = 1 + sum(other.value > score.value for other in self.scores.values())
            rows.append([f"{place}. {name}", score.words(), score.range_words()])
        return ["Bot", "Share of wins", "95% interval"], rows

    def _method(self) -> str:
        if not self._played:
            return "Fewer than two bots could play, so there is no table."
        seed, rules = next(iter(self._played.values())).seed, self._start.rules
        game = repr(rules) if rules.fewest_keywords() else rules.wording.title(rules)
        return (
            f"Each pair played {counted(2 * self.games_each_way, 'game')} of "
            f"{game}, from both seats on the same dice (seed {seed}). A game with "
            "no single winner counts as half. Where intervals overlap, the order may be luck."
        )

    def _fault_lines(self) -> list[str]:
        return [
            f"{name} is out, and its games don't count. {why}" for name, why in self.faults.items()
        ]

    def __repr__(self) -> str:
        return "\n".join([text_table(*self._table()), self._method(), *self._fault_lines()])

    def _repr_html_(self) -> str:
        words = paragraphs([self._method()]) + bullets(self._fault_lines())
        if not self._played:
            return words
        chart = intervals("Shares of wins", {name: self.scores[name] for name in self.ranking})
        return html_table(*self._table()) + words + chart.html()
