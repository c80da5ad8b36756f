"""Refuses an event about `state.rolled` whose chance is 0 only because it never sees the roll."""

from contextlib import suppress
from functools import partial

from tokenplay.analysis.exact.query import Query
from tokenplay.engine.dice import roll_words
from tokenplay.engine.errors import StudentCodeError
from tokenplay.refusals import Refusal

_DICE_ALONE = "For dice alone, use state.drawn in tp.Draws([1, 2, 3, 4, 5, 6], 3, put_back=True)."


def refuse_an_unseen_roll(asked: Query) -> None:
    """For an event that was never true: it may be waiting for a roll that it is never shown."""
    if asked.rolls == 0 or asked.given:
        return
    start = asked.start
    event = partial(asked.value, start) if asked.any_step else asked.value
    for roll in start.rolls():
        with suppress(StudentCodeError):  # The event need not work in a state that never occurs.
            if event(start) or not event(start.with_fields(rolled=roll)):
                continue
            if not asked.ever:
                raise Refusal(
                    "At the end, state.rolled is always None. To ask whether a roll comes up on "
                    f"the way, add ever=True. {_DICE_ALONE}"
                )
            if start.unchecked_roll(roll).rolled is None:
                raise Refusal(
                    f"The event never sees a roll of {roll_words(roll)}. That roll ends the turn "
                    f"at once, so state.rolled is None again. {_DICE_ALONE}"
                )
