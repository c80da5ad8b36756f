"""The questions of lesson 3. Every figure in a solution comes from the engine."""

from collections.abc import Callable
from fractions import Fraction
from math import isqrt

from tokenplay.analysis.comparison import Comparison
from tokenplay.analysis.estimates import Estimate
from tokenplay.analysis.measures import GROUPS, share_of_wins
from tokenplay.analysis.results import TYPICAL_GAME, per_game
from tokenplay.display.progress import Work
from tokenplay.display.text import listed
from tokenplay.games.blocking.odds import block_chance
from tokenplay.games.blocking.rules import Blocking
from tokenplay.games.collectors.editing import PRESETS
from tokenplay.games.collectors.rules import Collectors
from tokenplay.lessons.code_kinds import Code, Design
from tokenplay.lessons.design_checks import LAKE, mark_bot, mark_brief, mark_lake
from tokenplay.lessons.experiments import Experiment, Playtest, games_of
from tokenplay.lessons.kinds import Chance, Choice, Mistake, Number, Option, yes_or_no
from tokenplay.lessons.notes import Table
from tokenplay.lessons.question import Things, exercise, explanation, prediction
from tokenplay.widgets.board import play
from tokenplay.widgets.lab import rules_lab

STANDARD, DIAGONAL, BOUNCE = Blocking(), Blocking(diagonal=True), Blocking(bounce=True)
LAPS, PENALTIES = Collectors(ending="one_holds_all"), Collectors(**PRESETS["CalaveraX's penalties"])
NO_CROSSING = Blocking(cross_opponent=False)
MEETS_THE_BRIEF = Blocking(diagonal=True, blocks_to_lose=2)
DIAGONAL_CENTRE = DIAGONAL.position(checkers=("d4", "a8"))

DIAGONALS = Playtest({"standard": STANDARD, "diagonal": DIAGONAL}, GROUPS)
CROSSING = Playtest({"standard": STANDARD, "no crossing": NO_CROSSING}, ["fairness", "length"])
PUBLISHED = Playtest(
    {
        "standard": STANDARD,
        "diagonal": DIAGONAL,
        "no crossing": NO_CROSSING,
        "not on own": Blocking(land_on_own=False),
        "13 blocks": Blocking(blocks_to_lose=13),
        "bounce": BOUNCE,
    }
)
BOUNCING = Playtest({"standard": STANDARD, "bounce": BOUNCE})
TOGETHER = Playtest({"standard": STANDARD, "both": BOUNCE.replace(land_on_own=False)})
PENALTY = Playtest({"standard": Collectors(), "penalties": PENALTIES}, ["length", "events"])
AT_RANDOM = Playtest({"laps": LAPS, "bounce": BOUNCE})
WITH_CARE = Playtest({"laps": LAPS, "bounce": BOUNCE}, bots="careful", games=30)


def _measure(test: Playtest, name: str = TYPICAL_GAME) -> Work[list[Estimate]]:
    found: Comparison = yield from test.run()
    return [measures[name] for measures in found.values()]


def _rounds(test: Playtest, sentence: str) -> Callable[[], Work[str]]:
    """The sentence, with each variant's typical length filled in."""

    def filled_in() -> Work[str]:
        lengths = yield from _measure(test)
        return sentence.format(*(length.words() for length in lengths))

    return filled_in


def _green_paint(games: int, seed: int) -> Work[Things]:
    plain = yield from games_of(STANDARD, games=games, seed=2 * seed + 1)
    green = yield from games_of(STANDARD, games=games, seed=2 * seed + 2)
    rows = [["Plain", *map(str, plain.wins)], ["Green", *map(str, green.wins)]]
    return [Table(["Board", "Red's wins", "Blue's wins"], rows)]


def _crossing_figures() -> Work[Things]:
    """With no arrows, since the next question is which gap deserves one."""
    found = yield from CROSSING.run()
    rows = [
        [name, *(f"{each[name].words()} ({each[name].range_words()})" for each in found.values())]
        for name in (share_of_wins(0), TYPICAL_GAME)
    ]
    return [Table(["Measure", *found], rows), "In brackets: 95% intervals."]


def _crossing_in_words() -> Work[str]:
    shares = yield from _measure(CROSSING, share_of_wins(0))
    lengths = yield from _measure(CROSSING)
    return (
        "Red has {} of the wins with crossing, and {} without. A typical game lasts {} rounds with "
        "crossing, and {} without.".format(*(each.words() for each in shares + lengths))
    )


def _real_differences() -> Work[list[str]]:
    found = (yield from CROSSING.run()).differences("no crossing")
    measures = {"fairness": share_of_wins(0), "length": TYPICAL_GAME}
    return [group for group, name in measures.items() if name in found]


def _what_is_real() -> Work[str]:
    real = yield from _real_differences()
    return (
        f"Only {listed(real)}: its intervals are far apart. The gap in fairness is no more than "
        "luck often gives. That doesn't prove the two are equally fair, only that these games "
        "can't tell."
    )


def _longest() -> Work[str]:
    found = yield from PUBLISHED.run()
    longest = max(found, key=lambda name: found[name][TYPICAL_GAME].value)
    return f"The longest games come from {longest}."


def _times_as_long() -> Work[int]:
    standard, bounce = yield from _measure(BOUNCING)
    return round(bounce.value / standard.value)


def _times_more() -> Work[dict[int, Mistake]]:
    hint = "That would be how many times more. We want how many times as long."
    return {(yield from _times_as_long()) - 1: Mistake("gave the increase", hint)}


def _why_bounce_drags() -> Work[str]:
    times = yield from _times_as_long()
    return (
        f"With bounce a typical game is roughly {times} times as long, because the edge no longer "
        "blocks anyone."
    )


def _left_behind() -> Work[str]:
    without, with_them = yield from _measure(PENALTY, per_game("tokens left behind"))
    return (
        f"Random players leave {without.value:.1f} tokens on our board, and {with_them.value:.1f} "
        "with these penalties."
    )


def _rescued() -> Work[list[str]]:
    before, after = (yield from AT_RANDOM.run()), (yield from WITH_CARE.run())
    return [n for n in before if after[n][TYPICAL_GAME].value < before[n][TYPICAL_GAME].value]


CORE = [
    explanation(
        "good game",
        "What makes a game good",
        "Name one thing that makes a game good. What could you count to measure it?",
        model="There is no one answer. A good one pairs a quality with something that can be "
        "counted, such as “tense” with how often the lead changes.",
    ),
    prediction(
        "diagonal guess",
        "A guess at what diagonal moves do",
        "Allow diagonal moves too. What will happen to the length of a game?",
        Choice.among("Shorter", "About the same", "Longer"),
        result=_rounds(
            DIAGONALS, "A typical game lasts {} rounds without diagonals, and {} with them."
        ),
        waits_for=("diagonal centre",),
        unlocks=DIAGONALS.shown(
            "These measures are of whole games. The brackets show how uncertain each number is. "
            "Look for the arrows, ▲ and ▼: which measures really moved?"
        ),
    ),
    exercise(
        "diagonal centre",
        "The block chance on d4, with diagonals",
        "With diagonal moves, what is the chance that Red is blocked on d4?",
        Chance(
            block_chance(DIAGONAL_CENTRE),
            {
                0: Mistake(
                    "found no block",
                    "More directions help only if one of them is long enough. Count along the "
                    "longest diagonal.",
                ),
                Fraction(1, 6): Mistake(
                    "counted one face", "A six is too long. Does a five fit along any diagonal?"
                ),
            },
        ),
        tools=lambda: [play(DIAGONAL_CENTRE, offer_odds=False)],
        hint="Which faces are too long in all eight directions?",
        solution="The longest diagonal from d4 is no longer than the longest straight line, so "
        f"the chance is still {block_chance(DIAGONAL_CENTRE)}.",
    ),
    exercise(
        "twins",
        "Did the paint change the fairness?",
        "Did the green paint change how fair the game is?",
        yes_or_no(False),
        tools=[
            Experiment(
                "Here are her results. Press the button to see how they might have gone on "
                "another day.",
                {"Play 50 games on each board": 50},
                _green_paint,
            )
        ],
        hint="Can paint change who wins? What else could have made the numbers differ?",
        solution="The rules are identical, so the gap can only be noise: the luck of those "
        "particular games.",
    ),
    exercise(
        "margin",
        "The margin from 400 games",
        "By the rule that the margin is 1/√n, what is the margin after 400 games?",
        Number(
            Fraction(1, isqrt(400)),
            {
                Fraction(1, 400): Mistake("no square root", "Don't forget the square root."),
                isqrt(400): Mistake("gave the root", "That is √n. Now divide 1 by it."),
                100 // isqrt(400): Mistake(
                    "no percent sign", "If you meant a percentage, add the % sign."
                ),
            },
            example="like 3/8, 0.375 or 37.5%",
        ),
        hint="Take the square root of the number of games, and then divide 1 by it.",
        solution=f"1/√400 = 1/{isqrt(400)}, so a share could be {100 // isqrt(400)} percentage "
        "points out, either way.",
    ),
    prediction(
        "crossing guess",
        "A guess at what no crossing does",
        "Now you may not pass over your opponent's tokens. What will that change?",
        Choice.among("How fair the game is", "How long it is", "Both", "Neither"),
        result=_crossing_in_words,
        unlocks=_crossing_figures,
    ),
    exercise(
        "real",
        "The difference that is real",
        "Look at the table that your prediction brings up. What has changed by more than noise? "
        "Choose all that have.",
        Choice(
            {
                "fairness": Option(
                    "Fairness",
                    "fair(ness)?",
                    "Compare the gap in Red's share with the width of its intervals.",
                ),
                "length": Option("Length", "lengths?"),
            },
            _real_differences,
            takes_several=True,
        ),
        hint="Look for a row where the intervals are far apart.",
        solution=_what_is_real,
        is_slow=True,
    ),
    exercise(
        "brief",
        "The design brief",
        "Does your design meet the brief? Set it up in the lab above, and press Check.",
        Design(mark_brief),
        tools=lambda: [rules_lab(STANDARD)],
        hint="Change one rule at a time. Which rule ends a game sooner? Which adds moves?",
        solution=lambda: (
            f"One answer is tp.{MEETS_THE_BRIEF!r}. Fewer marks shorten the game, and diagonals "
            f"add choices.{mark_brief(MEETS_THE_BRIEF).words}"
        ),
        is_slow=True,
    ),
    explanation(
        "verdict",
        "What the measures missed",
        "Was your game fun? Say one thing that the measures got right, and one that they missed.",
        model="A good answer names one thing that the measures got right, and one that they could "
        "not see, such as whether a choice felt interesting or a loss felt deserved.",
    ),
]

FURTHER = [
    prediction(
        "longest guess",
        "A guess at the longest variant",
        "Which of the five variants makes the longest games?",
        Choice.among("Diagonal", "No crossing", "Not on own", "13 blocks", "Bounce"),
        result=_longest,
        waits_for=("real",),
        unlocks=PUBLISHED.shown(),
    ),
    exercise(
        "bounce",
        "Bounce beside the standard game",
        "Use the table that your prediction brings up. How many times as long as the standard "
        "game is a typical game with bounce? Round to a whole number.",
        Number(_times_as_long, _times_more, example="a whole number"),
        hint="Divide one typical game by the other, and round to a whole number.",
        solution=_why_bounce_drags,
        is_slow=True,
    ),
    prediction(
        "together guess",
        "A guess at two rules together",
        "With both “bounce” and “not on own”, how many rounds will a typical game last?",
        Number(),
        result=_rounds(
            TOGETHER, "A typical standard game lasts {} rounds. With both changes it lasts {}."
        ),
        unlocks=TOGETHER.shown(),
    ),
    explanation(
        "together",
        "Why the two rules interact",
        "Compare the effect of both rules together with the effect of each alone. How do you "
        "explain it?",
        model="With bounce, players can shuttle among their own tokens for a very long time. "
        "Forbid landing there and every move uses up a square, so the board fills quickly, bounce "
        "or no bounce.",
    ),
    prediction(
        "penalty guess",
        "A guess at what penalties do",
        "With these three penalty spaces, how many tokens will be left behind?",
        Choice.among("Far fewer", "A few fewer", "More"),
        figure=PENALTIES.start(),
        result=_left_behind,
        unlocks=PENALTY.shown(),
    ),
    prediction(
        "careful guess",
        "A guess at what careful players change",
        "People don't move at random. A careful bot looks one move ahead. What will careful "
        "players do to the length of these two games?",
        Choice.among("Both shorter", "Both longer", "One shorter and one longer"),
        tools=AT_RANDOM.shown(),
        result=_rounds(
            WITH_CARE, "Careful players typically take {} rounds with laps, and {} with bounce."
        ),
        unlocks=WITH_CARE.shown(),
    ),
    exercise(
        "misleading",
        "Random players beside careful ones",
        "Which variant, if either, is much quicker with careful players?",
        Choice(
            {
                "laps": Option("Laps", "laps?"),
                "bounce": Option("Bounce", "bounc(e|es|ing)"),
                "both": Option("Both"),
                "none": Option("Neither"),
            },
            _rescued,
        ),
        hint="Compare each variant's typical game in the two tables.",
        solution="Laps get much quicker, because careful players steal on purpose. Bounce gets "
        "even slower, because they dodge blocks on purpose. Test a variant with the players it is "
        "meant for.",
        is_slow=True,
    ),
    exercise(
        "lake",
        "Your own rule",
        "Write a rule that floods the four squares in the middle of the board, so that nobody may "
        "land there.",
        Code(mark_lake),
        hint='List the squares between the square brackets, like ["a1", "b2"].',
        solution=f"The lake is {sorted(LAKE)}. The last line keeps all of the usual rules as well.",
        is_slow=True,
    ),
    exercise(
        "bot",
        "Your own bot",
        "Write a bot for Collector's Edition that takes a token whenever it can.",
        Code(mark_bot),
        hint="Replace the empty list with the spaces that still have a token.",
        solution="The test is: if here + move.forward in state.dots. The first move that lands on "
        "a token is played, and if there is none the bot sprints.",
        is_slow=True,
    ),
]
