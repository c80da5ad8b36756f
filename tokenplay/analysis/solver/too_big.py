"""What to tell someone whose game has passed the solver's limits."""

from tokenplay.analysis.solver import graph
from tokenplay.analysis.solver.scouting import finding_a_growing_part
from tokenplay.display.progress import Work
from tokenplay.display.text import listed
from tokenplay.engine.game import Game


def explaining_too_big(rules: Game, counts_rounds: bool) -> Work[str]:
    """The reason, with the part that is to blame if there is one."""
    reason = too_big(rules)
    if name := (yield from finding_a_growing_part(rules.start())):
        reason = (
            f"{_past_the_limits()} The part {name!r} keeps growing, and each new value makes new "
            "positions. Keep it under a small limit, or leave it out."
        )
    if counts_rounds:
        reason += (
            " They read state.rounds, so every round's positions are new. Keep just what they "
            "need of it in a part, such as whether the round is odd."
        )
    return reason


def too_big(rules: Game) -> str:
    """The reason, with the options that could be made smaller."""
    options = rules.option_values()
    numbers = [name for name, value in options.items() if type(value) is int]
    smaller = listed((name for name in numbers if name not in ("max_rounds", "players")), "or")
    lists = [name for name, value in options.items() if type(value) is tuple and value]
    fewer = listed(lists, "or") if lists else "parts, each with a limit"
    return f"{_past_the_limits()} Make {smaller} smaller, or have fewer {fewer}."


def _past_the_limits() -> str:
    return (
        f"they pass the limit of {graph.MOST_POSITIONS:,} positions, {graph.MOST_STEPS:,} steps "
        f"between them, or {graph.MOST_BYTES // 10**6} MB."
    )
