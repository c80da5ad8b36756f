"""Who is playing at a board, and how it is set. A saved game keeps these beside its match."""

from copy import copy
from dataclasses import dataclass
from typing import Any, NamedTuple

from tokenplay.analysis.bots import bots_of, built_in_name
from tokenplay.display.text import brief, listed
from tokenplay.engine import loading, saving
from tokenplay.engine.errors import SavedGameError
from tokenplay.engine.game import Game
from tokenplay.engine.heuristics import Bot
from tokenplay.engine.match import Match

PACES = {"slow": 1.6, "steady": 0.8, "fast": 0.15}  # seconds between steps
OWN_BOT = "own"  # what a file calls any bot that a student wrote


@dataclass(frozen=True)
class Settings:
    bots: tuple[Bot | None, ...]  # by seat, with None for a person
    odds: bool = False
    real_dice: bool = False
    pace: str = "steady"


class SeatedMatch(NamedTuple):
    match: Match
    settings: Settings

    def copy(self) -> "SeatedMatch":
        """The same game, which can be played on without changing this one."""
        return SeatedMatch(copy(self.match), self.settings)

    def to_bytes(self) -> bytes:
        rules, settings = self.match.rules, self.settings
        bots = [bot and (built_in_name(rules, bot) or OWN_BOT) for bot in settings.bots]
        return saving.to_bytes(self.match, vars(settings) | {"bots": bots})


def read_game(data: bytes, file: str, opening: SeatedMatch) -> SeatedMatch:
    """Read a saved game. A file holds no code, so a user's class and bots come from `opening`."""
    match, board = loading.from_bytes(Match, data, file, type(opening.match.rules))
    rules = match.rules
    if board is None:
        return SeatedMatch(match, Settings((None,) * rules.players))
    known: dict[Any, Bot | None] = {None: None, OWN_BOT: None, **bots_of(rules)}
    match board:
        case {"bots": list(names), "odds": bool(odds), "real_dice": bool(real), "pace": str(pace)}:
            if len(names) == rules.players and pace in PACES:
                for name in (name for name in names if name not in list(known)):
                    choices = listed(bots_of(rules))
                    cause = f"It has a bot called {brief(name)}, and this game has {choices}."
                    raise SavedGameError(f"Can't open {file}. {cause}")
                own = _own_bots(opening) if is_same_game(rules, opening.match.rules) else {}
                bots = (
                    own.get(n) if name == OWN_BOT else known[name] for n, name in enumerate(names)
                )
                return SeatedMatch(match, Settings(tuple(bots), odds, real, pace))
    raise SavedGameError(f"Can't open {file}. Its “board” is damaged. Remove that line.")


def is_same_game(one: Game, other: Game) -> bool:
    """Whether both are variants of one game. Opening a file can put another game on a board."""
    return one.standard_game is other.standard_game


def _own_bots(game: SeatedMatch) -> dict[int, Bot]:
    seated = enumerate(game.settings.bots)
    return {seat: bot for seat, bot in seated if bot and not built_in_name(game.match.rules, bot)}
