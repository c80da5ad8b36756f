"""Writes a match as JSON. docs/saved-games.md gives the format."""

import json
from typing import Any
from zlib import crc32

from tokenplay.engine.errors import SavedGameError
from tokenplay.engine.game import State
from tokenplay.engine.position import rare_fields
from tokenplay.engine.rules import BUILT_IN, is_built_in
from tokenplay.engine.timeline import Timeline

FORMAT, VERSION = "tokenplay game", 1
MOST_BYTES = 4_000_000
MOST_STEPS = 100_000
OWN_GAME = "Game"
CHECK_LENGTH = 4

_json = json.JSONEncoder(ensure_ascii=False, default=sorted).encode  # a set becomes a sorted list


def to_bytes(match: Timeline, board: dict[str, Any] | None = None) -> bytes:
    """`board` has the settings of the board that the match is on."""
    if match.last_step > MOST_STEPS:
        raise SavedGameError(
            f"A saved game holds up to {MOST_STEPS:,} steps, and this has {match.last_step:,}. "
            "To keep the position alone, save tp.Match(match.state)."
        )
    start = match.recorded[0].state
    rules = start.rules
    game = next((name for name in BUILT_IN if BUILT_IN[name] is rules.standard_game), OWN_GAME)
    header = {
        "format": FORMAT,
        "version": VERSION,
        "game": game,
        "variant": None if is_built_in(rules) else type(rules).__name__,
        "options": rules.option_values(),
        "names": match.names,
        "start": saved_fields(start),
        # As text, because many editors round a number of more than 15 digits.
        "seed": str(match.seed),
        "dice": dict(sorted(match.script.items())),
        "step": match.step,
    }
    if start.winners or start.is_lost:
        header["winners"] = start.winners
    header |= rare_fields(start)
    if header["variant"]:  # Its code may have changed by the time that the file is opened.
        header["checks"] = "".join(fingerprint(step.state) for step in match.recorded[1:])
    if board:
        header["board"] = board
    lines = [f' "{key}": {_json(value)},' for key, value in header.items()]
    steps = ",\n".join(f'  {{"{step.kind}": {_json(step.value)}}}' for step in match.recorded[1:])
    text = "\n".join(["{", *lines, ' "steps": [', steps, " ]", "}", ""])
    # Escape lone surrogates, which UTF-8 can't hold.
    data = text.encode(errors="backslashreplace")
    if len(data) > MOST_BYTES:
        raise SavedGameError(f"A saved game holds up to {MOST_BYTES:,} bytes, and this needs more.")
    return data


def saved_fields(state: State) -> dict[str, Any]:
    turn = ("player", "rounds", *state.BETWEEN_TURNS)
    return state.saved_parts() | {name: getattr(state, name) for name in turn}


def fingerprint(state: State) -> str:
    """Enough to tell whether a replay has reached the position that was saved."""
    fields = saved_fields(state) | {f"_{key}": each for key, each in rare_fields(state).items()}
    text = json.dumps([fields, state.winners], default=sorted, sort_keys=True)
    return f"{crc32(text.encode()):08x}"[-CHECK_LENGTH:]
