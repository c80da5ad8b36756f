"""The checkerboard and the players' cards, as shapes."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from functools import partial

from tokenplay.display import palette, pieces
from tokenplay.display.picture import Picture
from tokenplay.display.shapes import WIDTH, Box, Disc, Path, Point, Shape, Spot, Text
from tokenplay.engine.drawing import dice_shown
from tokenplay.engine.scoreboard import stands_out
from tokenplay.engine.view import Shade, View
from tokenplay.engine.words import round_in_words
from tokenplay.games.blocking import odds_picture
from tokenplay.games.blocking.odds import block_map
from tokenplay.games.blocking.rules import BLOCKED, BlockingState
from tokenplay.games.blocking.squares import FILES, Square, all_squares
from tokenplay.games.blocking.words import closes_squares
from tokenplay.games.board_drawing import BoardDrawing

FRAME = 24


class Checkerboard:
    """Where each square is in the picture."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.side = (WIDTH - 2 * FRAME) // size
        self.edge = (WIDTH - size * self.side) // 2

    def corner(self, square: Square) -> Point:
        row = self.size - 1 - square.rank
        return self.edge + square.file * self.side, self.edge + row * self.side

    def centre(self, square: Square) -> Point:
        x, y = self.corner(square)
        return x + self.side / 2, y + self.side / 2


class BlockingDrawing(BoardDrawing[BlockingState]):
    def board(self, state: BlockingState, view: View) -> Picture:
        grid, shades = Checkerboard(state.rules.size), view.shades
        if view.odds and shades is None:
            chances = block_map(state, state.player).items()
            shades = {square: Shade(float(chance), str(chance)) for square, chance in chances}
        labels = {} if shades else dict(state.rules.place_labels(state))
        parts = [
            *_frame(grid),
            *_squares(grid, state, shades, labels),
            *_last_move(grid, view),
            *_lights(grid, state, view),
            *(
                part
                for at in labels
                for part in pieces.tag(*grid.corner(at), grid.side, labels[at])
            ),
            *_pieces(grid, state, view, shades or labels),
        ]
        return Picture.of(WIDTH, parts, self.alt(state, view, labels))

    def cards(self, state: BlockingState, view: View) -> Picture:
        faces, is_ready = dice_shown(state, view), state.phase == "roll"
        parts = list(pieces.dice_tray(faces, round_in_words(state), is_ready))
        for seat in (0, 1):
            supply = max(0, state.rules.tokens - len(state.tokens[seat]))
            parts += pieces.player_card(
                seat, view.names[seat], f"{supply} left", stands_out(state, seat)
            )
            digits = len(str(supply))
            parts.append(
                pieces.badge(WIDTH - 66 - 11 * digits, pieces.card_top(seat) + 17, 6, seat)
            )
            parts += _marks(
                pieces.card_top(seat) + 44, state.marks[seat], state.rules.blocks_to_lose
            )
        return Picture.of(pieces.card_top(2) + 2, parts)

    def odds(self, state: BlockingState, view: View) -> Picture:
        return odds_picture.panel(state, view)

    def moves_at(self, state: BlockingState, target: Square) -> list[str]:
        if target == state.checkers[state.player] and BLOCKED in state.moves():
            return [BLOCKED]
        return [move for move in state.moves() if move == target]

    def cut_outs(self, start: BlockingState) -> Picture:
        rules = start.rules
        side = min(36, Checkerboard(rules.size).side * 0.8)
        each = min(rules.tokens, rules.size**2 - 1)
        drawn: list[Callable[[float, float], Iterable[Shape]]] = []
        for seat in (0, 1):
            drawn += [
                partial(pieces.pawn, radius=side * 0.35, seat=seat),
                *[partial(pieces.seat_token, radius=side * 0.2, seat=seat)] * each,
            ]
        return pieces.cutting_sheet(side, drawn)

    def scoresheet(self, start: BlockingState) -> Picture:
        rules = start.rules
        return pieces.score_grid(2, rules.blocks_to_lose, "Marks: whoever fills their row loses")


def _frame(grid: Checkerboard) -> Iterator[Shape]:
    yield Box(0, 0, WIDTH, WIDTH, palette.WOOD)
    for line in range(grid.size):
        middle = grid.edge + (line + 0.5) * grid.side
        for margin in (grid.edge / 2, WIDTH - grid.edge / 2):
            yield Text(middle, margin, FILES[line], 16, palette.PAPER, bold=True)
            yield Text(margin, WIDTH - middle, str(line + 1), 16, palette.PAPER, bold=True)


def _squares(
    grid: Checkerboard,
    state: BlockingState,
    shades: Mapping[Square, Shade] | None,
    labelled: Collection[Square],
) -> Iterator[Shape | Spot]:
    side = grid.side
    occupied = state.tokens[0] | state.tokens[1] | set(state.checkers)
    for square in all_squares(grid.size):
        x, y = grid.corner(square)
        yield Spot(x, y, side, side, square)
        if shades is None:
            is_dark = (square.file + square.rank) % 2 == 0
            fill = palette.DARK_SQUARE if is_dark else palette.LIGHT_SQUARE
            yield Box(x, y, side, side, palette.LABELLED if square in labelled else fill)
        elif square not in shades:
            yield Box(x, y, side, side, palette.LIGHT_SQUARE, palette.FAINT)
        else:
            depth, label = shades[square]
            fill = palette.heat(depth)
            yield Box(x, y, side, side, fill, palette.FAINT)
            ink = palette.ink_on(fill) if depth else palette.SOFT_INK
            drop = 0.75 if square in occupied else 0.5
            yield Text(x + side / 2, y + side * drop, label, side * 0.34, ink,
                       bold=bool(depth), room=side - 10)  # fmt: skip
        if square not in occupied and _is_forbidden(state, square):
            for shift in (0.14, 0.86) if shades else (0.3, 0.5, 0.7):
                yield _ripple(x, y + shift * side, side)


def _is_forbidden(state: BlockingState, square: Square) -> bool:
    """Whether a variant closes this empty square. Between rolls, it must do so for every face."""
    rules = state.rules
    if not closes_squares(rules):
        return False
    faces = [state.rolled] if state.phase == "move" else rules.faces(state)
    return not any(rules.may_land(state.with_fields(phase="move", rolled=f), square) for f in faces)


def _ripple(x: float, y: float, side: float) -> Shape:
    points = tuple((x + side * (0.14 + 0.12 * n), y + side * 0.04 * (-1) ** n) for n in range(7))
    return Path(points, None, palette.SOFT_INK, 2)


def _last_move(grid: Checkerboard, view: View) -> Iterator[Shape]:
    if view.last is None:
        return
    before, move, _ = view.last
    start = before.checkers[before.player]
    for square in dict.fromkeys([start, move] if isinstance(move, Square) else [start]):
        x, y = grid.corner(square)
        fill = None if view.odds else palette.TRAIL
        edge = palette.WARNING if move == BLOCKED else palette.TRAIL_EDGE
        yield Box(x + 1.5, y + 1.5, grid.side - 3, grid.side - 3, fill, edge, 3 if view.odds else 2)


def _lights(grid: Checkerboard, state: BlockingState, view: View) -> Iterator[Shape]:
    if not view.lights:
        return
    for move in state.moves():
        if isinstance(move, Square):
            yield pieces.lit_edge(*grid.corner(move), grid.side, None if view.odds else palette.LIT)
            if not view.odds:
                yield Disc(*grid.centre(move), grid.side * 0.08, palette.LIT_EDGE)


def _pieces(
    grid: Checkerboard, state: BlockingState, view: View, shaded: Collection[Square]
) -> Iterator[Shape]:
    side = grid.side
    for seat in (0, 1):
        # On a heat map, pieces move up and shrink, to leave room for their square's number.
        checker = state.checkers[seat]
        x, y = grid.centre(checker)
        rise, radius = (0.21, 0.22) if checker in shaded else (0.02, 0.34)
        if checker == state.checkers[1 - seat]:  # as a variant may allow
            x, radius = x + side * (0.44 * seat - 0.22), 0.2
        yield from pieces.pawn(x, y - side * rise, side * radius, seat)
        for square in sorted(state.tokens[seat]):
            x, y = grid.centre(square)
            if square == checker:
                yield pieces.badge(x + side * 0.34, y - side * 0.34, side * 0.1, seat)
            else:
                y -= side * 0.19 * (square in shaded)
                yield pieces.badge(x, y, side * 0.15, seat, edge=palette.WHITE)
    if view.lights and BLOCKED in state.moves():
        yield from _block(grid, state)
    if isinstance(view.hint, Square):
        x, y = grid.corner(view.hint)
        yield pieces.star(x + side * 0.22, y + side * 0.22, side * 0.24)


def _block(grid: Checkerboard, state: BlockingState) -> Iterator[Shape]:
    """A cross where each direction fails: on the square that is closed, or at the board's edge."""
    checker = state.checkers[state.player]
    x, y = grid.corner(checker)
    yield Box(x + 2, y + 2, grid.side - 4, grid.side - 4, None, palette.WARNING, 4, 6)
    x, y = grid.centre(checker)
    ends = {route.offset: route.end for route in state.routes_for(state.rolled)}
    for right, up in state.rules.offsets(state, state.rolled):
        if (right, up) in ends:
            left, top = grid.corner(ends[right, up])  # in a corner, to leave the obstacle in view
            end = left + grid.side * 0.2, top + grid.side * 0.2
        else:
            room = [
                (WIDTH - 12 - place if far > 0 else place - 12) / abs(far)
                for place, far in ((x, right), (y, -up))
                if far
            ]
            end = x + right * min(room), y - up * min(room)
        yield Disc(*end, 10, palette.WHITE, palette.WARNING, 1.5)
        yield from pieces.cross(*end, 5)


def _marks(y: float, marks: int, limit: int) -> Iterator[Shape]:
    left, boxes = pieces.CARD_LEFT + 58, min(max(marks, limit), 30)
    step = min(24, 170 / boxes)
    for box in range(boxes):
        x = left + box * step
        filled = box < marks and step < 12  # too narrow for a cross
        fill = palette.WARNING if filled else palette.PAPER
        yield Box(x, y - 10, step * 0.84, 20, fill, palette.SOFT_INK)
        if box < marks and not filled:
            yield from pieces.cross(x + step * 0.42, y, step * 0.23)
    yield Text(WIDTH - 16, y, f"{marks}/{limit} marks", 18, align="right", room=92)
