"""Which kinds of move matter at each distance."""

from fractions import Fraction

from tokenplay.diagrams.grid import cells_where
from tokenplay.engine.distribution import ChanceChart
from tokenplay.games import Collectors
from tokenplay.games.collectors.odds import reach_chances
from tokenplay.lessons.differences import practice
from tokenplay.lessons.differences.common import (
    DIFFERENCES,
    GRID,
    REACH,
    RULES,
    TWENTY_ONE,
    of_36,
)
from tokenplay.lessons.differences.practice import DOUBLE_TWICE
from tokenplay.questions.kinds import Mistake
from tokenplay.questions.kinds.on_pictures import ONE_ORDER
from tokenplay.questions.question import Things, exercise, first_step, out_of

NO_DIFFERENCE = Collectors(allow_difference=False)
REACH_WITHOUT = reach_chances(NO_DIFFERENCE)


def _what_the_difference_adds() -> Things:
    gains = {far: int((REACH[far] - REACH_WITHOUT[far]) * 36) for far in range(1, 7)}
    return [
        "Which distance does the difference help most? Which does it not help at all?",
        ChanceChart("Outcomes that only the difference gives", "Distance", gains, 36),
    ]


QUESTIONS = [
    exercise(
        "reach seven",
        "The probability of reaching 7",
        "You may move by either die, the sum or the difference. What is the probability that a "
        "roll lets you move exactly 7?",
        of_36(
            REACH[7],
            {
                REACH[7] / 2: ONE_ORDER,
                practice.of_unordered(RULES, 7): TWENTY_ONE,
                Fraction(1, 11): Mistake(
                    "eleven equal sums",
                    "The eleven sums are not equally likely. Count cells in the grid.",
                ),
            },
        ),
        figure=GRID,
        hint="Which of the three kinds of move can be 7?",
        solution=f"Only the sum can make 7, so the probability falls from {REACH[6] * 36}/36 at 6 "
        f"away to {out_of(36, REACH[7])}.",
        waits_for=("reach four", "reach three"),
        unlocks=[
            "This chart shows every distance. How far from a token is the best place to stop?",
            REACH,
        ],
        skill=practice.REACH,
    ),
    exercise(
        "no difference",
        "Reaching 1 without the difference",
        "Suppose that you may move by either die or by their sum, but not by the difference. What "
        "is the probability that you can move exactly 1?",
        of_36(
            REACH_WITHOUT[1],
            {
                Fraction(12, 36): DOUBLE_TWICE,
                REACH[1]: Mistake(
                    "kept the difference",
                    "That is with the difference. Don't count the cells that need it.",
                ),
                REACH[1] - DIFFERENCES[1]: Mistake(
                    "took away the overlap",
                    "Some cells with a difference of 1 also show a 1, and those still work.",
                ),
                practice.of_unordered(NO_DIFFERENCE, 1): TWENTY_ONE,
            },
        ),
        figure=GRID,
        hint="Can a sum be 1? If not, what is left?",
        solution=f"Only a 1 on a die works, so the probability is {REACH_WITHOUT[1]}. With the "
        f"difference it is {REACH[1]}.",
        unlocks=_what_the_difference_adds,
        step=first_step(
            "Marking a 1 on a die",
            "Mark every cell where at least one die shows 1.",
            cells_where(RULES, lambda a, b, moves: 1 in (a, b)),
            hint="Look at the row for 1, and at the column for 1.",
            solution="The smallest sum is 2, so these are the only cells that allow a move of 1.",
        ),
    ),
]
