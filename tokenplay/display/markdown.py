"""A teacher's text that is to be typeset. All other text stays as it is, wherever it is shown."""

import re
from collections.abc import Callable
from functools import cached_property
from typing import Any, Self

from tokenplay.display.text import as_html


class Markdown(str):
    """Text to typeset. An f-string or a + makes it plain text again, so use `joined` instead."""

    source: str

    def __new__(cls, text: str, source: str | None = None) -> Self:
        made = super().__new__(cls, text)
        made.source = text if source is None else source
        return made

    @cached_property
    def html(self) -> str:
        return str(_typesetting().to_html(self.source))

    @cached_property
    def words(self) -> str:
        """The text on one line and with no markup, for a title or a screen reader."""
        return str(_typesetting().to_words(self.source))


def html_of(text: str, plainly: Callable[[str], str] = as_html) -> str:
    return text.html if isinstance(text, Markdown) else plainly(text)


def words_of(text: str) -> str:
    return text.words if isinstance(text, Markdown) else text


def paragraph_of(text: str, attributes: str = "") -> str:
    """Text as an HTML paragraph. Markdown gets a <div>, since it may hold a table."""
    tag = "div" if isinstance(text, Markdown) else "p"
    return f"<{tag}{attributes}>{html_of(text)}</{tag}>"


def joined(*parts: str) -> str:
    """Markdown and plain text, one after another. The plain parts still stay as they are."""
    if not any(isinstance(part, Markdown) for part in parts):
        return "".join(parts)
    return Markdown("".join(parts), "".join(map(_source_of, parts)))


def _source_of(text: str) -> str:
    if not isinstance(text, Markdown):
        escaped = re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", text)
        return re.sub(r"\s*\n\s*", "\n\n", escaped)
    # Other words can share a paragraph's line, but not a table's or a list's.
    blocks = _typesetting().blocks_of(text.source)
    before, after = ("" if blocks[end]["type"] == "paragraph" else "\n\n" for end in (0, -1))
    return before + text.source + after


def _typesetting() -> Any:
    from tokenplay.display import typesetting  # Its libraries are slow to load.

    return typesetting
