"""The lab's results as HTML: a row for each measure, with its strip, figures and verdict."""

from collections.abc import Iterable
from typing import NamedTuple

from tokenplay.analysis.estimates import Estimate
from tokenplay.analysis.interval_strip import IntervalStrip
from tokenplay.display.picture import image
from tokenplay.display.text import as_html

WAITING = "…"
VARIANT_MARK, BASELINE_MARK = "●", "□"


class ResultRow(NamedTuple):
    name: str
    strip: IntervalStrip
    verdict: str = WAITING
    stands_out: bool = False  # for a real difference, or a target that is met
    note: str = ""  # for a target: what it asks for, and any advice


def full_results(rows: Iterable[ResultRow], key: str = "") -> str:
    """The results in full. `key` is added to the caption that explains the points and lines."""
    marks = f"{VARIANT_MARK} this variant, {BASELINE_MARK} baseline. Lines are 95% intervals."
    return f'<p class="tp-caption">{marks} {as_html(key)}</p>{_list(map(_full_row, rows))}'


def compact_results(rows: Iterable[ResultRow], caption: str) -> str:
    """The results, small enough to stay on a phone's screen above the rules."""
    return f'{_list(map(_compact_row, rows))}<p class="tp-caption">{as_html(caption)}</p>'


def _list(items: Iterable[str]) -> str:
    return f'<ul class="tp-measures">{"".join(f"<li>{item}</li>" for item in items)}</ul>'


def _full_row(row: ResultRow) -> str:
    strip = row.strip
    figures = _figure(VARIANT_MARK, strip.variant) + _figure(BASELINE_MARK, strip.baseline)
    # The picture's alt text has the same figures, with words in place of the marks.
    parts = [
        _heading(row),
        image(strip.picture(row.name)),
        f'<div class="tp-estimates" aria-hidden="true">{figures}</div>',
    ]
    if strip.target:
        parts.append(f'<p class="tp-target-note">{as_html(row.note)}</p>')
    return "".join(parts)


def _compact_row(row: ResultRow) -> str:
    marked = {BASELINE_MARK: row.strip.baseline, VARIANT_MARK: row.strip.variant}
    figures = " → ".join(f"{mark} {each.words()}" for mark, each in marked.items() if each)
    return (
        f"{_heading(row)}{image(row.strip.picture(row.name, has_scale=False))}"
        f'<div class="tp-estimates" aria-hidden="true">{figures}</div>'
    )


def _heading(row: ResultRow) -> str:
    classes = "tp-verdict tp-stands-out" if row.stands_out else "tp-verdict"
    return (
        f'<div class="tp-measure"><b>{as_html(row.name)}</b> '
        f'<span class="{classes}">{as_html(row.verdict)}</span></div>'
    )


def _figure(mark: str, estimate: Estimate | None) -> str:
    if estimate is None:
        return "<div></div>"
    return f"<div>{mark} <b>{estimate.words()}</b> ({estimate.range_words()})</div>"
