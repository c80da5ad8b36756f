"""Questions about one trial that is repeated: its tree, "never", "at least once" and "exactly"."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import partial
from itertools import product
from math import comb
from typing import NamedTuple

from tokenplay.diagrams.tree_diagram import ADDED, TreeBranch, TreeDiagram
from tokenplay.diagrams.trees import ORDINALS
from tokenplay.display.text import counted
from tokenplay.lessons.apparatus import contents_of, in_words, probability, times
from tokenplay.questions.kinds import Mistake
from tokenplay.questions.question import QuestionData, Skill, exercise

ONE_TRIAL = Mistake("used one trial", "That is the probability for one trial. There are more.")
ADDED_THE_TRIALS = Mistake(
    "added the trials",
    "You may add only if the events cannot happen together. This one can happen more than once.",
)
GAVE_NEVER = Mistake(
    "gave the complement", "That is the probability that it never happens. One more step is needed."
)
EVERY_TIME = Mistake("found “every time”", "That is the probability that it happens every time.")
WRONG_COMPLEMENT = Mistake(
    "used the wrong complement",
    "You subtracted “every time” from 1. Is that the opposite of the event in the question?",
)
EXACTLY_ONCE = Mistake(
    "found “exactly once”", "That is for exactly once. “At least once” includes more than once."
)
ONE_PATH = Mistake(
    "counted one path", "That is the probability of one path. In how many orders can it happen?"
)
LEFT_OUT_THE_REST = Mistake(
    "left out the other trials", "The trials where it does not happen have a probability too."
)
SWAPPED = Mistake("swapped the probabilities", "Check which probability goes with which result.")


class Trial(NamedTuple):
    """Something that can be repeated. Its event is `ways` out of `total` equal outcomes."""

    key: str
    story: str  # It is followed by "twice" or "three times".
    event: str  # It follows "getting".
    labels: tuple[str, str]  # for the branches where the event happens, and where it does not
    noun: str
    ways: int
    total: int

    @property
    def hit(self) -> Fraction:
        return Fraction(self.ways, self.total)

    @property
    def miss(self) -> Fraction:
        return 1 - self.hit

    def repeated(self, count: int) -> str:
        return f"{self.story} {times(count)}."

    def exactly(self, hits: int, count: int) -> Fraction:
        return comb(count, hits) * self.hit**hits * self.miss ** (count - hits)


def _multiplied(*factors: Fraction) -> str:
    return " × ".join(map(str, factors))


def tree_question(trial: Trial) -> QuestionData:
    ways = dict(zip(trial.labels, (trial.ways, trial.total - trial.ways), strict=True))
    second = [TreeBranch(label, count, trial.total) for label, count in ways.items()]
    first = [branch._replace(following=second) for branch in second]
    headings = [f"{place} {trial.noun}" for place in ORDINALS[:2]]
    return TreeDiagram(first, headings, trial.repeated(2)).to_fill_in(f"{trial.key}, 2")


def never_question(trial: Trial, count: int) -> QuestionData:
    never = trial.miss**count
    mistakes = {
        trial.miss * count: ADDED,
        1 - trial.hit * count: ADDED_THE_TRIALS,
        1 - trial.hit**count: WRONG_COMPLEMENT,
        trial.hit**count: EVERY_TIME,
        trial.miss: ONE_TRIAL,
    }
    return exercise(
        f"{trial.key}, {count}",
        "The probability that it never happens",
        f"{trial.repeated(count)} What is the probability of never getting {trial.event}?",
        probability(never, mistakes),
        hint=f"Find the probability of not getting {trial.event} in one {trial.noun}. Then "
        "multiply along the path where that happens every time.",
        solution=f"In one {trial.noun}, the probability of not getting {trial.event} is "
        f"{trial.miss}. The trials are independent, so multiply: "
        f"{_multiplied(*[trial.miss] * count)} = {never}.",
    )


def at_least_once_question(trial: Trial, count: int) -> QuestionData:
    never = trial.miss**count
    mistakes = {
        trial.exactly(1, count): EXACTLY_ONCE,
        trial.hit**count: EVERY_TIME,
        1 - trial.hit**count: WRONG_COMPLEMENT,
        trial.hit: ONE_TRIAL,
        never: GAVE_NEVER,
        trial.hit * count: ADDED_THE_TRIALS,
    }
    return exercise(
        f"{trial.key}, {count}",
        "At least once",
        f"{trial.repeated(count)} What is the probability of getting {trial.event} at least once?",
        probability(1 - never, mistakes),
        hint="The complement of “at least once” is “never”. Find the probability of that first.",
        solution=f"The probability of never getting {trial.event} is "
        f"{_multiplied(*[trial.miss] * count)} = {never}. “At least once” is the complement, so "
        f"its probability is 1 − {never} = {1 - never}.",
    )


def exactly_question(trial: Trial, count: int, hits: int) -> QuestionData:
    paths, right = comb(count, hits), trial.exactly(hits, count)
    factors = [trial.hit] * hits + [trial.miss] * (count - hits)
    mistakes = {
        trial.exactly(count - hits, count): SWAPPED,
        trial.hit**hits: LEFT_OUT_THE_REST,
        paths * trial.hit**hits: LEFT_OUT_THE_REST,
        right / paths: ONE_PATH,
    }
    return exercise(
        f"{trial.key}, {hits} of {count}",
        f"Exactly {in_words(hits)} out of {in_words(count)}",
        f"{trial.repeated(count)} What is the probability of getting {trial.event} exactly "
        f"{times(hits)}?",
        probability(right, mistakes),
        hint="Find the probability of one path that fits. Then count the paths that fit.",
        solution=f"One path that fits has probability {_multiplied(*factors)} = {right / paths}. "
        f"There are {paths} such paths, in different orders, and they are equally likely. So the "
        f"probability is {paths} × {right / paths} = {right}.",
    )


def spinner_trial(red: int, white: int) -> Trial:
    sectors = contents_of({"red": red, "white": white}, "sector")
    story = f"A fair spinner has {sectors}, all the same size. It is spun"
    return Trial(f"spinner {red} {white}", story, "red", ("red", "white"), "spin", red, red + white)


def coin_trial(ways: int, total: int) -> Trial:
    story = f"A biased coin lands on heads with probability {ways}/{total}. It is thrown"
    return Trial(f"coin {ways}/{total}", story, "heads", ("heads", "tails"), "throw", ways, total)


def _card_trial(stars: int, cards: int) -> Trial:
    story = (
        f"A pack of {cards} cards has a star on {counted(stars, 'card')}. A card is taken at "
        "random and put back. This is done"
    )
    return Trial(f"cards {stars}/{cards}", story, "a star", ("star", "plain"), "card", stars, cards)


_TRIALS = (
    Trial("six", "A fair die is rolled", "a six", ("six", "not six"), "roll", 1, 6),
    spinner_trial(1, 3),
    spinner_trial(2, 3),
    spinner_trial(3, 5),
    coin_trial(3, 5),
    coin_trial(3, 4),
    _card_trial(1, 5),
    _card_trial(3, 10),
)


def _two_or_three_times(ask: Callable[[Trial, int], QuestionData]) -> Iterator[QuestionData]:
    return (ask(trial, count) for trial, count in product(_TRIALS, (2, 3)))


def _exactly(*cases: tuple[int, int]) -> Iterator[QuestionData]:
    return (exactly_question(trial, *case) for trial, case in product(_TRIALS, cases))


TREE = Skill("repeat tree", "Trees for independent trials", lambda: map(tree_question, _TRIALS))
NEVER = Skill("never", "Multiplying along a path", partial(_two_or_three_times, never_question))
AT_LEAST_ONCE = Skill(
    "at least once", "At least once", partial(_two_or_three_times, at_least_once_question)
)
PATHS = Skill("paths", "Counting paths", partial(_exactly, (3, 1), (3, 2)))
BINOMIAL = Skill("binomial", "The binomial distribution", partial(_exactly, (4, 1), (4, 2)))
