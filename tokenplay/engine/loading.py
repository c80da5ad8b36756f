"""Opens a saved game by replaying it, so every step is checked by the rules themselves."""

import json
import re
from pathlib import Path
from typing import Any, TypeVar, cast

from tokenplay.display.text import brief, listed
from tokenplay.engine.checks import check_winners
from tokenplay.engine.dice import LARGEST_PLAIN_FACE, shown
from tokenplay.engine.errors import SavedGameError, several, whole
from tokenplay.engine.game import Game, State
from tokenplay.engine.parts import from_json
from tokenplay.engine.position import with_rare_fields
from tokenplay.engine.rules import BUILT_IN
from tokenplay.engine.saving import (
    CHECK_LENGTH,
    FORMAT,
    MOST_BYTES,
    MOST_STEPS,
    OWN_GAME,
    VERSION,
    fingerprint,
    saved_fields,
)
from tokenplay.engine.timeline import Timeline, read_roll_ahead
from tokenplay.refusals import Refusal

AnyMatch = TypeVar("AnyMatch", bound=Timeline)

DEEPEST_NESTING = 12
_KEYS = ("game", "variant", "options", "names", "start", "seed", "dice", "step", "steps")


def read(file: Path) -> bytes:
    try:
        with file.open("rb") as stream:
            return stream.read(MOST_BYTES + 1)
    except OSError as error:
        reason = f"{error.strerror}. Check the name and the folder."
        raise SavedGameError(f"Can't open {file}: {reason}") from error


def from_bytes(
    kind: type[AnyMatch], data: bytes, name: str, variant: object
) -> tuple[AnyMatch, object]:
    """The match, and whatever the file says of its board."""
    try:
        saved = _parse(data)
        return _replay(kind, saved, variant), saved.get("board")
    except ValueError as error:
        raise SavedGameError(f"Can't open {name}. {error}") from None


def start_under_new_code(data: bytes, game: type[Game]) -> State:
    """A saved game's first state, for a class that may have been edited since it was saved.

    Options and parts that the class has lost are left out. Those that it has gained start as usual.
    """
    saved = _parse(data)
    if _class_of(saved, game) is not game:
        raise Refusal(f"It is not a game of {game.__name__}.")
    options = _table(saved["options"], "Its options")
    rules = game.from_options({n: options[n] for n in game.declared_options if n in options})
    usual = json.loads(json.dumps(saved_fields(rules.start()), default=sorted))
    fields = _table(saved["start"], "Its start")
    return _start(rules, {"start": {name: fields.get(name, usual[name]) for name in usual}})


def read_json(data: bytes) -> Any:
    too_deep = f"Its brackets nest over {DEEPEST_NESTING} deep, which no saved game's do."
    if len(data) > MOST_BYTES:
        raise Refusal(f"A saved game has at most {MOST_BYTES:,} bytes, and this has more.")
    try:
        saved = json.loads(data, object_pairs_hook=_without_repeats)  # detects UTF-16 and BOMs
    except UnicodeDecodeError:
        raise Refusal("It is cut short, or is not text in UTF-8 or UTF-16.") from None
    except RecursionError:
        raise Refusal(too_deep) from None
    except json.JSONDecodeError as error:
        text = error.doc.strip()
        if not text.startswith("{"):
            raise Refusal("It is not a saved tokenplay game." if text else "It is empty.") from None
        if text.count("{") > text.count("}"):
            raise Refusal("It is cut short. Download or copy it again.") from None
        raise Refusal(f"Its JSON is damaged on line {error.lineno}: {error.msg}.") from None
    if _nests_too_deep(saved):
        raise Refusal(too_deep)
    return saved


def _parse(data: bytes) -> dict[str, Any]:
    saved = read_json(data)
    if not isinstance(saved, dict) or saved.get("format") != FORMAT:
        raise Refusal("It is not a saved tokenplay game.")
    if (version := whole(saved.get("version"), "Its version", 1)) > VERSION:
        raise Refusal(
            f"It comes from a newer tokenplay (format version {brief(version)}). "
            "Upgrade to open it."
        )
    if missing := [key for key in _KEYS if key not in saved]:
        raise Refusal(f"It has no {listed(map(repr, missing), 'or')}.")
    return saved


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise Refusal(f"It gives {brief(key)} twice in one place. Remove one of them.")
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


def _replay(kind: type[AnyMatch], saved: dict[str, Any], variant: object) -> AnyMatch:
    steps = several(saved["steps"], "Its steps")
    if len(steps) > MOST_STEPS:
        raise Refusal(f"A saved game has at most {MOST_STEPS:,} steps, not {len(steps):,}.")
    game = _class_of(saved, variant)
    rules = game.from_options(known_options(game, saved["options"]))
    match = kind(_start(rules, saved), _number(saved["seed"], "Its seed"))
    match.names = saved["names"]
    for place, roll in _table(saved["dice"], "Its dice").items():
        match.script[_number(place, "A roll's place")] = read_roll_ahead(roll, match.state)
    checks = str(saved.get("checks") or "")
    for number, step in enumerate(steps, start=1):
        try:
            _take(match, step)
        except ValueError as error:
            raise Refusal(f"Step {number} can't be played: {error}") from None
        check = checks[(number - 1) * CHECK_LENGTH : number * CHECK_LENGTH]
        if check and check != fingerprint(match.state):
            raise Refusal(
                f"Step {number} leads to another position than it did when the game was saved. "
                f"Either {game.__name__} or the file has changed, or the game uses chance besides "
                "its dice. tp.check can tell."
            )
    match.go_to(whole(saved["step"], "Its current step", 0, match.last_step))
    return match


def _class_of(saved: dict[str, Any], variant: object) -> type[Game]:
    """Only a built-in game or the caller's own class. A name in a file is never looked up."""
    game, name = saved["game"], saved["variant"]
    if not isinstance(game, str) or game not in (*BUILT_IN, OWN_GAME):
        raise Refusal(f"Its game is {brief(game)}, and tokenplay has {listed(BUILT_IN)}.")
    standard = cast(type[Game], BUILT_IN.get(game, Game))
    if name is None and game in BUILT_IN:
        return standard
    given = type(variant) if isinstance(variant, Game) else variant
    if isinstance(given, type) and issubclass(given, standard) and given.__name__ == name:
        return given
    if isinstance(given, type) and issubclass(given, Game) and given not in BUILT_IN.values():
        raise Refusal(
            f"It was played with a class called {brief(name)}, based on {game}, and not with "
            f"this {given.__name__}. Open it on that game's board, or pass its class in: "
            "tp.Match.load(path, variant=...)."
        )
    what = f"a variant of {game}" if game in BUILT_IN else "a game"
    raise Refusal(
        f"It was played with {what} called {brief(name)}. Run the cell that defines "
        "that class, then pass it in: tp.Match.load(path, variant=...)."
    )


def known_options(game: type[Game], options: object) -> dict[str, Any]:
    table = _table(options, "Its options")
    for name in table.keys() - game.declared_options.keys():
        raise Refusal(f"{game.__name__} has no option {brief(name)}.")
    return table


def _start(rules: Game, saved: dict[str, Any]) -> State:
    """The first state. Unlike a `position`, it may be from the middle of a turn, or finished."""
    state, fields = rules.start(), _table(saved["start"], "Its start")
    if fields.keys() != saved_fields(state).keys():
        raise Refusal(f"Its start must have exactly {listed(saved_fields(state))}.")
    state = state.replace(**{name: from_json(fields[name], name) for name in state.all_parts()})
    state = state.with_fields(
        player=whole(fields["player"], "player", 0, rules.players - 1),
        rounds=whole(fields["rounds"], "rounds", 0, rules.declared_options["max_rounds"].high),
        **{name: fields[name] for name in state.BETWEEN_TURNS},
    )
    if fields["rolled"] is not None:
        roll = read_roll_ahead(fields["rolled"], state)
        for face in shown(roll) if rules.has_plain_dice else ():
            whole(face, "A die's face", 0, LARGEST_PLAIN_FACE)
        state = state.with_fields(phase="move", rolled=roll)
    state = with_rare_fields(state, saved)
    if "winners" in saved:
        winners = check_winners(saved["winners"], state)
        return state.end_game(winners) if winners else state.lose()
    return state.as_resumed()


def _take(match: Timeline, step: Any) -> None:
    match step:
        case {"roll": roll} if len(step) == 1:
            roll = read_roll_ahead(roll, match.state)
            is_as_thrown = match.state.phase == "roll" and roll == match.next_roll()
            match.roll(None if is_as_thrown else roll)
        case {"move": move} if len(step) == 1:
            match.play(move)
        case {"rules": options} if len(step) == 1:
            rules = match.rules.replace(**known_options(type(match.rules), options))
            if rules == match.rules:
                raise Refusal("It changes no rule.")
            match.set_rules(rules)
        case _:
            raise Refusal(f"A step is one roll, move or rule change, not {brief(step)}.")


def _table(value: object, what: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise Refusal(f"{what} must be a JSON object, not {brief(value)}.")
    return value


def _number(value: object, what: str) -> int:
    is_digits = isinstance(value, str) and re.fullmatch(r"[0-9]{1,20}", value)
    return whole(int(str(value)) if is_digits else value, what, 0)
