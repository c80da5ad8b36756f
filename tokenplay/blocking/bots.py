"""Bots for the blocking game."""

from math import exp
from random import Random

from tokenplay.blocking.odds import block_chance, blocked_by
from tokenplay.blocking.state import BlockingState
from tokenplay.display.palette import Names
from tokenplay.engine.bots import Bot, best, random
from tokenplay.engine.search import expert


def careful(state: BlockingState, rng: Random) -> str:
    """Move to where I am least likely to be blocked, and my opponent most."""
    me, opponent = state.player, state.opponent

    def safety(after: BlockingState) -> float:
        return risk(after, opponent) - risk(after, me)

    return best(state, safety, rng)


def risk(state: BlockingState, seat: int) -> float:
    """The block chance as a decimal, without the checks that a user's question gets."""
    state = state._but(player=seat)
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
    claim = "It claims a new square. " if after.tokens[me] > state.tokens[me] else ""
    return (
        f"{claim}A fresh roll would then block {names[me]} with chance {block_chance(after, me)}, "
        f"and {names[them]} with chance {block_chance(after, them)}."
    )


BOTS: dict[str, Bot] = {"random": random, "careful": careful, "expert": expert}
MINDLESS = ("random",)
BUDGET = 14_000
