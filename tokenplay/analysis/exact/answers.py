"""`tp.chance` and `tp.distribution`."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any

from tokenplay.analysis.exact import decimals, fractions, query
from tokenplay.analysis.exact.distribution import ExactDistribution, Number
from tokenplay.analysis.exact.growth import LARGEST, TooBig
from tokenplay.analysis.exact.positions import Positions
from tokenplay.analysis.exact.query import Function, Outcome, Query
from tokenplay.analysis.exact.unseen_rolls import refuse_an_unseen_roll
from tokenplay.analysis.solver.graph import RoundsMatter
from tokenplay.display.progress import Work, part, with_progress_bar
from tokenplay.engine.game import Game, State, starting_state
from tokenplay.engine.heuristics import Bot
from tokenplay.engine.memory import current_memory
from tokenplay.refusals import Refusal

Bots = Sequence[str | Bot | None] | str | Bot | None
EXPLORING = 0.7  # its share of the progress bar
LARGEST_DENOMINATOR = 10**4000  # Python refuses to print a number of over 4,300 digits.


def chance(
    start: Game | State,
    event: Function,
    rolls: int | None = None,
    bots: Bots = "random",
    given: Function | None = None,
    ever: bool = False,
    any_step: bool = False,
) -> Number:
    """The exact chance that `event(state)` is true at the end, or with `ever`, on the way there.

    The end is that of the game, or comes after `rolls` more rolls and their moves. `given` is
    another event, on which the answer is conditional. `bots` is as in `tp.simulate`, and with
    `rolls`, "avoid" and "seek" play to make the event as unlikely or as likely as they can.
    With `any_step`, it is the chance that `event(before, after)` is true of some roll or move.
    """
    with current_memory().in_use():
        work = finding_a_chance(about_an_event(start, event, rolls, bots, given, ever, any_step))
        return with_progress_bar(work, "Counting")


def distribution(
    start: Game | State,
    value: Function,
    rolls: int | None = None,
    bots: Bots = "random",
    given: Function | None = None,
) -> ExactDistribution:
    """The exact chance of each `value(state)` at the end. The rest is as in `tp.chance`.

    A game that is won in its third round has `state.rounds` of 2, so add 1 for its length. To lay
    games over the chart, use `.beside(tp.simulate(start))`.
    """
    state = starting_state(start, "tp.distribution")
    players = query.read_players(state.rules, bots, can_aim=False)
    asked = Query(state, query.guarded_value(value), query.read_rolls(rolls), players, _if(given))
    with current_memory().in_use():
        return ExactDistribution(with_progress_bar(_answering(asked, LARGEST), "Counting"), asked)


def about_an_event(
    start: object,
    event: object,
    rolls: object = None,
    bots: object = "random",
    given: object = None,
    ever: object = False,
    any_step: object = False,
    caller: str = "tp.chance",
) -> Query:
    state = starting_state(start, caller)
    players = query.read_players(state.rules, bots, can_aim=rolls is not None)
    test, count = query.guarded_event(event, "event"), query.read_rolls(rolls)
    ever, any_step = bool(ever or any_step), bool(any_step)
    return Query(
        state, test, count, players, _if(given), is_event=True, ever=ever, any_step=any_step
    )


def _if(given: object) -> Function | None:
    return None if given is None else query.guarded_event(given, "given")


def finding_a_chance(asked: Query, largest: int = LARGEST) -> Work[Number]:
    chances = yield from _answering(asked, largest)
    if True in chances:
        return chances[True]
    refuse_an_unseen_roll(asked)
    return 0 * chances[False]  # a zero of the same type


def _answering(asked: Query, largest: int) -> Work[dict[Hashable, Number]]:
    outcomes: Mapping[Outcome, Any] = yield from _outcomes(asked, largest)
    counted = {value: p for (value, counts), p in outcomes.items() if counts and p}
    if not counted:
        raise Refusal("The condition in `given` is never true at the end, so there is no answer.")
    total = sum(counted.values())
    chances = {value: p / total for value, p in counted.items()}
    if any(map(_is_too_long_to_print, chances.values())):
        return {value: float(p) for value, p in chances.items()}
    return chances


def _is_too_long_to_print(chance: Number) -> bool:
    return isinstance(chance, Fraction) and chance.denominator > LARGEST_DENOMINATOR


def _outcomes(asked: Query, largest: int) -> Work[Mapping[Outcome, Fraction | float]]:
    if asked.rolls is not None:
        return (yield from _round_by_round(asked, largest))
    try:
        return (yield from _to_the_end(asked, largest))
    except TooBig:
        pass  # Its positions are freed before any more are made.
    # Counting rolls either shows how many would work, or finds that the round limit ends it soon.
    return (yield from _round_by_round(replace(asked, rolls=query.MOST_ROLLS), largest))


def _to_the_end(asked: Query, largest: int) -> Work[Mapping[Outcome, Fraction | float]]:
    """A game whose positions repeat is far smaller if its rounds aren't counted.

    But then no step ends it at the round limit, so an event about steps needs them counted.
    """
    if asked.start.phase != "over" and not asked.any_step:
        positions = Positions(asked, counts_rounds=False)
        try:
            yield from part(positions.exploring(largest), 0, EXPLORING)
            if fractions.in_order(positions) is None:
                return (yield from part(decimals.flowing(positions), EXPLORING, 1 - EXPLORING))
        except RoundsMatter:
            pass
        del positions
    return (yield from _round_by_round(asked, largest))


def _round_by_round(asked: Query, largest: int) -> Work[Mapping[Outcome, Fraction | float]]:
    positions = Positions(asked, counts_rounds=True)
    yield from part(positions.exploring(largest), 0, EXPLORING)
    if (order := fractions.in_order(positions)) is None:
        if positions.aims:
            raise Refusal(
                'A turn can go round in a circle, so "avoid" and "seek" might never stop.'
            )
        return (yield from part(decimals.flowing(positions), EXPLORING, 1 - EXPLORING))
    if positions.aims:
        yield from part(fractions.taking_aim(positions, order), EXPLORING, 0)
    return (yield from part(fractions.adding_up(positions, order), EXPLORING, 1 - EXPLORING))
