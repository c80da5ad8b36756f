"""A reader's suggestions, and how a variant depends on who plays it."""

from tokenplay.analysis.results import TYPICAL_GAME, per_game
from tokenplay.display.progress import Work
from tokenplay.games import Collectors
from tokenplay.games.collectors.editing import PRESETS
from tokenplay.lessons.variants.common import BOUNCE, estimates_of, lengths_of, with_lengths
from tokenplay.questions.experiments import Playtest
from tokenplay.questions.kinds import Alternative, Choice
from tokenplay.questions.question import Things, exercise, prediction

LAPS = Collectors(ending="one_holds_all")
PENALTIES = Collectors(**PRESETS["CalaveraX's penalties"])
PENALTY = Playtest({"standard": Collectors(), "penalties": PENALTIES}, ["length", "events"])
AT_RANDOM = Playtest({"laps": LAPS, "bounce": BOUNCE})
WITH_CARE = Playtest({"laps": LAPS, "bounce": BOUNCE}, bots="careful", games=14)


def _left_behind() -> Work[str]:
    without, with_them = yield from estimates_of(PENALTY, per_game("tokens left behind"))
    return (
        f"Random players leave {without.value:.1f} tokens with no penalties, and "
        f"{with_them.value:.1f} with these penalties."
    )


def _rescued() -> Work[list[str]]:
    before, after = (yield from AT_RANDOM.run()), (yield from WITH_CARE.run())
    return [n for n in before if after[n][TYPICAL_GAME].value < before[n][TYPICAL_GAME].value]


def _both_kinds_of_player() -> Work[Things]:
    at_random = yield from lengths_of(AT_RANDOM)
    with_care = yield from lengths_of(WITH_CARE)
    return [ABOUT_LAPS, *at_random, *with_care]


def _laps_at_random() -> Work[Things]:
    """Bounce is left out, because its length would give away two earlier questions."""
    laps, _ = yield from estimates_of(AT_RANDOM)
    return [f"With players who move at random, a typical game of laps lasts {laps.words()} rounds."]


def _random_and_careful() -> Work[Things]:
    return [
        "Here are players who move at random. These are new games, so the numbers for bounce are a "
        "little different from before.",
        (yield from AT_RANDOM.run()),
        "And here are careful players. They think slowly, so these numbers are from only "
        f"{WITH_CARE.games} games each. The intervals are wide. Are the changes bigger than the "
        "intervals?",
        (yield from WITH_CARE.run()),
    ]


ABOUT_LAPS = (
    "Laps: in Collector's Edition, keep going around the board until one player has every token."
)


QUESTIONS = [
    prediction(
        "penalty guess",
        "A guess at what penalties do",
        "A penalty space sends your piece back. We add these three penalty spaces to the board. "
        "Will fewer tokens be left behind when the game ends, or more?",
        Choice.among("Far fewer", "A few fewer", "More"),
        figure=PENALTIES.start(),
        result=_left_behind,
        unlocks=PENALTY.table,
        truth="A few fewer",
    ),
    prediction(
        "careful guess",
        "A guess at what careful players change",
        "People don't move at random. A careful bot looks one move ahead. Think about two games: "
        "Collector's Edition with laps, and the blocking game with bounce. Will careful players "
        "make them shorter or longer?",
        Choice.among("Both shorter", "Both longer", "One shorter and one longer"),
        tools=_laps_at_random,
        result=lambda: with_lengths(
            WITH_CARE, "Careful players typically take {} rounds with laps, and {} with bounce."
        ),
        waits_for=("longest guess", "bounce"),
        unlocks=_random_and_careful,
        on_paper=[ABOUT_LAPS],
        truth="One shorter and one longer",
    ),
    exercise(
        "misleading",
        "Random players beside careful ones",
        "Which variant is much shorter with careful players than with random players?",
        Choice(
            {
                "laps": Alternative("Laps", "laps?"),
                "bounce": Alternative("Bounce", "bounc(e|es|ing)"),
                "both": Alternative("Both"),
                "none": Alternative("Neither"),
            },
            _rescued,
        ),
        hint="Compare each variant's typical game in the two tables.",
        solution="A game of laps is much shorter, because careful players try to steal. A game "
        "with bounce is even longer, because they try to avoid blocks. Test a variant with the "
        "kind of players who will play it.",
        is_slow=True,
        on_paper=_both_kinds_of_player,
    ),
]
