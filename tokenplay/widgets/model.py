"""What the models of the board and the lab share."""

from typing import Any, Literal

import traitlets

RestoreReason = Literal["back", "again", "changed"]
"""Why a new widget has found a stored snapshot.

"back": the page was reloaded, or has a new kernel. "again": the same cell was run again.
"changed": the cell was run with different code. js/snapshots.js also sends "news", for a widget
that is already on the page, when another tab has stored a snapshot or the person has changed.
"""


def observed(default: object = None) -> Any:
    """A part of a model. Views can read and observe it, but only the model can change it."""
    return traitlets.Any(default, read_only=True)


class Model(traitlets.HasTraits):
    def _set(self, **parts: object) -> None:
        """Change some parts. Observers are told only after all of them have changed."""
        with self.hold_trait_notifications():
            for name, value in parts.items():
                self.set_trait(name, value)

    def snapshot(self) -> dict[str, Any]:
        """Plain data, for the browser to keep."""
        raise NotImplementedError

    def restore(self, data: dict[str, Any], reason: RestoreReason) -> str:
        """Load a stored snapshot. Like the next two methods, it returns any message to show."""
        raise NotImplementedError

    def catch_up(self, data: dict[str, Any]) -> str:
        """Load a later snapshot, which another tab or page has made."""
        raise NotImplementedError

    def set_aside(self, data: dict[str, Any]) -> str:
        """Add a snapshot to the earlier games or designs, when another tab's has replaced it."""
        raise NotImplementedError

    def reset(self) -> None:
        """Go back to the beginning, for the next person at this computer."""
        raise NotImplementedError

    def pause(self) -> None:
        """Stop bots and auto-play. This is called when the page is reloaded."""

    def close(self) -> None:
        """Remove any callbacks that would keep this model in memory."""
