"""The questions of lesson 2. Every figure in a solution comes from the engine."""

from collections.abc import Mapping
from fractions import Fraction

from tokenplay.analysis.results import per_game
from tokenplay.analysis.solver.solving import solving
from tokenplay.display.progress import Work, part
from tokenplay.display.text import listed
from tokenplay.engine.distribution import ChanceChart
from tokenplay.games.collectors.odds import difference_distribution, reach_chances, sum_distribution
from tokenplay.games.collectors.odds_picture import roll_grid
from tokenplay.games.collectors.rules import Collectors
from tokenplay.lessons.experiments import Experiment, games_of, numbers_of_rolls
from tokenplay.lessons.kinds import Chance, Choice, Mistake, Number
from tokenplay.lessons.question import Things, exercise, explanation, out_of, prediction
from tokenplay.lessons.trials import reach_trials
from tokenplay.widgets.board import play

RULES, NO_DIFFERENCE = Collectors(), Collectors(allow_difference=False)
ROLLS, GRID = RULES.start().rolls(), roll_grid(RULES)
SUMS, DIFFERENCES = sum_distribution(RULES), difference_distribution(RULES)
REACH, REACH_WITHOUT = reach_chances(RULES), reach_chances(NO_DIFFERENCE)
ON_A_DIE = 1 - Fraction(5, 6) ** 2
CHASE = RULES.position(pawns=(14, 16))
PAIRS = {
    "Two sprinters": ("sprinter", "sprinter"),
    "Two random players": ("random", "random"),
    "A dawdler and a sprinter": ("dawdler", "sprinter"),
    "Two dawdlers": ("dawdler", "dawdler"),
}

TWENTY_ONE = Mistake(
    "counted 21 rolls",
    "That comes from 21 rolls. They are not equally likely: use the 36 cells of the grid.",
)
ONE_ORDER = Mistake(
    "counted one order",
    "The dice can land either way round, and those are different cells of the grid.",
)
DOUBLE_TWICE = Mistake(
    "counted the double twice",
    "The row and the column for that face share one cell. Have you counted the double twice?",
)


def _of_36(right: Fraction, mistakes: Mapping[Fraction, Mistake]) -> Chance:
    return Chance(right, mistakes, outcomes=36)


def _of_21(distance: int, rules: Collectors = RULES) -> Fraction:
    """What a student gets by treating the entries of `rolls()` as equally likely."""
    offered = ([move.forward for move in rules.start().roll(roll).moves()] for roll in ROLLS)
    return Fraction(sum(distance in distances for distances in offered), len(ROLLS))


def _added_up(distance: int) -> Fraction:
    return ON_A_DIE + SUMS[distance] + DIFFERENCES[distance]


def _three_counts(distance: int) -> str:
    return (
        f"{ON_A_DIE * 36} outcomes show a {distance}, {SUMS[distance] * 36} have that sum, and "
        f"{DIFFERENCES[distance] * 36} have that difference."
    )


def _three_and_four(rolls: int, seed: int) -> Things:
    return [reach_trials(RULES, far, rolls, seed=2 * seed + far) for far in (3, 4)]


def _table_of_games(bots: tuple[str, str], seed: int) -> Work[Things]:
    return [(yield from games_of(RULES, bots, seed=seed))]


def _race() -> Work[str]:
    first = yield from games_of(RULES, ("dawdler", "sprinter"))
    second = yield from games_of(RULES, ("sprinter", "dawdler"))
    return (
        f"On our board the dawdler wins {first.wins[0] / first.games:.0%} of games when it goes "
        f"first, and {second.wins[1] / second.games:.0%} when it goes second."
    )


def _what_the_difference_adds() -> Things:
    gains = {far: int((REACH[far] - REACH_WITHOUT[far]) * 36) for far in range(1, 7)}
    return [
        "Which distances does the rule help most? Which does it not help at all?",
        ChanceChart("Outcomes that only the difference gives", "Distance", gains, 36),
    ]


def _left_behind() -> Work[str]:
    means: list[str] = []
    for name, bots in PAIRS.items():
        games = yield from part(games_of(RULES, bots), len(means) / len(PAIRS), 1 / len(PAIRS))
        left = games.tally_estimates()[per_game("tokens left behind")]
        means.append(f"{name.lower()} leave {left.value:.1f}")
    return f"Of the {len(RULES.dots)} coloured tokens on our board, {listed(means)}, on average."


def _the_worry() -> Work[str]:
    return (yield from _left_behind()) + (
        " So tokens do get left, and how many depends on the players. One sprinter is enough to "
        "end the game before a dawdler can collect them. Whether that is a flaw is a matter of "
        "taste."
    )


def _going_first() -> Work[str]:
    chance = (yield from solving(RULES)).win_chance(RULES.start())
    return f"With perfect play on our board, the first player wins {chance:.1%} of games."


def _a_fair_match() -> Work[str]:
    return (yield from _going_first()) + (
        " The first player gets the first try at the early tokens and tends to reach End first, "
        "which gives the black token and the tie. Playing twice, and swapping seats, is fair."
    )


CORE = [
    prediction(
        "pair guess",
        "A guess at which roll is likelier",
        "You roll two dice. Which is likelier: a 2 and a 5, or two 3s?",
        Choice.among("A 2 and a 5", "Two 3s", "They are the same"),
        result=f"A 2 and a 5 is likelier: {ROLLS[2, 5] * 36} outcomes in 36, against "
        f"{ROLLS[3, 3] * 36} for two 3s.",
        waits_for=("two and five",),
    ),
    exercise(
        "two and five",
        "The chance of a 2 and a 5",
        "What is the chance of rolling a 2 and a 5?",
        _of_36(
            ROLLS[2, 5],
            {Fraction(1, 36): ONE_ORDER, Fraction(1, 21): TWENTY_ONE, Fraction(2, 21): TWENTY_ONE},
        ),
        figure=GRID,
        hint="Count the cells that show a 2 and a 5, and divide by the number of cells.",
        when_right="It fills two cells: 2,5 and 5,2.",
        solution=f"It fills two cells, 2,5 and 5,2, so its chance is {out_of(36, ROLLS[2, 5])}. "
        f"Two 3s fill only one: {ROLLS[3, 3]}.",
    ),
    exercise(
        "difference of one",
        "The chance of a difference of 1",
        "What is the chance that the two dice differ by exactly 1?",
        _of_36(
            DIFFERENCES[1],
            {
                DIFFERENCES[1] / 2: ONE_ORDER,
                Fraction(5, 21): TWENTY_ONE,
                Fraction(1, 6): Mistake(
                    "six equal differences",
                    "The six differences are not equally likely. Count cells in the grid.",
                ),
            },
        ),
        figure=GRID,
        hint="Count the cells whose two numbers differ by 1.",
        solution="They are the cells on both sides of the line of doubles: "
        f"{out_of(36, DIFFERENCES[1])}.",
        unlocks=[
            "Counting like that for every difference gives its distribution. Can you see from the "
            "grid why it has this shape?",
            DIFFERENCES,
        ],
    ),
    prediction(
        "near guess",
        "A guess at the easier token",
        "Which token is easier to land on with one roll?",
        Choice.among("One that is 3 away", "One that is 4 away", "They are the same"),
        result=f"4 away is easier: {REACH[4] * 36} outcomes reach it, and {REACH[3] * 36} reach "
        "3 away.",
        waits_for=("reach four", "reach three"),
        unlocks=[
            Experiment(
                "Do dice agree? The 95% interval is where the rolls alone suggest that the true "
                "chance lies. Can 100 rolls tell the two distances apart?",
                numbers_of_rolls(100, 50_000),
                _three_and_four,
                first="50,000 rolls",
            )
        ],
    ),
    exercise(
        "reach four",
        "The chance of reaching 4",
        "What is the chance that a roll lets you move exactly 4?",
        _of_36(
            REACH[4],
            {
                _added_up(4) + Fraction(1, 36): DOUBLE_TWICE,
                ON_A_DIE: Mistake(
                    "only the dice",
                    "That is a 4 on a die. The sum and the difference can make 4 too.",
                ),
                ON_A_DIE + SUMS[4]: Mistake(
                    "left out the difference",
                    "That covers the dice and the sum. What about the difference?",
                ),
                ON_A_DIE + DIFFERENCES[4]: Mistake(
                    "left out the sum",
                    "That covers the dice and the difference. What about the sum?",
                ),
                _of_21(4): TWENTY_ONE,
            },
        ),
        tools=[roll_grid(RULES, 5)],
        figure=GRID,
        hint="Count three kinds of cell: a 4 on a die, a sum of 4, and a difference of 4.",
        when_right=f"{REACH[4] * 36} of the 36 cells offer a move of 4.",
        solution=f"{_three_counts(4)} No outcome is in two of those groups, so add: "
        f"{out_of(36, REACH[4])}.",
    ),
    exercise(
        "reach three",
        "The chance of reaching 3",
        "What is the chance that a roll lets you move exactly 3?",
        _of_36(
            REACH[3],
            {
                _added_up(3): Mistake(
                    "added groups that overlap",
                    "That is the three groups added up. Do they overlap? Can one roll show a 3 "
                    "and also differ by 3?",
                ),
                _added_up(3) + Fraction(1, 36): DOUBLE_TWICE,
                _added_up(3) - Fraction(1, 36): Mistake(
                    "one cell too many",
                    "That is one cell too many. A cell that offers a 3 in two ways counts once, "
                    "and the dice can land either way round.",
                ),
                _of_21(3): TWENTY_ONE,
            },
        ),
        tools=lambda: [play(RULES.position(pawns=(2, 0)), offer_odds=False)],
        figure=GRID,
        hint="Find each cell that offers a 3 in any way, and then count those cells.",
        when_right=f"{REACH[3] * 36} of the 36 cells offer a move of 3.",
        solution=f"{_three_counts(3)} That adds to {_added_up(3) * 36}, but 3,6 and 6,3 are in "
        f"two groups. Counting each once gives {out_of(36, REACH[3])}.",
        unlocks=[roll_grid(RULES, 3)],
    ),
    explanation(
        "why",
        "When counts can be added",
        "Adding up the counts for “on a die”, “as the sum” and “as the difference” gives the right "
        "answer for only one of the distances 3 and 4. Why?",
        model="Chances add only when no outcome is in two groups. A 3 and a 6 shows a 3 and also "
        "differs by 3, so adding counts it twice. To show a 4 and differ by 4, a roll would need "
        "an 8.",
    ),
    exercise(
        "reach seven",
        "The chance of reaching 7",
        "What is the chance that a roll lets you move exactly 7?",
        _of_36(
            REACH[7],
            {
                REACH[7] / 2: ONE_ORDER,
                _of_21(7): TWENTY_ONE,
                Fraction(1, 11): Mistake(
                    "eleven equal sums",
                    "The eleven sums are not equally likely. Count cells in the grid.",
                ),
            },
        ),
        figure=GRID,
        hint="Which of the three kinds of move can still be as long as 7?",
        solution=f"Only the sum can make 7, so the chance falls from {REACH[6] * 36}/36 at 6 away "
        f"to {out_of(36, REACH[7])}.",
        waits_for=("reach four", "reach three"),
        unlocks=[
            "Here is every distance at once. Where would you try to stop, on the way to a token?",
            REACH,
        ],
    ),
    prediction(
        "race guess",
        "A guess at how often the dawdler wins",
        "A dawdler plays a sprinter 100 times. How many games does the dawdler win?",
        Number(example="from 0 to 100"),
        result=_race,
        unlocks=[
            Experiment(
                "One game would tell us little, so each press of a button plays ten thousand.",
                {
                    "Dawdler first": ("dawdler", "sprinter"),
                    "Sprinter first": ("sprinter", "dawdler"),
                },
                _table_of_games,
            )
        ],
    ),
]

_FARTHEST = max(move.back for move in CHASE.roll((2, 4)).moves() if move.forward == 2)

FURTHER = [
    exercise(
        "mean sum",
        "The mean of the sum",
        "What is the mean of the sum of two dice?",
        Number(
            SUMS.mean,
            {
                SUMS.mean / 2: Mistake("one die", "That is the mean of one die."),
                SUMS.mean * 36: Mistake("did not divide", "Now divide by the number of outcomes."),
            },
        ),
        tools=[SUMS],
        hint="Multiply each sum by its number of outcomes, add, and divide by 36.",
        solution=f"The 36 sums total {SUMS.mean * 36}, so the mean is {SUMS.mean}. It is also "
        "twice the mean of one die.",
    ),
    exercise(
        "mean difference",
        "The mean of the difference",
        "What is the mean of the difference of two dice? Count the cells for each difference.",
        Number(
            DIFFERENCES.mean,
            {
                0: Mistake(
                    "negative differences",
                    "We always take the smaller die from the larger, so no difference is negative.",
                ),
                Fraction(5, 2): Mistake(
                    "six equal differences",
                    "That treats the six differences as equally likely. Weight each by its "
                    "outcomes.",
                ),
                Fraction(35, 21): TWENTY_ONE,
                DIFFERENCES.mean * Fraction(36, 30): Mistake(
                    "left out the doubles",
                    "The doubles add nothing to the total, but they still count as outcomes.",
                ),
            },
            example="a fraction or a decimal",
        ),
        figure=GRID,
        hint="Multiply each difference by its number of outcomes, add, and divide by 36.",
        solution=" + ".join(f"{d}×{p * 36}" for d, p in DIFFERENCES.items())
        + f" = {DIFFERENCES.mean * 36}, so the mean is {out_of(36, DIFFERENCES.mean)}, or about "
        f"{float(DIFFERENCES.mean):.2f}.",
    ),
    exercise(
        "no difference",
        "Reaching 1 without the difference",
        "Suppose that you may move only by a die or the sum. What is the chance that you can move "
        "exactly 1?",
        _of_36(
            REACH_WITHOUT[1],
            {
                Fraction(12, 36): DOUBLE_TWICE,
                REACH[1]: Mistake(
                    "kept the difference",
                    "That is with the difference. Leave out the cells that need it.",
                ),
                REACH[1] - DIFFERENCES[1]: Mistake(
                    "took away the overlap",
                    "Some cells with a difference of 1 also show a 1, and those still work.",
                ),
                _of_21(1, NO_DIFFERENCE): TWENTY_ONE,
            },
        ),
        figure=GRID,
        hint="Can a sum be 1? If not, what is left?",
        solution=f"Only a 1 on a die will do: {REACH_WITHOUT[1]}, down from {REACH[1]}.",
        unlocks=_what_the_difference_adds,
    ),
    exercise(
        "send back",
        "The farthest send-back",
        "Red is two spaces behind Blue, and rolls a 2 and a 4. What is the farthest that Red can "
        "send Blue back?",
        Number(
            _FARTHEST,
            {
                4: Mistake(
                    "moved by one die",
                    "That is for moving by one die. Is there another way to go 2?",
                ),
                2: Mistake(
                    "gave the move forward",
                    "That is how far Red goes forward. The distance back is another number from "
                    "the roll.",
                ),
                CHASE.pawns[1] - _FARTHEST: Mistake(
                    "gave the space", "That is where Blue ends up. How many spaces back is it?"
                ),
            },
        ),
        hint="Find both moves that land on Blue, and how far each sends it.",
        solution="Moving by the 2 sends Blue back by the other die. Moving by the difference "
        f"sends it back by the sum, {_FARTHEST}.",
        unlocks=lambda: [
            "Press Roll to try it.",
            play(CHASE, dice=[(2, 4)], offer_odds=False),
        ],
    ),
    prediction(
        "left guess",
        "A guess at the tokens left behind",
        f"Our board has {len(RULES.dots)} coloured tokens. How many are still there when a game "
        "ends, on average?",
        Number(),
        result=_left_behind,
        unlocks=[
            Experiment(
                "Choose the players, and look at the chart of tokens left behind.",
                PAIRS,
                _table_of_games,
            )
        ],
    ),
    explanation(
        "worry",
        "Is CalaveraX right to worry?",
        "Is CalaveraX right to worry? Which kind of player leaves the most tokens behind?",
        model=_the_worry,
    ),
    prediction(
        "first guess",
        "A guess at the first player's chance",
        "Two perfect players meet 100 times. How many games does the first player win?",
        Number(example="from 0 to 100"),
        result=_going_first,
        unlocks=lambda: [
            "Now play the perfect player yourself. Open “Win chances” to follow your chance of "
            "winning. Thin lines are the luck of the dice, and a thick line is a choice that cost "
            "you something. “Hint” shows the best move.",
            play(RULES, bots=[None, "perfect"]),
        ],
    ),
    explanation(
        "fair",
        "Going first, and a fair match",
        "Is going first an advantage on our board? Say why, and suggest how to make a match fair.",
        model=_a_fair_match,
    ),
]
