"""The kinds of answer. Each is one class, and `Kind` says what such a class can do."""

from tokenplay.questions.kinds.choices import Alternative, Choice, Faces, yes_or_no
from tokenplay.questions.kinds.code import Code, Design
from tokenplay.questions.kinds.kind import Kind, Mistake, Verdict, not_yet
from tokenplay.questions.kinds.numbers import Chance, Count, Guess, Number, Share
from tokenplay.questions.kinds.on_pictures import Blank, Blanks, Cells, Squares
from tokenplay.questions.reading.typed import Unreadable

__all__ = [
    "Alternative",
    "Blank",
    "Blanks",
    "Cells",
    "Chance",
    "Choice",
    "Code",
    "Count",
    "Design",
    "Faces",
    "Guess",
    "Kind",
    "Mistake",
    "Number",
    "Share",
    "Squares",
    "Unreadable",
    "Verdict",
    "not_yet",
    "yes_or_no",
]
