"""Chooses a solver, and caches its work for as long as engine/memory.py allows."""

from contextlib import suppress
from dataclasses import dataclass
from math import inf

from tokenplay.analysis.solver import graph, spiral
from tokenplay.analysis.solver.general import GeneralSolution
from tokenplay.analysis.solver.scouting import finding_a_growing_part
from tokenplay.analysis.solver.solution import Solution, Unsolvable
from tokenplay.analysis.solver.too_big import too_big
from tokenplay.display.progress import Work, with_progress_bar
from tokenplay.engine.game import Game, require_rules
from tokenplay.engine.memory import current_memory, memory_for
from tokenplay.games import Blocking, Collectors

QUICK_STEPS = 400_000  # as many as someone would wait for, for a hint
STEPS_BEFORE_SCOUTING = 200_000  # so that a small game doesn't pay for it
REMEMBERED_BYTES = 120_000_000  # but the newest solution is always kept


@dataclass
class _Attempt:
    solution: Solution | None
    work: Work[None] | None = None
    refusal: str = ""


def _attempts_for(rules: Game) -> dict[Game, _Attempt]:
    return memory_for(rules).cache("solutions")


def solve(rules: Game) -> Solution:
    """Exact chances and perfect play, for any game that is small enough."""
    require_rules(rules, "tp.solve")
    is_doubtful = not spiral.covers(rules) and _steps(rules) > graph.MOST_STEPS
    title = "This looks too big to solve, so you may want to stop it. Trying"
    title = title if is_doubtful else "Solving"
    with current_memory().in_use():  # The second stage carries on from the first.
        title = with_progress_bar(_starting(rules), title) or title
        return with_progress_bar(solving(rules), title)


def _starting(rules: Game) -> Work[str | None]:
    """Begin to solve a game. If it is not soon done, give a title for the wait that says why."""
    if already_solved(rules) or (yield from solving_up_to(rules, STEPS_BEFORE_SCOUTING)):
        return None
    begun = _attempts_for(rules)[_key(rules)].solution
    if name := (yield from finding_a_growing_part(rules.start())):
        return f"The part {name!r} keeps growing, so you may want to stop this. Trying"
    if isinstance(begun, GeneralSolution) and begun.counts_rounds:
        return "These rules read state.rounds, so each round adds positions. Solving"
    return None


def solving(rules: Game) -> Work[Solution]:
    solution = yield from solving_up_to(rules, inf)
    assert solution
    return solution


def solving_if_quick(rules: Game) -> Work[Solution | None]:
    """The answer doesn't depend on what is cached, so a bot that uses this repeats from a seed."""
    is_quick = spiral.is_quick(rules) if spiral.covers(rules) else _steps(rules) <= QUICK_STEPS
    with suppress(Unsolvable):  # some are found out only by trying
        return (yield from solving_up_to(rules, QUICK_STEPS)) if is_quick else None
    return None


def already_solved(rules: Game) -> Solution | None:
    attempt = _attempts_for(rules).get(_key(rules))
    return attempt.solution if attempt and not attempt.work else None


def objection(rules: Game) -> str | None:
    """Why these rules can't be solved, if that can be told without trying."""
    if spiral.covers(rules):
        return spiral.objection(rules)
    if rules.players > 2 and isinstance(rules, Collectors):
        return "with choices to make, perfect play needs players=2."
    is_huge = type(rules) is Blocking and rules.size >= 5 and rules.tokens >= 4
    return too_big(rules) if is_huge else None


def is_worth_trying(rules: Game) -> bool:
    """For a board, which shouldn't offer a long wait that will probably end in a refusal."""
    if objection(rules) or (rules.players > 2 and "moves" in rules.overridden_hooks):
        return False
    return spiral.covers(rules) or _steps(rules) <= graph.MOST_STEPS


def _steps(rules: Game) -> float:
    estimate = rules.heuristics.steps_to_solve
    return estimate(rules) if estimate else 0


def _key(rules: Game) -> Game:
    """The spiral's solver ignores the round limit. Any other game's rules might read it."""
    return rules.replace(max_rounds=1000) if spiral.covers(rules) else rules


def solving_up_to(rules: Game, most_steps: float) -> Work[Solution | None]:
    """The solution, or None if the game has more steps than that."""
    if why := objection(rules):
        raise Unsolvable(why)
    key, attempts = _key(rules), _attempts_for(rules)
    while True:
        # A widget drops its work at every step of the game, so whoever asks next carries it on.
        # It is out of the dictionary while it runs, so that an interrupted one is never resumed.
        attempt = attempts.pop(key, None) or _begun(rules)
        if isinstance(attempt.solution, GeneralSolution) and attempt.solution.steps > most_steps:
            _remember(attempts, key, attempt)
            return None
        try:
            done = next(attempt.work, None) if attempt.work else None
        except Unsolvable as error:
            attempt, done = _Attempt(None, refusal=error.args[0]), None
        if done is None:
            attempt.work = None
        _remember(attempts, key, attempt)
        if not attempt.solution:
            raise Unsolvable(attempt.refusal)
        if done is None:
            return attempt.solution
        yield done


def _begun(rules: Game) -> _Attempt:
    solution = spiral.SpiralSolution(rules) if spiral.covers(rules) else GeneralSolution(rules)
    return _Attempt(solution, solution.covering(rules.start()))


def _remember(attempts: dict[Game, _Attempt], key: Game, newest: _Attempt) -> None:
    def used(attempt: _Attempt) -> int:
        return attempt.solution.bytes_used if attempt.solution else 0

    attempts[key] = newest
    while len(attempts) > 1 and (
        len(attempts) > 50 or sum(map(used, attempts.values())) > REMEMBERED_BYTES
    ):
        del attempts[next(iter(attempts))]
