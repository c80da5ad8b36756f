"""Judges a design against a brief. The lab and the Check button both ask here, so they agree."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from tokenplay.analysis import estimates
from tokenplay.analysis.batches.batch import Array, Outcomes
from tokenplay.analysis.estimates import Estimate
from tokenplay.analysis.interval_strip import IntervalStrip, share_range_words
from tokenplay.display.progress import Work, finish, part
from tokenplay.engine.memory import memory_for
from tokenplay.games import Blocking
from tokenplay.lessons.variants.brief_games import games_of_design, is_quick
from tokenplay.questions.kinds import Verdict
from tokenplay.questions.reading.typed import Unreadable
from tokenplay.widgets.lab.goal_panel import GoalReport
from tokenplay.widgets.lab.result_rows import ResultRow

SURE = 3.5  # standard errors, which is wide because the sample is looked at again and again
# These two are keyed by whether the design's games can be played in batches, which is far quicker.
SAMPLES = {True: (2_000, 8_000, 32_000, 128_000, 256_000), False: (100, 400, 1_600, 6_400)}
MOST_MOVES = {True: 8_000_000, False: 60_000}
CLOSE_ENOUGH = "Even this many games can't tell that from the target, so it is close enough."
NOT_SURE = "That is too near the target to tell yet. First improve the measures with a ✗."


class Condition(NamedTuple):
    fault: str  # the mistake's name
    fact: str  # "Name: a sentence", with a place for a share
    advice: Callable[[Blocking], str]
    measure: Callable[[Outcomes], Estimate | None]  # None, if there is nothing to measure
    least: float
    most: float = 1

    def in_words(self, found: Estimate, rules: Blocking, others_fail: bool) -> str:
        fact, call = self.fact.format(found.words()), self.is_met(found)
        if call:
            return f"✓ {fact}"
        if call is False:
            target = share_range_words(self.least, self.most)
            return f"✗ {fact} You need {target}. {self.advice(rules)}"
        if not others_fail:
            return f"? {fact} {CLOSE_ENOUGH}"
        if self.looks_met(found):
            return f"(✓) {fact} That looks fine so far."
        return f"? {fact} {NOT_SURE}"

    def as_row(self, found: Estimate | None, rules: Blocking, others_fail: bool) -> ResultRow:
        """The same verdict as `in_words` gives, for the lab to draw."""
        name, _, sentence = self.fact.partition(": ")
        strip = IntervalStrip(found, target=(self.least, self.most))
        target = f"Target: {sentence.format(share_range_words(self.least, self.most))}"
        if found is None:
            return ResultRow(name, strip, "Nothing to measure", note=target)
        call = self.is_met(found)
        if call is False:
            return ResultRow(name, strip, "✗ Not met", note=f"{target} {self.advice(rules)}")
        if call is None and others_fail:
            verdict = "(✓) Met so far" if self.looks_met(found) else "? Not sure yet"
            return ResultRow(name, strip, verdict, note=target)
        verdict = "✓ Met" if call else "✓ Close enough"
        return ResultRow(name, strip, verdict, stands_out=True, note=target)

    def looks_met(self, found: Estimate) -> bool:
        return self.least <= found.value <= self.most

    def is_met(self, found: Estimate) -> bool | None:
        """Whether the target is met, or None if there are too few games to tell."""
        low, high = found.interval(SURE)
        if high < self.least or low > self.most:
            return False
        return True if self.least <= low and high <= self.most else None


class Judgement(NamedTuple):
    verdict: Verdict  # for the Check button
    report: GoalReport  # for the lab


@dataclass(frozen=True)
class Brief:
    conditions: tuple[Condition, ...]
    largest_board: int = 12

    def mark(self, rules: object) -> Verdict:
        if not isinstance(rules, Blocking):
            raise Unreadable("I need rules here, without quotes, such as tp.Blocking(size=6).")
        if rules == Blocking():
            return Verdict("waiting", "These are still the standard rules. Change some first.")
        return finish(self._cached_judging(rules)).verdict

    def reporting(self, rules: Blocking) -> Work[GoalReport]:
        return (yield from self._cached_judging(rules)).report

    def _cached_judging(self, rules: Blocking) -> Work[Judgement]:
        judgements: dict[tuple[Brief, Blocking], Judgement] = memory_for(rules).cache("briefs")
        if (self, rules) not in judgements:
            judgements[self, rules] = yield from _judging(self, rules)
        return judgements[self, rules]


def _judging(brief: Brief, rules: Blocking) -> Work[Judgement]:
    """More games are played for as long as a measure is too near its target to tell."""
    if rules.size > brief.largest_board:
        words = f"\n✗ The club's boards have at most {brief.largest_board} squares along a side."
        return Judgement(Verdict("not yet", words, "board too big"), GoalReport((), words.strip()))
    quick, games = is_quick(rules), Outcomes.blank(0, 2)
    for stage, size in enumerate(SAMPLES[quick]):
        work = games_of_design(rules, len(games.rounds), size)
        more = yield from part(work, 1 - 0.5**stage, 0.5 ** (stage + 1))
        games = Outcomes(*(np.concatenate(pair, axis=-1) for pair in zip(games, more, strict=True)))
        found = [(c, estimate) for c in brief.conditions if (estimate := c.measure(games))]
        calls = [each.is_met(estimate) for each, estimate in found]
        if False in calls or None not in calls or games.tallies[0].sum() > MOST_MOVES[quick]:
            break
    lines = [each.in_words(estimate, rules, False in calls) for each, estimate in found]
    sample = f"{len(games.rounds):,} games of random play"
    words, measured = "\n".join(["", *lines, f"That is from {sample}."]), dict(found)
    rows = [c.as_row(measured.get(c), rules, False in calls) for c in brief.conditions]
    met = sum(row.stands_out for row in rows)
    report = GoalReport(rows, f"{met} of {len(rows)} targets met, in {sample}.")
    if False in calls:
        ticks = sum(each.looks_met(estimate) for each, estimate in found)
        fault = found[calls.index(False)][0].fault
        return Judgement(Verdict("not yet", words, fault, ticks=ticks), report)
    return Judgement(Verdict("right", words, ticks=len(found)), report)


def _reds_share(games: Outcomes) -> Estimate | None:
    red, blue = (int((games.winners == seat).sum()) for seat in (1, 2))
    return estimates.share(red, red + blue) if red + blue else None


def _share_of_games(fits: Callable[[Outcomes], Array]) -> Callable[[Outcomes], Estimate]:
    return lambda games: estimates.share(int(fits(games).sum()), len(games.rounds))


def _over_within(rounds: int) -> Callable[[Outcomes], Estimate]:
    return _share_of_games(lambda games: (games.winners > 0) & (games.rounds <= rounds))


def _for_more_choices(rules: Blocking) -> str:
    if not (rules.diagonal and rules.bounce and rules.cross_opponent):
        return "Switch on rules that add moves."
    if rules.blocks_to_lose > 2:
        return "Lower “Blocks to lose”."
    return "Give the pieces more room."


def _for_longer_games(rules: Blocking) -> str:
    if rules.max_rounds < 15:
        return "Raise the round limit."
    if not rules.bounce:
        return "Stop the early blocks. Which rule keeps the sides from blocking?"
    if rules.size < 7:
        return "Try a bigger board."
    return "Stop the early blocks, or allow more of them."


def _for_shorter_games(rules: Blocking) -> str:
    if rules.max_rounds <= 25:
        return "A game that reaches the round limit has no winner, so raise the limit."
    if rules.tokens < 25:
        return "The board can't fill up once the tokens run out."
    if rules.land_on_own:
        return "Make the board fill up. Which rule would make every move use up a square?"
    if rules.blocks_to_lose > 2:
        return "Lower “Blocks to lose”."
    return "Try a smaller board."


FAIR = Condition(
    "unfair",
    "Fair: Red has {} of the wins.",
    lambda _: "A longer game, or more blocks to lose, makes it fairer.",
    _reds_share,
    0.47,
    0.53,
)
CHOICES = Condition(
    "too few choices",
    "Real choices: {} of moves have more than one option.",
    _for_more_choices,
    lambda games: estimates.mean(games.tallies[1], games.tallies[0], ".1%"),
    0.75,
)
FILLS_THE_BREAK = Condition(
    "over too soon",
    "Long enough: {} of games last 15 rounds or more.",
    _for_longer_games,
    _share_of_games(lambda games: games.rounds >= 15),
    0.5,
)
ON_TIME = Condition(
    "runs over",
    "On time: {} of games are over within 25 rounds.",
    _for_shorter_games,
    _over_within(25),
    0.95,
)
CLUB_BRIEF = Brief((FAIR, FILLS_THE_BREAK, ON_TIME, CHOICES), largest_board=8)

RETIRED_BRIEF = Brief(
    (
        Condition(
            "games never finish",
            "Finished: {} of games.",
            lambda _: "The rest never finish. What makes blocks more likely?",
            _share_of_games(lambda games: games.winners > 0),
            0.99,
        ),
        FAIR,
        Condition(
            "too long",
            "Short: {} of games are over within 20 rounds.",
            lambda _: "What ends a game sooner?",
            _over_within(20),
            0.5,
        ),
        CHOICES,
    )
)
