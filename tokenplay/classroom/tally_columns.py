"""Guesses what each column of a pasted table means, and says which guesses need checking."""

import re
from enum import StrEnum
from statistics import mode
from typing import NamedTuple

from tokenplay.classroom.tally_reader import (
    CellCount,
    PastedRow,
    PastedTable,
    is_numeric,
    read_count,
)


class ColumnMeaning(StrEnum):
    NAME = "Name"
    HITS = "Hits"
    ROLLS = "Rolls"
    MISSES = "Misses"
    IGNORE = "Ignore"


NAME, HITS, ROLLS, MISSES, IGNORE = ColumnMeaning
COUNTS = (HITS, ROLLS, MISSES)  # A table has at most one column of each.

_HEADINGS = {  # The first that fits a heading gives its meaning.
    IGNORE: r"%|percent|share|relative|chance|probab|proport|expect|so far|cumul|running|"
    r"\b(rate|date|timestamp)\b",
    MISSES: r"\bmiss|\bno[nt]?\b(?!\.)(?! of)|n['’]t|\bfail|\bun[a-z]|\bother",
    HITS: r"\bhits?\b|block|success|^yes$|\bmoved\b|reach",
    ROLLS: r"\b(rolls|throws|trials|tries|attempts|total|out of)\b|^n$",
    NAME: r"\b(names?|groups?|table|team|pairs?|students?|pupils?|class|id|who)\b|^(#|no\.)$",
}


class Columns(NamedTuple):
    """Each column's meaning, by its place, and the columns that the teacher must check."""

    meanings: dict[int, ColumnMeaning]
    doubtful: list[int]

    def place_of(self, meaning: ColumnMeaning) -> int | None:
        return {each: place for place, each in self.meanings.items()}.get(meaning)


def _meaning_of(heading: str) -> ColumnMeaning | None:
    words = heading.replace("_", " ").lower()
    return next((each for each, pattern in _HEADINGS.items() if re.search(pattern, words)), None)


def groups_go_across(sheet: PastedTable) -> bool:
    """Whether what should be the groups' names are all headings, such as Hits and Rolls."""
    said = {_meaning_of(name) for name in sheet.columns.get(0, [])}
    return HITS in said and None not in said and not said.isdisjoint({ROLLS, MISSES})


def guess_columns(sheet: PastedTable, rolls_each: int | None) -> Columns:
    columns = sheet.columns
    numeric = [place for place, cells in columns.items() if _is_of_numbers(place, cells)]
    if sheet.headings.cells:
        guess = _by_headings(sheet.headings, numeric)
    else:
        guess = _without_headings(sheet, numeric, rolls_each)
    meanings = dict.fromkeys(columns, NAME) | dict.fromkeys(numeric, IGNORE) | guess.meanings
    return Columns(meanings, guess.doubtful)


def _is_of_numbers(place: int, cells: list[str]) -> bool:
    """The first column needs mostly numbers, since a group there may be named by its number."""
    return sum(map(is_numeric, cells)) > (len(cells) / 2 if place == 0 else 0)


def _by_headings(headings: PastedRow, numeric: list[int]) -> Columns:
    """Each kind of count must have at most one column that could hold it."""
    said: dict[ColumnMeaning | None, list[int]] = {each: [] for each in (*ColumnMeaning, None)}
    for place in numeric:
        said[_meaning_of(headings.cell(place))].append(place)
    # A count beyond the last heading suggests that a stray comma has shifted a row's cells.
    doubtful = {place for place in numeric if place >= len(headings.cells)}
    if not said[HITS]:
        said[HITS] = said[None]
        # Of "Could move" and "Couldn't move", either may be the hits. "Other faces" never is.
        if any("other" not in headings.cell(place).lower() for place in said[MISSES]):
            doubtful.update(said[HITS] + said[MISSES])
    elif not said[ROLLS] + said[MISSES]:
        doubtful.update(said[None])  # One of them may be the rolls.
    meanings = dict.fromkeys(said[NAME], NAME)
    for kind in COUNTS:
        meanings |= dict.fromkeys(said[kind][:1], kind)
        if len(said[kind]) > 1:
            doubtful.update(said[kind])
    return Columns(meanings, sorted(doubtful))


def _without_headings(sheet: PastedTable, numeric: list[int], rolls_each: int | None) -> Columns:
    """The guess rests on the rows that have a count in every column that has any."""
    columns = sheet.columns
    counted = [place for place in numeric if any(map(read_count, columns[place]))]
    counts = ([read_count(row.cell(place)) for place in counted] for row in sheet.rows)
    whole_rows = [list(filter(None, row)) for row in counts if all(row)]
    meanings, is_plain = _by_numbers(list(zip(*whole_rows, strict=True)), rolls_each)
    # A lone heading over a single column can't be told from a title.
    says_misses = _meaning_of(sheet.rows[0].cell(0)) == MISSES and sheet.rows[0].is_title
    guessed = dict(zip(counted or numeric, meanings, strict=False))
    return Columns(guessed, [] if is_plain and not says_misses else counted)


def _by_numbers(
    columns: list[tuple[CellCount, ...]], rolls_each: int | None
) -> tuple[list[ColumnMeaning], bool]:
    """The columns' likeliest meanings, and whether they are beyond doubt."""
    if len(columns) < 2:
        return [HITS], len(columns) == 1
    first, second, *rest = ([count.number for count in column] for column in columns)
    sums = [a + b for a, b in zip(first, second, strict=True)]
    has_pairs = any(count.out_of for column in columns for count in column)
    numbers_the_groups = first == list(range(first[0], first[0] + len(first)))

    def agreeing(rolls: list[int]) -> int:
        """How many groups rolled the class's usual number of times, if these are the rolls."""
        return rolls.count(rolls_each or mode(rolls))

    if rest == [sums]:
        return [HITS, MISSES, ROLLS], False
    if rest or has_pairs:
        meanings, is_plain = _by_numbers(columns[1:], rolls_each)
        return [NAME, *meanings], is_plain and numbers_the_groups
    # The second column is the rolls or the misses if that makes the groups' rolls agree.
    most_agreeing = max(agreeing(second), agreeing(sums)) / len(first)
    if numbers_the_groups and most_agreeing < 1:
        return [NAME, HITS], first[0] == 1 and most_agreeing < 1 / 3
    sums_mostly_agree = agreeing(sums) > len(first) / 2
    if sums_mostly_agree and agreeing(second) <= min(agreeing(sums), len(first) - 1):
        return [HITS, MISSES], False
    return [HITS, ROLLS], agreeing(second) > 0
