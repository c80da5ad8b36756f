"""Practice for lesson 1: blocks, frequencies, and two events on one roll."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from fractions import Fraction
from functools import cache, partial
from itertools import product

from tokenplay.diagrams.two_blocks import (
    ALL_THE_FACES,
    ASSUMED_INDEPENDENCE,
    IGNORED_THE_NEWS,
    TwoBlocks,
)
from tokenplay.display.text import listed
from tokenplay.games.blocking.odds import block_chance, blocking_faces
from tokenplay.games.blocking.state import BlockingState
from tokenplay.lessons.blocks.practice_positions import (
    both_at_risk,
    hemmed_in,
    named,
    on_small_boards,
    open_boards,
)
from tokenplay.questions.kinds import Chance, Mistake, Number, yes_or_no
from tokenplay.questions.kinds.numbers import AS_ODDS
from tokenplay.questions.question import QuestionData, Skill, exercise, out_of

COUNTED_ONE_FACE = Mistake(
    "counted one face", "That counts one face. Is there only one roll that leaves Red no move?"
)
CAN_MOVE = Mistake("gave the complement", "That is the probability that Red can move.")
IS_BLOCKED = Mistake(
    "gave the complement", "That is the probability of being blocked. You want the opposite."
)
TWO_RESULTS = Mistake(
    "two results, so a half",
    "There are two events, but they are not equally likely. Count the faces of the die.",
)
COUNTED_THE_TOKENS = Mistake("counted the tokens", "Count the faces that block, not the tokens.")
COULD_NOT_JUMP = Mistake(
    "could not jump", "Red may pass over tokens. Only the square where it lands matters."
)
MISSED_A_DIRECTION = Mistake(
    "missed a direction",
    "One token stops one direction. With that face, can Red go in another direction?",
)
ONLY_THE_EDGE = Mistake(
    "left out the tokens", "That is the probability with no tokens on the board."
)
REVERSED = Mistake(
    "reversed the condition",
    "That is the probability that Blue is blocked, given that Red is blocked. But here you know "
    "that Blue is blocked.",
)
ADDED_FOR_AND = Mistake(
    "added for “and”", "Adding is for “or”. Which faces are on both players' lists?"
)
WAITED_FOR_ONE = Mistake("waited for one block", "That is the wait for one block. Red needs more.")
TRY_EACH_FACE = (
    "Try the faces one at a time. For each face, is there a square that Red can land on?"
)
ON_BOTH_LISTS = "List the faces that block Red, and those that block Blue. Which are on both lists?"


def where(state: BlockingState) -> str:
    die, tokens = state.rules.die, sorted(state.tokens[1])
    if not tokens:
        return f"The die has {die} faces. Red is on {state.checkers[0]}."
    what = "a token" if len(tokens) == 1 else "tokens"
    return f"Red is on {state.checkers[0]}, and Blue has {what} on {listed(tokens)}."


def block_question(state: BlockingState, rule: str = "") -> QuestionData:
    rules, chance, tokens = state.rules, block_chance(state), state.tokens[1]
    bare = rules.position(checkers=state.checkers)
    touched = [face for face in rules.faces(state) if tokens & set(bare.roll(face).moves())]
    mistakes = {
        Fraction(1, rules.die): COUNTED_ONE_FACE,
        1 - chance: CAN_MOVE,
    }
    if tokens:
        mistakes |= {
            block_chance(state.with_rules(rules.replace(cross_opponent=False))): COULD_NOT_JUMP,
            Fraction(len(tokens), rules.die): COUNTED_THE_TOKENS,
            block_chance(bare): ONLY_THE_EDGE,
            Fraction(len({*touched, *blocking_faces(bare)}), rules.die): MISSED_A_DIRECTION,
        }
    return exercise(
        named(state),
        "The probability of a block",
        f"{rule} {where(state)} What is the probability that Red is blocked?".strip(),
        Chance(chance, mistakes, outcomes=rules.die),
        figure=state,
        hint=TRY_EACH_FACE,
        suits_a_quiz=rules.die == 6 and not (tokens and chance == block_chance(bare)),
        solution=lambda: (
            f"{_face_by_face(state)} So the probability is {out_of(rules.die, chance)}."
        ),
    )


def _face_by_face(state: BlockingState) -> str:
    blocking = blocking_faces(state)
    free = [face for face in state.rules.faces(state) if face not in blocking]
    moves = listed(f"a {face} reaches {state.roll(face).moves()[0]}" for face in free)
    no_move = f"Red has no move with {listed(blocking, 'or')}."
    return f"{no_move} But {moves}." if free else no_move


def _move_question(state: BlockingState) -> QuestionData:
    die, blocked, faces = state.rules.die, block_chance(state), blocking_faces(state)
    mistakes = {
        Fraction(1, 2): TWO_RESULTS,
        blocked: IS_BLOCKED,
    }
    return exercise(
        named(state),
        "The probability of moving",
        f"{where(state)} What is the probability that Red can move?",
        Chance(1 - blocked, mistakes, outcomes=die),
        figure=state,
        suits_a_quiz=die == 6,
        hint="Count the faces that give Red a move, and divide by the total number of faces.",
        solution=f"Red is blocked only by {listed(faces, 'or')}, which is {len(faces)} of the "
        f"{die} faces. The probability of the complement is 1 − {len(faces)}/{die} = "
        f"{out_of(die, 1 - blocked)}.",
    )


def frequency_question(hits: int, rolls: int) -> QuestionData:
    share = Fraction(hits, rolls)
    mistakes = {
        Fraction(hits, rolls - hits): AS_ODDS,
        1 - share: Mistake("gave the complement", "That is for the rolls that did not block."),
    }
    return exercise(
        f"{hits} of {rolls}",
        "A relative frequency",
        f"Ana rolls a die {rolls} times in one position. She is blocked on {hits} rolls, and can "
        f"move on the other {rolls - hits}. What is the relative frequency of a block?",
        Chance(share, mistakes, outcomes=rolls),
        hint="Divide the number of blocks by the number of rolls.",
        solution=f"{hits} blocks in {rolls} rolls is {out_of(rolls, share)}, or "
        f"{float(share):.0%}. It is an estimate of the probability, and more rolls would give a "
        "better one.",
    )


def expected_question(faces: int, rolls: int) -> QuestionData:
    chance = Fraction(faces, 6)
    mistakes = {
        rolls / chance: Mistake(
            "divided by the chance", "Multiply by the probability. Don't divide."
        ),
        rolls * (1 - chance): Mistake("gave the complement", "That is how often Red can move."),
    }
    return exercise(
        f"{faces} faces, {rolls} rolls",
        "An expected frequency",
        f"In one position, the probability that Red is blocked is {chance}. Red rolls {rolls} "
        "times. What is the expected frequency of blocks?",
        Number(rolls * chance, mistakes),
        hint=f"You need {chance} of {rolls}. Divide by the bottom number, and multiply by the top.",
        solution=f"{chance} × {rolls} = {rolls * chance}. A real count will usually be near that "
        "number, but not equal to it.",
    )


def _wait_question(faces: int, marks: int) -> QuestionData:
    chance = Fraction(faces, 6)
    gave_blocks = Mistake(
        "gave the blocks", "You want a number of rounds, so divide by the probability."
    )
    return exercise(
        f"{faces} faces, {marks} marks",
        "An average wait",
        f"In every round, the probability of a block for Red is {chance}. How many rounds does Red "
        f"take to get {marks} marks, on average?",
        Number(marks / chance, {1 / chance: WAITED_FOR_ONE, marks * chance: gave_blocks}),
        hint="Find the average wait for one block first.",
        solution=f"One block takes 1 ÷ {chance} = {1 / chance} rounds on average, so {marks} take "
        f"{marks / chance}.",
    )


def _both_question(pair: TwoBlocks) -> QuestionData:
    red, blue, both = pair.chance(red=True), pair.chance(blue=True), pair.chance(True, True)
    return exercise(
        "",
        "The probability that both are blocked",
        "What is the probability that one roll blocks both?",
        Chance(both, {red + blue: ADDED_FOR_AND, red * blue: ASSUMED_INDEPENDENCE}),
        hint=ON_BOTH_LISTS,
        solution=f"{pair.lists()} Count the faces that are on both lists. The probability is "
        f"{out_of(6, both)}.",
    )


def _given_question(pair: TwoBlocks) -> QuestionData:
    red, blue, both = pair.chance(red=True), pair.chance(blue=True), pair.chance(True, True)
    mistakes = {red * blue: ASSUMED_INDEPENDENCE, both: ALL_THE_FACES, both / red: REVERSED}
    return exercise(
        "",
        "The probability that Red is blocked, given that Blue is",
        "A roll blocks Blue. What is the probability that it blocks Red?",
        Chance(both / blue, mistakes | {red: IGNORED_THE_NEWS}, outcomes=len(pair.blue)),
        hint="Keep only the faces that block Blue. What fraction of those block Red too?",
        solution=f"{pair.lists()} Keep Blue's faces, and count those that block Red too: "
        f"{out_of(len(pair.blue), both / blue)}.",
    )


def independent_question(pair: TwoBlocks) -> QuestionData:
    red, blue, both = pair.chance(red=True), pair.chance(blue=True), pair.chance(True, True)
    verdict = (
        "the same, so the events are"
        if pair.are_independent
        else "different, so the events are not"
    )
    return exercise(
        "",
        "Are the two blocks independent?",
        "Are the events “Red is blocked” and “Blue is blocked” independent?",
        yes_or_no(
            pair.are_independent, yes="independent", no=r"(not|\w+n'?t) independent|dependent"
        ),
        hint="Multiply P(Red is blocked) by P(Blue is blocked). Is that the probability that both "
        "are blocked?",
        solution=f"{pair.lists()} Multiplying gives {red} × {blue} = {red * blue}, and counting "
        f"gives {both} for both. Those are {verdict} independent.",
    )


@cache
def _pairs() -> list[TwoBlocks]:
    """Positions to ask about. In half of them, the two blocks are independent."""
    pairs = [pair for pair in map(TwoBlocks, both_at_risk()) if pair.red and pair.blue]
    alike = [each for each in pairs if each.are_independent][:12]
    return alike + [p for p in pairs if p.count(True, True) and not p.are_independent][: len(alike)]


def _about_pairs(
    ask: Callable[[TwoBlocks], QuestionData], with_small_boards: bool = False
) -> Iterator[QuestionData]:
    """The question for each position, with a first sentence that says where the pieces are."""
    small = map(TwoBlocks, on_small_boards()) if with_small_boards else []
    for pair in [*_pairs(), *small]:
        question = ask(pair)
        prompt = f"{where(pair.state)} Blue is on {pair.state.checkers[1]}. {question.prompt}"
        yield replace(question, key=named(pair.state), figure=pair.state, prompt=prompt)


COMPLEMENT = Skill(
    "complement",
    "The complement",
    lambda: map(_move_question, open_boards()),
    in_the_lessons=("d4/h8",),
)
EDGE = Skill(
    "edge",
    "Blocked by the edge",
    lambda: map(block_question, open_boards()),
    in_the_lessons=("d4/h8",),
)
TOKENS = Skill("tokens", "Blocked by tokens", lambda: map(block_question, hemmed_in()))
FREQUENCY = Skill(
    "frequency",
    "Relative frequency",
    lambda: (frequency_question(*each) for each in product((3, 4, 6, 7, 9), (20, 25, 50, 100))),
    in_the_lessons=("3 of 20",),
)
EXPECTED = Skill(
    "expected",
    "Expected frequency",
    lambda: (expected_question(*each) for each in product((1, 2, 4, 5), (30, 60, 90, 300, 480))),
)
WAIT = Skill(
    "wait",
    "Average waits",
    lambda: (_wait_question(*each) for each in product((1, 2, 3, 4), (2, 4, 8, 10))),
)
BOTH = Skill("both", "Both blocked", partial(_about_pairs, _both_question, with_small_boards=True))
TABLE = Skill("table", "Two-way tables", partial(_about_pairs, TwoBlocks.table))
GIVEN = Skill(
    "given",
    "Conditional probability",
    partial(_about_pairs, _given_question, with_small_boards=True),
)
TREE = Skill("tree", "Tree diagrams", partial(_about_pairs, TwoBlocks.tree))
INDEPENDENCE = Skill("independence", "Independence", partial(_about_pairs, independent_question))
