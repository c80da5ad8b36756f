"""What the browser keeps of a board's game, and how it comes back. keeping.py calls this."""

from contextlib import suppress
from typing import Any

from tokenplay.engine.errors import SavedGameError
from tokenplay.widgets.board.earlier_games import EarlierGames, is_played
from tokenplay.widgets.board.game_model import GameModel, Mode
from tokenplay.widgets.board.settings import SeatedMatch, read_game
from tokenplay.widgets.model import RestoreReason

_CHANGED = "This cell's code has changed, so this is a new game."


class StoredGame(GameModel):
    def snapshot(self) -> dict[str, Any]:
        game, earlier = self.game.to_bytes().decode(), self.earlier.snapshot()
        return {"game": game, "shelf": earlier, "followsACell": self._follows_a_cell}

    def restore(self, data: dict[str, Any], reason: RestoreReason) -> str:
        # Cells that play on this board count on finding it as they left it.
        is_for_cells = self._follows_a_cell or data.get("followsACell")
        stays_fresh = reason != "back" or self._is_prepared or is_for_cells
        stored = EarlierGames.restored(data.get("shelf"), self._opening)
        earlier = stored.joined(self.earlier, self.game)
        try:
            game = self._game_in(data)
        except SavedGameError as error:
            self._set(earlier=earlier.with_misfit(str(data.get("game"))))
            if reason == "changed":
                return f"{_CHANGED} The last one doesn't fit the new code."
            return f"This is a new game. {error}"
        if not stays_fresh:
            mode: Mode = "paused" if is_played(game.match) else "live"
            self._load(game, mode, self._earlier_with(self.game, game, earlier))
            return ""
        if reason == "changed" and not is_played(game.match):  # it is what the old code set up
            self._set(earlier=earlier)
            return ""
        self._set(earlier=self._earlier_with(game, self.game, earlier))
        return _CHANGED if reason == "changed" else ""

    def catch_up(self, data: dict[str, Any]) -> str:
        earlier = EarlierGames.restored(data.get("shelf"), self._opening)
        try:
            game = self._game_in(data)
        except SavedGameError:
            earlier = self.earlier.joined(earlier, self.game)
            self._set(earlier=earlier.with_misfit(str(data.get("game"))))
            return ""
        if game.to_bytes() == self.game.to_bytes():  # a cell may still be using this very match
            self._set(earlier=earlier)
            return ""
        self._follows_a_cell = bool(data.get("followsACell"))
        self._load(game, "paused", earlier)
        return "This board has caught up with what you did in another tab."

    def set_aside(self, data: dict[str, Any]) -> str:
        before = self.earlier
        earlier = before.joined(EarlierGames.restored(data.get("shelf"), self._opening), self.game)
        with suppress(SavedGameError):
            earlier = self._earlier_with(self._game_in(data), self.game, earlier)
        self._set(earlier=earlier)
        if earlier.games == before.games:
            return ""
        return "This board was used in two places. The other game is under Earlier games."

    def _game_in(self, data: dict[str, Any]) -> SeatedMatch:
        return read_game(str(data.get("game")).encode(), "the last game", self._opening)

    def reset(self) -> None:
        self._follows_a_cell = False
        self._load(self._opening.copy(), "live", EarlierGames())
