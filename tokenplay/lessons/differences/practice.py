"""Practice for lesson 2: counting in the grid, the addition rule, means and decisions."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from itertools import product
from typing import Any

from tokenplay.diagrams.counts import two_circles
from tokenplay.diagrams.decision import Decision
from tokenplay.diagrams.grid import grid_of
from tokenplay.diagrams.venn import Sorting
from tokenplay.display.text import listed
from tokenplay.games import Collectors
from tokenplay.games.collectors.odds import (
    difference_distribution,
    offers,
    reach_chance,
    sum_distribution,
)
from tokenplay.questions.kinds import Chance, Count, Mistake, Number, yes_or_no
from tokenplay.questions.kinds.on_pictures import ONE_ORDER
from tokenplay.questions.question import QuestionData, Skill, exercise, out_of

DICE = tuple(Collectors(die=faces) for faces in (6, 4, 8))

DOUBLE_TWICE = Mistake(
    "counted the double twice",
    "The row and the column for that face share one cell. Have you counted the double twice?",
)
OVERLAP = Mistake(
    "added groups that overlap",
    "That is the groups added up. Is any cell in two of them? It must count only once.",
)
ONLY_THE_DICE = Mistake(
    "only the dice",
    "That counts only the moves by one die. The sum and the difference are moves too.",
)
NO_DIFFERENCE = Mistake(
    "left out the difference", "That counts the dice and the sum. What about the difference?"
)
NO_SUM = Mistake("left out the sum", "That counts the dice and the difference. What about the sum?")
NOT_DIVIDED = Mistake("did not divide", "Now divide by the number of outcomes.")
NOT_WEIGHTED = Mistake(
    "six equal differences",
    "The differences are not equally likely. Multiply each one by its number of outcomes.",
)
GAVE_FORWARD = Mistake(
    "gave the move forward",
    "That is how far Red goes forward. The distance back is another number from the roll.",
)
BY_ONE_DIE = Mistake("moved by one die", "That is for moving by one die. Is there another way?")


def unordered(rules: Collectors) -> Mistake:
    """The mistake of ignoring the order of the dice."""
    rolls, outcomes = len(rules.start().rolls()), rules.die**2
    return Mistake(
        "counted 21 rolls",
        f"That comes from a list of {rolls} rolls, which ignores the order of the dice. Those "
        f"rolls are not equally likely, so use the {outcomes} cells of the grid.",
    )


def of_unordered(rules: Collectors, distance: int) -> Fraction:
    """What a student gets by treating the entries of `rolls()` as equally likely."""
    fits = {(a, b): distance in offered for a, b, offered in offers(rules) if a <= b}
    return Fraction(sum(fits.values()), len(fits))


def _counting(
    rules: Collectors,
    key: str,
    prompt: str,
    right: Fraction,
    mistakes: dict[Fraction, Mistake],
    title: str,
    suits_a_quiz: bool = True,
    **rest: Any,
) -> QuestionData:
    """A question that is answered by counting cells in the grid of two dice."""
    if rules.die != 6:
        prompt = f"Each die has {rules.die} faces. {prompt}"
    return exercise(
        f"{key}, {rules.die} faces",
        title,
        prompt,
        Chance(right, mistakes, outcomes=rules.die**2),
        figure=grid_of(rules),
        suits_a_quiz=suits_a_quiz and rules.die == 6,
        **rest,
    )


def _pairs() -> Iterator[QuestionData]:
    for rules, roll in product(DICE, ((1, 4), (2, 2), (2, 3), (4, 4))):
        rolls, cells, (a, b) = rules.start().rolls(), rules.die**2, roll
        words, fills = (
            (f"two {a}s", f"only {a},{a}")
            if a == b
            else (f"one {a} and one {b}", f"{a},{b} and {b},{a}")
        )
        slip = {Fraction(2, cells): DOUBLE_TWICE} if a == b else {Fraction(1, cells): ONE_ORDER}
        yield _counting(
            rules,
            f"{a} and {b}",
            f"You roll two dice. What is the probability of {words}?",
            rolls[roll],
            slip | {Fraction(1, len(rolls)): unordered(rules)},
            title="The probability of a roll",
            hint="Mark the cells that show this roll, and divide by the total number of cells.",
            solution=f"It fills {fills}, so its probability is {out_of(cells, rolls[roll])}.",
        )


def _differences() -> Iterator[QuestionData]:
    for rules in DICE:
        die, rolls = rules.die, len(rules.start().rolls())
        for gap, chance in difference_distribution(rules).items():
            equal = Mistake("six equal differences", "The differences are not equally likely.")
            mistakes = {Fraction(1, die): equal, Fraction(die - gap, rolls): unordered(rules)}
            yield _counting(
                rules,
                str(gap),
                "You roll two dice. What is the probability that their difference is exactly "
                f"{gap}?",
                chance,
                mistakes | ({chance / 2: ONE_ORDER} if gap else {2 * chance: DOUBLE_TWICE}),
                suits_a_quiz=gap > 0,  # 0 has only one order
                title="The probability of a difference",
                hint=f"Mark the cells with a difference of {gap}.",
                solution=f"{chance * die**2} cells have that difference: {out_of(die**2, chance)}.",
            )


def _reaches() -> Iterator[QuestionData]:
    for rules in DICE:
        for far in range(1, rules.die + 3):
            cells, chance = rules.die**2, reach_chance(rules, far)
            regions = [region for _, region in Sorting(rules, far).cells]
            die, difference, total = (sum(n in region for region in regions) for n in range(3))
            added = die + difference + total
            counts = {added + 1: DOUBLE_TWICE, die + difference: NO_SUM, die + total: NO_DIFFERENCE}
            counts = counts | {die: ONLY_THE_DICE, added: OVERLAP} if die else {}
            twice = added - chance * cells
            overlap = (
                f"{twice} are counted twice, so the probability is"
                if twice
                else "No outcome is in two groups, so the probability is"
            )
            yield _counting(
                rules,
                str(far),
                "You may move by either die, the sum or the difference. What is the probability "
                f"that a roll lets you move exactly {far}?",
                chance,
                {chance / 2: ONE_ORDER, of_unordered(rules, far): unordered(rules)}
                | {Fraction(count, cells): mistake for count, mistake in counts.items()},
                suits_a_quiz=bool(twice),
                title="The probability of reaching a token",
                hint=f"Mark three kinds of cell: {far} on a die, as the sum, and as the "
                "difference.",
                solution=f"Count the outcomes: {die} with it on a die, {total} with that sum, and "
                f"{difference} with that difference. {overlap} {out_of(cells, chance)}.",
            )


def _in_both(outcomes: int) -> str:
    subject = {0: "No outcome is", 1: "1 outcome is"}.get(outcomes, f"{outcomes} outcomes are")
    return f"{subject} in both events"


def addition_question(rules: Collectors, face: int, total: int) -> QuestionData:
    cells = rules.die**2
    shows = {(a, b) for a, b, _ in offers(rules) if face in (a, b)}
    adds = {(a, b) for a, b, _ in offers(rules) if a + b == total}
    first, second, both = len(shows), len(adds), len(shows & adds)
    counts = {
        both: Mistake(
            "gave “and” for “or”",
            "That is the probability of both events. “Or” needs only one of them.",
        ),
        first + second - 2 * both: Mistake(
            "left out the overlap",
            "“Or” includes the outcomes that are in both events. Subtract them only once.",
        ),
        first + second + both: Mistake(
            "added the overlap", "Subtract the outcomes that are in both events. Don't add them."
        ),
        first + second: OVERLAP,
    }
    chance = Fraction(len(shows | adds), cells)
    verdict = "are not" if both else "are"
    return _counting(
        rules,
        f"die {face} or sum {total}",
        f"Of the {cells} outcomes, {first} show {face} on a die, and {second} have a sum of "
        f"{total}. What is the probability that a roll shows {face} on a die or has a sum of "
        f"{total}?",
        chance,
        {Fraction(count, cells): mistake for count, mistake in counts.items() if count},
        title="The addition rule",
        hint="How many outcomes are in both events? Add the two counts, and subtract those "
        "outcomes once.",
        solution=f"{_in_both(both)}, so they {verdict} mutually exclusive. The count is {first} + "
        f"{second} − {both} = {chance * cells}, and the probability is {out_of(cells, chance)}.",
    )


def venn_question(face: int, total: int) -> QuestionData:
    kinds: list[object] = [(face in (a, b), a + b == total) for a, b, _ in offers(DICE[0])]
    both, only_first, only_second, neither = (
        kinds.count(each) for each in product((True, False), repeat=2)
    )
    shared = Mistake(
        "put the overlap in twice",
        "Outcomes that are in both events go only where the circles cross.",
    )
    names = f"Shows {face}", f"Sum of {total}"
    counts = {
        f"{names[0]} only": Count(only_first, {only_first + both: shared}, most=36),
        "Both": Count(both, most=36),
        f"{names[1]} only": Count(only_second, {only_second + both: shared}, most=36),
        "Neither": Count(neither, most=36),
    }
    return exercise(
        f"die {face}, sum {total}",
        "A Venn diagram",
        f"Complete the Venn diagram for two dice. One circle is for the outcomes that show {face} "
        f"on a die. The other is for those with a sum of {total}. Write how many of the 36 "
        "outcomes belong in each box.",
        two_circles(names, counts, "Mark its cells in the grid, and count them."),
        figure=grid_of(DICE[0]),
        hint="Start in the middle, with the outcomes that are in both events. The four boxes add "
        "up to 36.",
        solution=f"{_in_both(both)}. Of the {only_first + both} that show {face}, that "
        f"leaves {only_first}. Of the {only_second + both} with a sum of {total}, it leaves "
        f"{only_second}. The other {neither} are outside both circles.",
    )


def exclusive_question(total: int, gap: int) -> QuestionData:
    both = [f"{a},{b}" for a, b, _ in offers(DICE[0]) if (a + b, abs(a - b)) == (total, gap)]
    gaps = listed(sorted({abs(a - b) for a, b, _ in offers(DICE[0]) if a + b == total}), "or")
    reason = (
        f"The outcome {both[0]} is in both events, so they are not"
        if both
        else f"With a sum of {total}, the difference is {gaps}. No outcome is in both events, so "
        "they are"
    )
    return exercise(
        f"sum {total}, difference {gap}",
        "Mutually exclusive, or not?",
        f"You roll two dice. Are the events “the sum is {total}” and “the difference is {gap}” "
        "mutually exclusive?",
        yes_or_no(not both),
        figure=grid_of(DICE[0]),
        hint=f"Mark the cells with a sum of {total}. Does any of them have a difference of {gap}?",
        solution=f"{reason} mutually exclusive.",
    )


def _means() -> Iterator[QuestionData]:
    kinds = {"sum": sum_distribution, "difference": difference_distribution}
    for faces, name in product((2, 3, 4, 5), kinds):
        rules, cells = Collectors(die=faces), faces**2
        chances = kinds[name](rules)
        mean, plain = chances.mean, Fraction(sum(chances), len(chances))
        terms = " + ".join(f"{value}×{chance * cells}" for value, chance in chances.items())
        yield exercise(
            f"{name}, {faces} faces",
            f"The mean of the {name}",
            f"Each die has {faces} faces. What is the mean of the {name} of the two dice?",
            Number(
                mean, {plain: NOT_WEIGHTED, mean * cells: NOT_DIVIDED}, "a fraction or a decimal"
            ),
            figure=grid_of(rules),
            hint=f"Multiply each {name} by its number of outcomes, add, and divide by {cells}.",
            solution=f"{terms} = {mean * cells}, so the mean is {out_of(cells, mean)}.",
        )


def _send_backs() -> Iterator[QuestionData]:
    for gap, roll in ((1, (1, 2)), (3, (3, 6)), (2, (3, 5)), (5, (1, 4)), (4, (4, 6)), (1, (5, 6))):
        state = Collectors().position(pawns=(16 - gap, 16))
        backs = {str(m): m.back for m in state.roll(roll).moves() if m.forward == gap}
        ways = " ".join(
            f"The move “{name}” sends Blue back {back}." for name, back in backs.items()
        )
        yield exercise(
            f"{gap} behind, {roll[0]} and {roll[1]}",
            "The farthest send-back",
            f"Red is {gap} behind Blue, and rolls {roll[0]} and {roll[1]}. What is the farthest "
            "that Red can send Blue back? If Red moves by one die, Blue goes back by the other "
            "die. If Red moves by the sum, Blue goes back by the difference. If Red moves by the "
            "difference, Blue goes back by the sum.",
            Number(max(backs.values()), {min(backs.values()): BY_ONE_DIE, gap: GAVE_FORWARD}),
            hint="Find each move that lands on Blue, and how far it sends Blue.",
            solution=f"{ways} So the farthest is {max(backs.values())}.",
        )


def attack(blue: int, back: int, held: tuple[int, int] = (0, 1)) -> Decision:
    """Red has just landed on Blue, by a die of 1."""
    rules = Collectors()
    ahead = [dot for dot in rules.dots if dot > blue]
    dots = [*ahead[:1], *(dot for dot in ahead[1:] if dot > blue + 12)]  # only one is within reach
    state = rules.position(pawns=(blue - 1, blue), held=held, dots=dots)
    return Decision(state.roll((1, back)).play("die 1"))


def _decisions() -> Iterator[QuestionData]:
    for blue, back in product((14, 16, 21, 28), (2, 4, 6)):
        yield replace(attack(blue, back).question(), key=f"on {blue}, back {back}", unlocks=())


ROLLS = Skill("roll", "One roll", _pairs)
DIFFERENCES = Skill("difference", "Differences", _differences, in_the_lessons=("1, 6 faces",))
REACH = Skill(
    "reach",
    "Reaching a token",
    _reaches,
    in_the_lessons=("3, 6 faces", "4, 6 faces", "5, 6 faces", "7, 6 faces"),
)
ADDITION = Skill(
    "addition",
    "The addition rule",
    lambda: (addition_question(DICE[0], *each) for each in product((1, 2, 4, 6), (4, 5, 7, 9))),
)
VENN = Skill(
    "venn",
    "Venn diagrams",
    lambda: (venn_question(*each) for each in product((1, 3, 6), (5, 7, 10))),
)
EXCLUSIVE = Skill(
    "exclusive",
    "Mutually exclusive events",
    lambda: (exclusive_question(*each) for each in product((4, 5, 8, 9), (1, 2, 4))),
)
MEANS = Skill("mean", "Means", _means)
SEND_BACK = Skill("send back", "Sending back", _send_backs)
DECISIONS = Skill("decision", "Expected value", _decisions)
