"""Writes a match as JSON. docs/saved-games.md gives the format."""

import json
import os
import secrets
import shutil
from os import PathLike
from pathlib import Path
from typing import Any

from tokenplay.engine.errors import SavedGameError
from tokenplay.engine.match import Match

FORMAT, VERSION = "tokenplay game", 1
MOST_BYTES = 4_000_000
MOST_STEPS = 100_000


def to_bytes(match: Match, board: dict[str, Any] | None = None) -> bytes:
    """`board` has the settings of the board that the match is on."""
    if match.last_step > MOST_STEPS:
        raise SavedGameError(
            f"A saved game holds up to {MOST_STEPS:,} steps, and this has {match.last_step:,}. "
            "To keep the position alone, save tp.Match(match.state)."
        )
    start = match._steps[0].state
    rules = start.rules
    header = {
        "format": FORMAT,
        "version": VERSION,
        "game": rules._standard.__name__,
        "variant": type(rules).__name__ if rules._is_variant else None,
        "options": rules._values(),
        "names": match.names,
        "start": {key: getattr(start, name) for key, name in start._saved_fields().items()},
        # As text, because many editors round a number of more than 15 digits.
        "seed": str(match.seed),
        "dice": dict(sorted(match._script.items())),
        "step": match.step,
    } | ({"board": board} if board else {})
    lines = [f' "{key}": {_json(value)},' for key, value in header.items()]
    steps = ",\n".join(f"  {_json({step.kind: step.value})}" for step in match._steps[1:])
    data = "\n".join(["{", *lines, ' "steps": [', steps, " ]", "}", ""]).encode()
    if len(data) > MOST_BYTES:
        raise SavedGameError(f"A saved game holds up to {MOST_BYTES:,} bytes, and this needs more.")
    return data


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, default=sorted)  # a set becomes a sorted list


def save(match: Match, path: str | PathLike[str]) -> None:
    write_whole(path, to_bytes(match))


def write_whole(path: str | PathLike[str], data: bytes) -> None:
    """Write a file completely or not at all, so that a good one is never half replaced."""
    target = read_path(path).resolve()
    draft = target.parent / f".tokenplay-{secrets.token_hex(4)}.tmp"
    try:
        try:
            with draft.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if target.is_file():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise ValueError(
            f"Can't write {os.fspath(path)}: {error.strerror or error}. "
            "Give a file name in a folder that exists and has room."
        ) from error


def read_path(path: object) -> Path:
    if not isinstance(path, str | PathLike):
        raise ValueError(f"A file's name is text in quotes, not {path!r}.")
    return Path(path).expanduser()
