"""The best reply to random play, worked out exactly. It is how the careful bot plays a small game.

Unlike perfect play, it exists for any number of players. The two lesson games and Pig never
use it, since their seeded games must not change.
"""

import numpy as np

from tokenplay.analysis.solver import iteration
from tokenplay.analysis.solver.graph import Graph, RoundsMatter, ends_a_turn, shares_of_endings
from tokenplay.analysis.solver.mean_scores import finding_mean_scores
from tokenplay.analysis.solver.solving import QUICK_STEPS
from tokenplay.display.progress import Work
from tokenplay.engine.errors import StudentCodeError
from tokenplay.engine.game import Game, State
from tokenplay.engine.memory import memory_for
from tokenplay.engine.rules import is_built_in
from tokenplay.engine.watching import watched

AS_GOOD = 1 - 1e-9  # a share of the best value that only rounding separates from it


class _Replies:
    """The best replies in every position that can follow one root.

    It keeps what it has done, so work that a board drops half-way is carried on the next time.
    """

    def __init__(self, root: State) -> None:
        self._root = watched(root)
        self._graph: Graph | None = self._new_graph(counts_rounds=False)  # None if it is too big
        self._tables: dict[int, iteration.Table] = {}  # by seat

    def _new_graph(self, counts_rounds: bool) -> Graph:
        graph = Graph(self._root, counts_rounds)
        graph.number(self._root)
        return graph

    def exploring(self) -> Work[bool]:
        """Whether there are few enough positions to explore them all."""
        while self._graph and not self._graph.is_explored:
            try:
                self._graph.explore_a_block()
            except RoundsMatter:
                self._graph = self._new_graph(counts_rounds=True)
            except StudentCodeError:
                # Exploring goes past the round limit, where the rules need not work. A mistake
                # that a real game can meet is reported when one meets it.
                self._graph = None
            if self._graph and self._graph.expected_steps > QUICK_STEPS:
                self._graph = None
            yield 0
        return self._graph is not None

    @property
    def is_whole(self) -> bool:
        return self._graph is not None and self._graph.is_explored

    def has(self, states: list[State]) -> bool:
        return self._graph is not None and all(map(self._graph.has, states))

    def choosing(self, state: State, following: dict[str, State]) -> Work[list[str]]:
        """The best moves, given the state after each."""
        graph, seat = self._graph, state.player
        assert graph
        if seat not in self._tables and graph.scores:
            self._tables[seat] = (yield from finding_mean_scores(graph)).scaled
        if seat not in self._tables:
            table = shares_of_endings(seat)
            table = np.pad(table, (0, graph.explored - len(table)))
            yield from iteration.settling_against_random(table, graph.blocks, seat)
            self._tables[seat] = table
        values = {}
        for move, after in following.items():
            is_costly = ends_a_turn(state, after) and not graph.scores
            cost = iteration.COST_OF_A_TURN if is_costly else 0
            values[move] = self._tables[seat][graph.number(after)] * (1 - cost)
        return [move for move in values if values[move] >= AS_GOOD * max(values.values())]


def may_be_small(rules: Game) -> bool:
    """Whether this is a short example, or a user's game that is not known to be too big."""
    if rules.heuristics.is_small:
        return True
    estimate = rules.heuristics.steps_to_solve
    return not is_built_in(rules) and (not estimate or estimate(rules) <= QUICK_STEPS)


def checking_if_small(rules: Game) -> Work[bool]:
    """Whether the careful bot works this game out exactly."""
    return may_be_small(rules) and (yield from _known_for(rules)[0].exploring())


def finding_best_replies(state: State) -> Work[list[str]]:
    """The moves that do best against random players, or none if the game is not small."""
    if not may_be_small(state.rules):
        return []
    known = _known_for(state.rules)
    if not (yield from known[0].exploring()):
        return []
    state = watched(state)
    following = {move: state.unchecked_play(move) for move in state.moves()}
    for replies in known:
        if (yield from replies.exploring()) and replies.has([*following.values()]):
            return (yield from replies.choosing(state, following))
    # This position was set up, and can't be reached from any that has been explored. Once one such
    # has proved too big, no more are tried, or every move would be a long wait.
    if not known[-1].is_whole:
        return []
    known.append(replies := _Replies(state))
    is_small = yield from replies.exploring()
    return (yield from replies.choosing(state, following)) if is_small else []


def _known_for(rules: Game) -> list[_Replies]:
    """The cached replies: first from the usual start, then from any positions set up by hand."""
    cache: dict[Game, list[_Replies]] = memory_for(rules).cache("best replies")
    if rules not in cache:
        cache[rules] = [_Replies(rules.start())]
    return cache[rules]
