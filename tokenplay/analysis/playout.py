"""One game between bots on the readable engine, with the same dice that a Match would roll."""

from array import array
from collections.abc import Callable, Sequence
from typing import NamedTuple

from tokenplay.display.progress import Work
from tokenplay.engine.bots import choosing, random
from tokenplay.engine.dice import BotRandom, random_bits
from tokenplay.engine.game import State
from tokenplay.engine.heuristics import Bot
from tokenplay.engine.mistakes import mistake
from tokenplay.engine.position import next_dice

STEPS_IN_A_SLICE = 50
LONGEST_ROUND, MOST_CHOICES_IN_A_ROUND = 200_000, 2_000


class Playout(NamedTuple):
    end: State
    moves: list[str]
    choices: "array[int]"  # for each move that wasn't forced, its place in `moves()`
    steps: int
    turns: int  # counting the one that ended the game


def playing(
    state: State, bots: Sequence[Bot], seed: int, watch: Callable[[State], None] | None = None
) -> Work[Playout]:
    """Play to the end. `watch` sees each state from which a step is about to be taken."""
    rng, first_turn, last = BotRandom(seed), state.count_of_turns(), state
    moves: list[str] = []
    choices, steps = array("H"), 0
    this_round, steps_before, choices_before = state.rounds, 0, 0
    while state.phase != "over":
        last = state
        if state.phase == "move":
            state = state.with_moves_known()
        if watch:
            watch(state)
        if state.phase == "roll":
            bits = random_bits(seed, steps - len(moves))
            state = state.unchecked_roll(next_dice(state).throw(bits))
        else:
            move = yield from choosing(bots[state.player], state, rng)
            if len(legal := state.moves()) > 1:
                choices.append(legal.index(move))
            moves.append(move)
            state = state.unchecked_play(move)
        if (steps := steps + 1) % STEPS_IN_A_SLICE == 0:
            if state.rounds != this_round:
                this_round, steps_before, choices_before = state.rounds, steps, len(choices)
            _refuse_an_endless_round(state, steps - steps_before, len(choices) - choices_before)
            yield 0
    return Playout(state, moves, choices, steps, last.count_of_turns() - first_turn + 1)


def _refuse_an_endless_round(state: State, steps: int, choices: int) -> None:
    if steps >= LONGEST_ROUND or choices >= MOST_CHOICES_IN_A_ROUND:
        raise mistake(
            f"A turn of {type(state.rules).__name__} never ends: this round has taken {steps:,} "
            "steps. Check that after_roll or after_move gets to .end_turn(), and that the bot "
            "doesn't always avoid it.",
            state,
        )


def random_game(start: State, seed: int, most_steps: int) -> tuple[list[State], State]:
    """The states from which steps were taken, and the last state. A long game is cut short."""
    states: list[State] = []
    work = playing(start, [random] * start.rules.players, seed, states.append)
    try:
        while len(states) < most_steps:
            next(work)
    except StopIteration as stop:
        return states, stop.value.end
    return states, states[-1]
