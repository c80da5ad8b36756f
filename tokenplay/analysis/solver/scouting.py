"""Quick looks at a game, which find out why it is too big without exploring all of it."""

from collections import deque
from heapq import heappop, heappush
from typing import Any

from tokenplay.analysis.solver import graph
from tokenplay.analysis.solver.solution import Unsolvable
from tokenplay.display.progress import Work
from tokenplay.engine.game import State
from tokenplay.engine.watching import watched

SAMPLED_ROLLS = 20
MANY_ROLLS = 500  # so many that trying a sample first adds little to the work of solving
MOST_SCOUTED = 100_000  # states, which are all kept in memory
PATIENCE = 2_000  # steps in which a growing part must set another record
RECORDS_OF_A_GROWING_PART = 300  # more than an ordinary score or place on a track can set


def refusing_too_many_rolls(start: State) -> Work[None]:
    """Refuse a game whose rolls alone pass the limit on steps.

    A sample of the rolls finds positions quickly, and the solver would have to try every roll from
    each of those. So this never refuses a game that could be solved.
    """
    if (ways := len(graph.weighted_rolls(start))) < MANY_ROLLS:
        return
    waiting, seen = deque([watched(start)]), {start.position_key()}
    positions, steps = 1, ways
    while waiting:
        for state in _some_following(waiting.popleft()):
            if (key := state.position_key()) not in seen:
                seen.add(key)
                waiting.append(state)
                if state.phase == "roll":
                    positions += 1
                steps += len(graph.weighted_rolls(state)) or 1
        if steps > graph.MOST_STEPS:
            raise Unsolvable(
                f"the dice can fall in {ways:,} ways, and there are at least {positions:,} "
                f"positions to roll from. That passes the limit of {graph.MOST_STEPS:,} steps. "
                "Use fewer dice, or make die smaller."
            )
        if len(seen) > MOST_SCOUTED:
            return
        yield 0


def finding_a_growing_part(start: State) -> Work[str | None]:
    """The name of a part that play can make larger and larger, such as a count of the rolls."""
    for name in start.all_parts():
        if (yield from _keeps_growing(watched(start), name)):
            return name
    return None


def _keeps_growing(start: State, name: str) -> Work[bool]:
    """Always play on from where the part is largest, and count how often it sets a record."""
    waiting, seen = [(0, 0, start)], {start.position_key()}
    largest = records = steps = last_record = 0
    while waiting and steps - last_record < PATIENCE and records < RECORDS_OF_A_GROWING_PART:
        negative_size, _, state = heappop(waiting)  # A heap gives its smallest entry first.
        if -negative_size > largest:
            largest, records, last_record = -negative_size, records + 1, steps
        for after in _some_following(state):
            steps += 1
            if (key := after.position_key()) not in seen:
                seen.add(key)
                # Among equals the newest comes first, which takes the game onwards.
                heappush(waiting, (-_size(getattr(after, name)), -steps, after))
        yield 0
    return records >= RECORDS_OF_A_GROWING_PART


def _some_following(state: State) -> list[State]:
    """The unfinished games after each move, or after each of an even spread of the rolls."""
    rolls = graph.weighted_rolls(state)
    sample = rolls[:: 1 + len(rolls) // SAMPLED_ROLLS]
    following = [state.unchecked_roll(roll) for roll, _ in sample]
    following += map(state.unchecked_play, state.moves())
    return [each for each in following if each.phase != "over"]


def _size(value: Any) -> int:
    if isinstance(value, tuple | frozenset):
        return len(value) + sum(map(_size, value))
    return abs(value) if isinstance(value, int) else len(value or "")
