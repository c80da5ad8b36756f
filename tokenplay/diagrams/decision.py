"""A choice in Collector's Edition, weighed by expected value and then by the solver."""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from functools import partial
from typing import Any, NamedTuple

from tokenplay.analysis.solver.solution import Unsolvable
from tokenplay.analysis.solver.solving import solving
from tokenplay.diagrams.cards import Unrecorded
from tokenplay.diagrams.tool import NOT_ABOUT_THE_NEXT_ROLL, Tool
from tokenplay.display import palette
from tokenplay.display.picture import Picture
from tokenplay.display.progress import Work
from tokenplay.display.shapes import WIDTH, Box, Shape, Spot, Text
from tokenplay.display.text import counted, listed
from tokenplay.games.collectors.state import CollectorsState
from tokenplay.questions.kinds import Blank, Blanks, Chance, Mistake, Number
from tokenplay.questions.notes import Table
from tokenplay.questions.question import QuestionData, Things, exercise
from tokenplay.refusals import Refusal

ROW = 204
MOST_STEPS_IN_A_TURN = 4
NOT_WEIGHTED = Mistake(
    "did not weight the values", "Multiply each lead by its probability before you add them."
)
SWAPPED = Mistake("gave the complement", "That is the probability of the other lead.")


def decision(start: Any) -> Tool:
    """For a position with a move to choose: each choice's expected lead, and its chance to win."""
    return Tool(
        "decision",
        start,
        lambda s: [Unrecorded(Decision(s).question())],
        left_out=NOT_ABOUT_THE_NEXT_ROLL,
    )


class Candidate(NamedTuple):
    label: str
    after: CollectorsState
    leads: dict[int, Fraction]  # the chance of each, highest first

    @property
    def expected(self) -> Fraction:
        return sum((lead * chance for lead, chance in self.leads.items()), Fraction(0))


class Decision:
    """The lead is the chooser's tokens less the rival's, after the rival's greediest reply."""

    def __init__(self, state: Any) -> None:
        if not isinstance(state, CollectorsState) or state.rules.players != 2:
            raise Refusal("A decision needs a position of tp.Collectors, for two players.")
        if state.phase != "move" or len(turns := dict(_turns(state))) < 2:
            raise Refusal(
                "A decision needs a choice of moves, so roll first. For example, "
                "tp.Collectors().position(pawns=(3, 7)).roll((2, 4))."
            )
        self.state, self._seat = state, state.player
        self.me, self.rival = palette.NAMES[state.player], palette.NAMES[state.opponent]
        self.outcomes = len(state.rules.faces(state)) ** 2
        self.options = [
            Candidate(label, after, self._leads(after)) for after, label in turns.items()
        ]

    def _leads(self, after: CollectorsState) -> dict[int, Fraction]:
        if after.phase != "roll" or after.player == self._seat:
            return {self._lead(after): Fraction(1)}
        chances: dict[int, Fraction] = defaultdict(Fraction)
        for roll, chance in after.rolls().items():
            chances[min(self._lead(end) for end, _ in _turns(after.roll(roll)))] += chance
        return dict(sorted(chances.items(), reverse=True))

    def _lead(self, state: CollectorsState) -> int:
        return state.held[self._seat] - state.held[1 - self._seat]

    def question(self) -> QuestionData:
        me, rival, held = self.me, self.rival, self.state.held
        dots = self.state.dots
        tokens_are = "A coloured token is" if len(dots) == 1 else "Coloured tokens are"
        left = f"{tokens_are} left on {listed(dots)}. " if dots else ""
        return exercise(
            "decision",
            "A decision by expected value",
            f"{me} has {counted(held[self._seat], 'token')}, and {rival} has "
            f"{held[1 - self._seat]}. {left}A small dot shows where a token was. {me}'s lead is "
            f"{me}'s tokens minus {rival}'s. After {me} chooses, {rival} rolls once, and gains a "
            "token if it can. For each choice, find the probability of each lead, and then the "
            "expected lead.",
            self._blanks(),
            figure=self.state,
            hint=f"After each choice, how far is {rival} from a token? Count the outcomes that "
            "reach it. Then multiply each lead by its probability, and add.",
            solution="\n".join(map(self._working, self.options)),
            unlocks=self.beside_the_solver,
        )

    def _blanks(self) -> Blanks:
        blanks: dict[str, Blank] = {}
        parts: list[Shape | Spot] = []
        for number, option in enumerate(self.options):
            top, width = ROW * number, min(110, 262 / len(option.leads))
            parts += _row_frame(top, option.label)
            for place, (lead, chance) in enumerate(option.leads.items()):
                name, x = f"{option.label}: chance of a lead of {_signed(lead)}", 92 + place * width
                kind = Chance(chance, {1 - chance: SWAPPED}, outcomes=self.outcomes)
                hint = f"Count the outcomes of {self.rival}'s roll that give this lead."
                blanks[name] = Blank(kind, self._counted(chance), hint)
                parts.append(Text(x + width / 2 - 3, top + 88, _signed(lead), 24, bold=True))
                parts.append(Spot(x, top + 116, width - 6, 66, name))
            plain = Fraction(sum(option.leads), len(option.leads))
            kind_of_mean = Number(
                option.expected, dict.fromkeys([plain, sum(option.leads)], NOT_WEIGHTED)
            )
            name, hint = f"{option.label}: expected lead", NOT_WEIGHTED.hint
            blanks[name] = Blank(kind_of_mean, _signed(option.expected), hint)
            parts.append(Spot(362, top + 116, 108, 66, name))
        frame = Picture.of(ROW * len(self.options), parts, "A table of the leads for each choice.")
        return Blanks(frame, blanks)

    def _counted(self, chance: Fraction) -> str:
        return "1" if chance == 1 else f"{chance * self.outcomes}/{self.outcomes}"

    def _working(self, option: Candidate) -> str:
        terms = " + ".join(
            f"{f'({_signed(lead)})' if lead < 0 else lead} × {self._counted(chance)}"
            for lead, chance in option.leads.items()
        )
        gains = (1 - option.leads.get(self._lead(option.after), Fraction(0))) * self.outcomes
        gain = "gains" if gains == 1 else "gain"
        return (
            f"{option.label}. Then {self.rival} rolls from {option.after.pawns[1 - self._seat]}, "
            f"and {gains} of the {self.outcomes} outcomes {gain} a token. The expected lead is "
            f"{terms} = {_signed(option.expected)}."
        )

    def beside_the_solver(self) -> Work[Things]:
        try:
            solution = yield from solving(self.state.rules)
        except Unsolvable as error:
            return [str(error)]
        chances = []
        for option in self.options:
            yield from solution.covering(option.after)
            chances.append(solution.win_chance(option.after, self._seat))
        rows = [
            [option.label, _signed(f"{float(option.expected):.2f}"), f"{chance:.0%}"]
            for option, chance in zip(self.options, chances, strict=True)
        ]
        most = max(option.expected for option in self.options)
        by_value = [option.label for option in self.options if option.expected == most]
        best = self.options[chances.index(max(chances))].label
        verdict = "The solver agrees." if best in by_value else f"The solver chooses “{best}”."
        return [
            Table(["Choice", "Expected lead", "Probability of winning, from the solver"], rows),
            f"The best expected lead comes from {listed(f'“{each}”' for each in by_value)}. "
            f"{verdict}",
        ]


def _turns(state: Any, steps: int = MOST_STEPS_IN_A_TURN) -> Iterator[tuple[Any, str]]:
    """Each way to finish this player's turn: the position after it, and its name."""
    if state.phase != "move":
        yield state, ""
    for move in state.moves():
        after, label = state.play(move), state.rules.wording.label(state, move, palette.NAMES)
        if after.phase == "move" and after.player == state.player and steps > 1:
            for end, rest in _turns(after, steps - 1):
                yield end, f"{label.partition(',')[0]}. {rest}"
        else:
            yield after, label


def _row_frame(top: int, label: str) -> Iterator[Shape]:
    left = partial(Text, 10, align="left")
    yield Box(0, top, WIDTH, 52, palette.LABELLED)
    yield left(top + 27, label, 22, bold=True, room=WIDTH - 20)
    yield from (left(top + 88, "Lead", 20), left(top + 149, "P(lead)", 20))
    yield from (Text(416, top + 76, "Expected", 20), Text(416, top + 99, "lead", 20))


def _signed(number: object) -> str:
    return str(number).replace("-", "−")
