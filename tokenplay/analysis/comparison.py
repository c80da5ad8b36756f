"""Variants side by side, with the real differences told apart from noise."""

from collections.abc import Iterator, Mapping, Sequence
from os import PathLike

from tokenplay.analysis.estimates import Estimate, difference, reasons_for_doubt
from tokenplay.analysis.measures import GROUPS, IN_TURNS, Measured, measuring, share_of_wins
from tokenplay.analysis.plots import intervals
from tokenplay.analysis.results import LENGTHS, LONG_GAME, TURNS, TYPICAL_GAME, is_short
from tokenplay.analysis.simulation import seat_bots, simulating
from tokenplay.display.progress import Work, part, with_progress_bar
from tokenplay.display.spreadsheet import csv_bytes
from tokenplay.display.text import (
    brief,
    bullets,
    counted,
    html_table,
    listed,
    paragraphs,
    suggestion,
    text_table,
)
from tokenplay.engine.bots import name_of
from tokenplay.engine.dice import random_bits, read_seed
from tokenplay.engine.errors import several
from tokenplay.engine.files import write_whole
from tokenplay.engine.game import Game, State, starting_state
from tokenplay.engine.heuristics import Bot
from tokenplay.engine.memory import current_memory
from tokenplay.refusals import Refusal

MOST_VARIANTS = 30
ARROWS = {1: " ▲", -1: " ▼", 0: ""}
VERDICTS = {1: "higher", -1: "lower", 0: "within noise"}


def compare(
    variants: Mapping[str, Game | State],
    games: int | None = None,
    bots: Sequence[str | Bot | None] | str | Bot | None = None,
    seed: int | None = None,
    measures: Sequence[str] | str = GROUPS,
) -> "Comparison":
    """Measure named variants, and say how each differs from the first.

    `games` is the sample for fairness, length and events: by default 2,000, or fewer where games
    are slow. `bots` chooses the players. `measures` picks from "fairness", "length", "choice",
    "skill", "drama" and "events".
    """
    if not isinstance(variants, Mapping) or not 1 <= len(variants) <= MOST_VARIANTS:
        raise Refusal(
            f"tp.compare needs a dictionary of 1 to {MOST_VARIANTS} named variants, such as "
            '{"standard": tp.Blocking(), "bounce": tp.Blocking(bounce=True)}.'
        )
    for name in variants:
        if not isinstance(name, str):
            raise Refusal(f'A variant\'s name is text, so write "{name}" in quotes.')
    groups = (measures,) if isinstance(measures, str) else several(measures, "measures")
    for group in groups or [None]:
        if group not in GROUPS:
            raise Refusal(f"There is no measure {brief(group)}. {suggestion(group, GROUPS)}")
    starts = {name: starting_state(v, f"Variant {brief(name)}") for name, v in variants.items()}
    players = {name: seat_bots(start.rules, bots) for name, start in starts.items()}
    for name, start in starts.items():
        # This plays no games, but refuses bad arguments before the long work begins.
        simulating(start, 1 if games is None else games, players[name], 0)
    work = comparing(starts, players, read_seed(seed), games, groups)
    with current_memory().in_use():
        return with_progress_bar(work, "Comparing")


def comparing(
    starts: Mapping[str, State],
    players: Mapping[str, Sequence[Bot]],
    seed: int,
    games: int | None,
    groups: Sequence[str],
) -> Work["Comparison"]:
    found = {}
    for number, (name, start) in enumerate(starts.items()):
        work = measuring(start, players[name], random_bits(seed, number), games, groups)
        found[name] = yield from part(work, number / len(starts), 1 / len(starts))
    names = dict.fromkeys(name_of(bot) for seats in players.values() for bot in seats)
    return Comparison(found, f"Players: {listed(names)}. Seed {seed}.")


def _is_short(measured: Measured) -> bool:
    return IN_TURNS in measured and is_short(measured["length"])


class Comparison(Mapping[str, dict[str, Estimate]]):
    """comparison["bounce"]["Unfinished games"] has a `value`, `low`, `high` and `games`."""

    def __init__(self, found: Mapping[str, Measured], caption: str = "") -> None:
        self._is_in_turns = any(map(_is_short, found.values()))
        found = {name: self._with_lengths(measured) for name, measured in found.items()}
        self._found, self._caption = found, caption
        self._groups = {
            measure: group
            for group in GROUPS
            for measured in found.values()
            for measure in measured.get(group, {})
            if self.shows(measure)
        }
        self._baseline, *others = found
        pairs = [(name, m) for name in others for m in self[name] if self._is_tested(name, m)]
        shown = sum(self.shows(measure) for _, measure in pairs)
        self._verdicts = {
            (name, m): difference(self[self._baseline][m], self[name][m], shown)
            for name, m in pairs
        }

    def _with_lengths(self, measured: Measured) -> Measured:
        groups = {group: measures for group, measures in measured.items() if group != IN_TURNS}
        if self._is_in_turns and IN_TURNS in measured:
            groups["length"] = measured[IN_TURNS] | measured["length"]
        return groups

    def shows(self, measure: str) -> bool:
        """Beside a short game, lengths are shown in turns. Their rounds can still be looked up."""
        return not (self._is_in_turns and measure in (TYPICAL_GAME, LONG_GAME))

    def __getitem__(self, variant: str) -> dict[str, Estimate]:
        return {
            name: each for group in self._found[variant].values() for name, each in group.items()
        }

    def __iter__(self) -> Iterator[str]:
        return iter(self._found)

    def __len__(self) -> int:
        return len(self._found)

    def differences(self, variant: str) -> dict[str, str]:
        """The measures where a variant is "higher" or "lower" than the first, beyond noise."""
        return {
            m: VERDICTS[way] for m in self[variant] if (way := self._verdicts.get((variant, m)))
        }

    def direction(self, variant: str, measure: str) -> int | None:
        """1 if higher than the first, -1 if lower, 0 if within noise, or None if not compared."""
        return self._verdicts.get((variant, measure))

    def to_csv(self, path: str | PathLike[str], decimal: str = ".") -> None:
        """Write a row for each variant and measure. Use decimal="," where a half is 0,5."""
        write_whole(path, self.as_csv(decimal))

    def as_csv(self, decimal: str = ".") -> bytes:
        heads = ["variant", "group", "measure", "value", "low", "high", "games", "verdict", "note"]
        rows: list[Sequence[object]] = [heads]
        for name in self:
            for measure, each in self[name].items():
                way = self.direction(name, measure)
                figures = [*map(float, (each.value, each.low, each.high)), each.games]
                verdict = "" if way is None else VERDICTS[way]
                group = self._groups.get(measure, "length")
                rows.append([name, group, measure, *figures, verdict, each.note()])
        return csv_bytes(rows, decimal)

    def _is_tested(self, variant: str, measure: str) -> bool:
        ours, theirs = self[variant], self[self._baseline]
        if measure not in ours or measure not in theirs:
            return False
        if measure in map(share_of_wins, range(4)):
            seats = [
                sum(share_of_wins(seat) in each for seat in range(4)) for each in (ours, theirs)
            ]
            # With two players, Blue's share is Red's over again.
            return seats[0] == seats[1] and (seats[0], measure) != (2, share_of_wins(1))
        return True

    def _cell(self, variant: str, measure: str, gap: str) -> str:
        if (each := self[variant].get(measure)) is None:
            return "–"
        arrow = ARROWS[self._verdicts.get((variant, measure), 0)]
        return f"{each.words()}{each.remark}{arrow}{gap}({each.range_words()})"

    def _rows(self, gap: str) -> list[list[str]]:
        return [
            [f"{group.capitalize()}: {m[0].lower() + m[1:] if group != 'fairness' else m}"]
            + [self._cell(name, m, gap) for name in self]
            for m, group in self._groups.items()
        ]

    def _findings(self) -> list[str]:
        findings = []
        for name in list(self)[1:]:
            changes = [
                f"{m}: {way}, {self[name][m].words()} against {self[self._baseline][m].words()}."
                for m, way in self.differences(name).items()
                if self.shows(m)
            ]
            verdict = " ".join(changes) or "No difference is more than noise."
            findings.append(f"“{name}” beside “{self._baseline}”. {verdict}")
        return findings

    def _method(self) -> str:
        samples = [each.games for name in self for each in self[name].values()]
        if not samples:
            return self._caption
        fewest, most = min(samples), max(samples)
        sizes = f"{fewest:,} to {most:,} games" if fewest < most else counted(most, "game")
        said = []
        if self._is_in_turns:
            said.append(TURNS)
        elif TYPICAL_GAME in self._groups:
            said.append(LENGTHS)
        said.append(f"In brackets: 95% intervals, from {sizes}.")
        if self._verdicts:
            said.append(
                f"▲ and ▼ mark what differs from “{self._baseline}” by more than luck would "
                "explain."
            )
        said += reasons_for_doubt(each for name in self for each in self[name].values())
        return " ".join([*said, self._caption])

    def table_as_html(self) -> str:
        rows = self._rows(gap="\n" if len(self) > 3 else " ")
        return html_table(["Measure", *self], rows) + paragraphs([self._method()])

    def __repr__(self) -> str:
        table = text_table(["Measure", *self], self._rows(" "))
        return "\n".join([table, self._method(), *self._findings()])

    def _repr_html_(self) -> str:
        headlines = {group: measure for measure, group in reversed(self._groups.items())}
        charts = (
            intervals(m, {name: self[name][m] for name in self if m in self[name]}).html()
            for m in reversed(headlines.values())
        )
        return self.table_as_html() + bullets(self._findings()) + "".join(charts)
