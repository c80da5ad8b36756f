"""Positions that are worth asking about. In most random ones, no roll blocks anybody."""

from collections.abc import Iterator
from functools import cache
from itertools import count, islice

from tokenplay.games import Blocking
from tokenplay.games.blocking.odds import block_chance
from tokenplay.games.blocking.squares import all_squares
from tokenplay.games.blocking.state import BlockingState
from tokenplay.lessons.blocks.common import RULES
from tokenplay.questions.shuffling import shuffled

MOST_TOKENS = 7
FAR_OFF = "h8"


def open_boards() -> Iterator[BlockingState]:
    """Positions with no tokens, on boards and with dice of several sizes."""
    for size, die in ((8, 6), (7, 6), (6, 6), (5, 6), (8, 8), (7, 8), (5, 4)):
        rules, corner = Blocking(size=size, die=die), all_squares(size)[-1]
        squares = shuffled(all_squares(size)[:-1], f"{size} {die}")
        states = (rules.position(checkers=(square, corner)) for square in squares)
        # Up to two for each answer, so that the answers differ.
        by_chance: dict[object, list[BlockingState]] = {}
        for state in states:
            by_chance.setdefault(block_chance(state), []).append(state)
        yield from (state for chance, each in by_chance.items() if chance for state in each[:2])


@cache
def hemmed_in(number: int = 40) -> list[BlockingState]:
    """Positions where tokens close every move of some faces, and all but one move of another."""
    return list(islice(filter(None, map(_hemmed_in, count())), number))


def _hemmed_in(seed: int) -> BlockingState | None:
    red = shuffled(all_squares(RULES.size)[:-1], seed)[0]
    empty = RULES.position(checkers=(red, FAR_OFF))
    moves = [empty.roll(face).moves() for face in shuffled(range(2, 7), f"faces {seed}")]
    decoy, *closed = [each for each in moves if each != ("blocked",)][: 2 + seed % 3]
    tokens = [*decoy[1:], *(square for each in closed for square in each)]
    if len(decoy) < 2 or len(tokens) > MOST_TOKENS:
        return None
    return RULES.position(checkers=(red, FAR_OFF), tokens=([], tokens))


def both_at_risk() -> Iterator[BlockingState]:
    """Blue stands near the middle, where the edge alone can block it."""
    for number, state in enumerate(hemmed_in(200)):
        blue = ("e5", "d4", "e4", "d5", "f6")[number % 5]
        if blue != state.checkers[0]:
            yield RULES.position(checkers=(state.checkers[0], blue), tokens=state.tokens)


def on_small_boards() -> Iterator[BlockingState]:
    """Here the edge blocks up to four faces, so that conditional chances vary more."""
    for size, blue, reds in (
        (5, "c3", "a1 b2 b4 d3 e2"),
        (6, "c3", "a2 b2 b5 e4 f3 e5"),
        (7, "d4", "b2 c3 e5 f4 b6"),
    ):
        yield from (Blocking(size=size).position(checkers=(red, blue)) for red in reds.split())


def named(state: BlockingState) -> str:
    """A position as part of a key."""
    rules = "".join(f"{name}={value} " for name, value in state.rules.fewest_keywords().items())
    return " ".join([rules + "/".join(state.checkers), *sorted(state.tokens[1])])
