"""What several sections of lesson 3 share."""

from tokenplay.analysis.comparison import Comparison
from tokenplay.analysis.estimates import Estimate
from tokenplay.analysis.results import TYPICAL_GAME
from tokenplay.display.progress import Work
from tokenplay.games import Blocking
from tokenplay.questions.experiments import Playtest
from tokenplay.questions.notes import Table
from tokenplay.questions.question import Things

STANDARD = Blocking()
DIAGONAL = Blocking(diagonal=True)
BOUNCE = Blocking(bounce=True)
NO_CROSSING = Blocking(cross_opponent=False)


def estimates_of(test: Playtest, name: str = TYPICAL_GAME) -> Work[list[Estimate]]:
    found: Comparison = yield from test.run()
    return [measures[name] for measures in found.values()]


def with_lengths(test: Playtest, sentence: str) -> Work[str]:
    """The sentence, with each variant's typical length filled in."""
    lengths = yield from estimates_of(test)
    return sentence.format(*(length.words() for length in lengths))


def lengths_of(test: Playtest) -> Work[Things]:
    """A table of typical lengths for a worksheet. On screen, a prediction reveals them."""
    lengths = zip(test.variants, (yield from estimates_of(test)), strict=True)
    heading = f"{TYPICAL_GAME}, with {test.bots} players"
    return [Table(["Variant", heading], [[name, each.words()] for name, each in lengths])]
