"""Who is playing at a board, and how it is set. A saved game keeps these beside its match."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from tokenplay.display.text import brief, listed
from tokenplay.engine import loading, saving
from tokenplay.engine.bots import Bot
from tokenplay.engine.errors import SavedGameError
from tokenplay.engine.match import Match
from tokenplay.engine.rules import Rules

PACES = {"slow": 1.6, "steady": 0.8, "fast": 0.15}  # seconds between steps
OWN_BOT = "own"  # all that a file says of a student's bot


@dataclass(frozen=True)
class Settings:
    bots: tuple[Bot | None, ...]  # by seat, with None for a person
    odds: bool = False
    real_dice: bool = False
    pace: str = "steady"


class Game(NamedTuple):
    match: Match
    settings: Settings

    def to_bytes(self) -> bytes:
        rules, settings = self.match.rules, self.settings
        bots = [bot and (built_in_name(rules, bot) or OWN_BOT) for bot in settings.bots]
        return saving.to_bytes(self.match, vars(settings) | {"bots": bots})


def built_in_name(rules: Rules, bot: Bot) -> str | None:
    return next((name for name, known in rules._game.bots.BOTS.items() if known is bot), None)


def read_game(data: bytes, file: str, opening: Game) -> Game:
    """A student's own rule and bots can come only from the game that the board opened with."""
    match, board = loading.from_bytes(data, file, type(opening.match.rules))
    rules = match.rules
    if board is None:
        return Game(match, Settings((None,) * rules.players))
    known: dict[Any, Bot | None] = {None: None, OWN_BOT: None, **rules._game.bots.BOTS}
    match board:
        case {"bots": list(names), "odds": bool(odds), "real_dice": bool(real), "pace": str(pace)}:
            if len(names) == rules.players and pace in PACES:
                for name in (name for name in names if name not in list(known)):
                    choices = listed(rules._game.bots.BOTS)
                    cause = f"It has a bot called {brief(name)}, and this game has {choices}."
                    raise SavedGameError(f"Can't open {file}. {cause}")
                own = _own_bots(opening) if rules._game is opening.match.rules._game else {}
                bots = (
                    own.get(n) if name == OWN_BOT else known[name] for n, name in enumerate(names)
                )
                return Game(match, Settings(tuple(bots), odds, real, pace))
    raise SavedGameError(f"Can't open {file}. Its “board” is damaged. Remove that line.")


def _own_bots(game: Game) -> dict[int, Bot]:
    seated = enumerate(game.settings.bots)
    return {seat: bot for seat, bot in seated if bot and not built_in_name(game.match.rules, bot)}
