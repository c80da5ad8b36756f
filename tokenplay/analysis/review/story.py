"""The figures for each step of a game, and the mistakes and luck that they show."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from math import ceil, floor
from typing import NamedTuple

from tokenplay.analysis.review.outlook import (
    Chances,
    Outlook,
    estimated_outlook,
    final_outlook,
    solved_outlook,
)
from tokenplay.analysis.review.playing_on import Effort
from tokenplay.analysis.review.scale import CHANCE, Scale, scale_for
from tokenplay.analysis.solver.solution import Solution, Unsolvable
from tokenplay.analysis.solver.solving import already_solved, is_worth_trying, solving_up_to
from tokenplay.display.progress import Work, part
from tokenplay.engine.dice import random_bits
from tokenplay.engine.game import Game
from tokenplay.engine.timeline import Step

MOST_STEPS_TO_SOLVE = 4_000_000  # A larger game is estimated, rather than keep someone waiting.
WHOLE_GAME = Effort(games=400_000, steps=1_000_000)  # It is shared out among the positions.
FEWEST_GAMES, MOST_GAMES = 300, 6000  # from each move, when they are played all at once
MOST_SHOWN = 2  # of each player's mistakes


class MistakenMove(NamedTuple):
    """`match.go_to(step)` shows the choice. `cost` is the chance or mean score that it lost."""

    step: int
    player: int
    played: str
    better: str
    cost: float


class LuckyRoll(NamedTuple):
    step: int  # the step that is the roll
    player: int  # whom it helped, who may not be the roller
    gain: float


class Story:
    """It is filled in a step at a time, and can be read at any point."""

    def __init__(self, steps: Sequence[Step], seed: int) -> None:
        self.steps, self.seed = tuple(steps), seed
        self.outlooks: list[Outlook] = []

    @property
    def is_whole(self) -> bool:
        return len(self.outlooks) == len(self.steps)

    @property
    def is_exact(self) -> bool:
        return all(outlook.is_exact for outlook in self.outlooks)

    @property
    def scale(self) -> Scale:
        return scale_for(any(outlook.is_score for outlook in self.outlooks))

    @property
    def bounds(self) -> tuple[int, int]:
        """Whole numbers that the first seat's figures lie between."""
        figures = [outlook.chances[0] for outlook in self.outlooks]
        if self.scale is CHANCE:
            return 0, 1
        return floor(min(figures)), max(floor(min(figures)) + 1, ceil(max(figures)))

    def carry_on_from(self, earlier: "Story") -> None:
        """Keep the figures of the steps that the two have in common."""
        for step, outlook in zip(self.steps, earlier.outlooks, strict=False):
            if step.state is not outlook.state:
                break
            self.outlooks.append(outlook)

    def filling(self) -> Work[None]:
        """It carries on from where it was stopped."""
        choices = max(1, sum(step.state.phase == "move" for step in self.steps))
        games = max(FEWEST_GAMES, min(WHOLE_GAME.games // choices, MOST_GAMES))
        effort = Effort(games, max(1, WHOLE_GAME.steps // max(choices, 10)))
        solutions: dict[Game, Solution | None] = {}
        while not self.is_whole:
            number, share = len(self.outlooks), 1 / len(self.steps)
            rules = self.steps[number].state.rules
            if rules not in solutions:
                solutions = {rules: (yield from part(_solving(rules), number * share, share))}
            work = self._outlook_at(number, solutions[rules], effort)
            self.outlooks.append((yield from part(work, number * share, share)))
            yield (number + 1) * share

    def _outlook_at(self, number: int, solution: Solution | None, effort: Effort) -> Work[Outlook]:
        kind, value, state, _ = self.steps[number]
        if state.phase == "over":
            return final_outlook(state)
        if solution:
            return (yield from solved_outlook(state, solution))
        if kind == "move" and state.phase == "roll":  # That move has been played on from already.
            before = self.outlooks[number - 1]
            return replace(before, state=state, chances=before.after[value], after={}, lead=None)
        return (yield from estimated_outlook(state, effort, random_bits(self.seed, number)))

    def chances(self, number: int) -> Chances:
        return self.outlooks[number].chances

    def _choices(self) -> list[tuple[int, str]]:
        """Each step at which a move was chosen, with that move."""
        following = enumerate(self.steps[1:])
        return [(number, step.value) for number, step in following if step.kind == "move"]

    @cached_property
    def comparisons(self) -> int:
        """How many other moves the whole game's choices are set against."""
        return max(1, sum(len(self.steps[n].state.moves()) - 1 for n, _ in self._choices()))

    def mistakes(self) -> list[MistakenMove]:
        """The worst first."""
        found, comparisons = [], self.comparisons
        for number, played in self._choices():
            if number >= len(self.outlooks):
                break
            outlook = self.outlooks[number]
            if outlook.is_better(outlook.best, played, comparisons):
                cost = outlook.value(outlook.best) - outlook.value(played)
                found.append(MistakenMove(number, outlook.state.player, played, outlook.best, cost))
        return sorted(found, key=lambda mistake: -mistake.cost)

    def worst_mistakes(self) -> list[MistakenMove]:
        """Each player's few worst, which are those that a review shows."""
        mistakes, shown = self.mistakes(), []
        for seat in range(self.steps[0].state.rules.players):
            shown += [mistake for mistake in mistakes if mistake.player == seat][:MOST_SHOWN]
        return shown

    def gains(self, kind: str, seat: int) -> dict[int, float]:
        """What each step of one kind, such as "roll", added to a seat's chance, by its number."""
        return {
            number: self.chances(number)[seat] - self.chances(number - 1)[seat]
            for number in range(1, len(self.outlooks))
            if self.steps[number].kind == kind
        }

    def luckiest_roll(self) -> LuckyRoll | None:
        rolls = [
            LuckyRoll(number, seat, gain)
            for seat in range(self.steps[0].state.rules.players)
            for number, gain in self.gains("roll", seat).items()
        ]
        best = max(rolls, key=lambda roll: roll.gain, default=None)
        return best if best and best.gain >= 0.01 else None


def _solving(rules: Game) -> Work[Solution | None]:
    if not is_worth_trying(rules):
        return None
    with suppress(Unsolvable):  # Some games are found to be so only by trying.
        return already_solved(rules) or (yield from solving_up_to(rules, MOST_STEPS_TO_SOLVE))
    return None
