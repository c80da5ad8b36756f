"""The same three rolls in a real game, where each roll decides where the next is made."""

from fractions import Fraction
from typing import Any

import numpy as np

from tokenplay.analysis.exact.answers import about_an_event, finding_a_chance
from tokenplay.analysis.plots import settling
from tokenplay.analysis.simulation import seat_bots, simulating
from tokenplay.display.progress import Work, remembered
from tokenplay.display.text import listed
from tokenplay.games.blocking.odds import block_chance, blocking_faces
from tokenplay.lessons.rolls.common import CENTRE, ON_D4, ROLLS, RULES
from tokenplay.lessons.rolls.standing_still import AT_LEAST_ONE
from tokenplay.questions.experiments import Experiment
from tokenplay.questions.kinds import Chance, Choice, Faces, Mistake
from tokenplay.questions.question import (
    Things,
    exercise,
    explanation,
    first_step,
    out_of,
    prediction,
)
from tokenplay.widgets.board.board import play

AFTER_A_TWO = CENTRE.roll(2).play("f4").play("f8")


def _was_blocked(state: Any) -> bool:
    return bool(state.marks[0])


@remembered
def _block_within(rolls: int) -> Work[Fraction | float]:
    """The probability that Red is blocked at least once, when both players move at random."""
    return finding_a_chance(about_an_event(CENTRE, _was_blocked, rolls))


def _result() -> Work[str]:
    moving = yield from _block_within(ROLLS)
    return (
        f"It is lower. It falls from {float(AT_LEAST_ONE):.1%} to {float(moving):.1%}, although "
        "the die is the same."
    )


def _short_games(games: int, seed: int) -> Work[Things]:
    start = CENTRE.with_rules(RULES.replace(max_rounds=ROLLS))
    results = yield from simulating(start, games, seat_bots(start.rules, None), seed)
    blocked = []
    for game in range(games):
        blocked.append(_was_blocked(results.match(game).recorded[-1].state))
        yield game / games
    exact = yield from _block_within(ROLLS)
    chart = settling("At least one block", "Games", np.array(blocked), float(exact), band=False)
    return [
        chart.picture(),
        f"Red was blocked in {sum(blocked):,} of {games:,} games, which is "
        f"{sum(blocked) / games:.1%}.",
    ]


def _why() -> Work[str]:
    in_two = yield from _block_within(2)
    after_a_move = (in_two - ON_D4.hit) / ON_D4.miss
    return (
        "The first roll changes the second. If Red is not blocked, Red must move, and nearly every "
        "move goes to a safer square. After a random move from d4, the probability that the second "
        f"roll blocks is only {after_a_move}, and not {ON_D4.hit}. The numbers on the die are "
        "still independent, but the blocks are dependent. So we may not multiply by "
        f"{ON_D4.miss} each time."
    )


QUESTIONS = [
    prediction(
        "moving guess",
        "A guess at three rolls of a real game",
        "Red starts on d4, and now both players move, at random. Think about the probability that "
        "Red has at least one block in three rolls. Compared with standing still, what is it?",
        Choice.among("Higher", "The same", "Lower"),
        result=_result,
        waits_for=("no block", "at least one"),
        unlocks=[
            Experiment(
                "This is a simulation. The computer plays the first three rolls of many games.",
                {f"{games:,} games": games for games in (100, 1000)},
                _short_games,
            )
        ],
        truth="Lower",
    ),
    exercise(
        "second roll",
        "The second roll of a real game",
        f"Red started on d4. The first roll was a 2, and Red chose {AFTER_A_TWO.checkers[0]}. What "
        "is the probability that the second roll blocks Red?",
        Chance(
            block_chance(AFTER_A_TWO),
            {
                ON_D4.hit: Mistake(
                    "ignored what had happened", "That was the probability on d4. Where is Red now?"
                ),
                0: Mistake("found no block", "Try the longest roll, in all four directions."),
                block_chance(AFTER_A_TWO) / RULES.die: Mistake(
                    "gave the whole path",
                    "The first roll has already happened, so you do not need its probability.",
                ),
            },
        ),
        figure=AFTER_A_TWO,
        hint="Count the squares from Red to the farthest edge. Which faces are longer than that?",
        solution=f"From {AFTER_A_TWO.checkers[0]}, only a roll of "
        f"{listed(blocking_faces(AFTER_A_TWO), 'or')} is too long in every direction. The "
        f"probability is {out_of(RULES.die, block_chance(AFTER_A_TWO))}.",
        step=first_step(
            "The faces that block now",
            f"Red is on {AFTER_A_TWO.checkers[0]}. Which faces block Red? Choose all that do.",
            Faces(blocking_faces(AFTER_A_TWO)),
            figure=AFTER_A_TWO,
            figure_is_in_view=True,
            hint="Count the squares to the left of Red. Is that far enough for a five?",
            solution=f"Only a {listed(blocking_faces(AFTER_A_TWO))} blocks. Now divide the number "
            "of faces that block by the total number of faces.",
        ),
    ),
    explanation(
        "why moving",
        "Comparing a real game with standing still",
        "When Red stood still, you multiplied the same probability three times. Does that method "
        "work in a real game? Explain why, or why not.",
        tools=lambda: [play(CENTRE, bots=[None, "random"], offer_odds=False)],
        model=_why,
    ),
]
