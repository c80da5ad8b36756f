"""What both games' batch play shares: the same bits as `dice`, for many games at once."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from tokenplay.display.progress import Work
from tokenplay.engine.dice import ALL_BITS, BOT_STREAM, FIRST_MIX, SECOND_MIX, STRIDE

Array = NDArray[Any]
Seeds = Array  # of unsigned 64-bit numbers


class Outcomes(NamedTuple):
    """How some games ended. Each array's last axis has one entry for each game."""

    winners: Array  # one bit for each winning seat
    rounds: Array
    tallies: Array
    turns: Array  # counting the one that ended the game

    @classmethod
    def blank(cls, games: int, tallies: int) -> "Outcomes":
        counts = np.zeros((tallies, games), np.int32)
        lengths = np.zeros((2, games), np.int32)
        return cls(np.zeros(games, np.uint8), lengths[0], counts, lengths[1])


def mixed(bits: Seeds) -> Seeds:
    """The second half of `dice.random_bits`, in place."""
    bits ^= bits >> 30
    bits *= FIRST_MIX
    bits ^= bits >> 27
    bits *= SECOND_MIX
    bits ^= bits >> 31
    return bits


def random_bits(seeds: Seeds, count: int) -> Seeds:
    return mixed(seeds + ((count + 1) * STRIDE & ALL_BITS))


def game_seeds(seed: int, first: int, stop: int) -> Seeds:
    """`dice.random_bits(seed, game)` for each game in a range."""
    return mixed(np.arange(first + 1, stop + 1, dtype=np.uint64) * STRIDE + seed)


def below(bits: Seeds, limit: int | Array) -> Array:
    """A whole number under the limit, from the high half of some bits."""
    number = (bits >> 32).view(np.int64)
    number *= limit
    number >>= 32
    return number


class Batch(ABC):
    """Many games in step: the same seat is to play in all of them.

    A game that has ended is played on, unrecorded, until enough have ended to be worth dropping.
    """

    ARRAYS: tuple[str, ...]  # the game's own attributes that have an entry for each game

    def __init__(self, start: Any, bots: Sequence[str], seeds: Seeds) -> None:
        """One game for each seed, between simple bots."""
        self.rules, self.player, self.rounds = start.rules, start.player, start.rounds
        self.bots = bots
        self.outcomes = Outcomes.blank(len(seeds), len(start.rules.heuristics.tallies))
        self.seeds, self.rolls, self.turns = seeds, 0, 0
        self.bot_streams = seeds ^ BOT_STREAM
        self.numbers = np.arange(len(seeds))
        self.live = np.ones(len(seeds), bool)
        self.playing = len(seeds)

    @classmethod
    def from_each(cls, starts: Sequence[Any], bots: Sequence[str], seeds: Seeds) -> Self:
        """One game for each start and seed. The starts must be at the same point of a turn."""
        batch = cls(starts[0], bots, np.tile(seeds, len(starts)))
        parts = [cls(start, bots, seeds) for start in starts]
        for name in cls.ARRAYS:
            setattr(batch, name, np.concatenate([getattr(each, name) for each in parts], axis=-1))
        return batch

    @staticmethod
    @abstractmethod
    def covers(start: Any) -> bool:
        """Whether batch play can begin from this state, under its rules."""

    @abstractmethod
    def turn(self) -> None:
        """Play one player's turn in every game, and `record` those that end."""

    @abstractmethod
    def tallies(self, games: Array) -> Array:
        """The counts that the rules' `heuristics.tallies` names, for games that have just ended."""

    def play(self) -> Work[Outcomes]:
        total = len(self.seeds)
        while self.playing:
            self.turns += 1
            self.turn()
            if self.rounds >= self.rules.max_rounds:
                self.record(np.flatnonzero(self.live), 0)
            if self.playing < 0.85 * len(self.live):
                keep = np.flatnonzero(self.live)
                for name in ("seeds", "bot_streams", "numbers", "live", *self.ARRAYS):
                    setattr(self, name, getattr(self, name).take(keep, axis=-1))
            yield max(1 - self.playing / total, self.rounds / self.rules.max_rounds)
        return self.outcomes

    def for_each_game(self, values: object, kind: type) -> Array:
        """An array with a copy of the values for each game, along its last axis."""
        return np.repeat(np.array(values, kind)[..., None], len(self.seeds), axis=-1)

    def roll_bits(self) -> Seeds:
        self.rolls += 1
        return random_bits(self.seeds, self.rolls - 1)

    def bot_bits(self, games: Array | slice = slice(None)) -> Seeds:
        """The next number from each of these games' `BotRandom`."""
        self.bot_streams[games] += STRIDE
        return mixed(self.bot_streams[games].copy())

    def record(self, games: Array, winners: int | Array) -> None:
        numbers = self.numbers[games]
        self.outcomes.winners[numbers] = winners
        self.outcomes.rounds[numbers], self.outcomes.turns[numbers] = self.rounds, self.turns
        self.outcomes.tallies[:, numbers] = self.tallies(games)
        self.live[games] = False
        self.playing -= len(games)
