"""How many blocks there are in some rolls on d4, which is the binomial distribution."""

from dataclasses import replace
from fractions import Fraction
from itertools import count
from math import ceil, comb

from tokenplay.diagrams.tree_diagram import ADDED
from tokenplay.display.axes import Axis
from tokenplay.display.charts import Chart
from tokenplay.display.picture import Picture
from tokenplay.display.shapes import WIDTH, Text
from tokenplay.display.text import listed
from tokenplay.engine.dice import random_bits
from tokenplay.lessons.apparatus import decimal, probability
from tokenplay.lessons.rolls import practice_repeats as practice
from tokenplay.lessons.rolls.common import ON_D4, ROLLS, simulated_blocks
from tokenplay.questions.experiments import Experiment, numbers_of_rolls
from tokenplay.questions.kinds import Count, Mistake
from tokenplay.questions.question import Things, challenge, first_step

_MORE_ROLLS, _BLOCKS, _RUNS = 5, 3, 1000
_NEARLY_CERTAIN = Fraction(99, 100)
_ENOUGH = next(rolls for rolls in count(1) if 1 - ON_D4.miss**rolls > _NEARLY_CERTAIN)


def _pascals_triangle(last: int) -> Picture:
    """The triangle stops one row short, so that the student makes the row that they need."""
    shapes, said = [], []
    for rolls in range(1, last + 1):
        y, row = 46 * rolls - 20, [comb(rolls, blocks) for blocks in range(rolls + 1)]
        label = "1 roll" if rolls == 1 else f"{rolls} rolls"
        shapes.append(Text(12, y, label, 24, align="left"))
        for blocks, paths in enumerate(row):
            x = WIDTH / 2 + 50 + 68 * (blocks - rolls / 2)
            shapes.append(Text(x, y, str(paths), 28, bold=True))
        said.append(f"{label}: {listed(row)}.")
    return Picture.of(46 * last + 6, shapes, f"Pascal's triangle. {' '.join(said)}")


def _distribution(rolls: int, seed: int) -> Things:
    exact = {blocks: float(ON_D4.exactly(blocks, rolls)) for blocks in range(rolls + 1)}
    seen = simulated_blocks(rolls, _RUNS, random_bits(seed, rolls))
    shares = [(blocks, seen[blocks] / _RUNS) for blocks in exact]
    tallest = max(*exact.values(), *(share for _, share in shares))
    ticks = {float(blocks): str(blocks) for blocks in range(0, rolls + 1, ceil(rolls / 6))}
    chart = Chart(
        f"Blocks in {rolls} rolls",
        Axis("Blocks", -0.6, rolls + 0.6, names=ticks),
        Axis("", 0, 1.1 * tallest, is_share=True),
    )
    chart.bars({float(blocks): height for blocks, height in exact.items()})
    chart.rings(shares, f"A simulation, {_RUNS:,} times")
    return [chart.picture()]


QUESTIONS = [
    replace(
        practice.exactly_question(ON_D4, ROLLS, 2),
        key="two of three",
        title="Exactly two blocks in three rolls",
        skill=practice.PATHS,
        step=first_step(
            "One of the paths",
            f"{ON_D4.repeated(ROLLS)} What is the probability that the first two rolls are "
            "blocks, and the third is not?",
            probability(
                ON_D4.hit**2 * ON_D4.miss,
                {2 * ON_D4.hit + ON_D4.miss: ADDED, ON_D4.hit**2: practice.LEFT_OUT_THE_REST},
            ),
            hint="Multiply three probabilities: a block, a block, and no block.",
            solution=f"{ON_D4.hit} × {ON_D4.hit} × {ON_D4.miss} = {ON_D4.hit**2 * ON_D4.miss}. "
            "Which other paths have exactly two blocks?",
        ),
    ),
    replace(
        practice.exactly_question(ON_D4, _MORE_ROLLS, _BLOCKS),
        key="three of five",
        title="Exactly three blocks in five rolls",
        figure=_pascals_triangle(_MORE_ROLLS - 1),
        skill=practice.BINOMIAL,
        step=first_step(
            "The next row of the triangle",
            "Write the row of Pascal's triangle for five rolls. Its first number is for no blocks. "
            "How many paths have exactly three blocks?",
            Count(
                comb(_MORE_ROLLS, _BLOCKS),
                {
                    comb(_MORE_ROLLS - 1, _BLOCKS): Mistake(
                        "used the wrong row", "That is for four rolls. Make the next row."
                    )
                },
            ),
            hint="Start with 1. Then add each pair of numbers in the row for four rolls.",
            solution=f"The row is {listed(comb(_MORE_ROLLS, k) for k in range(_MORE_ROLLS + 1))}. "
            "Multiply its fourth number by the probability of one path with three blocks.",
        ),
        unlocks=[
            Experiment(
                "The bars show the whole binomial distribution. Try more rolls. Where is the "
                "tallest bar? What happens to the shape?",
                numbers_of_rolls(_MORE_ROLLS, 15, 30),
                _distribution,
            )
        ],
        on_paper=[
            "The number of blocks has a binomial distribution. P(k blocks) = the number of paths "
            "with k blocks × the probability of one of those paths. Pascal's triangle counts the "
            "paths for 0, 1, 2 or more blocks. Each number is the sum of the two above it."
        ],
    ),
    challenge(
        "nearly certain",
        "Nearly certain",
        "Red stays on d4. What is the smallest number of rolls for which the probability of at "
        f"least one block is more than {decimal(_NEARLY_CERTAIN)}?",
        Count(
            _ENOUGH,
            {
                ceil(_NEARLY_CERTAIN / ON_D4.hit): practice.ADDED_THE_TRIALS,
                _ENOUGH - 1: Mistake(
                    "rounded too soon",
                    "Find the probability for that many rolls again, to four decimal places.",
                ),
            },
        ),
        hint=f"The probability of no block must be less than {decimal(1 - _NEARLY_CERTAIN)}. Use a "
        "calculator, and multiply for one more roll each time.",
        solution=f"The probability of no block is {float(ON_D4.miss ** (_ENOUGH - 1)):.4f} for "
        f"{_ENOUGH - 1} rolls, and {float(ON_D4.miss**_ENOUGH):.4f} for {_ENOUGH} rolls. So "
        f"{_ENOUGH} rolls are needed. No number of rolls makes a block certain.",
    ),
]
