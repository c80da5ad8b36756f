"""The blocking game in words."""

from collections.abc import Iterator

from tokenplay.display.palette import NAMES, Names
from tokenplay.display.text import counted, listed
from tokenplay.engine.errors import IllegalMoveError, NotationError
from tokenplay.engine.words import dice_in_words, rises_or_falls
from tokenplay.games.blocking.odds import block_chance
from tokenplay.games.blocking.rules import BLOCKED, BlockingRules
from tokenplay.games.blocking.squares import Offset, Route, Square, is_line, read_square, square_at
from tokenplay.games.blocking.state import BlockingState
from tokenplay.games.board_words import BoardWords, Rule
from tokenplay.refusals import Refusal


class BlockingWords(BoardWords[BlockingState]):
    TITLE = "The blocking game"
    SHARES_EACH_ROLL = True

    def usual_rules(self, start: BlockingState, is_set_up: bool) -> Iterator[Rule]:
        rules, size = start.rules, start.rules.size
        supply = f"Each has {counted(rules.tokens, 'token')}."
        if not is_set_up:
            supply += f" Red starts on a1 and Blue on {square_at(size - 1, size - 1)}."
        yield (f"Two players share a board of {size}×{size} squares. {supply}",)
        yield (
            f"In each round one player rolls {dice_in_words(start)} and moves, then the other "
            "moves by the same number. The players take turns to roll"
            + ("." if is_set_up else ", and Red rolls first."),
            *("after_roll", "after_move", "after_turn"),
        )
        line = "a row, a column or a diagonal" if rules.diagonal else "a row or a column"
        side = "You must stay on the board."
        if rules.bounce:
            side = "At the side of the board, bounce back with the steps you have left."
        move = f"Move exactly the number rolled, in a straight line along {line}. {side}"
        yield move, "offsets", "moves", "land"
        if rules.cross_opponent:
            yield "You may pass over anything.", "offsets", "may_land", "moves"
        else:
            yield "You may not pass over your opponent's tokens.", "offsets", "moves"
        own = "." if rules.land_on_own else ", or on your own tokens."
        yield (
            f"You may not land on your opponent's piece or tokens{own}",
            *("may_land", "moves", "land"),
        )
        yield (
            "Put a token where you land, if the square has none and you have one left.",
            *("land", "after_move"),
        )
        yield (
            "If you can move, you must. If you can't, you are blocked and get a mark.",
            *("moves", "after_move"),
        )
        yield f"The first player to get {counted(rules.blocks_to_lose, 'mark')} loses.", "winners"
        if closes_squares(rules):
            yield ("Wavy lines mark the squares that this variant closes.",)

    def position(self, state: BlockingState, names: Names) -> str:
        players = (
            f"{names[seat]} is on {state.checkers[seat]} "
            f"with {counted(state.marks[seat], 'mark')} and "
            + (f"tokens on {', '.join(sorted(tokens))}." if tokens else "no tokens placed.")
            for seat, tokens in enumerate(state.tokens)
        )
        return " ".join([*players, super().position(state, names)]).strip()

    def usual_ending(self, state: BlockingState, names: Names) -> str:
        times = {1: "once", 2: "twice"}.get(max(state.marks), f"{max(state.marks)} times")
        if len(state.winners) == 2:
            return f"both were blocked {times}."
        return f"{names[1 - state.winners[0]]} was blocked {times}."

    def prompt(self, state: BlockingState, names: Names) -> str:
        name = names[state.player]
        if BLOCKED in (moves := state.moves()):
            what = "take a mark" if len(moves) == 1 else "choose what to do"
            return f"{name} is blocked by the {state.rolled}: {what}."
        if not any(isinstance(move, Square) for move in moves):
            return super().prompt(state, names)
        if state.second:
            return f"{name} moves by the same {state.rolled}: choose a lit square."
        return f"{name} rolled {state.rolled}: choose a lit square."

    def why_stuck(self, state: BlockingState, names: Names) -> str:
        if BLOCKED not in state.moves():
            return ""
        routes, name = state.routes_for(state.rolled), names[state.player]
        said = [f"{_direction(each.offset)}: {_obstacle(state, each, names)}" for each in routes]
        if len(routes) < len(state.rules.offsets(state, state.rolled)):
            said.append(f"Every {'other ' if routes else ''}way leads off the board.")
        return " ".join([f"{name} can't use the {state.rolled}.", *said])

    def aim(self, rules: BlockingRules) -> str:
        marks = counted(rules.blocks_to_lose, "mark")
        return f"If you can't move by the roll, you get a mark. Whoever gets {marks} loses."

    def label(self, state: BlockingState, move: str, names: Names) -> str:
        return "Take a mark" if move == BLOCKED else move

    def deed(self, before: BlockingState, move: str, after: BlockingState, names: Names) -> str:
        name = names[before.player]
        if move == BLOCKED:
            return f"{name} was blocked, and has {counted(after.marks[before.player], 'mark')}."
        if not isinstance(move, Square):
            return super().deed(before, move, after, names)
        end = after.checkers[before.player]
        further = f", and then to {end}" if end != move else ""
        return f"{name} moved from {before.checkers[before.player]} to {move}{further}."

    def has_few_moves(self, rules: BlockingRules) -> bool:
        return not rules.diagonal and not rules.overridden_hooks

    def real_moves(self, state: BlockingState) -> list[str]:
        return [move for move in state.moves() if move != BLOCKED]

    def effect_on_odds(self, before: BlockingState, after: BlockingState, names: Names) -> str:
        was, now = (block_chance(state, before.player) for state in (before, after))
        change = rises_or_falls(was, now)
        return f"For one fresh roll, {names[before.player]}'s chance of a block {change}."

    def place_called(self, state: BlockingState, seat: int, typed: str) -> tuple[str, str]:
        if not typed:
            raise Refusal("In the Where box, type a square such as c3.")
        square = str(state.read_place(typed))
        return square, square

    def why_not(self, state: BlockingState, target: Square, names: Names) -> str:
        reason = f"a {state.rolled} doesn't lead there from {state.checkers[state.player]}."
        for route in state.routes_for(state.rolled):
            if route.end == target:
                reason = _obstacle(state, route, names)
        would_work = _what_would_work(state, names)
        return f"{names[state.player]} can't move to {target}: {reason} {would_work}"

    def refusal(self, state: BlockingState, text: str) -> ValueError:
        would_work = _what_would_work(state, NAMES)
        if text == BLOCKED:
            return IllegalMoveError(f"A player who can move must move. {would_work}")
        try:
            return IllegalMoveError(self.why_not(state, read_square(text, state.rules.size), NAMES))
        except NotationError as error:
            return NotationError(f"{error} {would_work}")
        except ValueError as error:
            return IllegalMoveError(f"{error} {would_work}")


def closes_squares(rules: BlockingRules) -> bool:
    return "may_land" in rules.overridden_hooks


def _direction(offset: Offset) -> str:
    right, up = offset
    parts = [(up, "up" if up > 0 else "down"), (right, "right" if right > 0 else "left")]
    words = [way if is_line(offset) else f"{abs(far)} {way}" for far, way in parts if far]
    return " and ".join(words).capitalize() or "Staying put"


def _obstacle(state: BlockingState, route: Route, names: Names) -> str:
    me, them = state.player, state.opponent
    if in_the_way := state.obstacle_on(route):
        return f"{names[them]}'s token on {in_the_way} is in the way."
    if route.end == state.checkers[them]:
        return f"{names[them]}'s piece is on {route.end}."
    if route.end in state.tokens[them]:
        return f"{names[them]} has a token on {route.end}."
    if route.end in state.tokens[me] and not state.rules.land_on_own:
        return f"{names[me]}'s own token is on {route.end}."
    return f"this variant forbids landing on {route.end}."


def _what_would_work(state: BlockingState, names: Names) -> str:
    name = names[state.player]
    if state.moves() == (BLOCKED,):
        return f"With a {state.rolled}, {name}'s only move is 'blocked'."
    return f"With a {state.rolled}, {name} can move to {listed(state.moves(), 'or')}."
