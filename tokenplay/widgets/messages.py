"""Shows each message beside the control that caused it."""

from typing import Any

from tokenplay.widgets.controls import announcement, html, put


class Messages:
    def __init__(self) -> None:
        self.widget = html("message")  # for what has no control, such as a click on the board
        self._beside: dict[object, Any] = {}

    def say(self, text: str) -> None:
        put(self.widget, value=announcement(text))

    def say_beside(self, root: Any, control: object, text: str) -> None:
        """Under the control, or under the row that it is in."""
        path = _path(root, control)
        pairs = zip(path, path[1:], strict=False)
        places = [(box, part) for box, part in pairs if "tp-column" in box._dom_classes]
        if not places or "tp-actions" in places[-1][1]._dom_classes:
            self.say(text)
            return
        box, part = places[-1]
        if self._beside.get(part) not in box.children:
            self._beside[part], after = html("message", "beside"), box.children.index(part) + 1
            box.children = (*box.children[:after], self._beside[part], *box.children[after:])
        put(self._beside[part], value=announcement(text))

    def clear(self) -> None:
        for message in (self.widget, *self._beside.values()):
            put(message, value="")


def _path(widget: Any, control: object) -> list[Any]:
    if widget is control:
        return [widget]
    for child in getattr(widget, "children", ()):
        if path := _path(child, control):
            return [widget, *path]
    return []
