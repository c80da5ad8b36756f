"""A game's pictures. These serve any game, and a subclass can draw its own."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, Generic

from tokenplay.display.looks import BAG, CARD, SPINNER
from tokenplay.display.picture import Picture
from tokenplay.display.shapes import WIDTH, Target, Text
from tokenplay.display.text import listed, shortened
from tokenplay.display.trays import tray
from tokenplay.engine import cut_outs
from tokenplay.engine.annotations import annotated
from tokenplay.engine.appearance import can_roll, layout_of, look_of
from tokenplay.engine.dice import Dice, Faces, dice_with, shown
from tokenplay.engine.errors import StudentCodeError
from tokenplay.engine.layout_picture import layout_picture
from tokenplay.engine.layouts import Layout, Row
from tokenplay.engine.odds_picture import odds_picture
from tokenplay.engine.position import Position, count_of_dice, next_dice
from tokenplay.engine.row_picture import row_picture
from tokenplay.engine.scoreboard import scoreboard
from tokenplay.engine.view import Journey, Played, View
from tokenplay.engine.words import Moment, Words, round_in_words, settings_in_words


class Drawing(Generic[Moment]):
    ODDS_FOLLOW_CLICKS = False  # whether a click on the board chooses the place whose odds show
    KNOWS_ITS_PIECES = False  # If not, a printed sheet finds them by playing some games.

    def __init__(self, words: Words[Moment]) -> None:
        self.words = words

    def pictures(self, state: Moment, view: View) -> Iterator[Picture]:
        """The board, the table and, if they are on, the odds."""
        board = self.board(state, view if view.heat_map else replace(view, odds=False))
        yield annotated(board, state, view, self.place_of)
        yield self.table(state, view)
        if view.odds and can_roll(state.rules):
            yield self.odds(state, view)

    def bare_pictures(self, state: Moment, view: View) -> list[Picture]:
        """Pictures that call none of a student's methods, for when one of those has failed."""
        return [scoreboard(state, view.names, 54, True, str(state)), self._tray(state, view, ())]

    def board(self, state: Moment, view: View) -> Picture:
        alt = self.words.situation(state, view.names)
        if not (layout := layout_of(state)):
            return scoreboard(state, view.names, 54, True, alt).with_below(_settings(state))
        if isinstance(layout, Row):
            return row_picture(layout, view, state.moves() if view.lights else (), alt)
        places = {move: _place_of(state, move, layout) for move in state.moves() if view.lights}
        lit = {place for place in places.values() if place is not None}
        alt += labels_in_words(self.labels(state))
        starred = [places[move] for move in view.starred if move in places]
        return layout_picture(layout, view, lit, lit.intersection(starred), alt)

    def table(self, state: Moment, view: View) -> Picture:
        """The dice, and whatever the board leaves out."""
        dice = self.tray(state, view)
        if not layout_of(state):
            return dice
        return dice.with_below(scoreboard(state, view.names, 26, state.rules.players > 1))

    def tray(self, state: Moment, view: View) -> Picture:
        look, contents = look_of(state.rules), Faces()
        if look is SPINNER and view.before_the_roll and _roll_on_show(state, view) is not None:
            contents = next_dice(view.before_the_roll).faces  # Its arrow stays where it stopped.
        elif look in (BAG, CARD, SPINNER):
            contents = _coming_dice(state).faces
        return self._tray(state, view, contents)

    def _tray(self, state: Moment, view: View, contents: Faces) -> Picture:
        look, is_ready = look_of(state.rules), state.phase == "roll"
        return tray(look, dice_shown(state, view), contents, self.caption(state), is_ready)

    def caption(self, state: Moment) -> str:
        return round_in_words(state)

    def labels(self, state: Moment) -> dict[str, str]:
        """What is written on each special place, by the name that the game gives the place."""
        layout = _places(state)
        return {layout.name_of(at): text for at, text in layout.labels.items()} if layout else {}

    def truncated_labels(self, state: Moment, board: Picture) -> list[str]:
        """In full, each label or piece's name that the picture has no room for."""
        written = {shape.text for shape in board.shapes if isinstance(shape, Text)}
        layout = _places(state)
        names = [(layout.name_of(at), text) for at, text in layout.items] if layout else []
        named = [*self.labels(state).items(), *names]
        return [f"On {place}: {text}" for place, text in named if text and text not in written]

    def odds(self, state: Moment, view: View) -> Picture:
        """What goes beside the board when the odds are on."""
        return odds_picture(_coming_dice(state), look_of(state.rules))

    def place_of(self, state: Moment, move: Any) -> Target | None:
        """Where to click for a move, if it has a place on the board."""
        layout = _places(state)
        return _place_of(state, move, layout) if layout else None

    def journeys(self, played: Played) -> list[Journey]:
        """The routes that a move takes pieces along, in order. Any others just glide."""
        return []

    def moves_at(self, state: Moment, target: Any) -> list[str]:
        """The legal moves that a click on a place could mean."""
        layout = _places(state)
        return [m for m in state.moves() if layout and _place_of(state, m, layout) == target]

    def key(self, states: Sequence[Moment]) -> list[Picture]:
        """For paper, as the next two are. `states` has the start, and a sample of what follows."""
        return cut_outs.PieceSet(states).key()

    def cut_outs(self, states: Sequence[Moment]) -> Picture | None:
        return cut_outs.PieceSet(states).to_cut_out()

    def scoresheet(self, states: Sequence[Moment]) -> Picture | None:
        return cut_outs.scoresheet(states)


def labels_in_words(labels: dict[Any, str]) -> str:
    marked = listed(f"{place} says “{text}”" for place, text in labels.items())
    return f" On the board, {marked}." if labels else ""


def dice_shown(state: Position, view: View) -> Faces:
    """The faces in the tray, with None for each that is still to come."""
    count = count_of_dice(state)
    if entered := view.dice_entered:
        return (*entered, *[None] * (count - len(entered)))
    roll = _roll_on_show(state, view)
    return (None,) * count if roll is None else shown(roll)


def _roll_on_show(state: Position, view: View) -> Any:
    return view.spent_roll if state.rolled is None else state.rolled


def _coming_dice(state: Position) -> Dice:
    """Those of the next roll. Until one is due, the rules needn't be able to say what they are."""
    if state.phase == "roll":
        return next_dice(state)
    try:
        dice = next_dice(state.with_fields(phase="roll", rolled=None))
    except StudentCodeError:  # The last counter may have been drawn, for example.
        return Dice((), 1, is_single=True)
    return dice_with(dice.faces, dice.number or 1, dice.is_single)


def _settings(state: Position) -> Picture:
    """The first few options, since a score means little without one such as the goal."""
    lines = [shortened(line, 44) for line in settings_in_words(state.rules)[:3]]
    shapes = [
        Text(WIDTH / 2, 14 + 26 * n, line, 19, room=WIDTH - 20) for n, line in enumerate(lines)
    ]
    return Picture.of(26 * len(lines) + 6 if lines else 0, shapes)


def _places(state: Position) -> Layout | None:
    """The layout, if it is a track or a grid."""
    layout = layout_of(state)
    return layout if isinstance(layout, Layout) else None


def _place_of(state: Position, move: str, layout: Layout) -> Target | None:
    """Where to click for a move: the place that it names, or else where it takes a piece."""
    if (named := layout.place_in(move)) is not None:
        return named
    me, after = slice(state.player, state.player + 1), _places(state.unchecked_play(move)) or layout
    for now, then in ((layout.pawns, after.pawns), (layout.tokens, after.tokens)):
        arrived = Counter(sum(then[me], [])) - Counter(sum(now[me], []))
        if len(arrived) == 1 and (place := next(iter(arrived))) in layout.cells:
            return place
    return None
