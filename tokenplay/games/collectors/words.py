"""Collector's Edition in words."""

import re
from collections.abc import Iterator
from fractions import Fraction

from tokenplay.display.palette import NAMES, Names
from tokenplay.display.text import brief, capitalised, counted, listed
from tokenplay.engine.dice import roll_words
from tokenplay.engine.errors import IllegalMoveError, NotationError
from tokenplay.engine.words import dice_in_words, rises_or_falls
from tokenplay.games.board_words import BoardWords, Rule
from tokenplay.games.collectors.moves import LEAVE, STEAL, ExtraMove, Move, attack_parts
from tokenplay.games.collectors.odds import distances_offered, offers
from tokenplay.games.collectors.rules import CollectorsRules
from tokenplay.games.collectors.state import CollectorsState
from tokenplay.refusals import Refusal

_LAPS = "A piece that reaches or passes End goes to Start, and the first takes the black token."
_ENDINGS = {
    "first_out": "The first piece to reach or pass End takes the black token and ends the game.",
    "all_taken": f"{_LAPS} The game ends when every token has been taken.",
    "one_holds_all": f"{_LAPS} The game ends when one player holds every token.",
}


class CollectorsWords(BoardWords[CollectorsState]):
    TITLE = "Collector's Edition"

    def usual_rules(self, start: CollectorsState, is_set_up: bool) -> Iterator[Rule]:
        rules = start.rules
        yield (
            f"{rules.players} players race along the spiral to End, which is space {rules.length}. "
            "(The game is by Tyler Sandersfeld.)",
        )
        first = "" if is_set_up else " All begin on Start, and Red goes first."
        yield f"The players take turns.{first}", "after_roll", "after_move", "after_turn"
        ways, stay = ["either die"], ""
        if rules.allow_sum:
            ways.append("their sum")
        if rules.allow_difference:
            ways.append("their difference")
            stay = " After a double, the difference lets you stay where you are."
        yield (
            f"Roll {dice_in_words(start)} and go forward by {listed(ways, 'or')}.{stay}",
            *("choices", "land", "moves", "after_roll", "after_move"),
        )
        if start.dots:
            dots = "" if is_set_up else f"A token starts on each dot: {listed(rules.dots)}. "
            yield f"{dots}Land on a token to take it.", "land", "after_move"
        yield _attack_rule(rules), "land", "moves", "after_move"
        if rules.send_back:
            yield _send_back_rule(rules), "choices", "after_move"
        if penalties := [f"{space} (back {back})" for space, back in rules.penalties]:
            penalty = "Landing on a penalty space moves you back and ends your turn"
            yield f"{penalty}: {listed(penalties)}.", "land", "after_move", "after_turn"
        yield _ENDINGS[rules.ending], "land", "winners"
        yield (
            "The player with the most tokens wins. The black token counts as one, and wins a tie. "
            "Tied leaders without it share the win.",
            "winners",
        )

    def aim(self, rules: CollectorsRules) -> str:
        when = "someone reaches End" if rules.ending == "first_out" else "the game ends"
        return f"Land on tokens to take them. Whoever holds most when {when} wins."

    def position(self, state: CollectorsState, names: Names) -> str:
        players = (
            f"{names[seat]} is on {space_name(state.rules, space)} with "
            f"{counted(state.held[seat], 'token')}"
            + (", black included." if state.black == seat else ".")
            for seat, space in enumerate(state.pawns)
        )
        left = [*state.dots, "End"] if state.black is None else state.dots
        tokens = f"Tokens lie on {listed(left)}." if left else "All tokens are taken."
        return " ".join([*players, tokens, super().position(state, names)]).strip()

    def usual_ending(self, state: CollectorsState, names: Names) -> str:
        assert state.black is not None
        most, runner_up = sorted(state.held, reverse=True)[:2]
        if state.rules.ending == "one_holds_all":
            return f"{names[state.black]} holds every token."
        first_out = state.rules.ending == "first_out"
        cause = f"{names[state.black]} has the black token" if first_out else "every token is taken"
        if len(state.winners) > 1:
            return f"{cause}, and they hold {counted(most, 'token')} each."
        if most == runner_up:
            return (
                f"the leaders hold {counted(most, 'token')} each, and the black one breaks the tie."
            )
        but = "but" if first_out and state.winners != (state.black,) else "and"
        return f"{cause}, {but} {names[state.winners[0]]} holds the most, {most} to {runner_up}."

    def prompt(self, state: CollectorsState, names: Names) -> str:
        name = names[state.player]
        if state.attack is not None:
            return f"{name} landed on another piece: choose what to do."
        if all(isinstance(move, ExtraMove) for move in state.moves()):
            return super().prompt(state, names)
        return f"{name} rolled {roll_words(state.rolled)}: choose a lit space."

    def label(self, state: CollectorsState, move: Move, names: Names) -> str:
        if isinstance(move, ExtraMove):
            return move
        rules, after = state.rules, state.unchecked_play(move)
        if state.attack is not None:
            kind, victim = attack_parts(move)
            if kind == LEAVE:
                return "Leave them alone"
            if kind == STEAL:
                return (
                    f"Steal {names[victim]}'s {'black token' if state.black == victim else 'token'}"
                )
            gift = ", onto a token to keep" if after.held[victim] > state.held[victim] else ""
            return (
                f"Send {names[victim]} back {move.back}, to "
                f"{space_name(rules, after.pawns[victim])}{gift}"
            )
        if move.forward == 0:
            return f"Stay ({move})"
        space, me = state.space_ahead(move.forward), state.player
        effects = [f"{capitalised(move)} → {space_name(rules, space)}"]
        onward = f"then go to {space_name(rules, after.pawns[me])}"
        effects += _on_landing(state, space, after, "take the token", onward)
        if after.attack is not None:
            attacks = ["steal"] if any(each.startswith(STEAL) for each in after.moves()) else []
            if rules.send_back and move.back:
                attacks.append(f"send back {move.back}")
            effects.append(listed(attacks, "or") or "share the space")
        return ", ".join(effects)

    def deed(
        self, before: CollectorsState, move: Move, after: CollectorsState, names: Names
    ) -> str:
        if isinstance(move, ExtraMove):
            return super().deed(before, move, after, names)
        rules, me, name = before.rules, before.player, names[before.player]
        if before.attack is not None:
            kind, victim = attack_parts(move)
            if kind == LEAVE:
                return f"{name} chose not to attack."
            if kind == STEAL:
                token = "the black token" if before.black == victim else "a token"
                return f"{name} stole {token} from {names[victim]}."
            if move.back == 0:
                return f"{name} landed on {names[victim]}, who goes back no spaces for that move."
            gift = ""
            if after.held[victim] > before.held[victim]:
                gift = f" {names[victim]} took the token there."
            place = space_name(rules, after.pawns[victim])
            return f"{name} sent {names[victim]} back {move.back}, to {place}.{gift}"
        if move.forward == 0:
            return f"{name} stayed on {space_name(rules, before.pawns[me])}."
        space = before.space_ahead(move.forward)
        far = f"{abs(move.forward)} {'forward' if move.forward > 0 else 'back'}"
        deeds = [f"{name} went {far} to {space_name(rules, space)} by the {move.split()[0]}"]
        taking = "took the black token" if after.black != before.black else "took a token"
        onward = f"was moved to {space_name(rules, after.pawns[me])}"
        return f"{listed(deeds + _on_landing(before, space, after, taking, onward))}."

    def effect_on_odds(self, before: CollectorsState, after: CollectorsState, names: Names) -> str:
        was, now = map(_chance_of_a_token, (before, after))
        change = rises_or_falls(was, now)
        return f"For one fresh roll, {names[before.player]}'s chance of reaching a token {change}."

    def place_called(self, state: CollectorsState, seat: int, typed: str) -> tuple[int, str]:
        rules = state.rules
        spaces = {str(space): space for space in range(rules.length + 1)}
        space = (spaces | {"start": 0, "end": rules.length}).get(typed.lower())
        if space is None:
            fault = f"There is no space {brief(typed)}. " if typed else ""
            wanted = f"Start, End, or 1 to {rules.length - 1}"
            raise Refusal(f"{fault}In the Where box, type {wanted}.")
        name = space_name(rules, space)
        onward = rules.land(state.with_fields(player=seat), space).pawns[seat]
        if onward != space:
            raise Refusal(
                f"A piece that lands on {name} goes straight to {space_name(rules, onward)}. "
                "Only where a piece stops can be counted."
            )
        return space, name

    def why_not(self, state: CollectorsState, target: int, names: Names) -> str:
        name, far = names[state.player], target - state.pawns[state.player]
        if state.attack is not None:
            return f"{name} has moved, and must now choose what to do to the other piece."
        offered = distances_offered(state)
        distances = listed(sorted(offered), "or")
        reason = f"it is {counted(abs(far), 'space')} {'ahead' if far > 0 else 'behind'}"
        if far < 0 <= min(offered, default=0):
            reason = "pieces only go forward"
        refused = (
            f"can't move to {space_name(state.rules, target)}: {reason}" if far else "can't stay"
        )
        return f"{name} {refused}. With {roll_words(state.rolled)}, {name} can go {distances}."

    def refusal(self, state: CollectorsState, text: str) -> ValueError:
        legal = listed((repr(str(move)) for move in state.moves()), "or")
        would_work = f"With {roll_words(state.rolled)}, {NAMES[state.player]} can play {legal}."
        if re.fullmatch(r"(die|steal|send) [0-9]+|sum|difference|leave", text):
            return IllegalMoveError(
                f"{NAMES[state.player]} can't play {brief(text)} now. {would_work}"
            )
        return NotationError(f"Can't read {brief(text)} as a move. {would_work}")


def _chance_of_a_token(state: CollectorsState) -> Fraction:
    """With a fresh roll."""
    tokens = {*state.dots, state.rules.length} if state.black is None else set(state.dots)
    reached = [{state.space_ahead(far) for far in offered if far} for *_, offered in offers(state)]
    return Fraction(sum(not tokens.isdisjoint(spaces) for spaces in reached), len(reached))


def _on_landing(
    before: CollectorsState, space: int, after: CollectorsState, taking: str, onward: str
) -> list[str]:
    """The words for taking a token and for moving on, if those happened, in their order.

    A variant may move a pawn on to a token.
    """
    me = before.player
    found = [taking] if after.held[me] > before.held[me] else []
    if after.pawns[me] != space:
        found.append(onward)
    was_there = space == before.rules.length or space in {*before.dots} - {*after.dots}
    return found if was_there else found[::-1]


def _attack_rule(rules: CollectorsRules) -> str:
    attacks = ["steal one of that player's tokens"] if rules.steal else []
    if rules.send_back:
        attacks.append("send it back")
    if not attacks:
        return "Pieces may share a space. There are no attacks."
    must = "may" if rules.may_decline else "must"
    rule = (
        f"If you land on another piece, except on Start, you {must} attack if you can: "
        f"{listed(attacks, 'or')}."
    )
    if rules.steal and rules.ending != "first_out":
        rule += " If that player has the black token, you steal that one."
    return rule


def _send_back_rule(rules: CollectorsRules) -> str:
    return (
        "A piece goes back by the other die if you moved by one die, by the difference if you "
        "moved by the sum, and by the sum if you moved by the difference. It stops at Start, and "
        f"takes {'any' if rules.collect_when_sent_back else 'no'} token where it arrives."
    )


def space_name(rules: CollectorsRules, space: int) -> str:
    return {0: "Start", rules.length: "End"}.get(space, str(space))
