"""The lessons' experiments. Each runs only when it is wanted, and in slices."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from tokenplay.analysis.comparison import Comparison, comparing
from tokenplay.analysis.results import Results
from tokenplay.analysis.simulation import seat_bots, simulating
from tokenplay.display.progress import Later, Work, remembered, worked_out
from tokenplay.display.text import paragraphs
from tokenplay.engine.game import Game
from tokenplay.questions.notes import as_page, as_words
from tokenplay.questions.question import Things


@dataclass(frozen=True, repr=False)
class Experiment:
    """A student varies and repeats it with buttons, in place of editing a cell.

    `run` is given one of the settings and a seed. Each press of a button has a new seed.
    """

    advice: str
    settings: Mapping[str, object]  # by the label of its button
    run: Callable[..., Things | Work[Things]]
    first: str = ""  # the label to start with, if not the first

    def outcome(self, label: str = "", seed: int = 1) -> Later[Things]:
        return partial(self.run, self.settings[label or self.opening], seed)

    @property
    def opening(self) -> str:
        return self.first or next(iter(self.settings))

    def __repr__(self) -> str:
        return "\n".join(map(as_words, worked_out(self.outcome())))

    def _repr_html_(self) -> str:
        return paragraphs([self.advice]) + "".join(map(as_page, worked_out(self.outcome())))


def numbers_of_rolls(*numbers: int) -> dict[str, int]:
    return {f"{number:,} rolls": number for number in numbers}


def games_of(
    rules: Game, bots: Sequence[str] | None = None, games: int = 10_000, seed: int = 1
) -> Work[Results]:
    return simulating(rules.start(), games, seat_bots(rules, bots), seed)


@dataclass(frozen=True, eq=False)
class Playtest:
    """Variants that are compared once, so that a table and the words about it agree."""

    variants: Mapping[str, Game]
    groups: Sequence[str] = ("length",)
    bots: str = "random"
    games: int | None = None

    @remembered
    def run(self) -> Work[Comparison]:
        starts = {name: rules.start() for name, rules in self.variants.items()}
        players = {name: seat_bots(rules, self.bots) for name, rules in self.variants.items()}
        return comparing(starts, players, 1, self.games, self.groups)

    def table(self) -> Work[Things]:
        return [(yield from self.run())]
