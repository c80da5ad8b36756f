"""What a board offers besides rolling: some buttons, and a menu where they would be too many."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from tokenplay.engine.appearance import layout_of
from tokenplay.engine.game import State
from tokenplay.engine.layouts import Row
from tokenplay.refusals import Refusal
from tokenplay.widgets.board.game_model import GameModel
from tokenplay.widgets.queue import Job

MOST_MOVE_BUTTONS, MOST_NUMBER_BUTTONS = 9, 20


class Action(NamedTuple):
    label: str
    job: Job
    kind: str = "move"  # js/keys.js and js/clicks.js treat "face" and "aside" differently


class Offer(NamedTuple):
    actions: Sequence[Action] = ()
    menu: Mapping[Any, str] = {}  # a label for each move or face
    selected: Any = ""  # No move or face is empty text.


def offer(model: GameModel, open_review: Job | None = None) -> Offer:
    state, turn = model.match.state, model.turn
    if state.phase == "over":
        review = [Action("Review", open_review, "aside")] if open_review else []
        return Offer([Action("Play again", model.new_game, "aside"), *review])
    if model.bot:
        return Offer([] if model.mode == "live" else [Action("Play on", model.play_on)])

    def back_to_the_review() -> None:
        model.go_to(model.match.last_step)
        if open_review:
            open_review()

    found = _real_faces(model) if state.phase == "roll" else _moves(model)
    if turn.in_question or turn.dice_entered:
        return found._replace(actions=[*found.actions, Action("Cancel", model.cancel, "aside")])
    if turn.second_go:
        back = Action("Back to the review", back_to_the_review, "aside")
        return found._replace(actions=[*found.actions, back])
    return found


def fit_on_one_row(model: GameModel) -> bool:
    """Whether every turn's buttons fit on one row, under all the rules that the match has had.

    The answer is the same at every step, so stepping never moves the controls.
    """
    rules = (step.state.rules for step in model.match.recorded if step.kind in ("start", "rules"))
    return not model.settings.real_dice and all(each.wording.has_few_moves(each) for each in rules)


def row_to_pick_from(state: State) -> Row | None:
    """The game's row, if some legal move is made by picking from it."""
    row = layout_of(state)
    return row if isinstance(row, Row) and any(map(row.moves.get, state.moves())) else None


def _real_faces(model: GameModel) -> Offer:
    if not model.settings.real_dice:
        return Offer()
    faces = sorted(set(model.match.rules.faces(model.match.state)))
    if len(faces) <= (MOST_MOVE_BUTTONS if isinstance(faces[0], str) else MOST_NUMBER_BUTTONS):
        return Offer([Action(str(face), partial(model.roll, face), "face") for face in faces])
    chosen = [model.turn.selected] if model.turn.selected in faces else []
    return _by_menu({face: str(face) for face in faces}, chosen, model.roll, "Choose in the menu.")


def _moves(model: GameModel) -> Offer:
    state, turn = model.match.state, model.turn
    labels = {move: _label(model, move) for move in turn.in_question or state.moves()}
    row = row_to_pick_from(state)
    others = [move for move in labels if not row or move not in row.moves]
    buttons = others if len(others) <= MOST_MOVE_BUTTONS else []
    actions = [Action(labels[move], partial(model.play, move)) for move in buttons]
    if not (menu := {move: label for move, label in labels.items() if move not in buttons}):
        return Offer(actions)
    chosen = row.moves_using(turn.picked) if row and turn.selected == "" else [turn.selected]
    advice = "Choose a move in the menu first."
    if row and turn.picked:
        advice = "No move uses just what you have picked. The menu lists all the moves."
    elif row:
        advice = "Pick from the row first, or choose a move in the menu."
    found = _by_menu(menu, [move for move in chosen if move in menu], model.play, advice)
    return found._replace(actions=[*found.actions, *actions])


def _by_menu(
    menu: Mapping[Any, str], chosen: Sequence[Any], confirm: Callable[[Any], None], advice: str
) -> Offer:
    """Several moves may be chosen at once, if they use the same items of a row."""

    def refuse() -> None:
        raise Refusal(advice)

    actions = [
        Action(f"Confirm: {menu[each]}", partial(confirm, each), "confirm") for each in chosen
    ]
    return Offer(actions or [Action("Confirm", refuse, "waiting")], menu, next(iter(chosen), ""))


def _label(model: GameModel, move: str) -> str:
    state, hint = model.match.state, model.turn.hint
    label = state.rules.wording.label(state, move, model.names)
    if hint and move in hint.starred:
        label = f"★ {label}"
    if hint and move in hint.figures:
        label += f" ({hint.figures[move]})"
    return label
