"""A board's Review. It fills in as it goes, and follows the game as that is played on."""

from time import monotonic

from tokenplay.analysis.review import words
from tokenplay.analysis.review.chart import chart
from tokenplay.analysis.review.hints import about_a_mistake
from tokenplay.analysis.review.story import MistakenMove, Story
from tokenplay.display.progress import percent_done
from tokenplay.display.shapes import Target
from tokenplay.display.text import as_html, paragraphs
from tokenplay.engine.memory import memory_for
from tokenplay.widgets.board.game_model import GameModel
from tokenplay.widgets.board.turn import SecondGo
from tokenplay.widgets.canvas import CanvasGroup
from tokenplay.widgets.controls import Act, column, html, put, row, sending_button
from tokenplay.widgets.queue import Queue
from tokenplay.widgets.stopping import StopButton

PAUSE = 0.4  # seconds between redraws, while the figures are coming in


class ReviewDrawer:
    def __init__(self, model: GameModel, queue: Queue, canvases: CanvasGroup, act: Act) -> None:
        self._model, self._canvases = model, canvases
        self._chart = canvases.surface("chart", self._go_to)
        self._progress, self._verdict, self._words = html(), html("verdict"), html("review")
        self._task = queue.task(self._report)
        self._stop = StopButton(self._task, act, self._progress)
        self._story, self._memory, self._drawn_at = Story((), 0), object(), 0.0
        working = row([self._progress, self._stop.widget])
        self.widget = column([self._verdict, self._chart.widget, working, self._words])

    def show(self) -> None:
        match = self._model.match
        memory = memory_for(match.rules)
        if self._task.aim_at((match, match.recorded[-1], match.last_step, memory)):
            earlier, self._story = self._story, Story(match.recorded, match.seed)
            if memory is self._memory:
                self._story.carry_on_from(earlier)
            self._memory = memory
            self._task.work(self._story.filling(), self._finish, self._note_progress)
        self._draw()

    def show_mistake(self, step: int) -> None:
        if mistake := self._mistake_at(step):
            outlook = self._story.outlooks[step]
            self._model.go_to(step)
            self._model.show_hint(about_a_mistake(outlook, mistake.played, self._model.names))

    def try_again(self, step: int) -> None:
        if mistake := self._mistake_at(step):
            self._model.try_again(step, SecondGo(self._story.outlooks[step], mistake.played))

    def _mistake_at(self, step: int) -> MistakenMove | None:
        """There is none if the click was on a review that has since been replaced."""
        return next((each for each in self._story.mistakes() if each.step == step), None)

    def _go_to(self, step: Target) -> None:
        self._model.go_to(int(step))

    def _note_progress(self, done: float) -> None:
        if monotonic() - self._drawn_at > PAUSE:
            self._report(f"Reviewing… {percent_done(done)}", is_working=True)
            self._draw()

    def _finish(self, _: None) -> None:
        self._report("")
        self._draw()

    def _report(self, text: str, is_working: bool = False) -> None:
        self._stop.show(is_working)
        put(self._progress, value=as_html(text))

    def _draw(self) -> None:
        story, names = self._story, self._model.names
        picture = chart(story, self._model.match.step, names)
        self._canvases.paint({self._chart: picture})
        page = f'<p class="tp-unseen">{as_html(picture.alt)}</p>'
        verdict = words.summary(story, names) if story.is_whole else ["Luck, or choices?"]
        put(self._verdict, value=f"<b>{as_html(' '.join(verdict))}</b>")
        if story.is_whole:
            page += paragraphs(words.totals(story, names))
        items = {each.step + 1: self._about(each) for each in story.worst_mistakes()}
        if roll := story.luckiest_roll():
            show = sending_button("Show", goTo=roll.step)
            items[roll.step] = _item(words.about_roll(story, roll, names), show)
        if story.outlooks:
            in_order = "".join(items[step] for step in sorted(items))  # as on the chart
            page += f"<ul>{in_order}</ul>{paragraphs([words.method(story)])}"
        put(self._words, value=page)
        self._drawn_at = monotonic()

    def _about(self, mistake: MistakenMove) -> str:
        return _item(
            words.about_mistake(self._story, mistake, self._model.names, tells=False),
            sending_button("Try again", tryAgain=mistake.step),
            sending_button("Show", showMistake=mistake.step),
        )


def _item(said: str, *buttons: str) -> str:
    return f"<li><span>{as_html(said)}</span>{''.join(buttons)}</li>"
