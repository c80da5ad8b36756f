"""The bots that every game has, and finding a bot by its name."""

from collections.abc import Iterable
from random import Random
from typing import Any

from tokenplay.analysis.best_reply import finding_best_replies, may_be_small
from tokenplay.analysis.search import estimating
from tokenplay.analysis.solver.solving import objection, solving, solving_if_quick
from tokenplay.display.progress import Work
from tokenplay.display.text import brief, suggestion
from tokenplay.engine.bots import HeldThinker, Thinker, random
from tokenplay.engine.errors import several
from tokenplay.engine.game import Game, State, require_rules
from tokenplay.engine.heuristics import Bot
from tokenplay.refusals import Refusal


@Thinker
def careful(state: State, rng: Random) -> Work[str]:
    """In a small game of your own, make the move that does best against random players.

    Otherwise look one move ahead, for the kind of position that wins most often in random games.
    """
    if len(moves := state.moves()) == 1:
        return str(moves[0])
    if best_moves := (yield from finding_best_replies(state)):
        return rng.choice(best_moves)
    return (yield from rule_of_thumb.think(state, rng))


@Thinker
def rule_of_thumb(state: State, rng: Random) -> Work[str]:
    """Look one move ahead, for the kind of position that wins most often in random games."""
    if len(moves := state.moves()) == 1:
        return str(moves[0])
    return _highest((yield from estimating(state, deepest=1)), rng)


@Thinker
def expert(state: State, rng: Random) -> Work[str]:
    """The move that looks best after searching a fixed number of positions."""
    moves: tuple[str, ...] = state.moves()
    if len(moves) == 1:
        return moves[0]
    # With no guess of the game's own to search by, a small game is better solved.
    if not state.rules.heuristics.prospects and (
        solution := (yield from solving_if_quick(state.rules))
    ):
        yield from solution.covering(state, for_a_bot=True)
        return solution.bot(state, rng)
    return _highest((yield from estimating(state)), rng)


@Thinker
def perfect(state: State, rng: Random) -> Work[str]:
    """The best move there is, from the exact solution."""
    solution = yield from solving(state.rules)
    yield from solution.covering(state, for_a_bot=True)
    return solution.bot(state, rng)


def _highest(values: dict[str, float], rng: Random) -> str:
    return rng.choice([move for move in values if values[move] == max(values.values())])


def bots_of(rules: Game) -> dict[str, Bot]:
    own = dict(rules.heuristics.bots)
    # A variant may have turned our game's aim upside down, so a small one is worked out afresh.
    if "careful" not in own or may_be_small(rules):
        own["careful"] = careful
    return {"random": random} | own | {"expert": expert, "perfect": perfect}


def bot(rules: Game, name: str) -> Bot:
    """A built-in bot as a function, for your own bot to call or for you to read."""
    found = bot_called(require_rules(rules, "tp.bot"), name)
    return HeldThinker(found) if isinstance(found, Thinker) else found


def bot_called(rules: Game, name: str, other_names: Iterable[str] = ()) -> Bot:
    """The bot with this name. It caches in the memory of whatever call or board it plays in.

    `other_names` are any more that the caller accepts, for a refusal to suggest.
    """
    bots = bots_of(rules)
    if not isinstance(name, str) or name not in bots:
        title = rules.wording.title(rules)
        advice = suggestion(name, [*bots, *other_names])
        raise Refusal(f"{title} has no bot {brief(name)}. {advice}")
    if name == "perfect" and (why := objection(rules)):
        raise Refusal(f'There is no perfect bot here: {why} Try "expert".')
    return bots[name]


def built_in_name(rules: Game, player: Bot) -> str | None:
    return next((name for name, known in bots_of(rules).items() if known == player), None)


def one_for_each_seat(rules: Game, bots: object, default: str | None) -> list[Any]:
    """What a user gave as `bots`, as a list. A single name or function takes every seat."""
    if bots is None or isinstance(bots, str) or callable(bots):
        bots = [bots] * rules.players
    seats = several(bots, "bots, one for each player,", rules.players)
    return [default if seat is None else seat for seat in seats]


def read_bots(rules: Game, bots: object, default: str | None) -> list[Bot | None]:
    """One bot for each seat, from names and functions."""
    try:
        chosen = one_for_each_seat(rules, bots, default)
        return [
            each if each is None or callable(each) else bot_called(rules, each) for each in chosen
        ]
    except Refusal as error:
        if default is not None:
            raise
        raise Refusal(f'{error} For a person, write None, as in bots=[None, "careful"].') from None
