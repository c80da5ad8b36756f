"""Marks what students make in lesson 3: a design for the brief, a rule, and a bot."""

import re
from random import Random
from typing import Any

from tokenplay.analysis.comparison import compare
from tokenplay.analysis.measures import CHOICE, share_of_wins
from tokenplay.analysis.results import TYPICAL_GAME, UNFINISHED
from tokenplay.engine.bots import ask
from tokenplay.engine.errors import StudentCodeError
from tokenplay.engine.source import source_of
from tokenplay.games.blocking.rules import Blocking
from tokenplay.games.blocking.squares import all_squares
from tokenplay.games.collectors.heuristics import sprinter
from tokenplay.games.collectors.rules import Collectors
from tokenplay.lessons.kinds import Mistake, Verdict, not_yet
from tokenplay.lessons.reading.typed import Unreadable

LAKE = {"d4", "d5", "e4", "e5"}
_HOW_TO_LIST = 'Give each square a small letter, its own quotes and a comma: ["a1", "b2"].'


def mark_brief(rules: object) -> Verdict:
    if not isinstance(rules, Blocking):
        raise Unreadable("I need rules here, without quotes, such as tp.Blocking(size=6).")
    if rules == Blocking():
        return Verdict("waiting", "These are still the standard rules. Change some options first.")
    games = 10_000 if rules.is_built_in and rules.size <= 8 else None
    found = compare({"it": rules}, games, seed=1, measures=["fairness", "length", "choice"])["it"]
    if found[UNFINISHED].value > 0.01:
        hint = f"{found[UNFINISHED].words()} of games never finish. What makes blocks likelier?"
        return not_yet(Mistake("games never finish", hint))
    red, length, choices = found[share_of_wins(0)], found[TYPICAL_GAME], found[CHOICE]
    facts = {
        "unfair": f"Fair: Red has {red.words()} of the wins.",
        "too long": f"Short: a typical game is {length.words()} rounds.",
        "too few choices": f"Real choices: {choices.words()} of moves.",
    }
    faults = {
        "unfair": not 0.47 <= red.value <= 0.53 and "Who suffers from moving first?",
        "too long": length.value > 20 and "What ends a game sooner?",
        "too few choices": choices.value < 0.75 and "Which rules add moves?",
    }
    lines = "".join(
        f"\n✗ {fact} {faults[name]}" if faults[name] else f"\n✓ {fact}"
        for name, fact in facts.items()
    )
    first_fault = next(filter(faults.get, faults), None)
    return Verdict("not yet" if first_fault else "right", lines, first_fault)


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
        return not_yet(Mistake("list miswritten", f"Python can't read that name. {_HOW_TO_LIST}"))
    usual = {"a5", state.checkers[1]}
    if closed == usual:
        hint = f"Nothing is flooded yet. {_HOW_TO_LIST}"
        has_tried = re.search(r"[a-h][1-8]", source_of(rules), re.IGNORECASE)
        return not_yet(Mistake("list miswritten", hint)) if has_tried else Verdict("waiting", hint)
    if not usual <= closed:
        hint = "The usual rules have been lost. Keep super().may_land(state, square)."
        return not_yet(Mistake("lost the usual rules", hint))
    if closed - usual != LAKE:
        hint = "The wavy squares are your lake. Are they exactly the middle four?"
        return not_yet(Mistake("other squares", hint), picture=rules.start())
    return Verdict("right", picture=rules.start())


def mark_bot(bot: object) -> Verdict:
    if not callable(bot):
        raise Unreadable("I need your bot's name here, with no quotes and no brackets.")
    rules, rng, missed, is_changed = Collectors(), Random(1), None, False
    for here in (0, 8, 15, 30, 38):
        start = rules.position(pawns=(here, 0))
        for state in map(start.roll, start.rolls()):
            move: Any = ask(bot, state, rng)
            is_changed |= move != sprinter(state, rng)
            could = any(here + each.forward in state.dots for each in state.moves())
            missed = missed or (state if could and here + move.forward not in state.dots else None)
    if not is_changed:
        return Verdict("waiting", "So far this bot only sprints. Tell it where the tokens are.")
    if missed:
        hint = "Here your bot could take a token, and doesn't. Where would each move land?"
        return not_yet(Mistake("passes a token", hint), picture=missed)
    return Verdict("right")
