"""What several sections of lesson 2 share."""

from collections.abc import Mapping
from fractions import Fraction

from tokenplay.diagrams.grid import grid_of
from tokenplay.games import Collectors
from tokenplay.games.collectors.odds import difference_distribution, reach_chances, sum_distribution
from tokenplay.lessons.differences import practice
from tokenplay.questions.kinds import Chance, Mistake

RULES = Collectors()
GRID = grid_of(RULES)
SUMS = sum_distribution(RULES)
DIFFERENCES = difference_distribution(RULES)
REACH = reach_chances(RULES)
TWENTY_ONE = practice.unordered(RULES)
THE_GAME = (
    "The game: roll two dice, and go forward by either die, their sum, or their difference (the "
    "larger minus the smaller). Land on a token to take it. Land on the other piece to steal a "
    "token or send that piece back. The first player to reach or pass End takes the black token, "
    "and the game stops. The player with the most tokens wins. If the players have the same "
    "number, the one with the black token wins."
)


def of_36(right: Fraction, mistakes: Mapping[Fraction, Mistake]) -> Chance:
    return Chance(right, mistakes, outcomes=36)
