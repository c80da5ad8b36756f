"""What the words of our two games share: how they make room for a variant."""

from collections.abc import Iterable
from typing import Any, TypeVar

from tokenplay.display.palette import NAMES, Names
from tokenplay.engine.drawing import labels_in_words
from tokenplay.engine.rules import Rules, is_built_in
from tokenplay.engine.words import (
    Words,
    limit_in_words,
    lineage,
    qualified,
    spaced,
    variants_in_words,
    with_explanation,
)
from tokenplay.games.board_game import BoardState

Board = TypeVar("Board", bound=BoardState)
Rule = tuple[str, ...]  # a sentence, and then the hooks that could make it untrue


class BoardWords(Words[Board]):
    TITLE: str
    DEEDS_GIVE_THE_ROLL = True

    def usual_rules(self, start: Board, is_set_up: bool) -> Iterable[Rule]:
        """The standard rules. For a position that was set up, they don't say where pieces start."""
        raise NotImplementedError

    def usual_ending(self, state: Board, names: Names) -> str:
        raise NotImplementedError

    def place_called(self, state: Board, seat: int, typed: str) -> tuple[Any, str]:
        """Where this player might land: the place as a state has it, and as the board names it."""
        raise NotImplementedError

    def title(self, rules: Rules) -> str:
        return self.TITLE if is_built_in(rules) else f"{self.TITLE}: {spaced(type(rules).__name__)}"

    def rulebook(self, start: Board) -> list[str]:
        rules: Any = start.rules
        standard, changed = rules.standard_game, rules.overridden_hooks
        usual = start.with_fields(**standard.setup(rules), player=0, phase="roll")
        is_set_up = start != usual
        own = {k: v for k, v in rules.option_values().items() if k not in standard.declared_options}
        opening = super().position(start, NAMES)
        if is_set_up:
            opening = self.situation(start, NAMES)
        sentences = [
            *variants_in_words([kind for kind in lineage(rules) if kind not in standard.__mro__]),
            *(f"{setting}." for setting in rules.options_in_words(own)),
            *(
                qualified(rule) if rule and changed.intersection(hooks) else rule
                for rule, *hooks in self.usual_rules(start, is_set_up)
            ),
            f"At the start: {opening}" if opening else "",
            labels_in_words(rules.place_labels(start)).strip(),
            limit_in_words(rules),
        ]
        return with_explanation(list(filter(None, sentences)))

    def ending(self, state: Board, names: Names) -> str:
        standard: Any = state.rules.standard_game
        if state.winners != standard.winners(state.rules, state):
            return ", by this variant's own rule."
        return f": {self.usual_ending(state, names)}"
