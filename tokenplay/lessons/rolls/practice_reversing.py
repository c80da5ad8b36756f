"""Questions about a frequency tree, and about reading it from its second stage to its first."""

from fractions import Fraction
from itertools import product
from typing import NamedTuple

from tokenplay.diagrams.tree_diagram import FrequencyTree, TreeBranch
from tokenplay.lessons.apparatus import probability
from tokenplay.questions.kinds import Mistake
from tokenplay.questions.question import QuestionData, Skill, exercise, out_of

REVERSED = Mistake(
    "reversed the condition",
    "That is the probability the other way round. Which of the two events do you know here?",
)
IGNORED_THE_NEWS = Mistake(
    "ignored the news", "That was the probability before you knew anything. Use what you know now."
)
DIVIDED_BY_ALL = Mistake(
    "divided by all", "Don't divide by the whole total. Keep only those that fit what you know."
)
ONE_BRANCH = Mistake(
    "divided by the misses", "The bottom number needs both of the branches that fit what you know."
)


class Survey(NamedTuple):
    """A `share` of a total are in a group. An event has one rate there, and another elsewhere."""

    key: str
    story: str  # It gives the three probabilities.
    whole: str  # what there are `total` of
    groups: tuple[str, str]
    results: tuple[str, str]
    question: str  # about the first group, given the first result
    total: int
    share: Fraction
    rates: tuple[Fraction, Fraction]

    @property
    def sizes(self) -> tuple[int, int]:
        return int(self.total * self.share), int(self.total * (1 - self.share))

    @property
    def hits(self) -> tuple[int, int]:
        """How many in each group have the first result. Choose numbers that make these whole."""
        return int(self.sizes[0] * self.rates[0]), int(self.sizes[1] * self.rates[1])


def tree_question(survey: Survey) -> QuestionData:
    branches, working = [], []
    yes, no = survey.results
    for group, size, rate, hits in zip(
        survey.groups, survey.sizes, survey.rates, survey.hits, strict=True
    ):
        following = TreeBranch(yes, hits, size), TreeBranch(no, size - hits, size)
        branches.append(TreeBranch(group, size, survey.total, following))
        working.append(
            f"{group.capitalize()}: {Fraction(size, survey.total)} of {survey.total} is {size}. "
            f"Then {rate} of {size} is {hits} for “{yes}”, which leaves {size - hits}."
        )
    about = f"There are {survey.total} {survey.whole}."
    return exercise(
        survey.key,
        "A frequency tree",
        f"{survey.story} Complete the frequency tree, with the expected frequencies for "
        f"{survey.total} {survey.whole}.",
        FrequencyTree(branches, ["", ""], about).kind(),
        hint="Work from left to right. Multiply the number that reaches a point by the probability "
        "of the next branch.",
        solution=" ".join(working),
    )


def reverse_question(survey: Survey) -> QuestionData:
    inside, outside = survey.hits
    right = Fraction(inside, inside + outside)
    mistakes = {
        Fraction(inside, outside): ONE_BRANCH,
        Fraction(inside, survey.total): DIVIDED_BY_ALL,
        survey.share: IGNORED_THE_NEWS,
        survey.rates[0]: REVERSED,
    }
    return exercise(
        survey.key,
        "Reversing a condition",
        f"{survey.story} {survey.question}",
        probability(right, mistakes),
        hint=f"Use a frequency tree for {survey.total} {survey.whole}. Keep only the two branches "
        f"for “{survey.results[0]}”.",
        solution=f"In {survey.total} {survey.whole}, expect “{survey.results[0]}” {inside} + "
        f"{outside} = {inside + outside} times. Of those, {inside} are on the path for "
        f"“{survey.groups[0]}”. So the probability is {out_of(inside + outside, right)}.",
    )


def journeys(total: int, by_bus: int, late_by_bus: int, late_on_foot: int) -> Survey:
    """The last three are percentages."""
    return Survey(
        f"bus {total} {by_bus} {late_by_bus} {late_on_foot}",
        f"Sam takes the bus on {by_bus}% of school days, and walks on the others. He is late on "
        f"{late_by_bus}% of the days that he takes the bus, and on {late_on_foot}% of the days "
        "that he walks.",
        "days",
        ("bus", "walk"),
        ("late", "on time"),
        "One day, Sam is late. What is the probability that he took the bus?",
        total,
        Fraction(by_bus, 100),
        (Fraction(late_by_bus, 100), Fraction(late_on_foot, 100)),
    )


def _phones(faulty: int, found: int, false_alarms: int) -> Survey:
    """All three are percentages."""
    return Survey(
        f"phones {faulty} {found} {false_alarms}",
        f"In a factory, {faulty}% of the phones are faulty. Every phone is tested. {found}% of the "
        f"faulty phones fail the test, and so do {false_alarms}% of the good phones.",
        "phones",
        ("faulty", "good"),
        ("fails", "passes"),
        "A phone fails the test. What is the probability that it is faulty?",
        1000,
        Fraction(faulty, 100),
        (Fraction(found, 100), Fraction(false_alarms, 100)),
    )


_SURVEYS = [
    *(journeys(200, by_bus, late, 10) for by_bus, late in product((30, 40, 60), (20, 25))),
    *(_phones(faulty, found, 10) for faulty, found in product((2, 4, 6), (80, 95))),
]

TREE = Skill("frequencies", "Frequency trees", lambda: map(tree_question, _SURVEYS))
REVERSE = Skill("reversing", "Reversing a condition", lambda: map(reverse_question, _SURVEYS))
