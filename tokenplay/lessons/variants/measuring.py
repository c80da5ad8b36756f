"""What makes a game good, and measuring one change of rule."""

from fractions import Fraction

from tokenplay.analysis.measures import CHOICE
from tokenplay.analysis.results import TYPICAL_GAME
from tokenplay.display.progress import Work
from tokenplay.display.text import listed
from tokenplay.games.blocking.odds import block_chance, blocking_faces
from tokenplay.lessons.blocks.common import THE_GAME
from tokenplay.lessons.variants import practice
from tokenplay.lessons.variants.common import DIAGONAL, STANDARD, with_lengths
from tokenplay.questions.experiments import Playtest
from tokenplay.questions.kinds import Chance, Choice, Mistake, Number
from tokenplay.questions.notes import Table
from tokenplay.questions.question import (
    Things,
    exercise,
    explanation,
    first_step,
    out_of,
    prediction,
)
from tokenplay.widgets.board.board import play

DIAGONAL_CENTRE = DIAGONAL.position(checkers=("d4", "a8"))
DIAGONALS = Playtest({"standard": STANDARD, "diagonal": DIAGONAL}, ["length", "choice"])


def _diagonal_figures() -> Work[Things]:
    """The table has no intervals, because the next section introduces them."""
    found = yield from DIAGONALS.run()
    rows = [
        [name, *(each[name].words() for each in found.values())] for name in (TYPICAL_GAME, CHOICE)
    ]
    return [Table(["Measure", *found], rows), "What did diagonal moves change instead?"]


MEASURES = Table(
    ["Measure", "The question", "What is counted"],
    [
        ["Fairness", "Does it matter who starts?", "Each player's share of the wins"],
        ["Length", "Does it take too long?", "Rounds in a typical game, and in a long one"],
        ["Choice", "Do I have choices to make?", "Moves with more than one option"],
        ["Skill", "Does thinking help?", "How much more a careful bot wins"],
        [
            "Drama",
            "Can a player who is behind still win?",
            "Changes of leader, and wins from behind",
        ],
    ],
)
_REACH = min(blocking_faces(DIAGONAL_CENTRE)) - 1


QUESTIONS = [
    explanation(
        "good game",
        "What makes a game good",
        "Name one thing that makes a game good. What could you count to measure it?",
        model="There are many good answers. Name a quality, and something that you can count. For "
        "example, for “exciting” you could count how often the leader changes.",
        unlocks=[
            "Here are five measures of a game. Is yours one of them? This lesson uses the first "
            "three.",
            MEASURES,
        ],
        on_paper=[
            f"{THE_GAME} Six marks lose. A round is one roll and both moves, and the players take "
            "turns to roll."
        ],
    ),
    prediction(
        "diagonal guess",
        "A guess at what diagonal moves do",
        "Suppose that pieces may move diagonally too. What will happen to the length of a game?",
        Choice.among("Shorter", "About the same", "Longer"),
        result=lambda: with_lengths(
            DIAGONALS,
            "It stays about the same. A typical game lasts {} rounds without diagonals, and {} "
            "with them.",
        ),
        waits_for=("diagonal centre",),
        unlocks=_diagonal_figures,
        truth="About the same",
    ),
    exercise(
        "diagonal centre",
        "The probability of a block on d4, with diagonals",
        "With diagonal moves, what is the probability that Red is blocked on d4?",
        Chance(
            block_chance(DIAGONAL_CENTRE),
            {
                0: Mistake(
                    "found no block",
                    "More directions help only if one of them is long enough. Count along the "
                    "longest diagonal.",
                ),
                Fraction(1, 6): Mistake(
                    "counted one face",
                    "A six is too long. Can Red move five squares along any diagonal?",
                ),
            },
        ),
        tools=lambda: [play(DIAGONAL_CENTRE, offer_odds=False)],
        hint="Which faces are too long in all eight directions?",
        solution=f"The longest line from d4, straight or diagonal, has {_REACH} squares. So a roll "
        f"of {listed(blocking_faces(DIAGONAL_CENTRE), 'or')} blocks Red. The probability is "
        f"{out_of(6, block_chance(DIAGONAL_CENTRE))}. It is the same without diagonal moves.",
        skill=practice.VARIANT_BLOCKS,
        step=first_step(
            "The longest diagonal from d4",
            "How many squares can Red go along the longest diagonal from d4, without leaving the "
            "board?",
            Number(_REACH),
            figure=DIAGONAL_CENTRE,
            figure_is_in_view=True,
            hint="Count towards h8, and don't count d4 itself.",
            solution="No straight line from d4 is longer than that. Which faces are too long?",
        ),
    ),
]
