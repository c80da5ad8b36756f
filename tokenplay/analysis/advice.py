"""Hints, and the story of a solved game: how much was luck, and how much was choice."""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from tokenplay.analysis.search import estimating
from tokenplay.analysis.solver.solution import Solution
from tokenplay.analysis.solver.solving import (
    already_solved,
    is_worth_trying,
    solving_if_quick,
    solving_up_to,
)
from tokenplay.display import palette
from tokenplay.display.palette import Names
from tokenplay.display.picture import Picture
from tokenplay.display.progress import Work
from tokenplay.display.shapes import WIDTH, Disc, Path, Shape, Text
from tokenplay.display.text import listed
from tokenplay.engine.game import Game, State
from tokenplay.engine.timeline import Step

MOST_STEPS = 4_000_000  # that a board will wait for the solver to try
CAUSES = {"roll": "Luck", "move": "Choice", "rules": "Rule change"}
_LINES = {
    "roll": (palette.SOFT_INK, 1.5),
    "move": (palette.HOT, 5),
    "rules": (palette.TRAIL_EDGE, 3),
}

Chances = dict[State, float | None]


class Hint(NamedTuple):
    move: str
    words: str


def hinting(state: State, names: Names) -> Work[Hint]:
    """The best move and why: exact where the game is soon solved, and the expert's otherwise."""
    rules, name, moves = state.rules, names[state.player], state.moves()
    if len(moves) == 1:
        return Hint(moves[0], f"There is no choice: {rules.wording.label(state, moves[0], names)}.")
    solution = already_solved(rules) or (yield from solving_if_quick(rules))
    if solution:
        yield from solution.covering(state, for_a_bot=True)
    values = solution.move_values(state) if solution else (yield from estimating(state))
    best = max(values, key=values.__getitem__)
    if solution:
        best = solution.bot(state)
    first, second = values.pop(best), max(values.values())
    if solution and rules.players == 1:
        turns = solution.mean_turns(state)
        verdict = f"With perfect play, {name} wins {first:.1%} of games from here"
        verdict += f", in {turns:.2f} turns on average." if turns < inf else "."
    elif solution and f"{first:.1%}" == f"{second:.1%}":
        verdict = f"With perfect play from there, {name} wins {first:.1%} of games. "
        verdict += "Another move is about as good."
        verdict += " A draw counts as half a win." * solution.has_draws
    elif solution:
        verdict = f"With perfect play from there, {name} wins {first:.1%} of games, and "
        verdict += f"{second:.1%} after the next best move."
        verdict += " A draw counts as half a win." * solution.has_draws
    elif rules.players == 1:
        verdict = "Looking ahead, the expert guesses that this is the best way to win."
    elif f"{first:.0%}" == f"{second:.0%}":
        verdict = f"Looking ahead, the expert guesses {name}'s chance at {first:.0%}. "
        verdict += "Another move looks about as good."
    else:
        verdict = f"Looking ahead, the expert guesses {name}'s chance at {first:.0%}, and "
        verdict += f"{second:.0%} after the next best move."
    advantage = rules.heuristics.advantage
    gain = f"{advantage(state, best, names)} " if advantage else ""
    return Hint(best, f"Best: {rules.wording.label(state, best, names)}. {gain}{verdict}")


def can_chart(rules: Game) -> bool:
    return rules.players > 1 and is_worth_trying(rules)


def win_chances(steps: Sequence[Step], known: Chances) -> Work[list[float | None]]:
    """The first player's chance after each step, or None where the rules then had no solution.

    They are added to `known`, as there may be no room to keep a solution for each change of rule.
    """
    rules = solution = None
    for state in (step.state for step in steps if step.state not in known):
        if state.rules is not rules:
            rules = state.rules
            solution = (yield from _solving_for_a_chart(rules)) if can_chart(rules) else None
        if solution:
            yield from solution.covering(state)
        known[state] = solution.win_chance(state) if solution else None
    return [known[step.state] for step in steps]


def _solving_for_a_chart(rules: Game) -> Work[Solution]:
    if solution := already_solved(rules) or (yield from solving_up_to(rules, MOST_STEPS)):
        return solution
    raise ValueError("This game is too big to solve on a board. In a cell, tp.solve goes further.")


def chart(
    steps: Sequence[Step], chances: Sequence[float | None], now: int, names: Names
) -> Picture:
    """One line for all players: under it is the first's chance, and over it the others'."""
    left, right, top, bottom = 58, WIDTH - 14, 36, 196

    def point(number: int, chance: float) -> tuple[float, float]:
        return left + (right - left) * number / max(20, len(steps) - 1), bottom - (
            bottom - top
        ) * chance

    shapes: list[Shape] = []
    for level in (0, 0.5, 1):
        y = point(0, level)[1]
        shapes += [
            Path(((left, y), (right, y)), None, palette.FAINT),
            Text(left - 6, y, f"{level:.0%}", 17, align="right"),
        ]
    luck, by_rules, cost = 0.0, 0.0, [0.0] * len(names)
    for number in range(1, len(steps)):
        before, after, kind = chances[number - 1], chances[number], steps[number].kind
        if before is None or after is None:
            continue
        is_flawless = kind == "move" and abs(after - before) < 1e-6
        style = _LINES["roll" if is_flawless else kind]
        shapes.append(Path((point(number - 1, before), point(number, after)), None, *style))
        if number <= now and kind == "roll":
            luck += after - before
        elif number <= now and kind == "move":
            cost[steps[number - 1].state.player] += abs(after - before)
        elif number <= now:
            by_rules += after - before
    for x, cause in zip((58, 180, 320), CAUSES, strict=True):
        shapes += [
            Path(((x, 220), (x + 24, 220)), None, *_LINES[cause]),
            Text(x + 32, 220, CAUSES[cause], 18, align="left"),
        ]
    title, alt = "No solution for these rules", ""
    if (chance := chances[now]) is not None:
        shapes.append(Disc(*point(now, chance), 6, palette.TRAIL, palette.INK, 2))
        sides = names[0], names[1] if steps[0].state.rules.players == 2 else "the others"
        title = f"{sides[0]} {chance:.0%} (the line), {sides[1]} {1 - chance:.0%}"
        alt = (
            f"With perfect play from here, {names[0]} wins {chance:.1%} of games. Luck has given "
            f"{sides[luck < 0]} {abs(luck) * 100:.0f} percentage points."
        )
        if any(step.kind == "move" for step in steps):
            costs = (f"{side} {cost[seat] * 100:.0f}" for seat, side in enumerate(sides))
            alt += f" Choices have cost {listed(costs)}."
        if points := round(abs(by_rules) * 100):
            alt += f" Changes of rule have given {sides[by_rules < 0]} {points}."
    shapes.append(Text(12, 16, title, 19, align="left", bold=True, room=WIDTH - 24))
    return Picture.of(240, shapes, alt)
