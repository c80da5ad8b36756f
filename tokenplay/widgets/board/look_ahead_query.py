"""What Look ahead has been asked, as Python and in words, and the work that answers it."""

from typing import NamedTuple

from tokenplay.analysis.estimates import Estimate
from tokenplay.analysis.exact.answers import about_an_event, finding_a_chance
from tokenplay.analysis.exact.distribution import Number, in_words, is_a_short_fraction
from tokenplay.analysis.exact.events import WINS, BoardEvent
from tokenplay.analysis.exact.growth import TooBig
from tokenplay.analysis.exact.query import AIMS
from tokenplay.analysis.exact.sampling import sampling
from tokenplay.display.palette import Names
from tokenplay.display.progress import Work, part
from tokenplay.display.text import counted
from tokenplay.engine.appearance import look_of
from tokenplay.engine.game import State

LARGEST = 150_000  # A larger question is estimated, so that nobody at a board waits long.
MOST_GAMES, SEED = 10_000, 1
MOST_STEPS, MOST_STEPS_WITH_AN_AIM = 150_000, 600_000  # Trying moves takes most of the latter.
COUNTING = 0.3  # its share of the progress, since an estimate may have to follow it
WAYS = {
    "random": "everyone moves at random",
    "careful": "everyone plays carefully",
    "avoid": "{name} tries to avoid it",
    "seek": "{name} tries to make it happen",
}


class LookAheadQuery(NamedTuple):
    state: State
    names: Names
    event: BoardEvent
    rolls: int | None  # None is to the end of the game.
    way: str  # one of the WAYS

    @property
    def bots(self) -> list[str]:
        """Only the event's own player avoids or seeks it. The others then move at random."""
        others = "random" if self.way in AIMS else self.way
        seats = range(self.state.rules.players)
        return [self.way if seat == self.event.seat else others for seat in seats]

    def answering(self) -> Work[Number | Estimate]:
        any_step = self.event.is_about_a_step
        test = self.event.happens_in_step if any_step else self.event.is_true_of
        asked = about_an_event(
            self.state, test, self.rolls, self.bots, ever=True, any_step=any_step
        )
        try:
            return (yield from part(finding_a_chance(asked, LARGEST), 0, COUNTING))
        except TooBig:
            pass  # Its positions are freed before any games are played.
        most_steps = MOST_STEPS_WITH_AN_AIM if self.way in AIMS else MOST_STEPS
        playing = sampling(asked, MOST_GAMES, SEED, most_steps)
        return (yield from part(playing, COUNTING, 1 - COUNTING))

    def as_python(self, answer: Number | Estimate) -> str:
        """It gives this very answer, even if that is an estimate."""
        when = "any_step" if self.event.is_about_a_step else "ever"
        rolls = "" if self.rolls is None else f"rolls={self.rolls}, "
        arguments = f"state, event, {rolls}bots={self.bots!r}, {when}=True"
        call = f"tp.chance({arguments})"
        if isinstance(answer, Estimate):
            call = f"tp.estimate_chance({arguments}, games={answer.games}, seed={SEED})"
        return f"{self.event.as_python()}\n\n# {when}=True counts it anywhere on the way.\n{call}"

    def headline(self, answer: Number | Estimate) -> str:
        """It is all that a class may see, so it must be true without the notes."""
        way = WAYS[self.way].format(name=self._player_name)
        if isinstance(answer, Estimate):
            chance = f"about {answer.words()} (95% interval: {answer.range_words()})"
            if self.way in AIMS:
                way += f" but looks only one {self._roll_word} ahead"
        elif is_a_short_fraction(answer):
            chance = f"exactly {in_words(answer)}"
        else:
            chance = in_words(answer)
        event = f"{self.event.in_words(self.names)} {self._when}"
        return f"If {way}, the chance that {event} is {chance}."

    def notes(self, answer: Number | Estimate) -> list[str]:
        """What the headline takes for granted, and where its figure comes from."""
        notes = [self.event.happening.note]
        if self.rolls is None:
            limit = counted(self.state.rules.max_rounds, "round")
            notes.append(f"A game also ends, with no winner, after {limit}.")
        elif self.event.happening != WINS:
            notes.append("If the game ends first, it doesn't happen.")
        if self.state.phase == "move":
            notes.append(f"The moves for the {self._roll_word} on the table count too.")
        if self.way == "careful":
            notes.append("The careful bot chooses each move, and it plays to win.")
        if self.way in AIMS and self.state.rules.players > 1:
            notes.append("Everyone else moves at random.")
        if isinstance(answer, Estimate):
            games = f"{answer.games:,} games" if answer.games > 1 else "one game"
            notes.append(f"There are too many positions to count, so this comes from {games}.")
            if self.way in AIMS:
                better = "lower" if self.way == "avoid" else "higher"
                notes.append(f"Looking further ahead may make the chance much {better}.")
        elif not is_a_short_fraction(answer):
            notes.append("This is worked out exactly, and then rounded.")
        return list(filter(None, notes))

    @property
    def _when(self) -> str:
        if self.rolls is None:
            return "by the end of the game"
        rules = self.state.rules
        players_roll_apart = rules.players > 1 and not rules.wording.SHARES_EACH_ROLL
        within = f"within {counted(self.rolls, f'more {self._roll_word}')}"
        return f"{within} by anyone" if players_roll_apart else within

    @property
    def _player_name(self) -> str:
        return self.names[self.event.seat]

    @property
    def _roll_word(self) -> str:
        """It is "roll", or else "draw" or "spin" in a game that has those."""
        return look_of(self.state.rules).verb
