"""The solution of any small game, found by trying every roll and move through the engine."""

from math import inf
from random import Random

import numpy as np

from tokenplay.analysis.solver import iteration
from tokenplay.analysis.solver.graph import (
    ENDINGS,
    Graph,
    RoundsMatter,
    ends_a_turn,
    shares_of_endings,
)
from tokenplay.analysis.solver.mean_scores import MeanScores, finding_mean_scores
from tokenplay.analysis.solver.scouting import refusing_too_many_rolls
from tokenplay.analysis.solver.solution import Solution, Unsolvable
from tokenplay.analysis.solver.too_big import explaining_too_big
from tokenplay.display.progress import Work, part
from tokenplay.engine.game import Game, State
from tokenplay.engine.watching import watched
from tokenplay.refusals import Refusal

EXPLORING = 0.7  # its share of the progress bar


class GeneralSolution(Solution):
    def __init__(self, rules: Game) -> None:
        self.rules = rules
        self._begin(counts_rounds=False)

    def _begin(self, counts_rounds: bool) -> None:
        self._graph = Graph(self.rules.start(), counts_rounds)
        # Each seat's chances, and then the turns left. A table is filled once it is wanted.
        self._tables = [*map(shares_of_endings, range(self.rules.players)), np.zeros(ENDINGS)]
        self._means: MeanScores | None = None  # in a game for one that has scores

    @property
    def steps(self) -> int:
        return self._graph.steps

    @property
    def counts_rounds(self) -> bool:
        return self._graph.counts_rounds

    @property
    def bytes_used(self) -> int:
        return self._graph.bytes_used

    def covering(self, state: State, for_a_bot: bool = False) -> Work[None]:
        state = watched(state)
        following = [state.unchecked_play(move) for move in state.moves()] or [state]
        while max(map(self._graph.number, following)) >= len(self._tables[0]):
            if self._graph.has_choices and self.rules.players > 2:
                raise Unsolvable("with choices to make, perfect play needs players=2, or 1.")
            if self._graph.is_explored:
                if self._graph.scores:
                    self._means = yield from part(finding_mean_scores(self._graph), EXPLORING, 0)
                yield from part(self._filling(0, self._graph.explored), EXPLORING, 1 - EXPLORING)
                continue
            if self._graph.fullness > 1:
                explaining = explaining_too_big(self.rules, self._graph.counts_rounds)
                raise Unsolvable((yield from part(explaining, EXPLORING, 0)))
            if not self._graph.blocks:
                yield from refusing_too_many_rolls(state)
            try:
                self._graph.explore_a_block()
            except RoundsMatter:
                self._begin(counts_rounds=True)
            self.has_draws = self._graph.has_draws
            yield EXPLORING * min(1, self._graph.fullness) ** 0.5  # its size is not yet known
        for number in range(1, len(self._tables)) if for_a_bot else ():
            yield from self._filling(number, len(self._tables[0]))

    def _filling(self, number: int, size: int) -> Work[None]:
        """It works on a copy, so that it can be dropped half-way."""
        tables, solved = self._tables, len(self._tables[number])
        if solved >= size:
            return
        blocks = self._graph.blocks_between(solved, size)
        if solved == ENDINGS and all(block.targets.min() >= ENDINGS for block in blocks):
            raise Unsolvable("no game ends. Check winners(), and that every turn can end.")
        table = np.pad(tables[number], (0, size - solved))
        if number < self.rules.players:
            yield from iteration.settling_chances(table, blocks, seat=number)
        else:
            aims = [self._means.scaled] if self._means else tables[:-1]
            yield from iteration.settling_turns(table, blocks, [each[:size] for each in aims])
        tables[number] = max(table, tables[number], key=len)

    def _value(self, table: int, state: State) -> float:
        if (number := self._graph.number(state)) >= len(self._tables[table]):
            self._finish(self._filling(table, len(self._tables[0])))
        return float(self._tables[table][number])

    def _prepared(self, state: object) -> State:
        prepared = watched(super()._prepared(state))
        if self._graph.counts_rounds and prepared.rules != self.rules:
            raise Refusal(f"This solves {self.rules!r}, whose round limit may matter to it.")
        return prepared

    def _chance(self, state: State, seat: int) -> float:
        following = [state.unchecked_play(move) for move in state.moves()] or [state]
        chances = [self._value(seat, each) for each in following]
        return max(chances) if seat == state.player else min(chances)

    def move_values(self, state: State) -> dict[str, float]:
        state = self._prepared(state)
        following = {move: state.unchecked_play(move) for move in state.moves()}
        if means := self._means:
            return {move: means.at(self._graph.number(after)) for move, after in following.items()}
        return {move: self._value(state.player, after) for move, after in following.items()}

    @property
    def has_scores(self) -> bool:
        return self._means is not None

    def mean_score(self, state: State | None = None) -> float:
        state = self._prepared(self.rules.start() if state is None else state)
        if not self._means:
            return super().mean_score(state)
        following = [state.unchecked_play(move) for move in state.moves()] or [state]
        return max(self._means.at(self._graph.number(each)) for each in following)

    def _turns(self, state: State) -> float:
        after = state.unchecked_play(self.bot(state)) if state.phase == "move" else state
        return round(self._turns_through(state, after), 9)

    def _turns_through(self, state: State, after: State) -> float:
        self._finish(self.covering(state, for_a_bot=True))
        return (after is not state and ends_a_turn(state, after)) + self._value(-1, after)

    def _among_equals(self, state: State, moves: list[str], rng: Random | None) -> str:
        turns = {move: self._turns_through(state, state.unchecked_play(move)) for move in moves}
        quickest = min(moves, key=turns.__getitem__)
        return quickest if turns[quickest] < inf else (rng or Random()).choice(moves)

    def __repr__(self) -> str:
        turns = self.mean_turns(self.rules.start())
        length = f"lasts {turns:,.2f} turns on average" if turns < inf else "may never end"
        return f"{super().__repr__()} A game {length}."
