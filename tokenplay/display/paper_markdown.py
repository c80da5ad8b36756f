"""Markdown, laid out as lines for a PDF. A web page uses its HTML instead."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from tokenplay.display.markdown import Markdown
from tokenplay.display.palette import INK
from tokenplay.display.paper import (
    INDENT,
    LETTER,
    LETTERS_IN_A_LINE,
    PlacedRuns,
    PrintedLine,
    lines,
)
from tokenplay.display.picture import Picture
from tokenplay.display.shapes import WIDTH, Box, Text
from tokenplay.display.text import escape
from tokenplay.display.typesetting import Run, Token, blocks_of, run_in_words, runs_of

LINE, TALL_LINE, PADDING = 11, 24, 4
LETTER_ROOM = (WIDTH - INDENT) / LETTERS_IN_A_LINE
_STACKED = re.compile(r"\\(d?frac|binom|sum)")


def typeset_lines(number: str, text: str, width: float = WIDTH) -> list[Picture]:
    """As `paper.lines`, for text that may be Markdown. That always has the page's whole width."""
    if not isinstance(text, Markdown):
        return lines(number, text, width)
    first, *rest = [each for block in blocks_of(text.source) for each in _block(block, INDENT)]
    label = Text(0, first.height / 2, number, LETTER, align="left", bold=True)
    html = f'<div class="tp-item"><b>{escape(number)}</b> <div>{text.html}</div></div>'
    alt = f"{number} {first.alt}".strip()
    return [replace(first, shapes=(label, *first.shapes), alt=alt, html=html), *rest]


def _block(block: Token, left: float) -> Iterator[PrintedLine]:
    if block["type"] == "table":
        head, body = block["children"]
        yield from _table([head["children"], *(row["children"] for row in body["children"])], left)
    elif block["type"] == "list":
        for number, item in enumerate(block["children"], block["attrs"].get("start", 1)):
            mark = Run(f"{number}. " if block["attrs"]["ordered"] else "• ")
            yield from _paragraph([mark, *runs_of(item)], left + 8)
    else:
        yield from _paragraph(runs_of(block), left)
    yield PrintedLine(4, ())


def _paragraph(runs: Iterable[Run], left: float) -> Iterator[PrintedLine]:
    for line in _wrapped(runs, WIDTH - left):
        height = _height(line)
        yield PrintedLine(height, (), _words(line), runs=(PlacedRuns(left, height / 2, line),))


def _table(rows: Sequence[Sequence[Token]], left: float) -> Iterator[PrintedLine]:
    cells = [[list(runs_of(cell, Run("", is_bold=row is rows[0]))) for cell in row] for row in rows]
    wanted = [
        1.25 * LETTER_ROOM * max(len(_words(cell)) for cell in column) + 4 * PADDING
        for column in zip(*cells, strict=True)
    ]
    widths = [width * min(1, (WIDTH - left) / sum(wanted)) for width in wanted]
    for row in cells:
        x, placed, height = left, [], 0
        for cell, width in zip(row, widths, strict=True):
            y = PADDING
            for line in _wrapped(cell, (width - 2 * PADDING) / 1.15):
                placed.append(PlacedRuns(x + PADDING, y + _height(line) / 2, line))
                y += _height(line)
            x, height = x + width, max(height, y + PADDING)
        lefts = (left + sum(widths[:place]) for place in range(len(widths)))
        boxes = (Box(x, 0, w, height, None, INK, 0.5) for x, w in zip(lefts, widths, strict=True))
        yield PrintedLine(height, tuple(boxes), ", ".join(map(_words, row)), runs=tuple(placed))


def _wrapped(runs: Iterable[Run], width: float) -> list[tuple[Run, ...]]:
    """A line breaks only at a space, and never inside a formula."""
    found: list[list[Run]] = [[]]
    used = 0.0
    for run in runs:
        for text in [run.text] if run.is_formula else re.findall(r"\S+\s*|\s+", run.text):
            word, line = run._replace(text=text), found[-1]
            length = LETTER_ROOM * len(run_in_words(word)) * (1.4 if run.is_formula else 1)
            if line and line[-1].text.endswith(" ") and used + length > width:
                found.append(line := [])
                used = 0
            if line and line[-1][1:] == word[1:] and not word.is_formula:
                word = word._replace(text=line.pop().text + text)
            line.append(word)
            used += length
    return list(map(tuple, found))


def _height(line: Sequence[Run]) -> int:
    return TALL_LINE if any(run.is_formula and _STACKED.search(run.text) for run in line) else LINE


def _words(line: Iterable[Run]) -> str:
    return "".join(map(run_in_words, line)).strip()
