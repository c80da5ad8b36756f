"""The blocking game in words."""

from tokenplay.blocking.rules import Blocking
from tokenplay.blocking.squares import Offset, Route, Square, is_line, read_square, square_at
from tokenplay.blocking.state import BLOCKED, BlockingState
from tokenplay.display.palette import NAMES, Names
from tokenplay.display.text import counted, listed
from tokenplay.engine.errors import IllegalMoveError, NotationError


def rulebook(rules: Blocking) -> list[str]:
    size = rules.size
    line = "along a row, a column or a diagonal" if rules.diagonal else "along a row or a column"
    return [
        f"Two players share a board of {size}×{size} squares. Red starts on a1 and Blue on "
        f"{square_at(size - 1, size - 1)}, each with {counted(rules.tokens, 'token')}.",
        f"In each round one player rolls a {rules.die}-sided die and moves, then the other moves "
        "by the same number. Red rolls first, and the players take turns to roll.",
        f"Move exactly the number rolled, in a straight line {line}. "
        + (
            "At the side of the board, bounce back with the steps you have left."
            if rules.bounce
            else "You must stay on the board."
        ),
        "You may pass over anything."
        if rules.cross_opponent
        else "You may not pass over your opponent's tokens.",
        "You may not land on your opponent's checker or tokens"
        + ("." if rules.land_on_own else ", or on your own tokens."),
        "Put a token where you land, if the square has none and you have one left.",
        "If you can move, you must. If you can't, you are blocked and get a mark. "
        f"The first player to get {counted(rules.blocks_to_lose, 'mark')} loses.",
    ] + ["Wavy lines mark the squares that this variant closes."] * closes_squares(rules)


def closes_squares(rules: Blocking) -> bool:
    return type(rules).may_land is not Blocking.may_land


def position(state: BlockingState, names: Names) -> str:
    return " ".join(
        f"{names[seat]} is on {state.checkers[seat]} with {counted(state.marks[seat], 'mark')} and "
        + (f"tokens on {', '.join(sorted(tokens))}." if tokens else "no tokens placed.")
        for seat, tokens in enumerate(state.tokens)
    )


def ending(state: BlockingState, names: Names) -> str:
    times = {1: "once", 2: "twice"}.get(max(state.marks), f"{max(state.marks)} times")
    if len(state.winners) == 2:
        return f"both were blocked {times}."
    return f"{names[1 - state.winners[0]]} was blocked {times}."


def prompt(state: BlockingState, names: Names) -> str:
    name = names[state.player]
    if state.moves() == (BLOCKED,):
        return f"{name} is blocked by the {state.rolled}: take a mark."
    if state._second:
        return f"{name} moves by the same {state.rolled}: choose a lit square."
    return f"{name} rolled {state.rolled}: choose a lit square."


def details(state: BlockingState, names: Names) -> list[str]:
    if state.moves() != (BLOCKED,):
        return []
    on_board = {route.offset: route for route in state._routes(state.rolled)}
    return [
        f"{_direction(offset)}: "
        + (_obstacle(state, on_board[offset], names) if offset in on_board else "off the board.")
        for offset in state.rules.offsets(state, state.rolled)
    ]


def _direction(offset: Offset) -> str:
    right, up = offset
    parts = [(up, "up" if up > 0 else "down"), (right, "right" if right > 0 else "left")]
    words = [way if is_line(offset) else f"{abs(far)} {way}" for far, way in parts if far]
    return " and ".join(words).capitalize() or "Staying put"


def _obstacle(state: BlockingState, route: Route, names: Names) -> str:
    me, them = state.player, state.opponent
    in_the_way = [square for square in route.crossed if square in state.tokens[them]]
    if in_the_way and not state.rules.cross_opponent:
        return f"{names[them]}'s token on {in_the_way[0]} is in the way."
    if route.end == state.checkers[them]:
        return f"{names[them]}'s checker is on {route.end}."
    if route.end in state.tokens[them]:
        return f"{names[them]} has a token on {route.end}."
    if route.end in state.tokens[me] and not state.rules.land_on_own:
        return f"{names[me]}'s own token is on {route.end}."
    return f"this variant forbids landing on {route.end}."


def label(state: BlockingState, move: str, names: Names) -> str:
    return "Take a mark" if move == BLOCKED else move


def report(before: BlockingState, move: str, after: BlockingState, names: Names) -> str:
    name = names[before.player]
    if move == BLOCKED:
        return f"{name} was blocked, and has {counted(after.marks[before.player], 'mark')}."
    return f"{name} moved from {before.checkers[before.player]} to {move}."


def why_not(state: BlockingState, target: Square, names: Names) -> str:
    reason = f"a {state.rolled} doesn't lead there from {state.checkers[state.player]}."
    for route in state._routes(state.rolled):
        if route.end == target:
            reason = _obstacle(state, route, names)
    would_work = _what_would_work(state, names)
    return f"{names[state.player]} can't move to {target}: {reason} {would_work}"


def _what_would_work(state: BlockingState, names: Names) -> str:
    name = names[state.player]
    if state.moves() == (BLOCKED,):
        return f"With a {state.rolled}, {name}'s only move is 'blocked'."
    return f"With a {state.rolled}, {name} can move to {listed(state.moves(), 'or')}."


def refusal(state: BlockingState, text: str) -> ValueError:
    would_work = _what_would_work(state, NAMES)
    if text == BLOCKED:
        return IllegalMoveError(f"A player who can move must move. {would_work}")
    try:
        return IllegalMoveError(why_not(state, read_square(text, state.rules.size), NAMES))
    except NotationError as error:
        return NotationError(f"{error} {would_work}")
    except ValueError as error:
        return IllegalMoveError(f"{error} {would_work}")
