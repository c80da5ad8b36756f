"""What a simulation found, and the way back to any one of its games."""

from array import array
from collections.abc import Mapping, Sequence
from itertools import chain
from math import inf
from os import PathLike
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tokenplay.analysis import estimates
from tokenplay.analysis.batches.batch import Outcomes
from tokenplay.analysis.endings import Endings
from tokenplay.analysis.estimates import Estimate
from tokenplay.analysis.plots import histogram, intervals, settling
from tokenplay.display.palette import NAMES
from tokenplay.display.spreadsheet import MOST_ROWS, csv_bytes
from tokenplay.display.text import counted, html_table, listed, paragraphs, text_table
from tokenplay.engine.bots import name_of
from tokenplay.engine.dice import BotRandom, random_bits
from tokenplay.engine.errors import StudentCodeError, whole
from tokenplay.engine.files import write_whole
from tokenplay.engine.game import State
from tokenplay.engine.heuristics import Bot
from tokenplay.engine.hooks import students_hooks
from tokenplay.engine.match import Match
from tokenplay.engine.position import winners_as_bits
from tokenplay.refusals import Refusal

TYPICAL_GAME, LONG_GAME = "Rounds in a typical game", "Rounds in a long game"
TYPICAL_TURNS, LONG_TURNS = "Turns in a typical game", "Turns in a long game"
UNFINISHED, MEAN_SCORE = "Unfinished games", "Mean score"
SHORT_GAME = 2  # If a typical game has fewer complete rounds, its length is given in turns.
MOST_OUTCOMES = 20
TURNS = (
    "A typical game is the median: half of all games end within that many turns. 95% end within "
    "the turns of a long game. The turn in which a game ends is counted."
)
LENGTHS = (
    "A typical game is the median: half of all games end within that many rounds. 95% end within "
    "the rounds of a long game. The round in which a game ends is not counted."
)
LOST = 1 << len(NAMES)


def per_game(tally: str) -> str:
    return f"{tally.capitalize()} per finished game"


def is_short(lengths: Mapping[str, Estimate]) -> bool:
    typical = lengths[TYPICAL_GAME]
    return typical.value < SHORT_GAME and not typical.is_at_least


def ending_of(end: State) -> int:
    """A bit for each winning seat, and another for a game that was lost."""
    return LOST if end.is_lost else winners_as_bits(end)


def tallied(end: State, moves: Sequence[str]) -> list[int]:
    return [count(end, moves) for count in end.rules.heuristics.tallies.values()]


class ChoiceLog(NamedTuple):
    """Every choice is kept for replays, since a student's bot might not choose the same twice."""

    choices: "array[int]"
    starts: "array[int]"  # where each game's choices begin


class Results:
    """The outcome of `games` games: sum(wins) + shared + lost + unfinished == games."""

    def __init__(
        self,
        start: State,
        bots: Sequence[Bot],
        seed: int,
        outcomes: Outcomes,
        log: ChoiceLog | None,
        endings: Endings | None = None,
    ) -> None:
        self._start, self._bots, self._outcomes, self._log = start, bots, outcomes, log
        self.seed = seed
        self.caveat = ""  # tp.simulate sets this if the bots' play could mislead.
        self.rounds: NDArray[np.int32] = outcomes.rounds
        self.rounds.flags.writeable = False
        self.games, self._endings = len(self.rounds), endings or Endings()
        self.scores = self._endings.scores(start.rules.players)
        counts = np.bincount(outcomes.winners, minlength=LOST + 1)
        self.wins = tuple(int(counts[1 << seat]) for seat in range(start.rules.players))
        self.unfinished, self.lost = int(counts[0]), int(counts[LOST])
        self.shared = self.games - sum(self.wins) - self.lost - self.unfinished

    def match(self, game: int) -> Match:
        """That very game, at step 0. The longest is results.match(results.rounds.argmax())."""
        game = whole(game, "The game's number", 0, self.games - 1)
        seed = random_bits(self.seed, game)
        match, rng = Match(self._start, seed), BotRandom(seed)
        log = self._log
        logged = iter(log.choices[log.starts[game] : log.starts[game + 1]] if log else b"")
        moves: list[str] = []
        while (state := match.state).phase != "over":
            if state.phase == "roll":
                match.roll()
                continue
            legal = state.moves()
            if log is None:
                moves.append(self._bots[state.player](state, rng))
            elif (place := next(logged, len(legal)) if len(legal) > 1 else 0) < len(legal):
                moves.append(legal[place])
            else:
                break
            match.play(moves[-1])
        has_choices_left = next(logged, None) is not None
        if has_choices_left or not self._ended_as_recorded(game, match.state, moves):
            raise StudentCodeError(
                f"Game {game} doesn't replay, because {type(self._start.rules).__name__} "
                "now behaves differently: it uses chance, or a variable that has changed. "
                "tp.check can tell. Simulate again."
            )
        match.go_to(0)
        return match

    def bot_names(self) -> list[str]:
        return list(map(name_of, self._bots))

    def shares(self, seat: int) -> NDArray[np.float64]:
        """A seat's share of each game. One that nobody won is shared by all."""
        winners, players = self._outcomes.winners % LOST, len(self.wins)
        sharers = np.bitwise_count(winners)
        return np.where(sharers, (winners >> seat & 1) / np.maximum(sharers, 1), 1 / players)

    def to_csv(self, path: str | PathLike[str], decimal: str = ".") -> None:
        """Write a row for each game. Use decimal="," where a half is 0,5."""
        write_whole(path, self.as_csv(decimal))

    def as_csv(self, decimal: str = ".") -> bytes:
        if self.games >= MOST_ROWS:
            raise Refusal(f"A spreadsheet has room for {MOST_ROWS - 1:,} games. Simulate fewer.")
        endings = {
            bits: listed(name for seat, name in enumerate(NAMES) if bits >> seat & 1)
            for bits in range(1, LOST)
        } | {0: "unfinished", LOST: "lost"}
        winners, rounds, columns, _ = (each.tolist() for each in self._outcomes)
        names = [name.replace(" ", "_") for name in self._start.rules.heuristics.tallies]
        if self.scores.size:
            names += [f"{name.lower()}_score" for name in NAMES[: len(self.scores)]]
            columns += self.scores.tolist()
        rows = zip(range(self.games), map(endings.get, winners), rounds, *columns, strict=True)
        return csv_bytes(chain([("game", "winner", "rounds", *names)], rows), decimal)

    def _ended_as_recorded(self, game: int, end: State, moves: list[str]) -> bool:
        winners, rounds, tallies, _ = (each[..., game].tolist() for each in self._outcomes)
        return (
            end.phase == "over"
            and (winners, rounds) == (ending_of(end), end.rounds)
            and tallies == tallied(end, moves)
        )

    def length_estimates(self) -> dict[str, Estimate]:
        unfinished = self._outcomes.winners == 0
        return {
            TYPICAL_GAME: estimates.percentile(self.rounds, unfinished, 0.5),
            LONG_GAME: estimates.percentile(self.rounds, unfinished, 0.95),
            UNFINISHED: estimates.share(self.unfinished, self.games),
        }

    def turn_estimates(self) -> dict[str, Estimate]:
        unfinished = self._outcomes.winners == 0
        return {
            TYPICAL_TURNS: estimates.percentile(self._outcomes.turns, unfinished, 0.5),
            LONG_TURNS: estimates.percentile(self._outcomes.turns, unfinished, 0.95),
        }

    def score_estimates(self) -> dict[str, Estimate]:
        """Each seat's mean score. The dictionary is empty if no game ended with scores."""
        names = [f"{name}'s mean score" for name in NAMES] if len(self.wins) > 1 else [MEAN_SCORE]
        by_seat = zip(names, self.scores if self.scores.size else (), strict=False)
        return {name: estimates.mean(each, style="z,.2f", least=-inf) for name, each in by_seat}

    def _finished_tallies(self) -> dict[str, NDArray[np.int32]]:
        finished = self._outcomes.tallies[:, self._outcomes.winners != 0]
        names = self._start.rules.heuristics.tallies
        return dict(zip(names, finished, strict=True)) if finished.size else {}

    def tally_estimates(self) -> dict[str, Estimate]:
        return {
            per_game(name): estimates.mean(counts)
            for name, counts in self._finished_tallies().items()
        }

    def _seat_name(self, seat: int) -> str:
        return f"{NAMES[seat]} ({name_of(self._bots[seat])})"

    @property
    def _is_short(self) -> bool:
        return is_short(self.length_estimates())

    @property
    def _is_for_a_score_alone(self) -> bool:
        """A player who is alone, and always gets a score, counts as winning every game."""
        return len(self.wins) == 1 and self._endings.scored == self.games

    def _table(self) -> tuple[list[str], list[list[str]]]:
        """The headings and the rows. An experiment has outcomes, and a game has measures."""
        if self._endings.outcomes:
            headings = ["Outcome", "Relative frequency", "95% interval"]
            found = self._commonest_outcomes(MOST_OUTCOMES)
        else:
            headings = ["Measure", "Result", "95% interval"]
            found = self._win_estimates() | self.score_estimates()
            lengths = self.length_estimates()
            if self._is_short:
                lengths = self.turn_estimates() | {UNFINISHED: lengths[UNFINISHED]}
            found |= lengths | self.tally_estimates()
        return headings, [[name, each.words(), each.range_words()] for name, each in found.items()]

    def _commonest_outcomes(self, most: int) -> dict[str, Estimate]:
        counts = self._endings.outcomes.most_common(most)
        return {name: estimates.share(count, self.games) for name, count in counts}

    def _win_estimates(self) -> dict[str, Estimate]:
        if self._is_for_a_score_alone:
            return {}
        counts = {f"{self._seat_name(seat)} wins": wins for seat, wins in enumerate(self.wins)}
        if self.shared:
            counts["Shared wins"] = self.shared
        return {name: estimates.share(count, self.games) for name, count in counts.items()}

    def _about_the_rows(self) -> list[str]:
        if (kinds := len(self._endings.outcomes)) > MOST_OUTCOMES:
            return [f"These are the {MOST_OUTCOMES} commonest of {kinds:,} outcomes."]
        if kinds:
            return []
        said = [TURNS if self._is_short else LENGTHS]
        if self._is_for_a_score_alone:
            said.insert(0, f"The {name_of(self._bots[0])} bot played.")
        if 0 < self._endings.scored < self.games:
            unscored = counted(self.games - self._endings.scored, "game")
            has_unscored_wins = len(self.wins) == 1 and self.wins[0] > self._endings.scored
            but = ", or as 1 if it was won" if has_unscored_wins else ""
            said.append(f"{unscored} ended with no score. Each counts as 0{but}.")
        return said

    def _opening(self) -> list[str]:
        """A caveat comes before the figures, so that it is read before they are believed."""
        title = f"{counted(self.games, 'game')} of {self._start.rules!r}, seed {self.seed}"
        return [title, self.caveat] if self.caveat else [title]

    def _notes(self) -> list[str]:
        if not self.unfinished:
            return []
        rules = self._start.rules
        note = (
            f"{counted(self.unfinished, 'game')} reached the limit of {rules.max_rounds:,} rounds."
        )
        own = [f"{type(rules).__name__}.{name}" for name in students_hooks(rules)]
        if not own or self.unfinished < self.games:
            return [note]
        return [
            f"{note} No game ended at all: check whether {' or '.join(own)} leaves any way to win.",
            f"One game's last position: {self._last_position}",
        ]

    @property
    def _last_position(self) -> str:
        try:
            match = self.match(0)
        except StudentCodeError as error:
            return str(error)
        match.go_to(match.last_step)
        return str(match.state)

    def __repr__(self) -> str:
        table = text_table(*self._table())
        return "\n".join([*self._opening(), table, *self._about_the_rows(), *self._notes()])

    def _repr_html_(self) -> str:
        table = html_table(*self._table())
        notes = paragraphs([*self._about_the_rows(), *self._notes()])
        return paragraphs(self._opening()) + table + notes + self._charts()

    def _charts(self) -> str:
        if shares := self._commonest_outcomes(10):
            return intervals("Relative frequencies, with 95% intervals", shares).html()
        scores = [
            histogram(f"{name}: {mean.words()}", "Score", each, mean.value)
            for (name, mean), each in zip(self.score_estimates().items(), self.scores, strict=False)
        ]
        if self._is_for_a_score_alone:
            return scores[0].html()
        winners = self._outcomes.winners
        rates = {
            self._seat_name(seat): estimates.share(wins, self.games)
            for seat, wins in enumerate(self.wins)
        }
        charts = [
            intervals("Win rates, with 95% intervals", rates),
            settling(f"{NAMES[0]}'s win rate, as it settles", "Games played", winners == 1),
            *scores,
        ]
        if self.unfinished < self.games:
            title = "Length of finished games" if self.unfinished else "Length of games"
            unit, lengths = (
                ("Turns", self._outcomes.turns) if self._is_short else ("Rounds", self.rounds)
            )
            charts.append(histogram(title, unit, lengths[winners != 0]))
        if tallies := self._finished_tallies():
            name, counts = next(iter(tallies.items()))  # Only the first tally has a chart.
            charts.append(histogram(name.capitalize(), "In one finished game", counts))
        return "".join(chart.html() for chart in charts)
