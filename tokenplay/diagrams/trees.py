"""`tp.tree`, and the tree of some draws."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from tokenplay.diagrams.cards import Unrecorded
from tokenplay.diagrams.counts import Counts, CountsDiagram
from tokenplay.diagrams.tool import Tool
from tokenplay.diagrams.tree_diagram import MOST_PATHS, MOST_STAGES, TreeBranch, TreeDiagram
from tokenplay.diagrams.two_blocks import TwoBlocks
from tokenplay.engine.appearance import look_of
from tokenplay.games import Blocking, Draws
from tokenplay.questions.question import Things
from tokenplay.refusals import Refusal

ORDINALS = ("1st", "2nd", "3rd", "4th")
TOO_LARGE = (
    f"That tree is too large to read: there is room for {MOST_STAGES} stages and {MOST_PATHS} "
    'paths. Draw fewer times, or group the outcomes, as in {"six": 1, "not six": 5}. For the '
    "probabilities alone, use tp.chance."
)


def tree(start: Any, filled: bool = False, *, probabilities: bool = False) -> Tool | CountsDiagram:
    """A tree diagram to fill in, or with `filled=True`, to read.

    It is of some `tp.Draws`, or of whether one roll of the blocking game blocks Blue and then Red.
    Given counts, it is their frequency tree, or with `probabilities=True`, their tree diagram.
    """
    if isinstance(start, Mapping):
        counts = Counts(start)
        name = "tree diagram" if probabilities else "frequency tree"
        return CountsDiagram(name, counts, counts.tree(bool(probabilities)), bool(filled))

    def show(state: Any) -> Things:
        if isinstance(state.rules, Draws):
            diagram = tree_of_draws(state.rules)
            return [diagram.to_read() if filled else Unrecorded(diagram.to_fill_in())]
        if not isinstance(state.rules, Blocking):
            raise Refusal("tp.tree needs tp.Draws(…), counts, or a position of tp.Blocking.")
        question = TwoBlocks(state).tree()
        return [question.kind.drawn() if filled else Unrecorded(question)]

    return Tool("tree", start, show)


def tree_of_draws(rules: Draws) -> TreeDiagram:
    if rules.draws > MOST_STAGES:
        raise Refusal(TOO_LARGE)
    paths = 0

    def branches(state: Any) -> list[TreeBranch]:
        nonlocal paths
        if state.phase == "over":
            if (paths := paths + 1) > MOST_PATHS:
                raise Refusal(TOO_LARGE)
            return []
        faces = rules.faces(state)
        return [
            TreeBranch(str(face), count, len(faces), tuple(branches(state.roll(face))))
            for face, count in Counter(faces).items()
        ]

    headings = [f"{place} {look_of(rules).verb}" for place in ORDINALS[: rules.draws]]
    about = " ".join(rules.wording.rulebook(rules.start()))
    return TreeDiagram(branches(rules.start()), headings, about)
