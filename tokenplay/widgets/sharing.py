"""The Link drawer of a board or a lab. js/sharing.js is the other end."""

from base64 import b64encode
from collections.abc import Callable
from html import escape
from io import BytesIO
from pathlib import Path
from urllib.parse import urlsplit

from tokenplay.display.text import download_link, paragraphs
from tokenplay.engine import saving
from tokenplay.engine.links import Linked, link_text
from tokenplay.engine.match import Match
from tokenplay.refusals import Refusal
from tokenplay.widgets.controls import column, html, put
from tokenplay.widgets.notebooks import HOME, TEACHER, newest
from tokenplay.widgets.page import page, part
from tokenplay.widgets.queue import Queue
from tokenplay.widgets.scripts import hub_account, is_on_binder

ON_THIS_COMPUTER = "This link works only on this computer, in this browser."
ON_BINDER = "This link works only for you, and only until this Binder stops."
NO_HOME = "A link opens on tokenplay's home page, and this notebook's folder has none."


class Sharing:
    def __init__(self, on_show: Callable[[], Linked], queue: Queue) -> None:
        self._on_show, self._address = on_show, ""
        self._asker, self._shown = html("hidden"), html("link")
        self._asker.on_msg(lambda _, message, __: queue.post(lambda: self._hear(message)))
        self.widget = column([self._asker, self._shown])
        # The teacher's notebooks are in a folder below the home page.
        is_below = Path.cwd().name == TEACHER
        self._home = newest(Path(".." if is_below else "", HOME))
        about = {"widget": self._asker.model_id, "home": self._home.name, "up": int(is_below)}
        about["is-hub"] = "yes" if hub_account() else ""
        put(self._asker, value=part(page().channel, "address", **about))

    def _hear(self, message: dict[str, object]) -> None:
        self._address = str(message.get("address"))
        self.show()

    def show(self) -> None:
        linked = self._on_show()
        try:
            if not self._home.exists():
                raise Refusal(NO_HOME)
            text = link_text(linked)
        except Refusal as error:
            put(self._shown, value=paragraphs([str(error)]) + _file(linked))
            return
        if not self._address:
            return
        link = self._address + text
        if limit := self._limit(linked):
            # A QR code is for somebody else's phone, which couldn't open this link.
            put(self._shown, value=limit + _to_copy(link))
        else:
            put(self._shown, value=_to_copy(link) + _qr_code(link))

    def _limit(self, linked: Linked) -> str:
        host = urlsplit(self._address).hostname or ""
        is_local = host in ("localhost", "::1", "0.0.0.0") or host.startswith("127.")
        if not is_local and not is_on_binder():
            return ""
        limit = ON_THIS_COMPUTER if is_local else ON_BINDER
        advice = "To share the position, send its file, which any board opens under Save."
        return f'<div class="tp-offer">{paragraphs([f"{limit} {advice}"])}{_file(linked)}</div>'


def _file(linked: Linked) -> str:
    data = saving.to_bytes(Match(linked.state, seed=0))
    return download_link("Download this position", "position.json", "application/json", data)


def _to_copy(address: str) -> str:
    controls = (
        '<button type="button" class="jupyter-button tp-primary">Copy link</button>'
        f'<input type="text" readonly aria-label="The link" value="{escape(address)}">'
        '<span role="status"></span>'
    )
    return part(page().channel, "copy", controls)


def _qr_code(address: str) -> str:
    import segno  # It is slow to load, and few boards need it.

    segno.make_qr(address, error="l").save(code := BytesIO(), "svg", omitsize=True, light="white")
    picture = f"data:image/svg+xml;base64,{b64encode(code.getvalue()).decode()}"
    return f'<img alt="The link as a QR code" src="{picture}">'
