"""A game to print and take home: board, rules, pieces and a scoresheet."""

from collections.abc import Iterator
from contextlib import suppress
from os import PathLike

from tokenplay.analysis.playout import random_game
from tokenplay.display.paper import NEW_PAGE, Block, heading, lines
from tokenplay.display.picture import Picture
from tokenplay.display.printout import NO_MATPLOTLIB, Printout, can_make_pdfs, downloads
from tokenplay.display.text import file_stem
from tokenplay.engine.appearance import layout_of
from tokenplay.engine.cut_outs import chance_to_cut_out
from tokenplay.engine.errors import StudentCodeError
from tokenplay.engine.files import read_path, write_whole
from tokenplay.engine.game import Game, State, starting_state
from tokenplay.engine.layouts import Row
from tokenplay.engine.view import View
from tokenplay.engine.words import limit_in_words

SAMPLED_STEPS, SAMPLED_GAMES = 10_000, 100  # of random play, to see what pieces a game needs
SHORT_RULES = 1000  # letters, which leave room for larger type
WEB_PAGE_CALL = 'tp.print_sheet(rules, "game.html")'


def print_sheet(rules: Game | State, path: str | PathLike[str] | None = None) -> "Sheet":
    """Make a PDF with the board, the rules in words, pieces to cut out and a scoresheet.

    It is written to `path`, if there is one, or as a web page if that ends in ".html". In a
    notebook the result is a link to download it.
    """
    sheet = Sheet(starting_state(rules, "tp.print_sheet"))
    if path is not None:
        write_whole(path, sheet.printout.file_for(read_path(path)))
    return sheet


class Sheet:
    def __init__(self, start: State, name: str = "") -> None:
        """`name` is what a student has called this variant."""
        self._game = rules = start.rules
        title = name or rules.wording.title(rules)
        stem = file_stem(name) or type(rules).__name__.lower()
        self.printout = Printout(title, stem, list(_blocks(title, start)), WEB_PAGE_CALL)

    def link_to_page(self, label: str) -> str:
        return self.printout.link_to_web_page(label)

    def __repr__(self) -> str:
        warning = self.printout.warning if can_make_pdfs() else NO_MATPLOTLIB
        return f"<A sheet to print, for {self._game!r}> {warning}".strip()

    def _repr_html_(self) -> str:
        summary = "The game is ready to print and play."
        return downloads(summary, {"Download the sheet": self.printout})


def _blocks(title: str, start: State) -> Iterator[Block]:
    drawing, states = start.rules.drawing, _sample_of_states(start)
    board = drawing.board(start, View(lights=False))
    # A board to play on has its own page.
    if board.spots and not isinstance(layout_of(start), Row):
        yield from ([heading(title, 16), board], NEW_PAGE)
    else:
        yield [heading(title, 16)]

    yield from _under("Rules", _numbered_rules(start))
    labels = (lines("", f"On {place}: {text}") for place, text in drawing.labels(start).items())
    yield from _under("Key", [*drawing.key(states), *(line for each in labels for line in each)])
    if scoresheet := drawing.scoresheet(states):
        yield [heading("Scoresheet"), scoresheet]
    if pieces := drawing.cut_outs(states):
        yield [heading("Pieces to cut out"), pieces]
    yield from chance_to_cut_out(states)


def _numbered_rules(start: State) -> list[Picture]:
    """Players at a table stop when they like, so the round limit is left out."""
    rules = start.rules
    rulebook = rules.hook_table.rulebook(rules, start)
    rulebook = [rule for rule in rulebook if rule != limit_in_words(rules)]
    scale = 1.3 if len(rulebook) < 10 and len("".join(rulebook)) < SHORT_RULES else 1
    numbered = enumerate(rulebook, 1)
    return [line for number, rule in numbered for line in lines(f"{number}.", rule, scale=scale)]


def _under(title: str, printed: list[Picture]) -> Iterator[Block]:
    """A heading stays on the same page as its first line."""
    if printed:
        yield [heading(title), printed[0]]
        yield from ([line] for line in printed[1:])


def _sample_of_states(start: State) -> list[State]:
    """The start, and then the states of some random games."""
    states = [start]
    if start.rules.drawing.KNOWS_ITS_PIECES:
        return states
    # A game with a mistake in it can still be printed. The board and tp.check report mistakes.
    with suppress(StudentCodeError):
        for seed in range(SAMPLED_GAMES):
            if len(states) < SAMPLED_STEPS:
                played, end = random_game(start, seed, SAMPLED_STEPS)
                states += [*played, end]
    return list(dict.fromkeys(states))
