"""A game on a board: its match, its settings, and everything that a player can do to them."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass, replace
from typing import Any, Literal

from tokenplay.analysis.review.hints import Hint, about_a_try
from tokenplay.display.palette import NAMES, Names
from tokenplay.display.pieces import DICE
from tokenplay.display.shapes import Target
from tokenplay.display.text import capitalised
from tokenplay.engine.appearance import layout_of, look_of
from tokenplay.engine.dice import ALL_BITS, Face
from tokenplay.engine.game import Game
from tokenplay.engine.heuristics import Bot
from tokenplay.engine.layouts import Row
from tokenplay.engine.match import Match
from tokenplay.engine.position import count_of_dice
from tokenplay.engine.timeline import Step
from tokenplay.refusals import Refusal
from tokenplay.widgets.board.earlier_games import EarlierGames, is_covered_by, is_played
from tokenplay.widgets.board.settings import SeatedMatch, Settings, is_same_game, read_game
from tokenplay.widgets.board.turn import SecondGo, Turn, half_a_roll
from tokenplay.widgets.model import Model, observed

Mode = Literal["live", "paused", "replaying"]  # bots play only while it is live


@dataclass(frozen=True, eq=False)
class Moment:
    """One visit to a step. Each is unique, so a task can tell that the match has moved since."""

    step: Step


class GameModel(Model):
    """stored_game.py adds what the browser keeps of it."""

    match: Match = observed()
    settings: Settings = observed()
    moment: Moment = observed()
    names: Names = observed()
    turn: Turn = observed(Turn())
    mode: Mode = observed("live")
    chosen: Target | None = observed()  # the place whose odds are spelt out
    next_game: dict[str, Any] = observed({})  # options that must wait for a new game
    earlier: EarlierGames = observed(EarlierGames())

    def __init__(self, game: SeatedMatch, is_prepared: bool = False) -> None:
        """`is_prepared` means that a cell set up the position, so a reload starts from it again."""
        super().__init__()
        self._opening, self._is_prepared = game.copy(), is_prepared
        self._is_changing_the_match = self._follows_a_cell = False
        self._load(game, "live", EarlierGames())

    @property
    def game(self) -> SeatedMatch:
        return SeatedMatch(self.match, self.settings)

    @property
    def bot(self) -> Bot | None:
        """The bot whose turn it is, unless a person must enter its real dice."""
        state = self.match.state
        if self.turn.second_go:  # A person may have a go at a bot's move too.
            return None
        if state.phase == "over" or (state.phase == "roll" and self.settings.real_dice):
            return None
        return self.settings.bots[state.player]

    @property
    def is_looking_back(self) -> bool:
        return self.match.step < self.match.last_step

    @property
    def next_rules(self) -> Game:
        return self.match.rules.replace(**self.next_game)

    def roll(self, face: Face | None = None) -> None:
        """Roll, or enter what one real die shows."""
        self._require("roll")
        entered, dice = self.turn.dice_entered, count_of_dice(self.match.state)
        if face is None and entered:
            words = half_a_roll(self.match.state, entered)
            raise Refusal(f"{capitalised(words)}, or press Cancel.")
        if face is not None and len(entered := (*entered, face)) < dice:
            self._set(turn=Turn(dice_entered=entered))
            return
        with self._acting():
            self.match.roll(entered if len(entered) > 1 else face)

    def play(self, move: str) -> None:
        self._require("move")
        match, seat = self.match, self.match.state.player
        if second_go := self.turn.second_go:
            hint = about_a_try(*second_go, match.state.find_move(move), self.names)
            earlier_tries = self.turn.hint.figures if self.turn.hint else {}
            self.show_hint(hint._replace(figures=earlier_tries | hint.figures))
            return
        with self._acting():
            match.play(move)
            if match.state.has_only_empty_moves():
                match.play(match.state.moves()[0])
            # Whoever chooses "roll" or "re-roll" doesn't expect to press Roll as well.
            is_to_roll = (match.state.phase, match.state.player) == ("roll", seat)
            if is_to_roll and is_a_roll(move, match.rules) and not self.settings.real_dice:
                match.roll()

    def click(self, target: Target) -> None:
        state, rules = self.match.state, self.match.rules
        if target == DICE:
            return self.roll()
        if self.settings.odds and state.phase != "move" and rules.drawing.ODDS_FOLLOW_CLICKS:
            return self._set(chosen=target)
        self._set(turn=replace(self.turn, in_question=()))
        self._require("move")
        if isinstance(row := layout_of(state), Row):
            return self._pick(row, int(target))
        match rules.drawing.moves_at(state, target):
            case []:
                raise Refusal(rules.wording.why_not(state, target, self.names))
            case [move]:
                self.play(move)
            case moves:
                self._set(turn=replace(self.turn, in_question=tuple(moves)))
        return None

    def _pick(self, row: Row, place: int) -> None:
        """Pick an item of a row, or put it back."""
        state, item = self.match.state, row.items[place]
        if not any(item in row.moves.get(move, ()) for move in state.moves()):
            raise Refusal(f"No move uses the {item} now.")
        self._set(turn=replace(self.turn, picked=self.turn.picked ^ {place}, selected=""))

    def select(self, choice: Any) -> None:
        """Choose a move or a face in the menu. It is not played until it is confirmed."""
        row = layout_of(self.match.state)
        picked = row.places_for(choice) if isinstance(row, Row) else frozenset()
        self._set(turn=replace(self.turn, picked=picked, selected=choice))

    def cancel(self) -> None:
        """Take back a half-made choice: a first die, or a click that could mean several moves."""
        self._set(turn=replace(self.turn, in_question=(), dice_entered=()))

    def play_for_the_bot(self, move: str | None) -> None:
        """Play the bot's move, or roll for it if the move is None."""
        with self._acting():
            if move is None:
                self.match.roll()
            else:
                self.match.play(move)

    def show_hint(self, hint: Hint) -> None:
        self._set(turn=replace(self.turn, hint=hint, in_question=()))

    def try_again(self, step: int, second_go: SecondGo) -> None:
        self.go_to(step)
        self._set(turn=Turn(second_go=second_go))

    def go_to(self, step: int) -> None:
        with self._acting():
            self.match.go_to(max(0, min(step, self.match.last_step)))

    def replay(self) -> None:
        """Start auto-play, from the beginning if the game is at its latest step."""
        if not self.match.last_step:
            raise Refusal("There is nothing to replay yet. To watch bots, open Players.")
        if not self.is_looking_back:
            self.go_to(0)
        self._set(mode="replaying")

    def replay_a_step(self) -> None:
        self.go_to(self.match.step + 1)
        self._set(mode="replaying" if self.is_looking_back else "live")

    def pause(self) -> None:
        self._set(mode="paused")

    def play_on(self) -> None:
        self._set(mode="live")

    def configure(self, **settings: Any) -> None:
        self._set(settings=replace(self.settings, **settings))
        if not self.settings.real_dice:
            self._set(turn=replace(self.turn, dice_entered=()))

    def seat(self, seat: int, bot: Bot | None) -> None:
        self.configure(bots=(*self.settings.bots[:seat], bot, *self.settings.bots[seat + 1 :]))

    def rename(self, seat: int, name: str) -> None:
        names, wanted = list(self.match.names), " ".join(name.split()) or NAMES[seat]
        if wanted.casefold() in (each.casefold() for each in names[:seat] + names[seat + 1 :]):
            raise Refusal(f"Another player is called {wanted}. Try it with an initial.")
        self.match.names = [*names[:seat], wanted, *names[seat + 1 :]]

    def set_option(self, name: str, value: object) -> None:
        """Change a rule now if that is possible, and otherwise keep it for the next game."""
        match, wanted = self.match, self.next_rules.replace(**{name: value})
        if not wanted.declared_options[name].shapes_board and match.state.phase != "over":
            try:
                at_once = match.rules.replace(**{name: value})
            except Refusal:  # The value fits only the next game's board.
                at_once = match.rules
            if not at_once.reshaping_options(match.rules):
                with self._acting():
                    match.set_rules(at_once)
        self._set(next_game=wanted.differences_from(match.rules))
        if (
            self.next_game
            and not is_played(match)
            and not match.recorded[0].state.position_keywords()
        ):
            self.new_game()

    def cancel_next_game(self) -> None:
        self._set(next_game={})

    def new_game(self) -> None:
        is_own = self.next_game or is_same_game(self.match.rules, self._opening.match.rules)
        game = self._begun_again() if is_own else self._opening.copy()
        # A game that was never begun needn't be kept: the next has its names, seats and rules.
        if is_own and not is_played(self.match):
            self._load(game, "live", self.earlier)
        else:
            self._load(game, "live", self._earlier_with(self.game, game, self.earlier))

    def _begun_again(self) -> SeatedMatch:
        rules, first, match = self.next_rules, self.match.recorded[0].state, self.match
        own = self._opening
        start = rules.start() if rules.reshaping_options(first.rules) else first.with_rules(rules)
        if start.phase == "over":
            start = rules.start()
        seed = match.seed
        if match.recorded[-1].rolls:
            # Students who shared the last game's seed will share the next one's too.
            seed = (seed + 1) & ALL_BITS
        fresh = Match(start, seed, names=match.names[: rules.players])
        if is_same_game(rules, own.match.rules) and rules.dice_count == own.match.rules.dice_count:
            fresh.script = dict(own.match.script)
        bots = (*self.settings.bots, None, None, None)[: rules.players]
        return SeatedMatch(fresh, replace(self.settings, bots=bots))

    def open(self, data: bytes, file: str) -> None:
        game = read_game(data, file, self._opening)
        self._load(game, "paused", self._earlier_with(self.game, game, self.earlier))

    def bring_back(self, place: int = 0) -> None:
        """Swap the game on the board for the earlier game at this place in the list."""
        for chosen in self.earlier.games[place : place + 1]:
            earlier = self._earlier_with(self.game, chosen.game, self.earlier.without(chosen))
            self._load(chosen.game, "paused", earlier)

    def follow_on_from(self, other: "GameModel") -> None:
        """Take over the games of a board that this one replaces, as earlier games."""
        earlier = other.earlier.holding(other.game) if is_played(other.match) else other.earlier
        self._set(earlier=earlier)

    def _earlier_with(
        self, game: SeatedMatch, successor: SeatedMatch, earlier: EarlierGames
    ) -> EarlierGames:
        """Add a game that is leaving the board to `earlier`, unless it holds nothing new."""
        if is_covered_by(game, successor) or is_covered_by(game, self._opening):
            return earlier
        return earlier.holding(game)

    def close(self) -> None:
        if self.match is not None and self._follow_the_match in self.match.watchers:
            self.match.watchers.remove(self._follow_the_match)

    def _require(self, phase: str) -> None:
        state = self.match.state
        if self.bot:
            wait = "Wait for the bot" if self.mode == "live" else "Press Play on to let the bot go"
            raise Refusal(f"{wait}, or take its seat under Players.")
        if state.phase != phase:
            raise Refusal(state.rules.wording.out_of_turn(state, self.names))

    @contextmanager
    def _acting(self) -> Iterator[None]:
        """Wraps each change that this model makes. Replaced steps become an earlier game."""
        before = copy(self.match) if self.is_looking_back else None
        self._is_changing_the_match = True
        try:
            yield
        finally:
            self._is_changing_the_match = False
        if not before or before.recorded == self.match.recorded or not is_played(before):
            return
        replaced = [step.kind for step in before.recorded[before.step + 1 :]]
        is_a_corrected_die = self.settings.real_dice and replaced == ["roll"]
        if not is_a_corrected_die:
            branch = SeatedMatch(before, self.settings)
            self._set(earlier=self.earlier.holding(branch, is_branch=True))

    def _load(self, game: SeatedMatch, mode: Mode, earlier: EarlierGames) -> None:
        self.close()
        game.match.watchers.append(self._follow_the_match)
        self._set(
            **game._asdict(),
            **_at_its_step(game.match),
            names=_told_apart(game.match.names),
            mode=mode,
            chosen=None,
            next_game={},
            earlier=earlier,
        )

    def _follow_the_match(self) -> None:
        match = self.match
        self._set(names=_told_apart(match.names))
        if self.moment.step is match.recorded[match.step]:
            return
        if not self._is_changing_the_match:
            self._follows_a_cell = True
        # A change that was asked for after the end is dropped on stepping back into the game.
        next_game = {} if self.moment.step.state.phase == "over" else self.next_game
        try:
            next_game = next_game and match.rules.replace(**next_game).differences_from(match.rules)
        except Refusal:  # Stepping back has restored an option that clashes with the change.
            next_game = {}
        mode = "paused" if self.is_looking_back else "live"
        self._set(**_at_its_step(match), mode=mode, next_game=next_game)


def is_a_roll(move: str, rules: Game) -> bool:
    return bool(re.fullmatch(rf"(re-?)?{look_of(rules).verb}( again)?", move.lower()))


def _at_its_step(match: Match) -> dict[str, object]:
    return {"moment": Moment(match.recorded[match.step]), "turn": Turn()}


def _told_apart(names: Names) -> Names:
    """The names, with a colour added to any that two players share, as a cell or file allows."""
    folded = [name.casefold() for name in names]
    return tuple(
        f"{name} ({colour})" if folded.count(name.casefold()) > 1 else name
        for name, colour in zip(names, NAMES, strict=False)
    )
