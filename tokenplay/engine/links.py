"""A position of one of our games as a short text, for a link. docs/saved-games.md has the format.

It holds only options and parts: no names, no history and no code.
"""

import json
from base64 import b64decode, urlsafe_b64encode
from typing import Any, Literal, NamedTuple

from tokenplay.engine import loading, saving
from tokenplay.engine.errors import SavedGameError
from tokenplay.engine.game import State
from tokenplay.engine.match import Match
from tokenplay.engine.rules import BUILT_IN, is_built_in
from tokenplay.refusals import Refusal

VERSION, LONGEST = 1, 1500  # A QR code of a longer text can't be read from a screen.
_OPTIONAL = ("winners", "next_dice", "seat_shift", "scores")
_FROM_A_SAVED_GAME = ("game", "options", "start", *_OPTIONAL)


class Linked(NamedTuple):
    state: State
    opens_in: Literal["board", "lab"]


def link_text(linked: Linked) -> str:
    rules = linked.state.rules
    if not is_built_in(rules):
        raise Refusal("A link can't hold your own game's code. Share the notebook instead.")
    saved, usual = _as_saved(linked.state), _as_saved(rules.start())
    saved["options"] = {name: saved["options"][name] for name in rules.fewest_keywords()}
    saved["start"] = {k: v for k, v in saved["start"].items() if v != usual["start"][k]}
    data = {"version": VERSION, "in": linked.opens_in}
    data |= {key: saved[key] for key in _FROM_A_SAVED_GAME if key in saved}
    text = urlsafe_b64encode(json.dumps(data, separators=(",", ":")).encode()).decode().rstrip("=")
    if len(text) > LONGEST:
        raise Refusal("This position is too large for a link. Download it as a file instead.")
    return text


def read_link(text: str) -> Linked:
    """What it leaves out is filled in, and the whole is then read as a saved game is."""
    try:
        match _data_in(text):
            case {"version": int(version)} if version > VERSION:
                raise Refusal("It comes from a newer tokenplay. Upgrade to open it.")
            case {
                "version": 1,
                "in": "board" | "lab" as opens_in,
                "game": str(game),
                "options": dict(options),
                "start": dict(start),
                **rest,
            } if game in BUILT_IN and rest.keys() <= set(_OPTIONAL):
                kind: Any = BUILT_IN[game]
                saved = _as_saved(kind.from_options(loading.known_options(kind, options)).start())
                saved["start"] |= start
                saved |= {str(key): value for key, value in rest.items()}
            case _:
                raise Refusal("It is not a link to a position.")
    except Refusal as error:
        raise SavedGameError(f"Can't open this link. {error}") from None
    opened, _ = loading.from_bytes(Match, json.dumps(saved).encode(), "this link", None)
    return Linked(opened.state, opens_in)


def _as_saved(state: State) -> dict[str, Any]:
    return dict(json.loads(saving.to_bytes(Match(state, seed=0))))


def _data_in(text: str) -> object:
    if len(text) > LONGEST:
        raise Refusal(f"A link's position has at most {LONGEST:,} characters, and this has more.")
    try:
        data = b64decode(text + "=" * (-len(text) % 4), altchars="-_", validate=True)
    except ValueError:
        data = b""
    try:
        return loading.read_json(data)
    except Refusal:
        raise Refusal("It is damaged or cut short. Ask for the whole link again.") from None
