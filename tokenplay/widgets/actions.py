"""The buttons for a turn. They offer all that the canvas does, to a keyboard or a screen reader."""

import ipywidgets as widgets

from tokenplay.widgets.controls import Act, button, flag, put, row
from tokenplay.widgets.game_model import GameModel, is_a_roll
from tokenplay.widgets.prompts import Action


class ActionButtons:
    def __init__(self, model: GameModel, act: Act) -> None:
        self._model, self._act = model, act
        self._actions: list[Action] = []
        self._roll = button("Roll", act, model.roll, "primary")
        self._buttons = [self._button(place) for place in range(4)]
        self.widget = row([self._roll, *self._buttons], "actions")

    def _button(self, place: int) -> widgets.Button:
        def press() -> None:
            if place < len(self._actions):
                self._actions[place].job()

        return button("", self._act, press, "move", "hidden")

    def show(self, actions: list[Action]) -> None:
        self._actions = actions
        state = self._model.match.state
        can_roll = state.phase == "roll" and not self._model.bot
        flag(self._roll, "idle", not can_roll)  # a disabled button would drop the keyboard's focus
        has_no_use = not state.rules.dice_count or any(
            is_a_roll(a.label.strip("★ ")) for a in actions
        )
        flag(self._roll, "unseen", has_no_use)
        self._buttons += map(self._button, range(len(self._buttons), len(actions)))
        put(self.widget, children=(self._roll, *self._buttons))
        for control, (label, _, kind) in zip(self._buttons, actions, strict=False):
            put(control, description=label, _dom_classes=tuple({"tp-move": 0, f"tp-{kind}": 0}))
        for control in self._buttons[len(actions) :]:
            flag(control, "hidden", True)
