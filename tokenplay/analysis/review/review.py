"""`tp.review`: was it bad luck, or bad play?"""

from tokenplay.analysis.review import words
from tokenplay.analysis.review.chart import chart
from tokenplay.analysis.review.story import Story
from tokenplay.display.palette import Names
from tokenplay.display.picture import image
from tokenplay.display.progress import with_progress_bar
from tokenplay.display.text import paragraphs
from tokenplay.engine.dice import read_seed
from tokenplay.engine.match import Match
from tokenplay.engine.memory import current_memory
from tokenplay.engine.view import View
from tokenplay.refusals import Refusal


def review(match: Match, seed: int | None = None) -> "Review":
    """The chance of winning at every step of a match, with its mistakes and its luck.

    For a player who is alone and plays for a score, it is the mean score instead.

    The figures are exact if the game can be solved. Otherwise they are estimated by playing on at
    random, and the same `seed` gives the same estimates.
    """
    if not isinstance(match, Match):
        raise Refusal(
            "tp.review needs a match, such as board.match or results.match(0), and not a value of "
            f"type {type(match).__name__}."
        )
    story = Story(match.recorded, read_seed(seed))
    with current_memory().in_use():
        with_progress_bar(story.filling(), "Reviewing")
    return Review(story, match.names)


class Review:
    """`chances` has the first seat's chance at each step. `mistakes` has the worst first."""

    def __init__(self, story: Story, names: Names) -> None:
        self._story, self._names = story, names
        self.chances = [outlook.chances[0] for outlook in story.outlooks]
        self.is_exact, self.mistakes = story.is_exact, story.mistakes()

    def _opening(self) -> list[str]:
        story, names = self._story, self._names
        lines = [" ".join(words.summary(story, names)), *words.totals(story, names)]
        if roll := story.luckiest_roll():
            lines.append(words.about_roll(story, roll, names))
        return lines

    def __repr__(self) -> str:
        worst = self._story.worst_mistakes()
        lines = [words.about_mistake(self._story, each, self._names) for each in worst]
        return "\n".join([*self._opening(), *lines, words.method(self._story)])

    def _repr_html_(self) -> str:
        story, names = self._story, self._names
        page = image(chart(story, None, names)) + paragraphs(self._opening())
        for mistake in story.worst_mistakes():
            state = story.steps[mistake.step].state
            board = state.rules.drawing.board(state, View(names, starred=(mistake.better,)))
            page += paragraphs([words.about_mistake(story, mistake, names)]) + image(board)
        return page + paragraphs([words.method(story)])
