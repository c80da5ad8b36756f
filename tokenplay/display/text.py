"""Small helpers for sentences and tables."""

import html
import re
import reprlib
from base64 import b64encode
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from itertools import zip_longest

_ON_A_PHONE = """@media (max-width: 600px) {
  .tp-grid thead { display: none }
  table.tp-grid td { display: block; max-width: none; padding: 2px 6px; border: 0 }
  .tp-grid td { overflow-wrap: anywhere }
  .tp-grid td:first-child { font-weight: bold }
  .tp-grid td + td::before { content: attr(data-column) ": " }
}"""

# Control characters, halves of surrogate pairs, and the two non-characters that XML forbids.
_UNWRITABLE = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")

_BRIEF = reprlib.Repr()
_BRIEF.maxstring = _BRIEF.maxother = 60


def brief(value: object) -> str:
    """A value as Python writes it, cut short enough for an error message."""
    return _BRIEF.repr(value)


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def file_stem(title: str) -> str:
    """For example "lesson-1-blocks"."""
    return "-".join(re.findall(r"\w+", title.lower()))[:80]


def listed(items: Iterable[object], last: str = "and") -> str:
    """For example "a, b and c"."""
    *most, final = [str(item) for item in items] or ["nothing"]
    return f"{', '.join(most)} {last} {final}" if most else final


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, this leaves the other letters alone, since they may spell a name."""
    return text[:1].upper() + text[1:]


def counted(number: int, noun: str) -> str:
    """For example "1 token" or "2 tokens"."""
    return f"{number:,} {noun}" + ("" if number == 1 else "s")


def suggestion(wrong: object, known: Iterable[str]) -> str:
    """The nearest name to a misspelt one, or else all of the names."""
    names = list(known)
    if close := get_close_matches(str(wrong)[:100], names, n=1):
        return f"Did you mean {close[0]!r}?"
    return f"Choose from {listed(map(repr, names), 'or')}."


def writable(text: str) -> str:
    """The text, with a mark in place of each character that a document can't hold.

    One such character makes a browser refuse a whole SVG picture. A vertical tab or a form feed is
    a break that was pasted from a word processor, so it becomes a space.
    """
    return _UNWRITABLE.sub("\N{REPLACEMENT CHARACTER}", re.sub(r"[\v\f]", " ", text))


def escape(text: str) -> str:
    """Text that stays text in HTML or SVG, whether in an element or in an attribute."""
    return html.escape(writable(text))


def as_html(text: str) -> str:
    """Text that stays text in a notebook, where dollar signs would start mathematics."""
    return escape(text).replace("$", "<span>$</span>").replace("\n", "<br>")


def paragraphs(lines: Iterable[str]) -> str:
    return "".join(f"<p>{as_html(line)}</p>" for line in lines)


def bullets(lines: Iterable[str]) -> str:
    items = "".join(f"<li>{as_html(line)}</li>" for line in lines)
    return f"<ul>{items}</ul>" if items else ""


def download_link(label: str, name: str, kind: str, data: bytes) -> str:
    """A link that holds the file itself, so it needs no disk and no server."""
    address = f"data:{kind};base64,{b64encode(data).decode()}"
    # Jupyter takes the address out of a notebook that it doesn't trust, and the style with it.
    return (
        f'<a class="tp-download" download="{escape(name)}" href="{address}">{escape(label)}</a>'
        '<style>.tp-untrusted { display: none }</style><em class="tp-untrusted"> (Jupyter has '
        "turned this link off, as the notebook is not trusted. Run the cell again to use it.)</em>"
    )


def text_table(headers: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """A table in plain text. A cell may have several lines."""
    body: list[Sequence[str]] = []
    for row in rows:
        cells = (cell.strip().splitlines() or [""] for cell in row)
        body += zip_longest(*cells, fillvalue="")
    widths = [
        max([len(header) + 2, *(len(line[column]) for line in body)])
        for column, header in enumerate(headers)
    ]
    rule = ["-" * width for width in widths]
    lines = ("  ".join(map(str.ljust, line, widths)) for line in [headers, rule, *body])
    return "\n".join(line.rstrip() for line in lines)


def html_table(headers: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """A table. On a phone, it becomes a labelled list, so that it fits."""
    head = "".join(f'<th style="text-align:left">{as_html(header)}</th>' for header in headers)
    body = "".join(
        "<tr>"
        + "".join(
            f'<td style="text-align:left" data-column="{escape(header)}">{as_html(cell)}</td>'
            for header, cell in zip(headers, row, strict=True)
        )
        + "</tr>"
        for row in rows
    )
    table = f'<table class="tp-grid"><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>'
    return f'<div style="overflow-x:auto"><style>{_ON_A_PHONE}</style>{table}</div>'
