"""A bot is a function from a state and a random.Random to a move."""

from collections.abc import Callable
from functools import update_wrapper
from random import Random
from typing import Any

from tokenplay.display.progress import Work, finish
from tokenplay.display.text import brief, listed
from tokenplay.engine.errors import BotError, StudentCodeError
from tokenplay.engine.game import State
from tokenplay.engine.heuristics import Bot
from tokenplay.engine.mistakes import FAILURES, crashed, mistake


class Thinker:
    """A bot that takes a while, and so thinks in slices that a widget can run between clicks."""

    __qualname__: str

    def __init__(self, think: Callable[[Any, Random], Work[str]]) -> None:
        self.think = think
        update_wrapper(self, think)

    def __call__(self, state: State, rng: Random) -> str:
        return finish(self.think(state, rng))

    def __reduce__(self) -> str:
        return self.__qualname__  # pickled by name, as a function is


def random(state: State, rng: Random) -> str:
    """Any legal move, each as likely as the others."""
    moves: tuple[str, ...] = state.moves()
    return moves[rng.getrandbits(32) * len(moves) >> 32]  # batch play does the same sum


def best(state: State, score: Callable[[Any], float], rng: Random) -> str:
    """The move that leads to the best state: a win if there is one, or else the highest score."""
    moves: tuple[str, ...] = state.moves()
    if len(moves) == 1:
        return moves[0]

    def worth(after: State) -> tuple[float, float]:
        if after.winners:
            return (1 / len(after.winners) if state.player in after.winners else -1), 0
        return 0, score(after)

    worths = [worth(state.unchecked_play(move)) for move in moves]
    return rng.choice([move for move, w in zip(moves, worths, strict=True) if w == max(worths)])


def name_of(bot: Bot) -> str:
    return str(getattr(bot, "__name__", type(bot).__name__))


def ask(bot: Bot, state: State, rng: Random) -> str:
    """A bot's move, checked. A mistake in the bot raises an error that points at it."""
    try:
        move = bot(state, rng)
    except StudentCodeError:
        raise
    except FAILURES as error:
        raise _blamed(crashed(f"The bot {name_of(bot)}", bot, error, state), state) from error
    try:
        legal: str = state.find_move(move)
    except StudentCodeError:
        raise
    except ValueError:
        moves = listed((repr(str(move)) for move in state.moves()), "or")
        message = f"The bot {name_of(bot)} returned {brief(move)}, but it must return {moves}."
        raise _blamed(mistake(message, state), state) from None
    return legal


def _blamed(error: StudentCodeError, state: State) -> BotError:
    fault = BotError(str(error))
    fault.seat = state.player
    return fault
