"""Reads each row of a pasted table, and guesses whether it is a group's count."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from tokenplay.classroom.tally_columns import COUNTS, HITS, MISSES, NAME, ROLLS, Columns
from tokenplay.classroom.tally_reader import PastedRow, PastedTable, is_a_date, read_count

_STATISTICS = "mean|average|median|expected"
# A row that has just one of those words for its name is no group's count.
_STATISTIC = re.compile(rf"(class )?({_STATISTICS})\W*", re.I)
# These words only suggest a summary, since a team may be called "Total Eclipse".
_SUMMARY = re.compile(
    rf"\b((sub)?totals?|sum|(over)?all|altogether|{_STATISTICS})\b|^(whole )?class\W*$", re.I
)
_DAY_AND_MONTH = re.compile(r"(0?[1-9]|1[0-2])/([0-2]?\d|3[01])")  # in either order


class Reading(NamedTuple):
    """A row's counts, and the fault that stops them from being pooled, if there is one."""

    hits: int = 0
    rolls: int = 0
    has_own_rolls: bool = False
    fault: str = ""


class RowVerdict(NamedTuple):
    """Whether a row counts, or None if the teacher must say. The reason follows "Line 3"."""

    counts: bool | None
    reason: str = ""


def read_row(row: PastedRow, columns: Columns, rolls_each: int | None) -> Reading:
    cells = {kind: row.cell(columns.place_of(kind)) for kind in COUNTS}
    counts = {kind: count for kind in COUNTS if (count := read_count(cells[kind]))}
    for kind, cell in cells.items():
        if cell and kind not in counts:
            has = "what looks like a date for its number" if is_a_date(cell) else "no whole number"
            return Reading(fault=f"has {has} of {kind.lower()}")
    if HITS not in counts:
        return Reading(fault="needs a whole number of hits, like the 7 in 7/20")
    hits, out_of = counts[HITS]
    stated = [out_of]
    if ROLLS in counts:
        stated.append(counts[ROLLS].number)
    if MISSES in counts:
        stated.append(hits + counts[MISSES].number)
    own = sorted({each for each in stated if each is not None})
    rolls, fault = max(own, default=rolls_each or 0), ""
    if len(own) > 1:
        fault = f"gives its rolls both as {own[0]} and as {own[1]}"
    elif not rolls:
        fault = "has no number of rolls"
    elif hits > rolls:
        fault = "has more hits than rolls"
    return Reading(hits, rolls, bool(own), fault)


def guess_rows(
    sheet: PastedTable, columns: Columns, readings: list[Reading], ticks: Mapping[int, bool]
) -> list[RowVerdict]:
    """A verdict for each row. A row that the teacher has ticked is taken to be a group."""
    rows = sheet.rows
    verdicts = {place: _by_itself(row, sheet, columns) for place, row in enumerate(rows)}
    counted = {place: readings[place] for place in verdicts if verdicts[place].counts}
    unsettled = {place for place in counted if not ticks.get(place)}
    named = {place for place in unsettled if any(map(_SUMMARY.search, rows[place].cells))}
    downwards = _sums(counted.items(), named, unsettled)
    upwards = _sums(reversed(counted.items()), named, unsettled)
    sums = downwards.keys() | upwards.keys()
    groups = sorted(counted.keys() - named - sums)
    totalled = {
        group for found in (downwards, upwards) for n in named for group in found.get(n, [])
    }

    for place in unsettled:
        if place in sums & named:
            verdicts[place] = RowVerdict(False, "is a total")
        elif place in sums:
            verdicts[place] = RowVerdict(None, "is the sum of other rows")
        elif place in named and len(counted) > 1:
            verdicts[place] = RowVerdict(None, "is named like a summary, but isn't the groups' sum")
        elif totalled and place not in totalled:
            verdicts[place] = RowVerdict(None, "is not part of any total")
    if len(groups) > 2:
        first, last = rows[groups[0]], rows[groups[-1]]
        counts = [readings[place] for place in groups]
        if _may_be_a_date(first.cell(columns.place_of(HITS)), counts):
            verdicts[groups[0]] = RowVerdict(None, "looks like a date")
        # A name such as "Table 3" under "Table 1" shows that a middling count is a group's.
        if _ends_with_the_mean(counts) and _series(first, columns) != _series(last, columns):
            verdicts[groups[-1]] = RowVerdict(None, "is the mean of the rows above")
    return list(verdicts.values())


def _by_itself(row: PastedRow, sheet: PastedTable, columns: Columns) -> RowVerdict:
    """Leaves out a row that is no group's count, whatever the other rows hold."""
    cells = {row.cell(columns.place_of(kind)).lower() for kind in COUNTS}
    is_blank = row.is_split and cells == {""}
    if row.is_title or row.cells == sheet.headings.cells:
        return RowVerdict(False, "is a title or a heading")
    if is_blank or cells & {"absent", "away"}:
        return RowVerdict(False, "has no counts")
    if _STATISTIC.fullmatch(next(filter(None, row.cells), "")):
        return RowVerdict(False, "is no group's count")
    return RowVerdict(True)


def _sums(
    rows: Iterable[tuple[int, Reading]], named: set[int], unsettled: set[int]
) -> dict[int, list[int]]:
    """The places of the rows that add up groups before them, each with those groups' places."""
    found: dict[int, list[int]] = {}
    groups: list[int] = []
    hits, rolls = [0], [0]  # the running totals after each number of groups
    section = 0  # how many groups came before the last summary
    for place, row in rows:
        fewest, now = 1 if place in named else 2, len(groups)
        # A sum is of one section, of all the groups, or of all but a last row such as their mean.
        for start, end in ((0, now - 1), (section, now), (0, now)):
            if place in unsettled and end - start >= fewest:
                has_the_rolls = row.rolls == rolls[end] - rolls[start] or not row.has_own_rolls
                if has_the_rolls and row.hits == hits[end] - hits[start]:
                    found[place] = groups[start:end]
        if place in found or place in named:
            section = now
        else:
            groups.append(place)
            hits.append(hits[-1] + row.hits)
            rolls.append(rolls[-1] + row.rolls)
    return found


def _ends_with_the_mean(groups: list[Reading]) -> bool:
    *others, last = (each.hits for each in groups)
    return len(set(others)) > 1 and sum(others) == last * len(others)


def _series(row: PastedRow, columns: Columns) -> str:
    """A row's name with "#" for its number or letter, so that "Table 1" and "Table 2" are alike."""
    words = (row.cell(place) for place, meaning in columns.meanings.items() if meaning == NAME)
    return re.sub(r"\d+|\b\w\b", "#", " ".join(words))


def _may_be_a_date(first_cell: str, groups: list[Reading]) -> bool:
    """Whether the first count is like 3/10, above groups that all rolled some other number."""
    first, *others = groups
    rolls = {each.rolls for each in others}
    is_the_odd_one_out = len(rolls) == 1 and first.rolls not in rolls
    return is_the_odd_one_out and bool(_DAY_AND_MONTH.fullmatch(first_cell))
