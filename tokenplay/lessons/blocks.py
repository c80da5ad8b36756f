"""The questions of lesson 1. Every figure in a solution comes from the engine."""

from fractions import Fraction

from tokenplay.analysis.results import TYPICAL_GAME
from tokenplay.display.progress import Work
from tokenplay.display.text import listed
from tokenplay.games.blocking.odds import (
    block_chance,
    block_map,
    blocking_faces,
    both_blocked_chance,
)
from tokenplay.games.blocking.rules import BLOCKED, Blocking
from tokenplay.lessons.experiments import Experiment, games_of, numbers_of_rolls
from tokenplay.lessons.kinds import (
    Chance,
    Choice,
    Faces,
    Mistake,
    Number,
    Option,
    Squares,
    Verdict,
    not_yet,
    yes_or_no,
)
from tokenplay.lessons.question import Things, exercise, explanation, out_of, prediction
from tokenplay.lessons.trials import block_trials
from tokenplay.widgets.board import play

RULES = Blocking()
ON_C3 = RULES.position(checkers=("c3", "h8"))
ON_F6 = RULES.position(checkers=("f6", "a1"))
CENTRE = RULES.position(checkers=("d4", "h8"))
HEMMED_IN = RULES.position(checkers=("b2", "h8"), tokens=([], ["b5", "e2", "b8"]))
BOTH_IN_CENTRE = RULES.position(checkers=("d4", "e5"))
UNEVEN = RULES.position(checkers=("c3", "e5"))
ON_A4 = RULES.position(checkers=("a4", "h8"))
BEST_TRAP = ["a8", "e4", "f4", "g4"]

VARIANTS = {
    "diagonal": Blocking(diagonal=True),
    "crossing": Blocking(cross_opponent=False),
    "own": Blocking(land_on_own=False),
    "thirteen": Blocking(blocks_to_lose=13),
    "bounce": Blocking(bounce=True),
}
MID_GAME = {
    "checkers": ("b6", "g3"),
    "tokens": (
        ["a3", "b6", "c2", "d6", "e1", "e7", "f5", "h5"],
        ["a7", "b4", "c5", "d2", "e4", "f8", "g3", "g6"],
    ),
}


def _variants(**hints: str) -> dict[str, Option]:
    """Some are named for what they forbid, so their "no" or "not" doesn't rule them out."""
    names = {
        "diagonal": ("Diagonal", "diagonal(s|ly)?"),
        "crossing": ("No crossing", "(no )?cross(ing)?"),
        "own": ("Not on own", "((not|no landing) on (your )?)?own"),
        "thirteen": ("Thirteen", "13|thirteen"),
        "bounce": ("Bounce", "bounc(e|es|ing|y)"),
    }
    return {name: Option(*words, hints[name]) for name, words in names.items()}


def _mark_trap(squares: list[str]) -> Verdict:
    state = RULES.position(checkers=ON_A4.checkers, tokens=([], squares))
    if len(squares) > len(BEST_TRAP):
        hint = f"That is {len(squares)} tokens, and you have only four."
        return not_yet(Mistake("too many tokens", hint), picture=state)
    if block_chance(state) == Fraction(1, 2):
        return Verdict("right", f"The trap is solved. {_trap_solution()}", picture=state)
    faces = blocking_faces(state)
    so_far = f"Red is blocked by {listed(faces, 'or')}, a chance of {block_chance(state)}."
    advice = "A face blocks only when all of its moves are closed. Which have the fewest moves?"
    return Verdict(
        "not yet", f"{so_far if faces else 'No roll blocks Red.'} {advice}", picture=state
    )


def _trap_solution() -> str:
    state = RULES.position(checkers=ON_A4.checkers, tokens=([], BEST_TRAP))
    return (
        "A six reaches only g4, and a five only f4, so each costs one token. A four reaches e4 and "
        f"a8, which costs two. Now {listed(blocking_faces(state))} block: "
        f"{out_of(6, block_chance(state))}."
    )


def _empty_board() -> str:
    chances = list(block_map(RULES).values())
    counts = [f"{chances.count(c)} have {c}" for c in sorted(set(chances), reverse=True) if c]
    return f"The centre is riskiest. Of the squares, {', '.join(counts)}, and the rest have 0."


def _real_games() -> Work[str]:
    typical = (yield from games_of(RULES)).length_estimates()[TYPICAL_GAME]
    return f"A typical game between random players lasts {typical.value:.0f} rounds."


def _table_of_real_games() -> Work[Things]:
    return [(yield from games_of(RULES))]


def _rising_risk() -> Work[str]:
    results, early, late = (yield from games_of(RULES, games=200)), list[bool](), list[bool]()
    for game in range(results.games):
        moves = [
            step.value == BLOCKED for step in results.match(game).recorded if step.kind == "move"
        ]
        early += moves[:20]
        late += moves[40:60]
        yield game / results.games
    return (
        f"The chance is not fixed. In {results.games} random games, "
        f"{sum(early) / len(early):.0%} of moves in rounds 1 to 10 were blocks, and "
        f"{sum(late) / len(late):.0%} in rounds 21 to 30. It depends on where the checker stands "
        "and on the tokens so far. The game also ends when either player has six marks, and the "
        "model follows only one of them."
    )


def _change_the_empty_map() -> list[str]:
    standard = block_map(RULES)
    return [name for name, rules in VARIANTS.items() if block_map(rules) != standard]


def _raise_the_risk() -> list[str]:
    def risk(rules: Blocking) -> Fraction:
        return sum(block_map(rules.position(**MID_GAME)).values(), Fraction(0))

    standard = risk(RULES)
    return [name for name, rules in VARIANTS.items() if risk(rules) > standard]


CORE = [
    exercise(
        "can move",
        "The chance of moving from c3",
        "What is the chance that Red can move from c3?",
        Chance(
            1 - block_chance(ON_C3),
            {
                block_chance(ON_C3): Mistake(
                    "gave the complement",
                    "That is the chance of being blocked. You want the opposite.",
                ),
                Fraction(1, 2): Mistake(
                    "two results, so a half",
                    "Moving and being blocked are not equally likely. The faces are.",
                ),
                Fraction(4, 5): Mistake(
                    "left out a face", "Divide by all of the faces, including any that block."
                ),
            },
        ),
        figure=ON_C3,
        hint="Count the faces that give Red a move, and divide by the number of faces.",
        solution=f"Only a six blocks, so Red can move with chance 1 − {block_chance(ON_C3)} = "
        f"{1 - block_chance(ON_C3)}.",
    ),
    prediction(
        "centre guess",
        "A guess at the block chance on d4",
        "Red is on d4. Without counting, what is the chance that the next roll blocks Red?",
        Chance(),
        figure=CENTRE,
        result=f"The exact chance is {block_chance(CENTRE)}.",
        waits_for=("centre faces", "centre"),
        unlocks=[
            Experiment(
                "Does a die agree? The line shows the frequency: the share of the rolls so far "
                "that blocked Red. The shaded band is the 95% interval: where those rolls alone "
                "suggest that the true chance lies. Each press of a button rolls new dice.",
                numbers_of_rolls(20, 1000, 100_000),
                lambda rolls, seed: [block_trials(CENTRE, rolls, seed=seed)],
                first="1,000 rolls",
            )
        ],
    ),
    exercise(
        "centre faces",
        "The faces that block on d4",
        "Which faces block Red on d4? Choose all that do.",
        Faces(
            blocking_faces(CENTRE),
            {
                (6,): Mistake(
                    "only the six",
                    "A six does block. Is it the only face? Count the squares from d4 to the "
                    "farthest edge.",
                ),
                (5,): Mistake("only the five", "That face does block. What about a longer move?"),
                (4, 5, 6): Mistake(
                    "included the four", "One of those still fits. Try moving up, or to the right."
                ),
            },
        ),
        tools=lambda: [play(CENTRE, offer_odds=False)],
        hint="From d4, count the squares to the edge in each direction. Which rolls are too long "
        "for all four?",
        when_right="Neither of those rolls leaves Red a move.",
        solution="From d4 the edge is three squares away to the left and down, and four to the "
        f"right and up. So {listed(blocking_faces(CENTRE))} are too long in every direction.",
    ),
    exercise(
        "centre",
        "The block chance on d4",
        "What is the chance that Red is blocked on d4?",
        Chance(
            block_chance(CENTRE),
            {
                Fraction(1, 6): Mistake(
                    "counted one face",
                    "That counts one face. Is a six the only roll that is too long?",
                ),
                1 - block_chance(CENTRE): Mistake(
                    "gave the complement", "That is the chance that Red can move."
                ),
                Fraction(1, 2): Mistake(
                    "counted three faces",
                    "That would be three faces. Check each face: can Red go up or right with it?",
                ),
                Fraction(1, 36): Mistake(
                    "multiplied for “or”",
                    "There is one roll, not two. It shows this face or that one, so add.",
                ),
            },
        ),
        hint="Divide the number of faces that block by the number of faces.",
        solution=f"{len(blocking_faces(CENTRE))} of the 6 equally likely faces block: "
        f"{out_of(6, block_chance(CENTRE))}.",
    ),
    prediction(
        "map guess",
        "A guess at the riskiest squares",
        "On an empty board, where is a block likeliest?",
        Choice.among("In the corners", "Along the edges", "In the centre"),
        result=_empty_board,
        waits_for=("can move", "centre faces", "centre"),
        unlocks=lambda: [
            "This heat map shows Red's chance of being blocked on each square. Darker is riskier.",
            block_map(RULES),
        ],
    ),
    explanation(
        "why",
        "Why the chance depends on the square",
        "Compare a corner with the centre. Why do their chances differ?",
        model="One legal direction is enough, so what matters is the farthest edge, not the "
        "nearest. From a corner that edge is farther than any roll. From the centre every edge is "
        "too near for the longest rolls.",
    ),
    exercise(
        "tokens",
        "The block chance among tokens",
        "Red is on b2, and Blue has tokens on b5, b8 and e2. What is the chance that Red is "
        "blocked?",
        Chance(
            block_chance(HEMMED_IN),
            {
                Fraction(1, 3): Mistake(
                    "missed a direction",
                    "One token closes one direction. With a six, has Red another?",
                ),
                Fraction(1, 2): Mistake(
                    "counted the tokens", "Count the faces that block, not the tokens."
                ),
                0: Mistake("found no block", "Try a three, and look in all four directions."),
                Fraction(2, 3): Mistake(
                    "could not jump",
                    "Red may pass over tokens. Only the square where it lands matters.",
                ),
            },
        ),
        figure=HEMMED_IN,
        hint="Take the faces one at a time. Does each leave any square to land on?",
        solution="A three leads to b5, to e2 or off the board, so it blocks. A six can't land on "
        f"b8, but h2 is free. The chance is {block_chance(HEMMED_IN)}.",
    ),
    exercise(
        "trap",
        "The trap on a4",
        "Red is on a4. Place four Blue tokens so that Red's chance of a block is 1/2. Click a "
        "square to place a token, and click again to take it back.",
        Squares(len(BEST_TRAP), {"a4": "Red's checker", "h8": "Blue's checker"}, _mark_trap),
        figure=ON_A4,
        hint="You need three faces to block. Count Red's moves for a six, a five and a four.",
        solution=_trap_solution,
    ),
]

_BOTH, _EACH = both_blocked_chance(BOTH_IN_CENTRE), block_chance(BOTH_IN_CENTRE)
_GIVEN = both_blocked_chance(UNEVEN) / block_chance(UNEVEN, 1)
_MARGIN = Fraction(1, 100)
_WAIT = RULES.blocks_to_lose / block_chance(ON_C3)

_NO_TOKENS = "That rule is about tokens, and the empty board has none."
_SAME_MOVES = "That changes when the game ends. Does it change any move?"
_ADDS_MOVES = "One of your choices adds moves. Can an extra move ever block you?"
_ANOTHER = "There is another. Which rules take moves away?"

FURTHER = [
    prediction(
        "both guess",
        "A guess at both being blocked",
        "Red is on d4 and Blue is on e5. What is the chance that the next roll blocks them both?",
        Chance(),
        figure=BOTH_IN_CENTRE,
        result=f"The exact chance is {_BOTH}.",
        waits_for=("both",),
    ),
    exercise(
        "both",
        "The chance that both are blocked",
        "Now count it exactly. With Red on d4 and Blue on e5, what is the chance that one roll "
        "blocks both?",
        Chance(
            _BOTH,
            {
                _EACH * _EACH: Mistake(
                    "assumed independence",
                    "Multiplying would be right if each had a roll of their own. Do they?",
                ),
                _EACH + _EACH: Mistake(
                    "added for “and”",
                    "Adding counts each face twice. Which faces are on both players' lists?",
                ),
            },
        ),
        tools=lambda: [play(BOTH_IN_CENTRE, offer_odds=False)],
        hint="List the faces that block Red, and those that block Blue. Which are on both lists?",
        solution=f"The same faces, {listed(blocking_faces(BOTH_IN_CENTRE))}, block both players, "
        f"and there is only one roll. So the chance is {_BOTH}, not {_EACH} × {_EACH} = "
        f"{_EACH * _EACH}.",
    ),
    exercise(
        "given",
        "Red's chance, given that Blue is blocked",
        "Red is on c3 and Blue is on e5. A friend sees the roll and says, “That one blocks Blue.” "
        "What is the chance that it blocks Red?",
        Chance(
            _GIVEN,
            {
                block_chance(UNEVEN): Mistake(
                    "ignored the news",
                    "That is Red's chance before the news. Which faces are still possible?",
                ),
                1: Mistake(
                    "reversed the condition",
                    "That is Blue's chance given that Red is blocked. Turn it round.",
                ),
                block_chance(UNEVEN) * block_chance(UNEVEN, 1): Mistake(
                    "assumed independence",
                    "Don't multiply: there is one roll. Which faces are still possible?",
                ),
            },
            outcomes=len(blocking_faces(UNEVEN, 1)),
        ),
        figure=UNEVEN,
        hint="Keep only the faces that block Blue. What share of those block Red too?",
        solution=f"Blue is blocked, so the roll was {listed(blocking_faces(UNEVEN, 1), 'or')}. Of "
        f"those, only {listed(blocking_faces(UNEVEN))} blocks Red, so the chance is {_GIVEN}.",
    ),
    exercise(
        "independent",
        "Are the two blocks independent?",
        "With Red on c3 and Blue on e5, are “Red is blocked” and “Blue is blocked” independent?",
        yes_or_no(
            block_chance(UNEVEN) == _GIVEN,
            yes="independent",
            no=r"(not|\w+n'?t) independent|dependent",
        ),
        hint="Compare Red's chance before the news about Blue, and after it.",
        solution=f"The news moved Red's chance from {block_chance(UNEVEN)} to {_GIVEN}, so they "
        "are not independent.",
    ),
    exercise(
        "enough",
        "How many rolls are enough?",
        "By the rule that the margin is 1/√n, how many rolls give a margin of 0.01?",
        Number(
            1 / _MARGIN**2,
            {
                1 / _MARGIN: Mistake("did not square", "That is √n. What is n?"),
                10 / _MARGIN: Mistake(
                    "too few zeros", "Put that into 1/√n. Is the result small enough?"
                ),
            },
        ),
        tools=[
            Experiment(
                "Red is on f6. Press each button in turn. What happens to the width of the "
                "interval each time?",
                numbers_of_rolls(100, 400, 1600),
                lambda rolls, seed: [block_trials(ON_F6, rolls, seed=seed)],
            )
        ],
        hint="You need 1/√n = 0.01. Find √n first.",
        solution=f"√n = {1 / _MARGIN}, so n = {int(1 / _MARGIN**2):,}. Ten times the precision "
        "costs a hundred times the rolls.",
    ),
    exercise(
        "wait",
        "The wait for six blocks",
        f"If Red's chance of a block is {block_chance(ON_C3)} in every round, how many rounds "
        "does Red take to get six marks, on average?",
        Number(
            _WAIT,
            {
                1 / block_chance(ON_C3): Mistake(
                    "waited for one block", "That is the wait for one block. Red needs six."
                ),
                1: Mistake(
                    "gave the blocks",
                    "That is how many blocks to expect in six rounds. You want a number of rounds.",
                ),
                6**6: Mistake("six in a row", "The blocks need not come in a row. Add the waits."),
            },
        ),
        hint="Find the average wait for one block first.",
        solution=f"One block takes {1 / block_chance(ON_C3)} rounds on average, so six take "
        f"{_WAIT}.",
    ),
    prediction(
        "length guess",
        "A guess at a real game's length",
        "Two players move at random in the real game. How many rounds does it typically last?",
        Number(),
        result=_real_games,
        unlocks=_table_of_real_games,
    ),
    explanation(
        "model",
        "Why real games differ from the model",
        "Give two ways in which a real game differs from the model.",
        model=_rising_risk,
    ),
    exercise(
        "empty map",
        "The variant that changes the empty board's map",
        "Only one variant changes Red's chance of a block on the empty board. Which?",
        Choice(
            _variants(
                diagonal="From d4, is any diagonal longer than the longest straight line?",
                crossing=_NO_TOKENS,
                own=_NO_TOKENS,
                thirteen=_SAME_MOVES,
                bounce="",
            ),
            _change_the_empty_map,
        ),
        hint="On the empty board, what is the only thing that can block a checker?",
        solution="Only bounce. On an empty board nothing but the edge can block, and a diagonal "
        "never reaches farther than the longest straight line.",
    ),
    exercise(
        "riskier",
        "The variants that make the mid-game riskier",
        "Which variants make this board riskier? Choose all that do.",
        Choice(
            _variants(
                diagonal=_ADDS_MOVES,
                crossing=_ANOTHER,
                own=_ANOTHER,
                thirteen="One of your choices only changes when the game ends, and not any move.",
                bounce=_ADDS_MOVES,
            ),
            _raise_the_risk,
            takes_several=True,
        ),
        tools=lambda: [play(RULES.position(**MID_GAME))],
        hint="Does each rule add moves, take moves away, or leave them alone?",
        solution="No crossing, and not on own. Both take moves away, so a chance can only rise. "
        "Diagonals and bouncing add moves, so it can only fall. Thirteen leaves the map alone.",
    ),
]
