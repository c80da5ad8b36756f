"""The HTML around a notebook's cells: a bar, the contents, and something to read at once.

It needs no kernel, so it is on screen while Python starts. template/steps.js brings it to life.
"""

import json
import re
from collections.abc import Iterator, Sequence
from html import escape
from pathlib import Path
from typing import Any, NamedTuple

from nbconvert.filters.markdown_mistune import markdown2html_mistune

from tokenplay.cli.outline import SCREEN, WITH_CONTENTS, PageStep, has_tag, steps_of
from tokenplay.display.look import in_our_look
from tokenplay.lessons.glossary import GLOSSARY
from tokenplay.widgets.scripts import NOTICE

TEMPLATE = Path(__file__).with_name("template")
_FORMULA = re.compile(r"\$\$.+?\$\$|\$[^$\n]+\$", re.DOTALL)


class Links(NamedTuple):
    home: str
    notebook: str
    glossary: str


def style(*more: Path) -> str:
    return in_our_look(NOTICE, *sorted(TEMPLATE.glob("*.css")), *more)


def frame(cells: Sequence[Any], title: str, links: Links) -> str:
    steps = steps_of(cells)
    is_lesson = any(has_tag(cell, WITH_CONTENTS) for cell in cells)
    is_projected = any(has_tag(cell, SCREEN) for cell in cells)
    opening = "".join(piece for step in steps for piece in _opening(step))
    parts = [
        f"<header>{_bar(links, has_steps=len(steps) > 1)}",
        f'<h1 id="tp-kicker" hidden>{escape(title)}</h1></header>',
        f'<nav id="tp-contents" aria-label="Contents" data-for-a-projector="{int(is_projected)}">',
        *_contents(steps),
        _for_a_lesson(cells, links) if is_lesson else "",
        f'</nav><main id="tp-opening" class="tp-column-of-cells">{opening}</main>',
    ]
    return "".join(parts)


def _bar(links: Links, has_steps: bool) -> str:
    middle = '<button id="tp-progress" type="button"></button>'
    if has_steps:
        middle = (TEMPLATE / "step_buttons.html").read_text(encoding="utf-8")
    return (
        f'<nav id="tp-bar" aria-label="This page"><a href="{escape(links.home)}">Home</a>{middle}'
        f'<a href="{escape(links.notebook)}" aria-label="Open as a notebook">'
        '<span class="tp-if-wide">Open as a notebook</span>'
        '<span class="tp-if-narrow">Notebook</span></a></nav>'
    )


def _contents(steps: list[PageStep]) -> Iterator[str]:
    parts: dict[str, list[str]] = {}
    name = "Contents"
    for number, step in enumerate(steps, start=1):
        name = step.setting("part") or name
        # A link to a heading uses its words, with hyphens for spaces, as Jupyter does.
        anchors = json.dumps([words.replace(" ", "-") for _, words in step.headings])
        level, title = step.heading
        parts.setdefault(name, []).append(
            f'<li><a href="#step-{number}" data-first="{step.first}" data-level="{level}" '
            f'data-minutes="{escape(step.setting("minutes"))}" data-anchors="{escape(anchors)}">'
            f"<span>{escape(title)}</span><small></small></a></li>"
        )
    for name, items in parts.items():
        summary = f"<summary><b>{escape(name)}</b><small></small></summary>"
        yield f"<details open>{summary}<ol>{''.join(items)}</ol></details>"


def _for_a_lesson(cells: Sequence[Any], links: Links) -> str:
    number = next(n for n, cell in enumerate(cells, start=1) if has_tag(cell, WITH_CONTENTS))
    terms = escape(json.dumps(GLOSSARY))
    return (
        f'<a id="tp-glossary" href="{escape(links.glossary)}" data-terms="{terms}">Glossary</a>'
        f'<div id="tp-own-work" data-cell="{number}"></div>'
    )


def _opening(step: PageStep) -> Iterator[str]:
    """The step's text, as far as its first cell of code. What follows that would be pushed down."""
    for number, cell in enumerate(step.cells, start=step.first):
        if cell.cell_type == "markdown":
            # The library that typesets a formula arrives later, with the widgets.
            text = markdown2html_mistune(_FORMULA.sub(_space_for, cell.source))
            inside = f'<div class="jp-MarkdownCell"><div class="jp-RenderedMarkdown">{text}</div>'
            yield f'<div cell-index="{number}">{inside}</div></div>'
        elif cell.cell_type == "code" and not has_tag(cell, WITH_CONTENTS):
            yield f'<div cell-index="{number}" class="tp-to-come">{_still(cell)}</div>'
            return


def _space_for(formula: re.Match[str]) -> str:
    return (
        f'<span class="tp-formula{" tp-whole-line" if formula[0].startswith("$$") else ""}"></span>'
    )


def _still(cell: Any) -> str:
    """A cell may keep a picture of what it will show, in its metadata."""
    waiting = '<p role="status">Getting ready…</p>'
    match cell.metadata.get("still"):
        case {"src": str(source), "alt": str(words)} if source.startswith("data:image/"):
            return f'{waiting}<img src="{escape(source)}" alt="{escape(words)}">'
        case _:
            return waiting
