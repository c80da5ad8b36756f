"""The five published variants, alone and two at once."""

from tokenplay.analysis.results import TYPICAL_GAME
from tokenplay.display.progress import Work
from tokenplay.games import Blocking
from tokenplay.lessons.blocks.common import THE_GAME, THE_VARIANTS
from tokenplay.lessons.variants.common import (
    BOUNCE,
    DIAGONAL,
    NO_CROSSING,
    STANDARD,
    estimates_of,
    lengths_of,
    with_lengths,
)
from tokenplay.questions.experiments import Playtest
from tokenplay.questions.kinds import Choice, Mistake, Number
from tokenplay.questions.question import exercise, explanation, prediction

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


def _with_both() -> Work[float]:
    return (yield from estimates_of(TOGETHER))[1].value


def _longest() -> Work[str]:
    found = yield from PUBLISHED.run()
    longest = max(found, key=lambda name: found[name][TYPICAL_GAME].value)
    return f"The longest games come from {longest}."


def _times_as_long() -> Work[int]:
    standard, bounce = yield from estimates_of(BOUNCING)
    return round(bounce.value / standard.value)


def _times_more() -> Work[dict[int, Mistake]]:
    hint = "That is only the increase. Divide the whole length by the length of the standard game."
    return {(yield from _times_as_long()) - 1: Mistake("gave the increase", hint)}


def _why_bounce_drags() -> Work[str]:
    times = yield from _times_as_long()
    return (
        f"With bounce a typical game is about {times} times as long, because the edge no longer "
        "blocks anyone."
    )


QUESTIONS = [
    prediction(
        "longest guess",
        "A guess at the longest variant",
        "Which of the five variants makes the longest games?",
        Choice.among("Diagonal", "No crossing", "Not on own", "13 blocks", "Bounce"),
        result=_longest,
        waits_for=("diagonal guess", "crossing guess", "real"),
        unlocks=PUBLISHED.table,
        on_paper=[f"{THE_GAME} Six marks lose.", THE_VARIANTS],
        truth="Bounce",
    ),
    exercise(
        "bounce",
        "The longest variant beside the standard game",
        "Look back at the table that appears after your prediction, in the previous step. Find the "
        "variant with the longest games. Its typical game is how many times as long as a typical "
        "standard game? Give the nearest whole number.",
        Number(_times_as_long, _times_more, "a whole number", is_rounded=True),
        hint="Divide one typical game by the other, and give the nearest whole number.",
        solution=_why_bounce_drags,
        is_slow=True,
        on_paper=lambda: lengths_of(PUBLISHED),
        paper_prompt="Find the variant with the longest games. Its typical game is how many times "
        "as long as a typical standard game? Give the nearest whole number.",
    ),
    prediction(
        "together guess",
        "A guess at two rules together",
        "Now use two variants together: “bounce” and “not on own”. How many rounds will a typical "
        "game last?",
        Number(least=1),
        result=lambda: with_lengths(
            TOGETHER, "A typical standard game lasts {} rounds. With both changes it lasts {}."
        ),
        unlocks=TOGETHER.table,
        truth=_with_both,
    ),
    explanation(
        "together",
        "Two rules together, and each alone",
        "What do “bounce” and “not on own” do to the length of a game together? Compare that with "
        "each rule alone, and explain it. For each rule alone, look back at the table in the step "
        "“The five published variants”.",
        model="With bounce, players can move between their own tokens for a very long time. If "
        "they may not land there, every move fills a new square. So the board is soon full, with "
        "or without bounce.",
        on_paper=lambda: lengths_of(TOGETHER),
        paper_prompt="What do “bounce” and “not on own” do to the length of a game together? "
        "Compare that with each rule alone, and explain it.",
    ),
]
