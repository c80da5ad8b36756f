"""Marks the code that students write in lesson 3: a rule, a bot, and a whole game."""

import re
from collections.abc import Iterator
from random import Random
from typing import Any

from tokenplay.analysis.checking import check
from tokenplay.analysis.comparison import compare
from tokenplay.analysis.measures import CHOICE
from tokenplay.analysis.results import UNFINISHED
from tokenplay.analysis.simulation import simulate
from tokenplay.engine.bots import ask
from tokenplay.engine.errors import StudentCodeError
from tokenplay.engine.game import Game
from tokenplay.engine.source import source_of
from tokenplay.games import Blocking, Collectors, Pig, Snakes
from tokenplay.games.blocking.squares import all_squares
from tokenplay.games.collectors.heuristics import sprinter
from tokenplay.games.collectors.state import CollectorsState
from tokenplay.questions.kinds import Mistake, Verdict, not_yet
from tokenplay.questions.reading.typed import Unreadable
from tokenplay.refusals import Refusal

LAKE = {"d4", "d5", "e4", "e5"}
SMALL_ENOUGH = 0.05  # of a game's random games may be unfinished

_LIST_SLIPS = {
    r"""["'][A-H][1-8]""": 'Use small letters. To Python, "A1" and "a1" are different.',
    r"""[a-h][1-8][ ,]+[a-h][1-8]""": 'Each square needs its own quotes, like ["a1", "b2"].',
    r"""[1-8]["'] *["'][a-h]""": 'Put a comma between the squares, like ["a1", "b2"].',
    r"""["'][1-8][a-hA-H]""": 'The letter comes before the number, like "a1".',
}
_LIST_IN_A_LIST = Mistake(
    "list inside a list",
    "state.dots is already a list of spaces. Square brackets around it make a list with that one "
    "list inside, and no space is ever found there. Leave the brackets out.",
)
_TYPED_IN = Mistake(
    "typed in the dots",
    "That works at the start of the standard game, but here your bot passes a token. Tokens get "
    "taken, and boards differ. Use state.dots, which lists the tokens that are there now.",
)
_PASSES = Mistake(
    "passes a token", "Here your bot could take a token, and doesn't. Where would each move land?"
)


def mark_lake(rules: object) -> Verdict:
    if isinstance(rules, type) and issubclass(rules, Blocking):
        rules = rules()
    if not isinstance(rules, Blocking):
        raise Unreadable("I need your variant here, without quotes: Lake().")
    state = rules.position(tokens=([], ["a5"]))
    try:
        closed = {square for square in all_squares(rules.size) if not rules.may_land(state, square)}
    except StudentCodeError as error:
        if not isinstance(error.__cause__, NameError):
            raise
        hint = f'{str(error).splitlines()[0]}. A square needs its own quotes, like ["a1", "b2"].'
        return not_yet(Mistake("list miswritten", hint))
    usual, code = {"a5", state.checkers[1]}, source_of(rules)
    if not usual <= closed:
        hint = "The usual rules have been lost. Keep super().may_land(state, square)."
        return not_yet(Mistake("lost the usual rules", hint))
    if closed - usual == LAKE:
        return Verdict("right", picture=rules.start())
    for pattern, hint in _LIST_SLIPS.items():
        if re.search(pattern, code):
            return not_yet(Mistake("list miswritten", hint))
    if closed == usual and not re.search(r"[a-h][1-8]", code):
        return Verdict("waiting", 'There is no lake yet. List the squares, like ["a1", "b2"].')
    hint = "The squares with waves are your lake. It should be exactly the middle four."
    return not_yet(Mistake("other squares", hint), picture=rules.start())


def mark_bot(bot: object) -> Verdict:
    if not callable(bot):
        raise Unreadable("I need your bot's name here, with no quotes and no brackets.")
    rules, rng = Collectors(), Random(1)
    usual = list(_rolled(rules.position(pawns=(here, 0)) for here in (0, 8, 15, 30, 38)))
    if all(ask(bot, state, rng) == sprinter(state, rng) for state in usual):
        if re.search(r"\[\s*\w+\.dots\s*\]", source_of(bot)):
            return not_yet(_LIST_IN_A_LIST)
        return Verdict(
            "waiting", "So far this bot only moves as far as it can. Tell it where the tokens are."
        )
    other = Collectors(dots=(3, 9, 17, 24))
    elsewhere = [other.start(), other.position(pawns=(20, 14), player=1)]
    if missed := [state for state in usual if _passes_a_token(bot, state, rng)]:
        return not_yet(_PASSES, picture=missed[-1])
    if missed := [state for state in _rolled(elsewhere) if _passes_a_token(bot, state, rng)]:
        return not_yet(_PASSES if ".dots" in source_of(bot) else _TYPED_IN, picture=missed[-1])
    attack = rules.position(pawns=(6, 8), held=(0, 1), dots=rules.dots[1:]).roll((2, 5))
    try:
        ask(bot, attack.play("die 2"), rng)
    except StudentCodeError as error:
        hint = f"After landing on a piece, a bot is asked again, to choose an attack. {error}"
        return not_yet(Mistake("can't choose an attack", hint))
    return Verdict("right")


def _rolled(starts: Any) -> Iterator[CollectorsState]:
    return (start.roll(roll) for start in starts for roll in start.rolls())


def _passes_a_token(bot: Any, state: CollectorsState, rng: Random) -> bool:
    taking = [m for m in state.moves() if state.pawns[state.player] + m.forward in state.dots]
    return ask(bot, state, rng) not in taking and bool(taking)


def mark_game(rules: object) -> Verdict:
    if isinstance(rules, type) and issubclass(rules, Game):
        rules = rules()
    if not isinstance(rules, Game):
        raise Unreadable("I need your game here, without quotes: MyGame().")
    if isinstance(rules, Blocking | Collectors) or type(rules) in (Game, Pig, Snakes):
        return not_yet(Mistake("one of our games", "Write a class of your own on tp.Game."))
    check(rules)
    if _plays_like_pig(rules):
        return Verdict(
            "waiting", "This is still Pig, even with a different goal. Change the dice or a method."
        )
    if re.search(r"^\s*Describe your own rule here\.$", type(rules).__doc__ or "", re.MULTILINE):
        hint = "Now describe your rule between the triple quotes. That becomes the printed rules."
        return not_yet(Mistake("not described", hint))
    found = compare({"it": rules}, 300, seed=1, measures=["fairness", "length", "choice"])["it"]
    lines = "".join(f"\n{name}: {estimate!r}" for name, estimate in found.items())
    if found[UNFINISHED].value > SMALL_ENOUGH:
        hint = "Too many games never finish. Can a player get stuck, or jump past the goal?"
        return not_yet(Mistake("games never finish", hint + lines))
    if not found[CHOICE].value:
        return not_yet(Mistake("no real choice", f"Give the players something to decide.{lines}"))
    return Verdict("right", f"Your game works. With random players:{lines}")


def _plays_like_pig(rules: Game) -> bool:
    def games(game: Game) -> object:
        results = simulate(game, 40, seed=1)
        return results.wins, results.rounds.tolist()

    options = {name: getattr(rules, name, None) for name in ("goal", "max_rounds")}
    try:
        return games(rules) == games(Pig(**options))
    except Refusal:  # Pig can't have those options
        return False
