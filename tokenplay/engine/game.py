"""A game is one class, and a state is one moment of it."""

from collections.abc import Iterable, Sequence
from typing import Any, ClassVar, Self

from tokenplay.display.looks import DIE
from tokenplay.display.palette import NAMES
from tokenplay.display.picture import still
from tokenplay.display.text import as_html, brief, bullets, listed, shortened
from tokenplay.engine import checks, released
from tokenplay.engine.appearance import look_of
from tokenplay.engine.dice import FAIR_DICE, MOST_DICE, Dice, Faces, Roll
from tokenplay.engine.drawing import Drawing
from tokenplay.engine.editing import Editing
from tokenplay.engine.errors import IllegalMoveError, NotationError, is_whole, whole
from tokenplay.engine.heuristics import Heuristics
from tokenplay.engine.hooks import guard_hooks, has_a_replaced_hook, hook, warn_of_misspellings
from tokenplay.engine.layouts import Layout, Row
from tokenplay.engine.mistakes import mistake
from tokenplay.engine.options import option
from tokenplay.engine.parts import to_json
from tokenplay.engine.position import Position, next_dice
from tokenplay.engine.rules import Rules
from tokenplay.engine.view import View
from tokenplay.engine.words import Words
from tokenplay.refusals import Refusal


class State(Position):
    """A position as users meet it: it checks each step, and shows itself."""

    rules: "Game"

    def roll(self, roll: Roll) -> Self:
        """The state after the dice show this."""
        if self.phase != "roll":
            raise IllegalMoveError(self.rules.wording.out_of_turn(self, NAMES))
        dice = next_dice(self)
        if not dice.can_show(roll):
            roll = dice.read(roll)  # It may only be in another form, such as [5, 2] for (2, 5).
            if not dice.can_show(roll):
                raise _impossible(roll, dice, self.rules)
        return self.unchecked_roll(roll)

    def play(self, move: str) -> Self:
        """The state after this move."""
        return self.unchecked_play(self.find_move(move))

    def find_move(self, text: object) -> Any:
        """The legal move that some text names."""
        if not (moves := self.moves()):
            raise IllegalMoveError(self.rules.wording.out_of_turn(self, NAMES))
        if not isinstance(text, str):
            raise NotationError(f"A move is text such as {str(moves[0])!r}, not {brief(text)}.")
        if text in moves:
            return moves[moves.index(text)]
        text = " ".join(text.lower().split())
        for move in moves:
            if move.lower() == text:
                return move
        raise self.rules.wording.refusal(self, text)

    @property
    def reason(self) -> str:
        """Why the game ended, in words. Empty while it goes on."""
        return self.rules.wording.verdict(self, NAMES)

    @property
    def is_between_turns(self) -> bool:
        return self.phase != "over" and self.rolled is None

    def has_only_empty_moves(self) -> bool:
        """Whether a move must be made, though none would do anything. A board makes it unasked."""
        return False

    def as_finished(self) -> Self | None:
        """This state as a finished game, if someone has won or the rounds have run out."""
        winners = self.rules.winners(self)
        return self.end_game(winners) if winners or self.is_out_of_rounds() else None

    def with_rules(self, rules: "Game") -> Self:
        """This moment under other rules."""
        state = self.with_fields(rules=rules)
        return state.as_finished() or state

    def as_resumed(self) -> Self:
        """This state as read from a file, if it is a moment that a game could go on from."""
        return self.as_finished() or self

    def saved_parts(self) -> dict[str, Any]:
        """The parts, as a saved game writes them."""
        return {name: to_json(value) for name, value in self.all_parts().items()}

    @classmethod
    def checked_setup(cls, rules: "Game", parts: dict[str, Any]) -> dict[str, Any]:
        """What a student's `setup` gave, once each part is known to be a value that can be kept."""
        return parts

    def position_keywords(self) -> dict[str, Any]:
        """The fewest keywords of `position` that set up this board."""
        start, parts = self.rules.start(), self.all_parts() | {"player": self.player}
        return {name: part for name, part in parts.items() if part != getattr(start, name, None)}

    def set_up_under(self, rules: "Game") -> "State":
        """What was set up on this board, under other rules, if it fits them."""
        return rules.position(**self.position_keywords())

    def __str__(self) -> str:
        return self.rules.wording.situation(self, NAMES)

    def __repr__(self) -> str:
        return f"<{self.rules!r}: {self}>"

    def _repr_mimebundle_(self, **_: Any) -> dict[str, str]:
        return still(*self.rules.drawing.pictures(self, View()))


class Game(Rules):
    """The rules of a game. Write a subclass, and it can be played, simulated, solved and printed.

    Give it `setup`, `winners`, and `after_roll` or `moves` and `after_move`, or all three.
    """

    players = 2
    dice = 1
    die = option(6, "Faces on a die", low=2, high=20)
    max_rounds = option(1000, "Round limit", "Then nobody wins.", low=1, high=100_000)

    # These serve any game. The two games that the lessons use have their own.
    state_class: ClassVar[type[State]] = State
    wording: ClassVar[Words[Any]] = Words()
    drawing: ClassVar[Drawing[Any]] = Drawing(wording)
    heuristics: ClassVar[Heuristics] = Heuristics()
    editing: ClassVar[Editing] = Editing()

    @hook(checks.check_setup)
    def setup(self) -> dict[str, Any]:
        """The parts of the first position, by name."""
        return {}

    @hook(checks.check_faces)
    def faces(self, state: Any) -> Faces:
        """The equally likely faces of a die, or what a bag holds: whole numbers, or text."""
        return FAIR_DICE[self.die]

    @hook(checks.check_state)
    def after_roll(self, state: Any) -> Any:
        """What the roll does before anyone chooses."""
        return state

    @hook(checks.check_moves)
    def moves(self, state: Any) -> Sequence[str]:
        """The legal moves, as text."""
        raise mistake(
            f"{type(self).__name__} has no moves(self, state), and yet a player is to move. "
            "Add it, or have after_roll return a state that ends with .end_turn().",
            state,
        )

    @hook(checks.check_state)
    def after_move(self, state: Any, move: Any) -> Any:
        """What a move does."""
        name = type(self).__name__
        raise mistake(f"{name} needs after_move(self, state, move) to play {move!r}.", state)

    @hook(checks.check_winners)
    def winners(self, state: Any) -> Sequence[int]:
        """The seats that have won, or none if the game goes on. Asked after every step."""
        return ()

    @hook(checks.check_layout)
    def layout(self, state: Any) -> Layout | Row | None:
        """A `tp.Track`, `tp.Grid` or `tp.Row`. With none, the parts are shown in boxes."""
        return None

    @hook(checks.check_rulebook)
    def rulebook(self, state: Any) -> list[str]:
        """The rules in words, a sentence or two at a time, for a game that begins at this state."""
        return self.wording.rulebook(state)

    def start(self) -> State:
        """The position before the first turn."""
        if has_a_replaced_hook(type(self)):
            guard_hooks(type(self))
        return self.state_class.first_of(self, self.hook_table.setup(self))

    def position(self, **parts: Any) -> State:
        """A position of your own, at the start of a turn. What is left out is as at the start."""
        seat = whole(parts.pop("player", 0), "player", 0, self.players - 1)
        rounds = whole(parts.pop("rounds", 0), "rounds", 0, self.max_rounds - 1)
        state = self.start().replace(**parts).with_fields(player=seat, rounds=rounds)
        if ended := state.as_finished():
            raise Refusal(f"That game is already over. {ended.reason} Set up an earlier moment.")
        return state

    @property
    def dice_count(self) -> int:
        return self.dice

    def settle_options(self, given: Iterable[str]) -> dict[str, Any]:
        if type(self) is Game:
            raise Refusal("tp.Game has no rules yet. Write a class on it: class Mine(tp.Game).")
        name = type(self).__name__
        whole(self.players, f"{name}.players", 1, len(NAMES))
        if is_whole(faces := self.dice_count) and MOST_DICE < faces <= 20:
            raise Refusal(
                f"{name}.dice, the number rolled at once, must be from 0 to {MOST_DICE}. "
                f"For one die with {faces} faces, write die = {faces}."
            )
        whole(self.dice_count, f"{name}.dice, the number rolled at once,", 0, MOST_DICE)
        return {}

    def reshaping_options(self, other: "Game") -> list[str]:
        """The options whose change from some other rules would need a new game."""
        changes = list(self.differences_from(other))
        marked = [name for name in changes if self.declared_options[name].shapes_board]
        if marked or not changes or self.hook_table.setup(self) == other.hook_table.setup(other):
            return marked
        return changes

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        standard = cls.standard_game
        free = {"players", "dice", *standard.declared_options, *released.free_names(cls)}
        for name in cls.declared_options.keys() - free:
            if name.startswith("_") or hasattr(standard, name):
                raise Refusal(f"An option can't be called {name!r}. Choose another name.")
        guard_hooks(cls)
        warn_of_misspellings(cls)

    def _repr_html_(self) -> str:
        title, rules = self.wording.title(self), self.hook_table.rulebook(self, self.start())
        return f"<p><strong>{as_html(title)}</strong></p>{bullets(rules)}"


Game.standard_game = Game


def _impossible(roll: Roll, dice: Dice, rules: Game) -> IllegalMoveError:
    look, sides = look_of(rules), listed(sorted(set(dice.faces)), "or")
    possible = f"{'a die shows' if look is DIE else 'it can be'} {shortened(sides, 400)}"
    return IllegalMoveError(f"A {look.verb} can't be {brief(roll)}: {possible}.")


def require_rules(rules: object, where: str) -> Game:
    """The rules, if they are rules. The usual slip is to leave out the brackets."""
    if isinstance(rules, Game):
        return rules
    if isinstance(rules, type) and issubclass(rules, Game):
        raise Refusal(f"{where} needs brackets after the game's name: {rules.__name__}().")
    raise Refusal(
        f"{where} needs rules such as tp.Blocking() or tp.Collectors(), "
        f"not a value of type {type(rules).__name__}."
    )


def starting_state(start: object, where: str) -> State:
    """Where to begin, for a function that takes either rules or a state."""
    return start if isinstance(start, State) else require_rules(start, where).start()
