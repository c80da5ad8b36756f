"""The moves that a bot might make in one position. They are all equally likely."""

import random as global_random
from collections.abc import Sequence
from random import Random
from typing import Any

from tokenplay.analysis.bots import built_in_name
from tokenplay.analysis.solver.solution import Solution
from tokenplay.display.progress import Work
from tokenplay.engine.bots import Thinker, ask, name_of
from tokenplay.engine.game import Game, State
from tokenplay.engine.heuristics import Bot
from tokenplay.refusals import Refusal


class _Listener(Random):
    """It stands in for a bot's `rng`, and notes how it is used."""

    def __init__(self) -> None:
        self.tied: Sequence[Any] = ()
        self.is_used = False

    def choice(self, options: Any) -> Any:
        self.tied = options
        self.is_used |= len(options) > 1
        return options[0]

    def getrandbits(self, bits: int, /) -> int:
        self.is_used = True
        return _ANY_NUMBERS.getrandbits(bits)

    def random(self) -> float:
        self.is_used = True
        return _ANY_NUMBERS.random()


_ANY_NUMBERS = Random(0)  # What a bot does with them is thrown away.


def is_ours(rules: Game, bot: Bot) -> bool:
    return bool(built_in_name(rules, bot)) or isinstance(getattr(bot, "__self__", None), Solution)


def choices_of_our_bot(bot: Bot, state: State) -> Work[Sequence[str]]:
    """Our bots use chance only to pick among equally good moves, by `rng.choice`."""
    rng = _Listener()
    move = (yield from bot.think(state, rng)) if isinstance(bot, Thinker) else bot(state, rng)
    return rng.tied or [move]


def choice_of_a_users_bot(bot: Bot, state: State) -> str:
    rng, before = _Listener(), global_random.getstate()
    move = ask(bot, state, rng)
    if rng.is_used or global_random.getstate() != before:
        raise Refusal(
            f"The bot {name_of(bot)} chooses at random, so its chances can't be counted exactly. "
            "Use tp.estimate_chance or tp.simulate, or have it always make the same choice."
        )
    return move
