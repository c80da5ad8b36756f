"""The chance of reaching a token, and when counts can be added."""

from fractions import Fraction

from tokenplay.diagrams.grid import cells_where
from tokenplay.diagrams.tool import Tool
from tokenplay.diagrams.trials import reach_trials
from tokenplay.diagrams.venn import venn_things
from tokenplay.games.collectors.odds_picture import roll_grid
from tokenplay.lessons.differences import practice
from tokenplay.lessons.differences.common import (
    DIFFERENCES,
    GRID,
    REACH,
    RULES,
    SUMS,
    TWENTY_ONE,
    of_36,
)
from tokenplay.lessons.differences.practice import DOUBLE_TWICE
from tokenplay.questions.experiments import Experiment, numbers_of_rolls
from tokenplay.questions.kinds import Choice, Mistake
from tokenplay.questions.question import (
    Things,
    exercise,
    explanation,
    first_step,
    out_of,
    prediction,
)
from tokenplay.widgets.board.board import play

ON_A_DIE = 1 - Fraction(5, 6) ** 2


def _added_up(distance: int) -> Fraction:
    return ON_A_DIE + SUMS[distance] + DIFFERENCES[distance]


def _three_counts(distance: int) -> str:
    return (
        f"{ON_A_DIE * 36} outcomes show a {distance} on a die, {SUMS[distance] * 36} have a sum of "
        f"{distance}, and {DIFFERENCES[distance] * 36} have a difference of {distance}."
    )


def _three_and_four(rolls: int, seed: int) -> Things:
    return [reach_trials(RULES, far, rolls, seed=2 * seed + far) for far in (3, 4)]


def _venn() -> Things:
    return [
        "This Venn diagram sorts the 36 outcomes into the three groups. Try it for 3, and then "
        "for 4.",
        Tool("venn", RULES, venn_things, lambda state: (3, 4), 3),
    ]


QUESTIONS = [
    prediction(
        "near guess",
        "A guess at the easier token",
        "Which token is easier to land on with one roll?",
        Choice.among("One that is 3 away", "One that is 4 away", "They are the same"),
        result=f"The token 4 away is easier: {REACH[4] * 36} outcomes reach it, and "
        f"{REACH[3] * 36} reach the token 3 away.",
        waits_for=("reach four", "reach three"),
        unlocks=[
            Experiment(
                "Test this with dice. The true probability is very likely to be in the shaded "
                "band, which is called a 95% interval. Are 100 rolls enough to show which distance "
                "is easier?",
                numbers_of_rolls(100, 50_000),
                _three_and_four,
                first="50,000 rolls",
            )
        ],
        truth="One that is 4 away",
    ),
    exercise(
        "reach four",
        "The probability of reaching 4",
        "You may move by either die, the sum or the difference. What is the probability that a "
        "roll lets you move exactly 4?",
        of_36(
            REACH[4],
            {
                _added_up(4) + Fraction(1, 36): DOUBLE_TWICE,
                ON_A_DIE: practice.ONLY_THE_DICE,
                ON_A_DIE + SUMS[4]: practice.NO_DIFFERENCE,
                ON_A_DIE + DIFFERENCES[4]: practice.NO_SUM,
                practice.of_unordered(RULES, 4): TWENTY_ONE,
            },
        ),
        tools=[roll_grid(RULES, 5)],
        on_paper=[
            "For a token 5 away, count three groups of cells: a 5 on a die, a sum of 5, and a "
            f"difference of 5. {_three_counts(5)} That makes {REACH[5] * 36} cells in all."
        ],
        figure=GRID,
        hint="Mark three kinds of cell: a 4 on a die, a sum of 4, and a difference of 4.",
        when_right=f"{REACH[4] * 36} of the 36 cells allow a move of 4.",
        solution=f"{_three_counts(4)} No outcome is in two of those groups, so add: "
        f"{out_of(36, REACH[4])}.",
        skill=practice.REACH,
        step=first_step(
            "Marking a 4 on a die",
            "Mark every cell where at least one die shows 4.",
            cells_where(RULES, lambda a, b, moves: 4 in (a, b)),
            hint="Look at the row for 4, and at the column for 4.",
            solution=f"That is one row and one column, which share a cell: {ON_A_DIE * 36} cells. "
            "Mark them on the main question's grid. Also mark the cells that have a sum of 4 and "
            "those with a difference of 4.",
        ),
    ),
    exercise(
        "reach three",
        "The probability of reaching 3",
        "You may move by either die, the sum or the difference. What is the probability that a "
        "roll lets you move exactly 3?",
        of_36(
            REACH[3],
            {
                _added_up(3): Mistake(
                    "added groups that overlap",
                    "That is the three groups added up. Do they overlap? Can one roll show a 3 and "
                    "also have a difference of 3?",
                ),
                _added_up(3) + Fraction(1, 36): DOUBLE_TWICE,
                _added_up(3) - Fraction(1, 36): Mistake(
                    "one cell too many",
                    "That is one cell too many. If a cell allows a move of 3 in two ways, count it "
                    "only once. Remember that the dice can land in either order.",
                ),
                practice.of_unordered(RULES, 3): TWENTY_ONE,
            },
        ),
        tools=lambda: [play(RULES.position(pawns=(2, 0)), offer_odds=False)],
        figure=GRID,
        hint="Mark each cell that allows a move of 3 in any way, and then count those cells.",
        when_right=f"{REACH[3] * 36} of the 36 cells allow a move of 3.",
        solution=f"{_three_counts(3)} The total is {_added_up(3) * 36}, but 3,6 and 6,3 are in two "
        f"groups. Counting each once gives {out_of(36, REACH[3])}.",
        unlocks=[roll_grid(RULES, 3)],
        skill=practice.REACH,
        step=first_step(
            "Marking a difference of 3",
            "Mark every cell with a difference of 3.",
            cells_where(RULES, lambda a, b, moves: abs(a - b) == 3),
            hint="Start with 1,4 and 4,1.",
            solution="Now mark these on the main question's grid. Also mark the cells that show a "
            "3 and those with a sum of 3. Count each marked cell once.",
        ),
    ),
    explanation(
        "why",
        "When counts can be added",
        "You want the number of outcomes that reach a token. You add three counts: “on a die”, “as "
        "the sum” and “as the difference”. This is right for only one of the distances 3 and 4. "
        "Which one, and why? Use a roll as an example.",
        model="You can add probabilities only when the events are mutually exclusive, so that no "
        "outcome is in two groups. Look at the roll 3,6. One die shows 3, and the difference is "
        "also 3, so adding counts it twice. This can't happen for 4, because the other die would "
        "have to show 8.",
        waits_for=("reach four", "reach three"),
        unlocks=_venn,
    ),
]
