"""What is known about playing the blocking game well."""

from collections.abc import Sequence
from math import comb, exp
from random import Random

from tokenplay.display.palette import Names
from tokenplay.engine.bots import best
from tokenplay.engine.heuristics import Happening, Heuristics
from tokenplay.games.blocking.odds import block_chance, blocked_by
from tokenplay.games.blocking.rules import BLOCKED, BlockingRules
from tokenplay.games.blocking.state import BlockingState


def careful(state: BlockingState, rng: Random) -> str:
    """Move to where I am least likely to be blocked, and my opponent most."""
    me, opponent = state.player, state.opponent

    def safety(after: BlockingState) -> float:
        return risk(after, opponent) - risk(after, me)

    return best(state, safety, rng)


def risk(state: BlockingState, seat: int) -> float:
    """A seat's chance of being blocked by a fresh roll, as a decimal."""
    state = state.with_fields(player=seat)
    faces = state.rules.faces(state)
    return len(blocked_by(state, faces)) / len(faces)


def prospects(state: BlockingState) -> tuple[float, float]:
    """Count marks, the risk of more in the next two rounds, and tokens, which cause later ones."""
    red, blue = (
        0.15 * len(state.tokens[seat]) - state.marks[seat] - 2 * risk(state, seat)
        for seat in (0, 1)
    )
    chance = 1 / (1 + exp(max(-30, min(30, (blue - red) / 2))))
    return chance, 1 - chance


def advantage(state: BlockingState, move: str, names: Names) -> str:
    after, me, them = state.play(move), state.player, state.opponent
    if after.player == them and BLOCKED in after.moves():
        return f"It blocks {names[them]} at once, with the same {state.rolled}."
    claim = "It claims a new square. " if after.tokens[me] > state.tokens[me] else ""
    return (
        f"{claim}A fresh roll would then block {names[me]} with chance {block_chance(after, me)}, "
        f"and {names[them]} with chance {block_chance(after, them)}."
    )


def scores(state: BlockingState) -> list[int]:
    return [-marks for marks in state.marks]


def blocks(end: BlockingState, moves: Sequence[str]) -> int:
    return moves.count(BLOCKED)


def steps_to_solve(rules: BlockingRules) -> float:
    squares = rules.size**2
    trails = sum(comb(squares, tokens) for tokens in range(min(rules.tokens, squares // 2) + 1))
    return (squares * trails * rules.blocks_to_lose) ** 2 * rules.die * 8


HEURISTICS = Heuristics(
    bots={"careful": careful},
    search_budget=14_000,
    prospects=prospects,
    scores=scores,
    advantage=advantage,
    steps_to_solve=steps_to_solve,
    can_run_long=True,
    tallies={"blocks": blocks},
    happenings=(
        Happening("is blocked", "is offered", BLOCKED),
        Happening("lands on", "reaches", "checkers"),
    ),
)
