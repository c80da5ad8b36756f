"""The measures by which a variant is judged. docs/measures.md defines each."""

from collections.abc import Callable, Collection, Sequence
from itertools import pairwise
from math import inf

import numpy as np

from tokenplay.analysis import estimates
from tokenplay.analysis.estimates import Estimate
from tokenplay.analysis.learning import scores_for
from tokenplay.analysis.playout import Playout, playing
from tokenplay.analysis.results import LONG_GAME, TYPICAL_GAME, UNFINISHED, per_game
from tokenplay.analysis.simulation import seat_bots, simulating
from tokenplay.analysis.trial import doubting_careful, doubting_the_lead, has_a_careful_bot
from tokenplay.display.palette import NAMES
from tokenplay.display.progress import Work, part
from tokenplay.engine.dice import random_bits
from tokenplay.engine.game import Game, State
from tokenplay.engine.heuristics import Bot

GROUPS = ("fairness", "length", "choice", "skill", "drama", "events")
STAGES = (("fairness", "length", "events"), ("choice", "drama"), ("skill",))  # quickest first
IN_TURNS = "turns"  # These measures are shown in place of the rounds, if some variant is short.
_BETWEEN_RIVALS = ("skill", "drama")
GAMES = 2_000

# Limits in steps rather than seconds, so that a seed gives the same answer on every machine.
SIMULATED_STEPS = 120_000
WATCHED_STEPS = 24_000
SKILL_STEPS = 24_000
MOST_SAMPLED_GAMES = 500

GAMES_WON = "Games won"
CHOICE, OPTIONS = "Moves with a real choice", "Options in a real choice"
SKILL, LEAD_CHANGES, COMEBACKS = "Gain from careful play", "Lead changes per game", "Comeback wins"

WEAK_BOT = "the careful bot did not clearly beat random play, so it may not show good play."
WEAK_LEAD = "playing for the lead did not clearly beat random play, so the lead may be misjudged."

Measured = dict[str, dict[str, Estimate]]  # by group, and then by name


def measuring(
    start: State,
    bots: Sequence[Bot],
    seed: int,
    games: int | None = None,
    groups: Collection[str] = GROUPS,
) -> Work[Measured]:
    """Measure one variant, playing only the games that these groups of measures need."""
    works = (
        _simulated(start, bots, random_bits(seed, 0), games),
        _watched(start, bots, random_bits(seed, 1)),
        _skill(start, random_bits(seed, 2)),
    )
    needed = [work for stage, work in zip(STAGES, works, strict=True) if set(stage) & set(groups)]
    found: Measured = {}
    for number, work in enumerate(needed):
        found |= yield from part(work, number / len(needed), 1 / len(needed))
    wanted = {group: found[group] for group in GROUPS if group in groups}
    if "length" in groups:
        wanted[IN_TURNS] = found[IN_TURNS]
    return (yield from part(_with_doubts(wanted, start.rules, bots), 1, 0))


def _with_doubts(found: Measured, rules: Game, bots: Sequence[Bot]) -> Work[Measured]:
    """Mark the measures that rest on a bot, or on a judgement of the lead, that fails its trial."""
    marked = dict(found)
    for group, measures in found.items():
        uses_careful = group == "skill" or has_a_careful_bot(rules, bots)
        if measures and uses_careful and (yield from doubting_careful(rules)):
            marked[group] = {name: each.doubted(WEAK_BOT) for name, each in measures.items()}
        elif measures and group == "drama" and (yield from doubting_the_lead(rules)):
            marked[group] = {name: each.doubted(WEAK_LEAD) for name, each in measures.items()}
    return marked


def group_of_each_measure(rules: Game) -> dict[str, str]:
    """The group of each measure that suits these rules. A lone player has no rival or lead."""
    groups = {
        (share_of_wins(0) if rules.players > 1 else GAMES_WON): "fairness",
        **dict.fromkeys((TYPICAL_GAME, LONG_GAME, UNFINISHED), "length"),
        **dict.fromkeys((CHOICE, OPTIONS), "choice"),
        SKILL: "skill",
        **dict.fromkeys((LEAD_CHANGES, COMEBACKS), "drama"),
        **dict.fromkeys(map(per_game, rules.heuristics.tallies), "events"),
    }
    return {name: g for name, g in groups.items() if rules.players > 1 or g not in _BETWEEN_RIVALS}


def _simulated(start: State, bots: Sequence[Bot], seed: int, games: int | None) -> Work[Measured]:
    most_steps = SIMULATED_STEPS if games is None else inf
    results = yield from simulating(
        start, GAMES if games is None else games, bots, seed, most_steps
    )
    fairness = {
        share_of_wins(seat): estimates.share(wins, sum(results.wins))
        for seat, wins in enumerate(results.wins)
        if sum(results.wins) and len(results.wins) > 1
    }
    if len(results.wins) == 1:
        fairness[GAMES_WON] = estimates.share(results.wins[0], results.games)
    if results.shared:
        fairness["Shared wins"] = estimates.share(results.shared, results.games)
    return {
        "fairness": fairness | results.score_estimates(),
        "length": results.length_estimates(),
        IN_TURNS: results.turn_estimates(),
        "events": results.tally_estimates(),
    }


def share_of_wins(seat: int) -> str:
    return f"{NAMES[seat]}'s share of wins"


def _watched(start: State, bots: Sequence[Bot], seed: int) -> Work[Measured]:
    """Choice and drama, which need a look at every step of a game and not only at its end."""
    scores = scores_for(start.rules)
    rows: list[tuple[int, int, int, int]] = []
    comebacks, steps = [], 0
    while steps < WATCHED_STEPS and len(rows) < MOST_SAMPLED_GAMES:
        work = _watching_a_game(start, bots, random_bits(seed, len(rows)), scores)
        playout, options, history = yield from part(work, steps / WATCHED_STEPS, 0)
        real = [count for count in options if count > 1]
        leaders = [score.index(max(score)) for score in history if score.count(max(score)) == 1]
        changes = sum(before != after for before, after in pairwise(leaders))
        rows.append((len(options), len(real), sum(real), changes))
        if scores and len(winners := playout.end.winners) == 1:
            comebacks.append(any(score[winners[0]] < max(score) for score in history))
        steps += playout.steps
        yield steps / WATCHED_STEPS
    moves, decisions, alternatives, lead_changes = np.array(rows).T
    choice = {CHOICE: estimates.mean(decisions, moves if moves.any() else None, ".1%")}
    if decisions.any():
        choice[OPTIONS] = estimates.mean(alternatives, decisions)
    drama = {LEAD_CHANGES: estimates.mean(lead_changes)} if scores else {}
    if comebacks:
        drama[COMEBACKS] = estimates.share(sum(comebacks), len(comebacks))
    return {"choice": choice, "drama": drama}


def _watching_a_game(
    start: State, bots: Sequence[Bot], seed: int, scores: Callable[[State], Sequence[float]] | None
) -> Work[tuple[Playout, list[int], list[Sequence[float]]]]:
    """One game, with the number of options at each move, and any scores at each step."""
    options: list[int] = []
    history: list[Sequence[float]] = []

    # Measuring during play, and not after it, lets even a very long game be measured in slices.
    def watch(state: State) -> None:
        count_options(options, state)
        if scores:
            history.append(scores(state))

    playout = yield from playing(start, bots, seed, watch)
    watch(playout.end)
    return playout, options, history


def count_options(options: list[int], state: State) -> None:
    if state.phase == "move":  # two moves that lead to the very same position are not a choice
        options.append(len(set(map(state.unchecked_play, state.moves()))))


def _skill(start: State, seed: int) -> Work[Measured]:
    """A trial finds the simple bot that resists best. Fresh games then measure the gain."""
    if start.rules.players == 1:
        return {"skill": {}}
    simple = start.rules.heuristics.simple_bots
    rival, done = simple[0], 0.0
    if len(simple) > 1:
        shares = {}
        for number, name in enumerate(simple):
            work = _careful_against(start, name, random_bits(seed, number + 1), SKILL_STEPS // 4)
            shares[name], _ = yield from part(work, 0.5 * number / len(simple), 0.5 / len(simple))
        rival, done = min(simple, key=shares.__getitem__), 0.5
    work = _careful_against(start, rival, random_bits(seed, 0), SKILL_STEPS)
    won, games = yield from part(work, done, 1 - done)
    gain = estimates.gain(won, games, 1 / start.rules.players, f" over {rival}")
    return {"skill": {SKILL: gain}}


def _careful_against(start: State, rival: str, seed: int, budget: int) -> Work[tuple[float, int]]:
    """The careful bot's share of wins, from each seat in turn, and the number of games."""
    seats = range(start.rules.players)
    won, games, steps = 0.0, 0, 0
    while steps < budget and games < MOST_SAMPLED_GAMES:
        for mine in seats:
            bots = seat_bots(start.rules, ["careful" if seat == mine else rival for seat in seats])
            work = playing(start, bots, random_bits(seed, games))
            playout = yield from part(work, steps / budget, 0)
            winners = playout.end.winners or seats  # an unfinished game favours nobody
            won += (mine in winners) / len(winners)
            games, steps = games + 1, steps + playout.steps
            yield steps / budget
    return won / games, games
