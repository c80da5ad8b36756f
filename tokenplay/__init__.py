"""Probability and game design, through two small dice games.

import tokenplay as tp
tp.play(tp.Blocking())
"""

from difflib import get_close_matches
from importlib import import_module
from typing import TYPE_CHECKING, Any

from tokenplay.engine.distribution import die_distribution
from tokenplay.engine.errors import (
    IllegalMoveError,
    NotationError,
    SavedGameError,
    StudentCodeError,
)
from tokenplay.engine.game import Game
from tokenplay.engine.layouts import Grid, Track
from tokenplay.engine.match import Match
from tokenplay.engine.options import option
from tokenplay.engine.refusals import shorten_in_notebooks
from tokenplay.games import Pig, Snakes
from tokenplay.games.blocking.odds import (
    block_chance,
    block_map,
    blocking_faces,
    both_blocked_chance,
)
from tokenplay.games.blocking.rules import Blocking
from tokenplay.games.collectors.odds import (
    difference_distribution,
    reach_chance,
    reach_chances,
    sum_distribution,
)
from tokenplay.games.collectors.odds_picture import roll_grid
from tokenplay.games.collectors.rules import Collectors

if TYPE_CHECKING:
    from tokenplay.analysis.bots import bot
    from tokenplay.analysis.checking import check
    from tokenplay.analysis.comparison import compare
    from tokenplay.analysis.heat_map import heat_map
    from tokenplay.analysis.sheet import print_sheet
    from tokenplay.analysis.simulation import simulate
    from tokenplay.analysis.solver.solving import solve
    from tokenplay.classroom.contest import tournament
    from tokenplay.classroom.hands import show_of_hands
    from tokenplay.classroom.panels import teacher_panel
    from tokenplay.classroom.report import class_report
    from tokenplay.classroom.tally import class_tally
    from tokenplay.classroom.worksheet import worksheet
    from tokenplay.lessons.authoring import Question
    from tokenplay.lessons.lesson import Lesson, lesson
    from tokenplay.lessons.panels import home
    from tokenplay.lessons.thinking.decision import decision
    from tokenplay.lessons.thinking.frequency import relative_frequency
    from tokenplay.lessons.thinking.grid import outcome_grid
    from tokenplay.lessons.thinking.two_blocks import tree, two_way_table
    from tokenplay.lessons.thinking.venn import venn
    from tokenplay.lessons.trials import block_trials, reach_trials
    from tokenplay.widgets.board import play
    from tokenplay.widgets.editor import edit
    from tokenplay.widgets.lab import lab

# These bring in NumPy or the widget libraries, so each waits until it is first used.
_LAZY = {
    "Lesson": "lessons.lesson",
    "Question": "lessons.authoring",
    "block_trials": "lessons.trials",
    "bot": "analysis.bots",
    "check": "analysis.checking",
    "class_report": "classroom.report",
    "class_tally": "classroom.tally",
    "compare": "analysis.comparison",
    "decision": "lessons.thinking.decision",
    "edit": "widgets.editor",
    "heat_map": "analysis.heat_map",
    "home": "lessons.panels",
    "lab": "widgets.lab",
    "lesson": "lessons.lesson",
    "outcome_grid": "lessons.thinking.grid",
    "play": "widgets.board",
    "print_sheet": "analysis.sheet",
    "reach_trials": "lessons.trials",
    "relative_frequency": "lessons.thinking.frequency",
    "show_of_hands": "classroom.hands",
    "simulate": "analysis.simulation",
    "solve": "analysis.solver.solving",
    "teacher_panel": "classroom.panels",
    "tournament": "classroom.contest",
    "tree": "lessons.thinking.two_blocks",
    "two_way_table": "lessons.thinking.two_blocks",
    "venn": "lessons.thinking.venn",
    "worksheet": "classroom.worksheet",
}

__all__ = [
    "Blocking",
    "Collectors",
    "Game",
    "Grid",
    "IllegalMoveError",
    "Lesson",
    "Match",
    "NotationError",
    "Pig",
    "Question",
    "SavedGameError",
    "Snakes",
    "StudentCodeError",
    "Track",
    "block_chance",
    "block_map",
    "block_trials",
    "blocking_faces",
    "bot",
    "both_blocked_chance",
    "check",
    "class_report",
    "class_tally",
    "compare",
    "decision",
    "die_distribution",
    "difference_distribution",
    "edit",
    "heat_map",
    "home",
    "lab",
    "lesson",
    "option",
    "outcome_grid",
    "play",
    "print_sheet",
    "reach_chance",
    "reach_chances",
    "reach_trials",
    "relative_frequency",
    "roll_grid",
    "show_of_hands",
    "simulate",
    "solve",
    "sum_distribution",
    "teacher_panel",
    "tournament",
    "tree",
    "two_way_table",
    "venn",
    "worksheet",
]


def __getattr__(name: str) -> Any:
    if name not in _LAZY:
        meant = "".join(f". Did you mean tp.{m}?" for m in get_close_matches(name, __all__, n=1))
        raise AttributeError(f"module 'tokenplay' has no attribute {name!r}{meant}")
    return getattr(import_module(f"tokenplay.{_LAZY[name]}"), name)


def __dir__() -> list[str]:
    return __all__


shorten_in_notebooks()
