"""Opens a saved game by replaying it, so every step is checked by the rules themselves."""

import json
import re
from os import PathLike
from typing import Any

from tokenplay.display.text import brief, listed
from tokenplay.engine.dice import LARGEST_FACE, read_roll, shown
from tokenplay.engine.errors import SavedGameError, several, whole
from tokenplay.engine.match import Match
from tokenplay.engine.rules import GAMES, Rules
from tokenplay.engine.saving import FORMAT, MOST_BYTES, MOST_STEPS, VERSION, read_path
from tokenplay.engine.state import State

DEEPEST_NESTING = 12
_KEYS = ("game", "variant", "options", "names", "start", "seed", "dice", "step", "steps")


def load(path: str | PathLike[str], variant: type[Rules] | None) -> Match:
    file = read_path(path)
    try:
        with file.open("rb") as stream:
            data = stream.read(MOST_BYTES + 1)
    except OSError as error:
        reason = f"{error.strerror}. Check the name and the folder."
        raise SavedGameError(f"Can't open {file}: {reason}") from error
    return from_bytes(data, file.name, variant)[0]


def from_bytes(data: bytes, name: str, variant: type[Rules] | None) -> tuple[Match, object]:
    """The match, and whatever the file says of its board."""
    try:
        saved = _parse(data)
        return _replay(saved, variant), saved.get("board")
    except ValueError as error:
        raise SavedGameError(f"Can't open {name}. {error}") from None


def _parse(data: bytes) -> dict[str, Any]:
    too_deep = f"Its brackets nest over {DEEPEST_NESTING} deep, which no saved game's do."
    if len(data) > MOST_BYTES:
        raise ValueError(f"A saved game has at most {MOST_BYTES:,} bytes, and this has more.")
    try:
        saved = json.loads(data, object_pairs_hook=_without_repeats)  # detects UTF-16 and BOMs
    except UnicodeDecodeError:
        raise ValueError("It is cut short, or is not text in UTF-8 or UTF-16.") from None
    except RecursionError:
        raise ValueError(too_deep) from None
    except json.JSONDecodeError as error:
        text = error.doc.strip()
        if not text.startswith("{"):
            raise ValueError(
                "It is not a saved tokenplay game." if text else "It is empty."
            ) from None
        if text.count("{") > text.count("}"):
            raise ValueError("It is cut short. Download or copy it again.") from None
        raise ValueError(f"Its JSON is damaged on line {error.lineno}: {error.msg}.") from None
    if _nests_too_deep(saved):
        raise ValueError(too_deep)
    if not isinstance(saved, dict) or saved.get("format") != FORMAT:
        raise ValueError("It is not a saved tokenplay game.")
    if (version := whole(saved.get("version"), "Its version", 1)) > VERSION:
        raise ValueError(
            f"It comes from a newer tokenplay (format version {brief(version)}). "
            "Upgrade to open it."
        )
    if missing := [key for key in _KEYS if key not in saved]:
        raise ValueError(f"It has no {listed(map(repr, missing), 'or')}.")
    return saved


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise ValueError(f"It gives {brief(key)} twice in one place. Remove one of them.")
        found[key] = value
    return found


def _nests_too_deep(saved: object) -> bool:
    level = [saved]
    for _ in range(DEEPEST_NESTING):
        level = [
            item
            for holder in level
            if isinstance(holder, dict | list)
            for item in (holder.values() if isinstance(holder, dict) else holder)
        ]
    return bool(level)


def _replay(saved: dict[str, Any], variant: type[Rules] | None) -> Match:
    steps = several(saved["steps"], "Its steps")
    if len(steps) > MOST_STEPS:
        raise ValueError(f"A saved game has at most {MOST_STEPS:,} steps, not {len(steps):,}.")
    kind = _class_of(saved, variant)
    rules = kind(**_options(kind, saved["options"]))
    match = Match(_start(rules, saved["start"]), _number(saved["seed"], "Its seed"))
    match.names = saved["names"]
    for place, roll in _table(saved["dice"], "Its dice").items():
        match._script[_number(place, "A roll's place")] = read_roll(roll, rules._game.dice)
    for number, step in enumerate(steps, start=1):
        try:
            _take(match, step)
        except ValueError as error:
            raise ValueError(f"Step {number} can't be played: {error}") from None
    match.go_to(whole(saved["step"], "Its current step", 0, match.last_step))
    return match


def _class_of(saved: dict[str, Any], variant: object) -> type[Rules]:
    """Only a built-in game or the caller's own class. A name in a file is never looked up."""
    game, name = saved["game"], saved["variant"]
    if not isinstance(game, str) or game not in GAMES:
        raise ValueError(f"Its game is {brief(game)}, and tokenplay has {listed(GAMES)}.")
    if name is None:
        return GAMES[game]
    if isinstance(variant, Rules):
        variant = type(variant)
    if isinstance(variant, type) and issubclass(variant, GAMES[game]) and variant.__name__ == name:
        return variant
    raise ValueError(
        f"It was played with a variant of {game} called {brief(name)}. Run the cell that defines "
        "that class, then pass it in: tp.Match.load(path, variant=...)."
    )


def _options(kind: type[Rules], options: object) -> dict[str, Any]:
    table = _table(options, "Its options")
    for name in table.keys() - kind._options.keys():
        raise ValueError(f"{kind.__name__} has no option {brief(name)}.")
    return table


def _start(rules: Rules, saved: object) -> State:
    """The first state. Unlike a `position`, it may be from the middle of a turn, or finished."""
    state, fields = rules.start(), _table(saved, "Its start")
    names = state._saved_fields()
    if fields.keys() != names.keys():
        raise ValueError(f"Its start must have exactly {listed(names)}.")
    state = state._but(**{names[key]: value for key, value in fields.items()})
    whole(state.player, "player", 0, rules.players - 1)
    whole(state.rounds, "rounds", 0, rules._options["max_rounds"].high)
    if state.rolled is not None:
        state = state._but(phase="move", rolled=read_roll(state.rolled, rules._game.dice))
        for face in shown(state.rolled):
            whole(face, "A die's face", 0, LARGEST_FACE)
    return state._resumed()


def _take(match: Match, step: Any) -> None:
    match step:
        case {"roll": roll} if len(step) == 1:
            roll = read_roll(roll, match.rules._game.dice)
            match.roll(None if roll == match._next_roll() else roll)
        case {"move": move} if len(step) == 1:
            match.play(move)
        case {"rules": options} if len(step) == 1:
            rules = match.rules.replace(**_options(type(match.rules), options))
            if rules == match.rules:
                raise ValueError("It changes no rule.")
            match.set_rules(rules)
        case _:
            raise ValueError(f"A step is one roll, move or rule change, not {brief(step)}.")


def _table(value: object, what: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise ValueError(f"{what} must be a JSON object, not {brief(value)}.")
    return value


def _number(value: object, what: str) -> int:
    is_digits = isinstance(value, str) and re.fullmatch(r"[0-9]{1,20}", value)
    return whole(int(str(value)) if is_digits else value, what, 0)
