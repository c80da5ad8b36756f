"""Tells a refusal, which is for the user to read, from a bug of ours."""

import sys
from dis import opmap
from functools import partial
from types import FrameType, TracebackType
from typing import Any

REFUSALS = (ValueError, TypeError, AttributeError)


def is_ours(frame: FrameType) -> bool:
    return str(frame.f_globals.get("__name__")).partition(".")[0] == "tokenplay"


def is_raised_on_purpose(error: BaseException) -> bool:
    """By a `raise` of our own, and not by a slip such as max() of nothing."""
    if not (calls := _calls(error)) or not is_ours(frame := calls[-1].tb_frame):
        return False
    return frame.f_code.co_code[calls[-1].tb_lasti] == opmap["RAISE_VARARGS"]


def shorten_in_notebooks() -> None:
    """A refusal then shows the user's line and our message, with none of our code between."""
    shell = "IPython" in sys.modules and sys.modules["IPython"].get_ipython()
    if shell and not shell.custom_exceptions:  # there is room for only one such handler
        shell.set_custom_exc((*REFUSALS, KeyboardInterrupt), _show)


def _show(shell: Any, _kind: type, error: BaseException, *_: object, **__: object) -> None:
    theirs = [call for call in _calls(error) if not is_ours(call.tb_frame)]
    if isinstance(error, KeyboardInterrupt) and len(theirs) < len(_calls(error)):
        vars(error)["_render_traceback_"] = partial(_stopped, theirs)
    elif theirs and is_raised_on_purpose(error):
        theirs[-1].tb_next = None
    shell.showtraceback(running_compiled_code=True)


def _stopped(calls: list[TracebackType]) -> list[str]:
    """The user's own line is named, since it may be in a loop that never ends."""
    own = [call for call in calls if call.tb_frame.f_globals.get("__name__") == "__main__"]
    where = (
        f" It was in {c.tb_frame.f_code.co_name}, at line {c.tb_lineno}." for c in own[1:][-1:]
    )
    return [f"You stopped this cell.{''.join(where)}"]


def _calls(error: BaseException) -> list[TracebackType]:
    calls, call = [], error.__traceback__
    while call:
        calls.append(call)
        call = call.tb_next
    return calls
