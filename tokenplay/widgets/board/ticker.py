"""What happens by itself: bots taking their turns, and auto-play."""

from contextlib import suppress

from tokenplay.display.progress import Work
from tokenplay.engine.bots import HeldThinker, choosing
from tokenplay.engine.dice import BotRandom, random_bits
from tokenplay.engine.errors import StudentCodeError
from tokenplay.engine.heuristics import Bot
from tokenplay.widgets.board.game_model import GameModel
from tokenplay.widgets.board.motion import journeys_of, seconds_for
from tokenplay.widgets.board.settings import PACES
from tokenplay.widgets.queue import Queue


class Ticker:
    def __init__(self, model: GameModel, queue: Queue) -> None:
        self._model, self._queue = model, queue
        self._task = queue.task(self._give_up)

    def plan(self) -> None:
        """Set the timer for what comes next."""
        model, bot, pace = self._model, self._model.bot, PACES[self._model.settings.pace]
        if not self._task.aim_at((model.moment, model.mode, bot)):
            return
        if model.settings.pace != "fast" and (step := model.match.step):
            # The last move's pieces must arrive first, if the game is to be followed by eye.
            with suppress(StudentCodeError):  # The board says so when it draws the move.
                pace += sum(
                    map(seconds_for, journeys_of(*model.match.recorded[step - 1 : step + 1]))
                )
        if model.mode == "replaying":
            self._task.after(pace, model.replay_a_step)
        elif model.mode == "live" and bot:
            self._task.after(pace, lambda: self._task.work(self._move(bot), model.play_for_the_bot))

    def _move(self, bot: Bot) -> Work[str | None]:
        match = self._model.match
        state, rng = match.state, BotRandom(random_bits(match.seed, match.step))
        if state.phase == "roll":
            return None
        if isinstance(bot, HeldThinker):  # On a board it uses the board's memory, and not its own.
            bot = bot.thinker
        return (yield from choosing(bot, state, rng))

    def _give_up(self, reason: str) -> None:
        self._model.pause()
        self._queue.complain(reason)
