"""A game in words. These serve any game, and a subclass can say more."""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from inspect import cleandoc, isfunction
from typing import Any, Generic, TypeVar

from tokenplay.display.looks import BAG, CARD, DIE, contents_in_words
from tokenplay.display.palette import NAMES, Names
from tokenplay.display.text import brief, counted, listed
from tokenplay.engine.appearance import can_roll, layout_of, look_of, shown_parts
from tokenplay.engine.dice import Roll, roll_words
from tokenplay.engine.errors import IllegalMoveError
from tokenplay.engine.layouts import Layout
from tokenplay.engine.parts import in_words
from tokenplay.engine.position import Position, count_of_dice, scores_of
from tokenplay.engine.rules import Rules

Moment = TypeVar("Moment", bound=Position)


USUALLY, MOST_FACES_LISTED = "Usually, ", 20
_ITEM = r"(?:[-*•]|\d{1,2}[.)])[ \t]"  # how an item of a list begins


class Words(Generic[Moment]):
    DEEDS_GIVE_THE_ROLL = False  # whether the sentence about a move makes its roll plain
    SHARES_EACH_ROLL = False  # whether every player moves by the same roll

    def title(self, rules: Rules) -> str:
        first, last = lineage(rules)[0], type(rules)
        if last is first:
            return spaced(first.__name__)
        return f"{spaced(first.__name__)}: {spaced(last.__name__)}"

    def rulebook(self, start: Moment) -> list[str]:
        """The rules in force, a sentence or two at a time."""
        rules, (game, *variants) = start.rules, lineage(start.rules)
        seats = "There is one player."
        if rules.players > 1:
            order = (NAMES[(start.player + n) % rules.players] for n in range(rules.players))
            seats = f"{rules.players} players take turns: {', then '.join(order)}."
        if rules.dice_count:
            seats += f" A turn begins with {roll_in_words(start)}."
        usual = paragraphs_of(game) or [
            f"{game.__name__} has no docstring to say how it is played."
        ]
        sentences = [
            *variants_in_words(variants),
            *(map(qualified, usual) if any(map(_has_methods, variants)) else usual),
            *(f"{setting}." for setting in settings_in_words(rules)),
            seats,
            *_start_in_words(start),
            limit_in_words(rules),
        ]
        return with_explanation(sentences) if variants else sentences

    def position(self, state: Moment, names: Names) -> str:
        """Where everything is. This never calls a student's method."""
        return " ".join(f"{what}: {in_words(value)}." for what, value in _entries(state, names))

    def ending(self, state: Moment, names: Names) -> str:
        """Why the game was won, to follow "Red wins"."""
        return "."

    def prompt(self, state: Moment, names: Names) -> str:
        """What the player must do, when there is a move to make."""
        name = names[state.player]
        if state.rolled is None:
            return f"{name}'s turn: choose a move."
        return f"{name} {look_of(state.rules).past} {roll_words(state.rolled)}: choose a move."

    def call_to_roll(self, state: Moment, names: Names) -> str:
        return f"{names[state.player]}'s turn: {look_of(state.rules).doing(count_of_dice(state))}."

    def aim(self, rules: Any) -> str:
        """How to win, in a line for a newcomer, if it can be said so briefly."""
        return ""

    def why_stuck(self, state: Moment, names: Names) -> str:
        """What stops each of the player's moves, if they are all stopped."""
        return ""

    def label(self, state: Moment, move: Any, names: Names) -> str:
        """A move and what it would do, for a button."""
        return str(move)

    def deed(self, before: Moment, move: Any, after: Moment, names: Names) -> str:
        """A move that was made, in a sentence."""
        return f"{names[before.player]} chose “{move}”."

    def why_not(self, state: Moment, target: Any, names: Names) -> str:
        """Why no legal move leads to a place on the board."""
        moves = listed((f"“{move}”" for move in state.moves()), "or")
        layout = layout_of(state)
        place = layout.name_of(target) if isinstance(layout, Layout) else target
        return f"No move leads to {place}. {names[state.player]} can choose {moves}."

    def refusal(self, state: Moment, text: str) -> ValueError:
        """The error for some text that is not a legal move."""
        name, legal = NAMES[state.player], listed((repr(str(m)) for m in state.moves()), "or")
        return IllegalMoveError(f"{name} can't play {brief(text)} now. {name} can play {legal}.")

    def move_report(self, before: Moment, move: Any, after: Moment, names: Names) -> str:
        return self.deed(before, move, after, names) + _changes(before, after, names)

    def roll_report(self, before: Moment, roll: Roll, after: Moment, names: Names) -> str:
        did = f"{names[before.player]} {look_of(before.rules).past} {roll_words(roll)}."
        return did + _changes(before, after, names)

    def effect_on_moves(self, before: Moment, after: Moment) -> str:
        """What a change of rule has done to the moves that are on offer."""
        if not before.moves() or not after.moves():
            return ""
        was, now = (set(self.real_moves(state)) for state in (before, after))
        gained, lost = len(now - was), len(was - now)
        said = [_more_or_fewer(gained, "more"), _more_or_fewer(lost, "fewer")]
        return f"{listed(filter(None, said)).capitalize()}." if any(said) else "The same moves."

    def has_few_moves(self, rules: Any) -> bool:
        """Whether the labels of any turn's moves are sure to fit on one row of buttons."""
        return False

    def real_moves(self, state: Moment) -> Sequence[str]:
        """The legal moves, without any that only stands for being unable to move."""
        return state.moves()

    def effect_on_odds(self, before: Moment, after: Moment, names: Names) -> str:
        """What a change of rule has done to a chance that matters in this game."""
        return ""

    def verdict(self, state: Moment, names: Names) -> str:
        if state.phase != "over":
            return ""
        if state.is_lost:
            return f"{names[state.player]} loses."
        if not state.winners:
            return f"Nobody wins: the game stops after {counted(state.rounds, 'round')}."
        scores = scores_of(state)
        if len(scores) == 1:
            return f"{names[0]} scores {scores[0]:,}."
        who = listed(names[seat] for seat in state.winners)
        verdict = f"{who} wins" if len(state.winners) == 1 else f"{who} share the win"
        if scores:
            each = listed(f"{score:,} for {names[seat]}" for seat, score in enumerate(scores))
            return f"{verdict}. The scores are {each}."
        return verdict + self.ending(state, names)

    def situation(self, state: Moment, names: Names) -> str:
        """The position, and who is to do what."""
        turn = self.verdict(state, names) or f"{names[state.player]} to {next_deed(state)}"
        if state.phase != "over":
            turn += "." if state.rolled is None else f", with {roll_words(state.rolled)}."
        return f"{self.position(state, names)} {turn}".strip()

    def out_of_turn(self, state: Moment, names: Names) -> str:
        if state.phase == "over":
            return f"The game is over. {self.verdict(state, names)}"
        if state.phase == "roll":
            return f"{names[state.player]} must {next_deed(state)} first."
        cause = f"The {look_of(state.rules).verb} is made"
        if not state.rules.dice_count and state.rolled is None:
            cause = "It is time to move" if can_roll(state.rules) else "This game has no dice"
        return f"{cause}. {names[state.player]} must play {listed(state.moves(), 'or')}."


def next_deed(state: Position) -> str:
    """For example "move", "roll" or "draw"."""
    return look_of(state.rules).verb if state.phase == "roll" else state.phase


def lineage(rules: Rules) -> list[type]:
    """A game's class and then its variants, down to that of these rules."""
    classes = type(rules).__mro__
    base = next(kind for kind in classes if Rules in kind.__bases__)
    return list(reversed(classes[: classes.index(base)]))


def paragraphs_of(game: type) -> list[str]:
    """A docstring's paragraphs. Each item of a list has a line, under the paragraph before it."""
    text = re.sub(rf"\s*\n\s*(?={_ITEM})", "\r", cleandoc(game.__doc__ or ""))
    paragraphs = (each.split("\r") for each in text.split("\n\n") if each.strip())
    return ["\n".join(" ".join(line.split()) for line in lines) for lines in paragraphs]


def variants_in_words(variants: list[type]) -> list[str]:
    said = [_joined(paragraphs_of(variant)) for variant in variants if variant.__doc__]
    if said or not any(map(_has_methods, variants)):
        return [f"In this variant: {words}" for words in said]
    return [f"{variants[-1].__name__} changes these rules, but has no docstring to say how."]


def _joined(paragraphs: list[str]) -> str:
    return ("\n" if any("\n" in each for each in paragraphs) else " ").join(paragraphs)


def qualified(rule: str) -> str:
    """A usual rule that a variant may have changed."""
    first = rule.split()[0]
    is_name = first in NAMES or first[1:] != first[1:].lower()
    return USUALLY + (rule if is_name else rule[0].lower() + rule[1:])


def with_explanation(rules: list[str]) -> list[str]:
    """Says what "usually" means, just before it is first used."""
    for place, rule in enumerate(rules):
        if rule.startswith(USUALLY):
            meaning = "A rule that begins with “Usually” holds unless the variant says otherwise."
            return [*rules[:place], meaning, *rules[place:]]
    return rules


def roll_in_words(start: Position) -> str:
    look, count = look_of(start.rules), start.rules.dice_count
    if look is DIE:
        return f"a roll of {dice_in_words(start)}"
    said = f"a {look.verb} {look.source} {contents_in_words(start.rules.faces(start))}"
    put_back = ", putting each back" if look in (BAG, CARD) else ""
    return said if count == 1 else f"{said}. That is done {count} times{put_back}"


def dice_in_words(start: Position) -> str:
    count, faces = start.rules.dice_count, start.rules.faces(start)
    number, noun = ("", "a", "two", "three", "four", "five")[count], "dice" if count > 1 else "die"
    if "faces" in start.rules.overridden_hooks:
        said = listed(faces) if len(faces) <= MOST_FACES_LISTED else contents_in_words(faces)
        return f"{number} {noun} (whose faces at the start are {said})"
    if count == 1 and len(faces) in (8, 11, 18):
        number = "an"
    return f"{number} {len(faces)}-sided {noun}"


def settings_in_words(rules: Rules) -> list[str]:
    """The options that the rulebook's other sentences don't mention."""
    values = rules.option_values().items()
    said = ("die", "max_rounds", "players", "dice")
    return rules.options_in_words({name: value for name, value in values if name not in said})


def limit_in_words(rules: Rules) -> str:
    return f"If nobody has won after {rules.max_rounds:,} rounds, the game stops with no winner."


def round_in_words(state: Position) -> str:
    return "Game over" if state.phase == "over" else f"Round {state.rounds + 1}"


def spaced(class_name: str) -> str:
    return re.sub("(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", " ", class_name)


def part_name(name: str) -> str:
    return name[0].upper() + name[1:].replace("_", " ")


def rises_or_falls(before: Fraction, after: Fraction) -> str:
    if before == after:
        return f"stays at {after}"
    return f"{'rises' if after > before else 'falls'} from {before} to {after}"


def _more_or_fewer(count: int, way: str) -> str:
    number = {1: "one", 2: "two", 3: "three", 4: "four"}.get(count, str(count))
    return f"{number} {way} {'move' if count == 1 else 'moves'}" if count else ""


def _has_methods(variant: type) -> bool:
    """Whether a variant has any method that could change how the game is played."""
    looks = ("layout", "place_labels", "rulebook")
    members = (each for name, each in vars(variant).items() if name[0] != "_" and name not in looks)
    return any(map(isfunction, members))


def _entries(state: Position, names: Names) -> Iterator[tuple[str, Any]]:
    for name, values in shown_parts(state, by_seat=True).items():
        for seat, value in enumerate(values):
            yield f"{names[seat]}'s {name.replace('_', ' ')}", value
    for name, value in shown_parts(state, by_seat=False).items():
        yield part_name(name), value


def _start_in_words(start: Position) -> list[str]:
    said = []
    for name, values in shown_parts(start, by_seat=True).items():
        owners = ["each player"] if len(set(values)) == 1 < len(values) else NAMES
        shares = (f"{in_words(v)} for {who}" for who, v in zip(owners, values, strict=False))
        said.append(f"{part_name(name)}: {listed(shares)}.")
    shared = shown_parts(start, by_seat=False).items()
    said += [f"{part_name(name)}: {in_words(value)}." for name, value in shared]
    return [f"The game starts like this. {' '.join(said)}"] if said else []


def _changes(before: Position, after: Position, names: Names) -> str:
    was = dict(_entries(before, names))
    changed = ((what, now) for what, now in _entries(after, names) if now != was.get(what))
    return "".join(f" {what}: {_change(was.get(what), now)}." for what, now in changed)


def _change(was: Any, now: Any) -> str:
    if isinstance(was, frozenset) and isinstance(now, frozenset):
        moved = {"added": now - was, "removed": was - now}
        return ", and ".join(f"{in_words(items)} {how}" for how, items in moved.items() if items)
    return f"{in_words(was)} → {in_words(now)}" if type(was) is int else in_words(now)
