"""The place on the home page where a link's position opens. js/sharing.js is the other end."""

from tokenplay.engine.links import read_link
from tokenplay.widgets.board.board import linked_board
from tokenplay.widgets.controls import announcement, close_all, column, html, put, styled
from tokenplay.widgets.page import page, part
from tokenplay.widgets.queue import Queue

DESIGN = "<h2>The design in your link</h2><p>Your own designs are as you left them.</p>"
POSITION = (
    "<h2>The position in your link</h2><p>Your own games are as you left them. Here you play for "
    "everyone, until you choose a bot under <b>More</b>, then <b>Players</b>.</p>"
)


class LinkedPosition:
    def __init__(self) -> None:
        self._asker, self._words = html("hidden"), html("shown")
        queue = Queue(self._refuse)
        self._asker.on_msg(lambda _, message, __: queue.post(lambda: self._open(message)))
        put(self._asker, value=part(page().channel, "link", widget=self._asker.model_id))
        self.widget = styled(column([self._asker, self._words]), "linked")

    def _open(self, message: dict[str, object]) -> None:
        from tokenplay.widgets.lab.lab import linked_lab  # Most visits have no link to wait for.

        self._close()
        state, opens_in = read_link(str(message.get("link")))
        is_a_design = opens_in == "lab" and state.is_between_turns
        put(self._words, value=DESIGN if is_a_design else POSITION)
        self.widget.children += (linked_lab(state) if is_a_design else linked_board(state),)

    def _refuse(self, reason: str) -> None:
        put(self._words, value=f'<div class="tp-trouble">{announcement(reason)}</div>')

    def _close(self) -> None:
        old, self.widget.children = self.widget.children[2:], self.widget.children[:2]
        for each in old:
            close_all(each)
