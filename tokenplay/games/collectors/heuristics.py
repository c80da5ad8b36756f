"""What is known about playing Collector's Edition well."""

from collections.abc import Sequence
from math import comb
from random import Random

from tokenplay.display.palette import Names
from tokenplay.display.text import counted
from tokenplay.engine.bots import best
from tokenplay.engine.heuristics import Happening, Heuristics, as_chances
from tokenplay.games.collectors.moves import SEND, STEAL, Move
from tokenplay.games.collectors.rules import CollectorsRules
from tokenplay.games.collectors.state import CollectorsState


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
        space = state.space_ahead(move.forward)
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

    def outlook(after: CollectorsState, has_attacked: bool = False) -> float:
        if after.is_mid_move and not has_attacked:
            return max(outlook(after.play(attack), True) for attack in after.moves())
        best_rival = max(held for seat, held in enumerate(after.held) if seat != me)
        ahead = sum(space > after.pawns[me] for space in after.dots)
        return after.held[me] - best_rival + ahead / 3 + after.pawns[me] / 1000

    return best(state, outlook, rng)


def prospects(state: CollectorsState) -> list[float]:
    """Tokens held count most, then the race to End, which picks the moment to stop.

    The weights come from a fit to the exact solution of the standard game, rounded.
    """
    worth = [
        held + 0.1 * sum(dot > pawn for dot in state.dots)
        for held, pawn in zip(state.held, state.pawns, strict=True)
    ]
    if state.black is None:
        race = list(state.pawns)
        race[state.player] += 5  # Having the next roll is worth about this many spaces.
        prize = 3 if state.rules.ending == "first_out" else 1
        for seat, chance in enumerate(as_chances([place / 9 for place in race])):
            worth[seat] += prize * chance
    # Where one player must hold everything, a lead of a few tokens is far from a sure win.
    return as_chances([w / 3 for w in worth] if state.rules.ending == "one_holds_all" else worth)


def advantage(state: CollectorsState, move: str, names: Names) -> str:
    after, me = state.play(move), state.player
    if after.phase == "over":
        return f"It ends the game. {after.rules.wording.verdict(after, names)}"
    ahead = sum(space > after.pawns[me] for space in after.dots)
    return f"{names[me]} would hold {counted(after.held[me], 'token')}, with {ahead} on dots ahead."


def scores(state: CollectorsState) -> tuple[int, ...]:
    return state.held


def left_behind(end: CollectorsState, moves: Sequence[str]) -> int:
    return len(end.dots)


def attacks(end: CollectorsState, moves: Sequence[str]) -> int:
    return sum(move in _ATTACKS for move in moves)


def positions(rules: CollectorsRules) -> int:
    """How many positions a game for two has, as the player who is about to roll sees them."""
    dots = len(rules.dots)
    return rules.length**2 * sum(comb(dots, taken) * (taken + 1) for taken in range(dots + 1))


def steps_to_solve(rules: CollectorsRules) -> float:
    rolls = rules.die * (rules.die + 1) // 2
    return positions(rules) * rolls * (8 if rules.ending == "first_out" else 24)


_ATTACKS = {f"{kind} {seat}" for kind in (STEAL, SEND) for seat in range(4)}

HEURISTICS = Heuristics(
    bots={"sprinter": sprinter, "dawdler": dawdler, "careful": careful},
    simple_bots=("random", "sprinter", "dawdler"),
    search_budget=20_000,
    prospects=prospects,
    scores=scores,
    advantage=advantage,
    steps_to_solve=steps_to_solve,
    can_run_long=True,
    tallies={"tokens left behind": left_behind, "attacks": attacks},
    happenings=(
        Happening("takes a token", "rises", "held", "Stealing one counts."),
        Happening("lands on", "reaches", "pawns", "Being sent back to it counts."),
    ),
)
