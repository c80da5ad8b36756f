"""Tries the careful bot against random play, before a verdict on a user's game rests on it.

In a large game the bot goes by a rule of thumb, which may miss the point of the game altogether.
"""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, variance

from tokenplay.analysis.best_reply import checking_if_small
from tokenplay.analysis.bots import bot_called, built_in_name, rule_of_thumb
from tokenplay.analysis.playout import playing
from tokenplay.display.progress import Work, part
from tokenplay.engine.bots import random
from tokenplay.engine.dice import random_bits
from tokenplay.engine.game import Game, State
from tokenplay.engine.heuristics import Bot
from tokenplay.engine.memory import memory_for
from tokenplay.engine.position import payoffs, scores_of
from tokenplay.engine.rules import is_built_in

SEED = 0  # A fixed seed gives a game the same verdict in every simulation.
MOST_STEPS, MOST_PAIRS = 40_000, 2_000
PAIRS_BETWEEN_LOOKS = 10

# Leads are in standard errors. Looking again and again gives luck many chances, so it
# takes a larger lead to end the trial early.
EARLY_LEAD, FINAL_LEAD = 3.5, 2

DOUBT = (
    "The careful bot did not clearly beat random play in a trial of this game, so these figures "
    "may say little about good play."
)
NOT_PERFECT = (
    "In a game this small, the careful bot makes the moves that do best against random players. "
    "For the chances of perfect players, use tp.fairness(rules)."
)


def has_a_careful_bot(rules: Game, bots: Sequence[Bot]) -> bool:
    return any(built_in_name(rules, bot) == "careful" for bot in bots)


def caveat_for(rules: Game, bots: Sequence[Bot]) -> Work[str]:
    """What a reader should know before judging a game by a careful bot's results, if anything."""
    if (yield from doubting_careful(rules)):
        return DOUBT
    # With one player the bot is perfect, and with three or more there is no perfect play.
    is_a_duel = rules.players == 2 and all(has_a_careful_bot(rules, [bot]) for bot in bots)
    return NOT_PERFECT if is_a_duel and (yield from checking_if_small(rules)) else ""


def doubting_careful(rules: Game) -> Work[bool]:
    """Whether the careful bot has choices to make in this game, and fails to beat random play."""
    if is_built_in(rules) or (yield from checking_if_small(rules)):
        return False
    return (yield from _doubting(rules, bot_called(rules, "careful")))


def doubting_the_lead(rules: Game) -> Work[bool]:
    """Whether the fit that says who is ahead is so poor that playing by it is no help."""
    if is_built_in(rules) or rules.heuristics.scores:
        return False
    return (yield from _doubting(rules, rule_of_thumb))


def _doubting(rules: Game, bot: Bot) -> Work[bool]:
    doubts: dict[tuple[Game, Bot], bool] = memory_for(rules).cache("trials")
    if (rules, bot) not in doubts:
        doubts[rules, bot] = yield from _failing_the_trial(rules, bot)
    return doubts[rules, bot]


def _failing_the_trial(rules: Game, bot: Bot) -> Work[bool]:
    """Each pair of games has the same dice: one with the bot in a seat, and one all at random."""
    start, seats = rules.start(), range(rules.players)
    gains: list[float] = []
    steps, has_choices = 0, False
    while steps < MOST_STEPS and len(gains) < MOST_PAIRS:
        mine, seed = len(gains) % rules.players, random_bits(SEED, len(gains))
        done, ends = steps / MOST_STEPS, []
        for player in (bot, random):
            bots = [player if seat == mine else random for seat in seats]
            playout = yield from part(playing(start, bots, seed), done, 0)
            ends.append(playout.end)
            steps, has_choices = steps + playout.steps, has_choices or bool(playout.choices)
        gains.append(_gain(ends[0], ends[1], mine))
        if len(gains) % PAIRS_BETWEEN_LOOKS == 0 and _is_ahead(gains, EARLY_LEAD):
            return False
        yield done
    return has_choices and not _is_ahead(gains, FINAL_LEAD)


def _gain(end: State, random_end: State, seat: int) -> float:
    """How much better the bot's game went. For a player alone, a quicker win is better."""
    if end.rules.players == 1 and end.winners and random_end.winners and not scores_of(end):
        return (random_end.rounds - end.rounds) / (1 + random_end.rounds + end.rounds)
    return payoffs(end)[seat] - payoffs(random_end)[seat]


def _is_ahead(gains: list[float], standard_errors: float) -> bool:
    if len(gains) < 2:
        return False
    return fmean(gains) > standard_errors * sqrt(variance(gains) / len(gains))
