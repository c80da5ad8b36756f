"""Who is ahead, in a game that we know nothing about: a straight-line fit to random games."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np

from tokenplay.analysis.playout import random_game
from tokenplay.engine.game import Game, State
from tokenplay.engine.heuristics import as_chances
from tokenplay.engine.memory import memory_for
from tokenplay.engine.position import payoffs, scores_of

SAMPLED_STEPS = 30_000


class Fit(NamedTuple):
    """What each part of a position is worth."""

    own_parts: tuple[str, ...]  # those with an entry for each seat
    shared_parts: tuple[str, ...]  # which count for whoever is to play
    weights: tuple[float, ...] = ()
    counts_turns: bool = False  # for a player who is alone, and can only win sooner or later
    counts_score: bool = False  # for a player who is alone, and plays for a score

    def features(self, state: State) -> list[list[float]]:
        """For each seat: its own parts, then the shared ones and 1 if it is to play."""
        own = state.extra_parts(by_seat=True)
        shared = [*(_amount(getattr(state, name)) for name in self.shared_parts), 1.0]
        return [
            [_amount(own[name][seat]) if name in own else 0.0 for name in self.own_parts]
            + (shared if seat == state.player else [0.0] * len(shared))
            for seat in range(state.rules.players)
        ]

    def strengths(self, state: State, features: int | None = None) -> list[float]:
        weights = self.weights[:features]
        return [sum(map(float.__mul__, weights, row)) for row in self.features(state)]

    def scores(self, state: State) -> list[float]:
        """Each seat's strength from its own parts alone, so the lead ignores whose turn it is."""
        return self.strengths(state, len(self.own_parts))

    def prospects(self, state: State) -> Sequence[float]:
        strengths = self.strengths(state)
        if self.counts_score:
            return strengths
        if self.counts_turns:
            return [1 / (2 + state.rounds + max(0, strengths[0]))]
        if len(strengths) == 1:
            return as_chances([4 * strengths[0], 2])[:1]
        return as_chances([strength * len(strengths) for strength in strengths])


def prospects_for(rules: Game) -> Callable[[Any], Sequence[float]]:
    return rules.heuristics.prospects or _fit_for(rules).prospects


def scores_for(rules: Game) -> Callable[[Any], Sequence[float]] | None:
    """A function that gives each seat's score, or None if the seats have nothing to compare."""
    if rules.heuristics.scores or rules.players == 1:
        return rules.heuristics.scores
    fit = _fit_for(rules)
    return fit.scores if any(fit.weights[: len(fit.own_parts)]) else None


def _fit_for(rules: Game) -> Fit:
    fits: dict[Game, Fit] = memory_for(rules).cache("fits")
    if rules not in fits:
        fits[rules] = _fitted(rules)
    return fits[rules]


def _fitted(rules: Game) -> Fit:
    start, seats = rules.start(), range(rules.players)
    fit = Fit(tuple(start.extra_parts(by_seat=True)), tuple(start.extra_parts(by_seat=False)))
    games, steps = [], 0
    while steps < SAMPLED_STEPS:
        games.append(random_game(start, steps, SAMPLED_STEPS))
        steps += len(games[-1][0])
    if len(seats) == 1 and any(scores_of(end) for _, end in games):
        fit = fit._replace(counts_score=True)
    elif len(seats) == 1 and not any(end.is_lost for _, end in games):
        fit = fit._replace(counts_turns=True)
    rows: list[list[list[float]]] = []
    outcomes: list[Sequence[float]] = []
    for states, end in (game for game in games if game[1].winners or game[1].is_lost):
        for state in (each for each in states if each.is_between_turns):
            rows.append(fit.features(state))
            outcomes.append([end.rounds - state.rounds] if fit.counts_turns else payoffs(end))
    if not rows:
        return fit._replace(weights=(0.0,) * len(fit.features(start)[0]))
    features, wanted = np.array(rows), np.array(outcomes, float)
    if rules.players > 1:  # only the differences between seats matter
        features -= features.mean(axis=1, keepdims=True)
    weights = np.linalg.lstsq(features.reshape(wanted.size, -1), wanted.ravel())[0]
    # Rounded, so that a seed gives the same games whichever library did the sum.
    return fit._replace(
        weights=tuple(float(f"{w:.6g}") if abs(w) > 1e-9 else 0.0 for w in weights.tolist())
    )


def _amount(value: Any) -> float:
    if isinstance(value, int):
        return float(max(-(10**6), min(value, 10**6)))
    if isinstance(value, tuple):
        return sum(map(_amount, value), 0.0)
    return float(len(value) if isinstance(value, frozenset) else bool(value))
