"""What each hook may return. A check gives the result in standard form, or says what would work."""

from functools import lru_cache
from keyword import iskeyword
from typing import Any

from tokenplay.display.text import brief
from tokenplay.engine.dice import LARGEST_FACE, Faces
from tokenplay.engine.errors import from_numpy, several, whole
from tokenplay.engine.layouts import Layout
from tokenplay.engine.parts import as_part
from tokenplay.engine.position import Position

MOST_MOVES = 500


def check_setup(result: object, rules: Any) -> dict[str, Any]:
    if not isinstance(result, dict):
        raise ValueError('It must return a dictionary of parts, like {"pot": 0}.')
    kind = rules.state_class
    _check_names(kind, tuple(result))
    parts = {name: as_part(value, name) for name, value in result.items()}
    if kind.STANDARD_PARTS:  # which the game itself checks
        return dict(kind.first_of(rules, parts).replace(**parts).all_parts())
    return parts


@lru_cache(maxsize=64)
def _check_names(kind: Any, names: tuple[object, ...]) -> None:
    taken = {*dir(kind), *Position.__annotations__, *kind.TURN_FIELDS}
    for name in names:
        if not isinstance(name, str) or not name.isidentifier() or iskeyword(name):
            raise ValueError(f"A part's name is one word, like 'pot', not {brief(name)}.")
        if name in taken or name.startswith("_"):
            raise ValueError(f"Every state has its own {name!r}. Give the part another name.")
    if not set(names).issuperset(kind.STANDARD_PARTS):
        raise ValueError("It must keep the usual parts: return super().setup() | {...}.")


def check_state(result: Any, state: Position) -> Any:
    if isinstance(result, Position) and result.rules == state.rules:
        return result.as_class(type(state)).with_fields(rules=state.rules)
    forgot = " Are the brackets missing?" * callable(result)
    raise ValueError(f"It must return the state, changed: state.replace(...).end_turn().{forgot}")


def check_moves(result: Any, state: Position) -> tuple[str, ...]:
    moves = tuple(result) if type(result) is list else several(from_numpy(result), "The moves")
    for move in moves:
        if not isinstance(move, str) or not move:
            raise ValueError(f'Each move is text, like "hold" or "3", not {brief(move)}.')
    if not moves:
        raise ValueError(
            'A player who is to move needs a move. Offer one such as "pass", or end the turn '
            "in the step before. A player who is alone can be given state.lose() there."
        )
    if len(moves) > MOST_MOVES:
        raise ValueError(f"There can be up to {MOST_MOVES} moves, not {len(moves):,}.")
    if type(result) is not list and isinstance(result, set | frozenset):
        return tuple(sorted(moves))
    return moves if len(set(moves)) == len(moves) else tuple(dict.fromkeys(moves))


def check_faces(result: object, state: Position) -> Faces:
    faces = several(result, "The faces")
    whole(len(faces), "The number of faces", 1, 100)
    return tuple(whole(face, "Each face", 0, LARGEST_FACE) for face in faces)


def check_winners(result: Any, state: Position) -> tuple[int, ...]:
    is_one = type(result) is list and len(result) == 1 and type(result[0]) is int
    if is_one and 0 <= result[0] < state.rules.players:  # as it nearly always is
        return (result[0],)
    if is_one and state.rules.players == 1:
        raise ValueError("The only seat is 0. To lose, have a step return state.lose().")
    seats = several(result, "The winning seats, or [] while the game goes on,")
    return tuple(sorted({whole(seat, "Each seat", 0, state.rules.players - 1) for seat in seats}))


def check_layout(result: object, state: Position) -> Layout | None:
    if result is None or isinstance(result, Layout):
        if result and max(len(result.pawns), len(result.tokens)) > state.rules.players:
            raise ValueError(
                "Its pawns and tokens need one entry for each seat. Give pieces that nobody owns "
                "as items=."
            )
        return result
    raise ValueError("It must return a tp.Track(...) or a tp.Grid(...).")


def check_rulebook(result: object, state: Position) -> list[str]:
    sentences = several(result, "The rules in words")
    if not all(isinstance(sentence, str) for sentence in sentences):
        raise ValueError("Each rule must be text.")
    return list(sentences)
