"""A bot is a function from a state and a random.Random to a move."""

from collections.abc import Callable
from functools import update_wrapper
from random import Random
from typing import Any, cast

from tokenplay.display.progress import Work, finish
from tokenplay.display.text import listed
from tokenplay.engine.errors import BotError, IllegalMoveError, NotationError, StudentCodeError
from tokenplay.engine.game import State
from tokenplay.engine.guard import Guard
from tokenplay.engine.heuristics import Bot
from tokenplay.engine.memory import current_memory
from tokenplay.refusals import Refusal


class Thinker:
    """A bot that takes a while, and so thinks in slices that a widget can run between clicks."""

    __qualname__: str

    def __init__(self, think: Callable[[Any, Random], Work[str]]) -> None:
        self._think = think
        update_wrapper(self, think)

    def think(self, state: State, rng: Random) -> Work[str]:
        return self._think(state, rng)

    def __repr__(self) -> str:
        return f"<the {name_of(self)} bot>"

    def __call__(self, state: State, rng: Random) -> str:
        return finish(self.think(state, rng))

    def __reduce__(self) -> str | tuple[Any, ...]:
        return self.__qualname__  # It is pickled by its name, as a function is.


class HeldThinker(Thinker):
    """A thinker for a user to hold. It keeps what it learns, so that their own loop stays quick."""

    def __init__(self, thinker: Thinker) -> None:
        self.thinker, self._memory = thinker, current_memory()
        update_wrapper(self, thinker, updated=())

    def think(self, state: State, rng: Random) -> Work[str]:
        work = self.thinker.think(state, rng)
        while True:
            try:
                with self._memory.in_use():
                    done = next(work)
            except StopIteration as stop:
                return cast(str, stop.value)
            yield done

    def __eq__(self, other: object) -> bool:
        return getattr(other, "thinker", other) is self.thinker

    def __hash__(self) -> int:
        return hash(self.thinker)

    def __reduce__(self) -> tuple[Any, ...]:
        return HeldThinker, (self.thinker,)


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


def name_of(bot: object) -> str:
    return str(getattr(bot, "__name__", type(bot).__name__))


def ask(bot: Bot, state: State, rng: Random) -> str:
    """A bot's move, from behind the guard. A mistake in the bot raises an error that says so."""
    try:
        move: str = Guard(bot, f"The bot {name_of(bot)}", _legal, state_at=0).run(state, rng)
    except StudentCodeError as error:
        if error.culprit is not bot:  # It asked the rules something, and they failed.
            raise
        fault = BotError(str(error))
        fault.seat = state.player
        raise fault from error.__cause__
    return move


def choosing(bot: Bot, state: State, rng: Random) -> Work[str]:
    """Any bot's move. A thinker works in slices, and any other is asked from behind the guard."""
    if isinstance(bot, Thinker):
        return (yield from bot.think(state, rng))
    return ask(bot, state, rng)


def _legal(move: object, state: State) -> Any:
    try:
        return state.find_move(move)
    except (IllegalMoveError, NotationError):
        moves = listed((repr(str(move)) for move in state.moves()), "or")
        raise Refusal(f"It must return {moves}.") from None
