"""Bots for Collector's Edition."""

from math import exp
from random import Random

from tokenplay.collectors.moves import Move
from tokenplay.collectors.state import CollectorsState
from tokenplay.display.palette import Names
from tokenplay.display.progress import Work
from tokenplay.display.text import counted
from tokenplay.engine.bots import Bot, Thinker, best, random
from tokenplay.engine.search import expert


def sprinter(state: CollectorsState, rng: Random) -> str:
    """Always go farthest."""
    # Attacks all go 0 forward, so the first is chosen, and steals are listed first.
    moves: tuple[Move, ...] = state.moves()
    return max(moves, key=lambda move: move.forward)


def dawdler(state: CollectorsState, rng: Random) -> str:
    """Land on the nearest token, or go far without passing one, or else go as little as I can."""
    here = state.pawns[state.player]
    tokens = [space for space in state.dots if space > here]
    if state.black is None:
        tokens.append(state.rules.length)

    def preference(move: Move) -> tuple[int, int]:
        space = state._destination(move.forward)
        if space in tokens:
            return 1, space
        if not tokens or space < tokens[0]:
            return 2, -move.forward
        return 3, move.forward

    moves: tuple[Move, ...] = state.moves()
    return min(moves, key=preference)


def careful(state: CollectorsState, rng: Random) -> str:
    """Gain the biggest lead in tokens, and leave as many as I can still ahead of me."""
    me = state.player

    def outlook(after: CollectorsState) -> float:
        if after.phase == "move":  # I landed on a pawn, and get to attack
            return max(outlook(after.play(attack)) for attack in after.moves())
        best_rival = max(held for seat, held in enumerate(after.held) if seat != me)
        ahead = sum(space > after.pawns[me] for space in after.dots)
        return after.held[me] - best_rival + ahead / 3 + after.pawns[me] / 1000

    return best(state, outlook, rng)


@Thinker
def perfect(state: CollectorsState, rng: Random) -> Work[str]:
    """The best move there is, from the exact solution."""
    from tokenplay.collectors.solver import solving

    solution = yield from solving(state.rules)
    return solution.bot(state, rng)


def prospects(state: CollectorsState) -> list[float]:
    """Tokens held count most, then the race to End, which picks the moment to stop.

    The weights come from a fit to the exact solution of the standard game, rounded.
    """
    worth = [
        held + 0.1 * sum(dot > pawn for dot in state.dots)
        for held, pawn in zip(state.held, state.pawns, strict=True)
    ]
    if state.black is None:
        race = [pawn + 5 * (seat == state.player) for seat, pawn in enumerate(state.pawns)]
        prize = 3 if state.rules.ending == "first_out" else 1
        for seat, chance in enumerate(_as_chances([place / 9 for place in race])):
            worth[seat] += prize * chance
    # Where one player must hold everything, a lead of a few tokens is far from a sure win.
    return _as_chances([w / 3 for w in worth] if state.rules.ending == "one_holds_all" else worth)


def _as_chances(strengths: list[float]) -> list[float]:
    top = max(strengths)
    odds = [exp(strength - top) for strength in strengths]
    total = sum(odds)
    return [each / total for each in odds]


def advantage(state: CollectorsState, move: str, names: Names) -> str:
    after, me = state.play(move), state.player
    if after.phase == "over":
        return f"It ends the game. {after._reason(names)}"
    ahead = sum(space > after.pawns[me] for space in after.dots)
    return f"{names[me]} would hold {counted(after.held[me], 'token')}, with {ahead} on dots ahead."


BOTS: dict[str, Bot] = {
    "random": random,
    "sprinter": sprinter,
    "dawdler": dawdler,
    "careful": careful,
    "expert": expert,
    "perfect": perfect,
}
MINDLESS = ("random", "sprinter", "dawdler")
BUDGET = 20_000
