"""A relative frequency that grows as the student rolls."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

from tokenplay.analysis.plots import settling
from tokenplay.diagrams.grid import distances
from tokenplay.diagrams.repeats import Repeats
from tokenplay.diagrams.tool import Tool
from tokenplay.diagrams.trials import Event, block_event, reach_event
from tokenplay.display import palette
from tokenplay.display.counters import counter
from tokenplay.display.picture import Picture, image
from tokenplay.display.shapes import Box, Shape, Text
from tokenplay.display.text import counted, paragraphs
from tokenplay.engine.dice import random_bits, read_seed
from tokenplay.engine.errors import whole
from tokenplay.games import Draws
from tokenplay.questions.question import Things
from tokenplay.refusals import Refusal
from tokenplay.widgets.controls import announcement, button, column, html, put, row
from tokenplay.widgets.queue import Job, Queue

MOST_ROLLS, DICE_SHOWN, ROLLS_IN_A_STILL = 100_000, 10, 100
LONGEST_SHOWN = 4  # of the draws in one trial


def relative_frequency(
    start: Any, distance: int | None = None, seed: int | None = None, *, event: object = None
) -> Tool:
    """Roll again and again, and watch how often Red is blocked, or a `distance` is on offer.

    Or repeat some `tp.Draws`, and watch how often `event(state)` is true of them.
    """
    chosen = None if seed is None else read_seed(seed)

    def repeats(state: Any) -> Things:
        if not isinstance(state.rules, Draws) or distance is not None:
            raise Refusal("event= is for tp.Draws, with no distance. For a game, try tp.chance.")
        return [Rolling(Repeats(state.rules, event), chosen)]

    def blocks(state: Any) -> Things:
        if isinstance(state.rules, Draws):
            face = state.rules.contents[0][0]
            raise Refusal(f"Say what to count, as in event=lambda state: {face!r} in state.drawn.")
        try:
            return [Rolling(block_event(state), chosen)]
        except Refusal as error:
            raise Refusal(f"{error} Here, give a distance, such as distance=3.") from None

    def reaches(state: Any, far: int) -> Things:
        return [Rolling(reach_event(state, far), chosen)]

    if event is not None:
        return Tool("relative_frequency", start, repeats)
    if distance is None:
        return Tool("relative_frequency", start, blocks)
    return Tool("relative_frequency", start, reaches, distances, whole(distance, "distance", 0))


@dataclass(frozen=True, repr=False)
class Rolling:
    event: Event | Repeats
    seed: int | None

    def make_widget(self) -> Any:
        words, picture = html("shown"), html("shown")
        queue = Queue(lambda text: put(words, value=announcement(text)))
        noun, seed, rolls = self.event.noun, read_seed(self.seed), 0

        def draw() -> None:
            put(words, value=announcement(self._words(rolls, seed)))
            put(picture, value=image(self._picture(rolls, seed)))

        def roll(more: int) -> None:
            nonlocal rolls
            if rolls + more > MOST_ROLLS:
                raise Refusal(f"There is room for {MOST_ROLLS:,} {noun}s. Start again for more.")
            rolls += more
            draw()

        def start_again() -> None:
            nonlocal seed, rolls
            if rolls:  # The same seed would repeat the rolls that were just seen.
                seed, rolls = random_bits(seed, 0), 0
            draw()

        verb = "Roll" if noun == "roll" else "Try"
        jobs: dict[str, Job] = {f"{verb} {n:,}": partial(roll, n) for n in (1, 10, 100, 1000)}
        jobs["Start again"] = start_again
        buttons = [button(label, queue.act, job, "setting") for label, job in jobs.items()]
        draw()
        return column([row(buttons, "settings"), picture, words], "results")

    def _words(self, rolls: int, seed: int) -> str:
        chance, noun = self.event.chance, self.event.noun
        exact = "There are too many outcomes to find the exact probability quickly."
        if chance is not None:
            exact = f"The exact probability is {chance}, or {float(chance):.1%}."
        if not rolls:
            return f"There are no {noun}s yet. {exact}"
        hits = int(self.event.happened(rolls, seed).sum())
        return (
            f"{self.event.words} on {hits:,} of {counted(rolls, noun)}. The relative frequency "
            f"is {hits}/{rolls}, or {hits / rolls:.1%}. {exact}"
        )

    def _picture(self, rolls: int, seed: int) -> Picture:
        event, noun = self.event, self.event.noun
        chart = settling(
            f"The relative frequency, {noun} by {noun}",
            f"{noun.capitalize()}s",
            event.happened(rolls, seed),
            None if event.chance is None else float(event.chance),
            band=False,
        )
        if event.size > LONGEST_SHOWN:
            return chart.picture()
        latest = Picture.of(56 + 44 * event.size, self._latest(rolls, seed))
        return latest.with_below(chart.picture())

    def _latest(self, rolls: int, seed: int) -> Iterator[Shape]:
        event = self.event
        yield Text(12, 20, f"The latest {event.noun}s. Dark: {event.label}.", 19, align="left")
        for place, (faces, is_hit) in enumerate(event.latest(rolls, seed, DICE_SHOWN)):
            x = 33 + 46 * place
            if is_hit:
                yield Box(x - 22, 39, 44, 44 * len(faces) + 2, palette.HOT, None, 1, 8)
            for number, face in enumerate(faces):
                yield from counter(event.look, x, 62 + 44 * number, 35, face)

    @property
    def _seed_of_a_still(self) -> int:
        """A still must be the same at every run, even if no seed was given."""
        return 1 if self.seed is None else self.seed

    def __repr__(self) -> str:
        return self._words(ROLLS_IN_A_STILL, self._seed_of_a_still)

    def _repr_html_(self) -> str:
        return image(self._picture(ROLLS_IN_A_STILL, self._seed_of_a_still)) + paragraphs(
            [repr(self)]
        )
