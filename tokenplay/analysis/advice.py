"""Hints, and the story of a solved game: how much was luck, and how much was choice."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from tokenplay.display import palette
from tokenplay.display.palette import Names
from tokenplay.display.progress import Work
from tokenplay.display.shapes import WIDTH, Disc, Path, Picture, Shape, Text
from tokenplay.engine.match import Step
from tokenplay.engine.search import estimating
from tokenplay.engine.state import State

CAUSES = {"roll": "Luck", "move": "Choice", "rules": "Rule change"}
_LINES = {
    "roll": (palette.SOFT_INK, 1.5),
    "move": (palette.HOT, 5),
    "rules": (palette.TRAIL_EDGE, 3),
}


class Hint(NamedTuple):
    move: str
    words: str


def hinting(state: State, names: Names) -> Work[Hint]:
    """The best move and why: exact where the game is soon solved, and the expert's otherwise."""
    game, name, moves = state.rules._game, names[state.player], state.moves()
    if len(moves) == 1:
        return Hint(moves[0], f"There is no choice: {game.words.label(state, moves[0], names)}.")
    exact = yield from _exact_values(state)
    values = exact or (yield from estimating(state))
    best, second = sorted(values, key=values.__getitem__, reverse=True)[:2]
    verdict = (
        f"With perfect play from there, {name} wins {values[best]:.1%} of games, and "
        f"{values[second]:.1%}"
        if exact
        else f"Looking ahead, the expert guesses {name}'s chance at {values[best]:.0%}, and "
        f"{values[second]:.0%}"
    )
    label, gain = game.words.label(state, best, names), game.bots.advantage(state, best, names)
    return Hint(best, f"Best: {label}. {gain} {verdict} after the next best move.")


def _exact_values(state: State) -> Work[dict[str, float] | None]:
    solver = state.rules._game.solver
    if solver and solver.is_quick(state.rules):
        with suppress(ValueError):  # only by trying does it find that some chances never settle
            return (yield from solver.solving(state.rules)).move_values(state)
    return None


def win_chances(steps: Sequence[Step]) -> Work[list[float | None]]:
    """The first player's chance after each step, or None where the rules then had no solution."""
    chances: list[float | None] = []
    rules = solution = None
    for step in steps:
        solver = step.state.rules._game.solver
        if step.state.rules is not rules:
            rules, solution = step.state.rules, None
            if solver and not solver.objection(rules):
                solution = yield from solver.solving(rules)
        chances.append(solution.win_chance(step.state) if solution else None)
    return chances


def chart(
    steps: Sequence[Step], chances: Sequence[float | None], now: int, names: Names
) -> Picture:
    """One line for both players: under it is the first's chance, and over it the second's."""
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
    luck, cost = 0.0, [0.0, 0.0]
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
    for x, cause in zip((58, 180, 320), CAUSES, strict=True):
        shapes += [
            Path(((x, 220), (x + 24, 220)), None, *_LINES[cause]),
            Text(x + 32, 220, CAUSES[cause], 18, align="left"),
        ]
    title, alt = "No solution for these rules", ""
    if (chance := chances[now]) is not None:
        shapes.append(Disc(*point(now, chance), 6, palette.TRAIL, palette.INK, 2))
        title = f"{names[0]} {chance:.0%} (the line), {names[1]} {1 - chance:.0%}"
        alt = (
            f"With perfect play from here, {names[0]} wins {chance:.1%} of games. Luck has given "
            f"{names[luck < 0]} {abs(luck) * 100:.0f} percentage points. "
            f"Choices have cost {names[0]} {cost[0] * 100:.0f} and {names[1]} {cost[1] * 100:.0f}."
        )
    shapes.append(Text(12, 16, title, 19, align="left", bold=True, room=WIDTH - 24))
    return Picture.of(240, shapes, alt)
