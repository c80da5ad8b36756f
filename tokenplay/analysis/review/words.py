"""A game's story, in a few plain sentences."""

from math import sqrt

from tokenplay.analysis.review.story import LuckyRoll, MistakenMove, Story
from tokenplay.display.looks import DIE
from tokenplay.display.palette import Names
from tokenplay.display.text import counted, listed
from tokenplay.engine.appearance import look_of
from tokenplay.engine.dice import roll_words

SMALLEST_MARGIN = 0.05  # A smaller difference in the chance of winning is not worth a remark.


def summary(story: Story, names: Names) -> list[str]:
    """Two or three sentences on luck and choices."""
    if len(story.steps) == 1:
        return ["Nothing has been played yet."]
    if _is_too_noisy(story):
        return [_choices(story, names), "Too few games could be played to weigh up the luck."]
    return list(filter(None, [_luck(story, names), _choices(story, names), _cause(story, names)]))


def totals(story: Story, names: Names) -> list[str]:
    """How far each kind of step moved the line on the chart, in a sentence if that can be told."""
    scale, kinds = story.scale, {step.kind for step in story.steps}
    moved = [
        f"{scale.change(sum(story.gains(kind, 0).values()))} from {cause}"
        for kind, cause in (("roll", "luck"), ("move", "choices"), ("rules", "changes of rule"))
        if kind in kinds
    ]
    if len(moved) < 2 or _is_too_noisy(story):
        return []
    first, last = (scale.written(story.chances(number)[0]) for number in (0, -1))
    about = "" if story.is_exact else "about "
    return [f"{names[0]}'s {scale.short} went from {first} to {last}: {about}{listed(moved)}."]


def method(story: Story) -> str:
    """What the figures assume."""
    games = sorted(outlook.games for outlook in story.outlooks if not outlook.is_exact)
    if not games:
        return f"The {story.scale.short}s are exact, and assume perfect play from each step."
    typical = games[len(games) // 2]
    return (
        f"The {story.scale.short}s are estimates, from about {typical:,} games of random play "
        "after each move. Before a choice, the line is the mean for all the moves. A move counts "
        "as a mistake only if its gap is too wide to be noise."
    )


def about_roll(story: Story, roll: LuckyRoll, names: Names) -> str:
    before, after = (story.chances(number)[roll.player] for number in (roll.step - 1, roll.step))
    roller, rolled = story.steps[roll.step - 1].state.player, story.steps[roll.step].value
    look, (low, high) = look_of(story.steps[0].state.rules), story.scale.told_apart(before, after)
    return (
        f"Step {roll.step}, the luckiest {look.verb}, helped {names[roll.player]}. {names[roller]} "
        f"{look.past} {roll_words(rolled)}, and {names[roll.player]}'s {story.scale.short} rose "
        f"from {low} to {high}."
    )


def about_mistake(story: Story, mistake: MistakenMove, names: Names, tells: bool = True) -> str:
    """Unless it `tells` the better move, that is left for the player to find.

    The step that it names is the move itself, as in the log.
    """
    outlook = story.outlooks[mistake.step]
    played, better = (
        outlook.state.rules.wording.label(outlook.state, move, names)
        for move in (mistake.played, mistake.better)
    )
    low, high = story.scale.told_apart(outlook.value(mistake.played), outlook.value(mistake.better))
    other = f"“{better}”" if tells else "Another move"
    return (
        f"Step {mistake.step + 1}: “{played}” left {names[mistake.player]} a {story.scale.short} "
        f"of {low}. {other} gives {high}."
    )


def _clear_margin(story: Story) -> float:
    """How far apart two totals must be, for one to be called the larger.

    An estimate from n games has a variance of at most 1/(4n), times the square of the range of its
    results. This is twice the error of their sum.
    """
    variance = sum(each.spread**2 / (4 * each.games) for each in story.outlooks if each.games)
    return max(SMALLEST_MARGIN, 2 * sqrt(variance))


def _is_too_noisy(story: Story) -> bool:
    return _clear_margin(story) > 0.5 * max(outlook.spread for outlook in story.outlooks)


def _luck(story: Story, names: Names) -> str:
    seats = range(story.steps[0].state.rules.players)
    if not story.gains("roll", 0):
        return ""
    luck = [sum(story.gains("roll", seat).values()) for seat in seats]
    has_dice = look_of(story.steps[0].state.rules) is DIE
    if max(map(abs, luck)) < _clear_margin(story):
        return f"The luck{' of the dice' if has_dice else ''} was about even."
    if len(seats) == 1:
        how = "kind" if luck[0] > 0 else "unkind"
        return f"{'The dice were' if has_dice else 'Luck was'} {how} to {names[0]}."
    return f"{'The dice' if has_dice else 'Luck'} favoured {names[luck.index(max(luck))]}."


def _choices(story: Story, names: Names) -> str:
    if not any(len(outlook.after) > 1 for outlook in story.outlooks):
        return "Nobody had a choice to make."
    noun = "mistake" if story.is_exact else "clear mistake"
    by_seat = [mistake.player for mistake in story.mistakes()]
    if not by_seat:
        return f"There was no {noun}."
    seats = range(story.steps[0].state.rules.players)
    counts = (
        f"{names[seat]} made {counted(by_seat.count(seat), noun) if seat in by_seat else 'none'}"
        for seat in sorted(seats, key=by_seat.count, reverse=True)
    )
    return f"{listed(counts)}."


def _cause(story: Story, names: Names) -> str:
    """The winner's chance went from its first value to 1, by rolls, moves and changes of rule."""
    end = story.steps[-1].state
    if len(end.winners) != 1 or end.rules.players == 1 or not story.is_whole:
        return ""
    (winner,) = end.winners
    causes = {
        words: sum(story.gains(kind, winner).values())
        for kind, words in (
            ("roll", "luck"),
            ("move", "the choices that were made"),
            ("rules", "the changes of rule"),
        )
    }
    first, second, _ = sorted(causes, key=causes.__getitem__, reverse=True)
    if causes[first] < _clear_margin(story):
        return f"{names[winner]} was already likely to win at the start."
    if causes[first] - causes[second] < _clear_margin(story):
        return f"{names[winner]} won through {first} and {second}, about equally."
    return f"{names[winner]} won mostly through {first}."
