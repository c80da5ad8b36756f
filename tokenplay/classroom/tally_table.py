"""A pasted table, with our guesses about it and the teacher's corrections, which always win."""

from typing import NamedTuple

from tokenplay.classroom.tally_columns import (
    COUNTS,
    HITS,
    IGNORE,
    MISSES,
    NAME,
    ROLLS,
    ColumnMeaning,
    Columns,
    groups_go_across,
    guess_columns,
)
from tokenplay.classroom.tally_reader import read_sheet
from tokenplay.classroom.tally_rows import Reading, RowVerdict, guess_rows, read_row
from tokenplay.display.text import listed, shortened
from tokenplay.refusals import Refusal

MOST_GROUPS, MOST_COLUMNS = 500, 50

_IN_A_QUESTION = {
    NAME: "the groups' names",
    HITS: "the hits",
    ROLLS: "the rolls",
    MISSES: "the misses",
    IGNORE: "to be ignored",
}


class Tally(NamedTuple):
    hits: int
    rolls: int


class Doubt(NamedTuple):
    """What the teacher must settle, about a row or else about the whole table."""

    words: str
    row: int | None = None
    can_accept: bool = False  # whether "yes" is an answer, or something has to change


class TallyResult(NamedTuple):
    """There are tallies only when there are no questions."""

    columns: Columns
    verdicts: list[RowVerdict]
    questions: list[Doubt]
    tallies: list[Tally]


class TallyTable:
    def __init__(self, text: str) -> None:
        self.sheet = read_sheet(text)
        self.rolls_each: int | None = None
        self._chosen: Columns | None = None
        self._ticks: dict[int, bool] = {}
        if not self.sheet.rows:
            raise Refusal("Type or paste the counts first, one group to a line, like 7/20.")
        if len(self.sheet.rows) > 2 * MOST_GROUPS or len(self.sheet.columns) > MOST_COLUMNS:
            raise Refusal(
                f"There is room for {MOST_GROUPS} groups and {MOST_COLUMNS} columns. Paste only "
                "the names and the counts."
            )
        if groups_go_across(self.sheet):
            raise Refusal("The groups seem to go across. Give each a line, as in Ana: 7/20.")

    @property
    def columns(self) -> Columns:
        return self._chosen or guess_columns(self.sheet, self.rolls_each)

    def choose(self, column: int, meaning: ColumnMeaning) -> None:
        """Give a column a meaning. If another column held that count, it is now ignored."""
        meanings, doubtful = dict(self.columns.meanings), self.columns.doubtful
        if meaning in COUNTS and (rival := self.columns.place_of(meaning)) is not None:
            meanings[rival] = IGNORE
        meanings[column] = meaning
        self._chosen = Columns(meanings, [] if column in doubtful else doubtful)

    def accept_columns(self) -> None:
        self._chosen = self.columns._replace(doubtful=[])

    def tick(self, rows: list[int], counts: bool) -> None:
        self._ticks |= dict.fromkeys(rows, counts)

    def keep_corrections(self, old: "TallyTable") -> None:
        """After a small edit, such as a late group's line, nothing has to be answered again."""
        before, now = old._row_keys(), self._row_keys()
        is_mostly_the_same = 2 * len(set(before) & set(now)) > max(len(before), len(now))
        if is_mostly_the_same and old._layout() == self._layout():
            self._chosen = old._chosen
            ticks = {before[place]: counts for place, counts in old._ticks.items()}
            self._ticks = {place: ticks[key] for place, key in enumerate(now) if key in ticks}

    def _layout(self) -> object:
        return self.sheet.headings.cells, list(self.sheet.columns)

    def _row_keys(self) -> list[object]:
        """A row is known by its cells, and by how many rows above have the same cells."""
        cells = [row.cells for row in self.sheet.rows]
        return [(each, cells[:place].count(each)) for place, each in enumerate(cells)]

    def outcome(self) -> TallyResult:
        columns = self.columns
        readings = [read_row(row, columns, self.rolls_each) for row in self.sheet.rows]
        if question := self._about_columns(columns, readings):
            # Nothing can be said about the rows until the columns are settled.
            ticks = (self._ticks.get(n, not row.is_title) for n, row in enumerate(self.sheet.rows))
            return TallyResult(columns, list(map(RowVerdict, ticks)), [question], [])

        verdicts, questions, tallies = [], [], []
        for place, guess in enumerate(guess_rows(self.sheet, columns, readings, self._ticks)):
            reading, name = readings[place], self._row_name(place)
            verdict = RowVerdict(self._ticks.get(place, guess.counts), guess.reason)
            if reading.fault and verdict.counts is not False:
                verdict = RowVerdict(None, reading.fault)
                words = f"{name} {reading.fault}. Correct it in the box, or leave it out."
                questions.append(Doubt(words, place))
            elif verdict.counts is None:
                words = f"{name} {guess.reason}. Is it a group's own count?"
                questions.append(Doubt(words, place, can_accept=True))
            elif verdict.counts:
                tallies.append(Tally(reading.hits, reading.rolls))
            verdicts.append(verdict)
        if questions:
            return TallyResult(columns, verdicts, questions, [])
        if not 0 < len(tallies) <= MOST_GROUPS:
            words = f"Tick from 1 to {MOST_GROUPS} rows, to have them pooled."
            return TallyResult(columns, verdicts, [Doubt(words)], [])
        return TallyResult(columns, verdicts, [], tallies)

    def _about_columns(self, columns: Columns, readings: list[Reading]) -> Doubt | None:
        if not columns.meanings:
            return None  # No line could be split into cells, and each says so itself.
        if (hits := columns.place_of(HITS)) is None:
            return Doubt("Which column has the hits? Choose Hits in its menu.")
        if columns.doubtful:
            guesses = listed(
                f"{self.column_name(place)} {_IN_A_QUESTION[columns.meanings[place]]}"
                for place in columns.doubtful
            )
            words = f"The columns could be read in more than one way. Is {guesses}?"
            return Doubt(f"{words} If not, change the menus.", can_accept=True)
        if any(each.hits for each in readings) and not any(each.rolls for each in readings):
            return Doubt(
                f"The hits are in {self.column_name(hits)}, but how many times did each group "
                "roll? Choose Rolls in a column's menu, or fill in the box for rolls."
            )
        return None

    def column_name(self, place: int) -> str:
        heading = shortened(self.sheet.headings.cell(place), 40)
        return f"“{heading}”" if heading else f"column {list(self.sheet.columns).index(place) + 1}"

    def _row_name(self, place: int) -> str:
        row = self.sheet.rows[place]
        return f"Line {row.line}, “{shortened(' '.join(filter(None, row.cells)), 40)}”,"
