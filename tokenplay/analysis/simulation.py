"""Many games: all at once in NumPy where that is possible, and one by one where it is not."""

from array import array
from collections.abc import Sequence
from math import inf

import numpy as np

from tokenplay.analysis.batches.batch import Batch, Outcomes, game_seeds
from tokenplay.analysis.batches.blocking import BlockingGames
from tokenplay.analysis.batches.collectors import CollectorsGames
from tokenplay.analysis.bots import built_in_name, read_bots
from tokenplay.analysis.endings import Endings
from tokenplay.analysis.playout import playing
from tokenplay.analysis.results import ChoiceLog, Results, ending_of, tallied
from tokenplay.analysis.trial import caveat_for, has_a_careful_bot
from tokenplay.display.progress import Work, part, with_progress_bar
from tokenplay.engine.bots import name_of
from tokenplay.engine.dice import random_bits, read_seed
from tokenplay.engine.errors import whole
from tokenplay.engine.game import Game, State, starting_state
from tokenplay.engine.heuristics import Bot
from tokenplay.engine.memory import current_memory
from tokenplay.games import Blocking, Collectors
from tokenplay.refusals import Refusal

MOST_GAMES = 5_000_000
MOST_GAMES_ONE_BY_ONE = 1_000_000
GAMES_AT_ONCE = 50_000
FEWEST_FOR_A_VERDICT = 5  # Fewer games are played to be watched, and say nothing about fairness.
SCRATCH_BYTES = 8_000_000
BATCHES: dict[type, type[Batch]] = {Blocking: BlockingGames, Collectors: CollectorsGames}


def simulate(
    rules: Game | State,
    games: int = 10_000,
    bots: Sequence[str | Bot | None] | str | Bot | None = None,
    seed: int | None = None,
) -> Results:
    """Play many games between bots, from the start or from any position.

    `bots` gives a name or a function for each seat, or one for all. The default is "random".
    The same `seed` gives the same results.
    """
    start = starting_state(rules, "tp.simulate")
    players, seed = seat_bots(start.rules, bots), read_seed(seed)
    work = simulating(start, games, players, seed)  # This refuses bad arguments before the trial.
    with current_memory().in_use():
        caveat = ""
        if games >= FEWEST_FOR_A_VERDICT and has_a_careful_bot(start.rules, players):
            caveat = with_progress_bar(caveat_for(start.rules, players), "Trying the bots")
        results = with_progress_bar(work, "Playing")
    results.caveat = caveat
    return results


def seat_bots(rules: Game, bots: object) -> list[Bot]:
    return [bot for bot in read_bots(rules, bots, default="random") if bot is not None]


def batch_for(start: State, bots: Sequence[Bot]) -> type[Batch] | None:
    """The way to play these games all at once, if there is one."""
    rules = start.rules
    batch = BATCHES.get(type(rules))
    are_simple = all(built_in_name(rules, bot) in rules.heuristics.simple_bots for bot in bots)
    return batch if batch and are_simple and batch.covers(start) else None


def simulating(
    start: State, games: int, bots: Sequence[Bot], seed: int, most_steps: float = inf
) -> Work[Results]:
    """Check the arguments at once, and return the work of playing the games.

    Games that are played one by one stop early once `most_steps` have been taken.
    """
    if start.phase == "over":
        raise Refusal("That game is already over. Simulate from an earlier position.")
    if batch := batch_for(start, bots):
        return _all_at_once(batch, start, whole(games, "games", 1, MOST_GAMES), bots, seed)
    games = whole(games, "With these rules and bots, games", 1, MOST_GAMES_ONE_BY_ONE)
    return _one_by_one(start, games, bots, seed, most_steps)


def _keep_scratch_memory() -> None:
    """Linux's allocator would give each step's arrays back to the system, and fetch them again.

    Once it has freed a large block, it keeps up to twice that much for reuse: see mallopt(3).
    """
    np.empty(SCRATCH_BYTES, np.uint8)


def _all_at_once(
    kind: type[Batch], start: State, games: int, bots: Sequence[Bot], seed: int
) -> Work[Results]:
    _keep_scratch_memory()
    outcomes = Outcomes.blank(games, len(start.rules.heuristics.tallies))
    for first in range(0, games, GAMES_AT_ONCE):
        stop = min(games, first + GAMES_AT_ONCE)
        batch = kind(start, list(map(name_of, bots)), game_seeds(seed, first, stop))
        played = yield from part(batch.play(), first / games, (stop - first) / games)
        for everything, these in zip(outcomes, played, strict=True):
            everything[..., first:stop] = these
    return Results(start, bots, seed, outcomes, log=None)


def _one_by_one(
    start: State, games: int, bots: Sequence[Bot], seed: int, most_steps: float
) -> Work[Results]:
    outcomes = Outcomes.blank(games, len(start.rules.heuristics.tallies))
    log = ChoiceLog(array("H"), array("q", [0]))
    endings, played, steps = Endings(), 0, 0
    while played < games and steps < most_steps:
        done = max(played / games, steps / most_steps)
        playout = yield from part(playing(start, bots, random_bits(seed, played)), done, 0)
        outcomes.winners[played] = ending_of(playout.end)
        outcomes.rounds[played], outcomes.turns[played] = playout.end.rounds, playout.turns
        endings.note(playout.end)
        outcomes.tallies[:, played] = tallied(playout.end, playout.moves)
        log.choices.extend(playout.choices)
        log.starts.append(len(log.choices))
        played, steps = played + 1, steps + playout.steps
        yield done
    outcomes = Outcomes(*(each[..., :played] for each in outcomes))
    return Results(start, bots, seed, outcomes, log, endings)
