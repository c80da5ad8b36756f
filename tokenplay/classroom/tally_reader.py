"""Splits what was typed or pasted into rows and cells. It doesn't decide what any of them means."""

import csv
import re
from itertools import pairwise, takewhile
from typing import NamedTuple

from tokenplay.refusals import Refusal

MOST_LINES, LONGEST_LINE = 2_000, 5_000

# A spreadsheet may write 1000 as "1,000", and 7 as "7.00".
_NUMBER = re.compile(r"(\d{1,8}|[1-9]\d{0,2}(?:,\d{3}){1,2})(?:[.,]00?)?")
_PAIR = re.compile(r"(?<!\d)(\d{1,8})\s*(?:/|(?:out )?of)\s*(\d{1,8})(?!\d)", re.I)
# Like 3/10/2026, or like the 20-Jul and Jul-20 that a spreadsheet makes of 7/20.
_DATE = re.compile(r"\d+[-/.]\d+[-/.]\d+|\d\d?-[a-z]{3}|[a-z]{3}-\d\d", re.I)

# A spreadsheet puts quotes around a cell that has a line break in it.
_LINE = re.compile(r'((?:"[^"\t]{0,200}"|.)*)\n')
# A typed line is a name, which may be empty, and then one or two cells. No count hides in the name.
_NAME = rf"(?!\d+ *[,;])(?!.*[,;] *\d+ *[,;])(?P<name>(?:(?!{_PAIR.pattern})[^\t])*?)"
_REMARK = r"[^\d\t/]*(?:(?<=[ (])[\d.]+%\W*)?"
_TYPED = (
    rf"{_NAME}(?<![-./])(?<!\d,)(?P<first>{_PAIR.pattern}){_REMARK}",  # Ana: 7 of 20 (35%)
    rf"(?=.*[^\W\d]){_NAME}: *(?P<first>\d+)",  # Ana: 7
    r"(?!0,)(?P<first>\d+)(?:[ ,;]+(?P<second>\d+))?",  # 7, or 7 20, but not the decimal 0,45
)
# A line that has a pair or ends in a number is no title, since it might be a mistyped count.
_MAY_BE_A_COUNT = re.compile(rf"{_PAIR.pattern}|\d\W*$", re.I)
# The comma in 1,000/3,000, 7,5/20 or 0,45 is part of a number.
_HAS_A_COMMA_IN_ITS_NUMBER = re.compile(r"[^,]*\d,\d+/|0,\d+$")


class CellCount(NamedTuple):
    """A cell's number. In 7/20, it is 7 out of 20."""

    number: int
    out_of: int | None = None


class PastedRow(NamedTuple):
    line: int
    cells: tuple[str, ...]
    is_title: bool = False

    def cell(self, column: int | None) -> str:
        """The text in a column, which is empty if this row doesn't reach that far."""
        return "" if column is None or column >= len(self.cells) else self.cells[column]

    @property
    def is_split(self) -> bool:
        """Whether its text lies in the table's columns, rather than across them."""
        return len(self.cells) > 1 and not self.is_title


class PastedTable(NamedTuple):
    """A table that has no headings has an empty row for them."""

    headings: PastedRow
    rows: list[PastedRow]

    @property
    def columns(self) -> dict[int, list[str]]:
        """The filled cells of each column that has any, by the column's place."""
        found: dict[int, list[str]] = {}
        for row in self.rows:
            for place, cell in enumerate(row.cells):
                if cell and row.is_split:
                    found.setdefault(place, []).append(cell)
        return dict(sorted(found.items()))


def read_count(cell: str) -> CellCount | None:
    if number := _NUMBER.fullmatch(cell):
        return CellCount(int(number[1].replace(",", "")))
    pair = _PAIR.fullmatch(cell)
    return CellCount(int(pair[1]), int(pair[2])) if pair else None


def is_a_date(cell: str) -> bool:
    return bool(_DATE.fullmatch(cell))


def is_numeric(cell: str) -> bool:
    """Whether a cell is a count, or anything that a count might have been mistyped as."""
    return bool(read_count(cell) or is_a_date(cell) or re.fullmatch(r"\W*\d[\d\W]*", cell))


def read_sheet(text: str) -> PastedTable:
    lines = _lines(text)
    top = list(takewhile(lambda line: not any(map(is_numeric, _cells(lines[line]))), lines))
    first_counts = next(iter(list(lines.values())[len(top) :]), "")
    delimiter = _delimiter(first_counts)
    # The heading is the fullest line of words above the counts. The lines above it are titles.
    filled = {line: sum(map(bool, _split(lines[line], delimiter))) for line in top}
    heading = max(reversed(top), key=filled.__getitem__, default=0)
    if filled.get(heading, 0) > 1:
        rows = [
            PastedRow(line, _split(each, delimiter), line < heading) for line, each in lines.items()
        ]
        return PastedTable(rows.pop(top.index(heading)), rows)
    titles = list(takewhile(lambda line: not _MAY_BE_A_COUNT.search(lines[line]), top))
    rows = [
        PastedRow(line, _cells(group), line in titles)
        for line, each in lines.items()
        for group in _groups(each)
    ]
    return PastedTable(PastedRow(0, ()), rows)


def _lines(text: str) -> dict[int, str]:
    """The lines that have anything in them, by their numbers."""
    plain = text.replace("\ufeff", "").replace("\0", "").splitlines()
    if len(plain) > MOST_LINES or max(map(len, plain), default=0) > LONGEST_LINE:
        raise Refusal("That is too much text. Paste only the names and the counts.")
    lines, number = {}, 1
    for line in _LINE.findall("\n".join(plain) + "\n"):
        if line.strip(' \t,;"\xa0'):
            lines[number] = line.replace("\n", " ")
        number += 1 + line.count("\n")
    return lines


def _groups(line: str) -> list[str]:
    """A line such as "7/20, 5/20" is several groups. If their rolls differ, one may be a date."""
    pairs = list(_PAIR.finditer(line))
    if "\t" in line or len({pair[2] for pair in pairs}) != 1:
        return [line]
    cuts = [0, *(pair.end() for pair in pairs[:-1]), len(line)]
    return [line[start:end] for start, end in pairwise(cuts)]


def _cells(line: str) -> tuple[str, ...]:
    for form in _TYPED:
        if found := re.fullmatch(form, line.strip(" "), re.I):
            cells = found.groupdict("")
            return cells.get("name", "").strip(' :,;"'), cells["first"], cells.get("second", "")
    return _split(line, _delimiter(line))


def _delimiter(line: str) -> str:
    if re.fullmatch(r"[\d ]+", line):
        return " "
    choices = "\t;" if _HAS_A_COMMA_IN_ITS_NUMBER.match(line) else "\t;,"
    return next((each for each in choices if each in line), "\t")


def _split(line: str, delimiter: str) -> tuple[str, ...]:
    cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    return tuple(" ".join(cell.split()) for cell in cells)
