"""A match: a timeline that can be saved and opened."""

from os import PathLike

from tokenplay.engine import loading, saving
from tokenplay.engine.files import read_path, write_whole
from tokenplay.engine.game import Game
from tokenplay.engine.timeline import Timeline


class Match(Timeline):
    """One game, with every step kept so that you can go back and try something else.

    The same `seed` gives the same dice everywhere. `dice` scripts the first rolls, and `names`
    replaces the players' colours on screen.
    """

    def save(self, path: str | PathLike[str]) -> None:
        """Write the whole timeline to a JSON file."""
        write_whole(path, saving.to_bytes(self))

    @staticmethod
    def load(path: str | PathLike[str], variant: type[Game] | Game | None = None) -> "Match":
        """Open a saved game at the step where it was saved. Your own game needs its class."""
        file = read_path(path)
        return loading.from_bytes(Match, loading.read(file), file.name, variant)[0]
