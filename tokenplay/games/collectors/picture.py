"""The spiral and the players' cards, as shapes."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cache, lru_cache, partial

from tokenplay.display import palette, pieces
from tokenplay.display.picture import Part, Picture, piece
from tokenplay.display.shapes import WIDTH, Box, Disc, Path, Point, Shape, Spot, Text
from tokenplay.display.text import counted
from tokenplay.engine.drawing import dice_shown
from tokenplay.engine.scoreboard import stands_out
from tokenplay.engine.view import Journey, Played, Shade, View
from tokenplay.engine.words import round_in_words
from tokenplay.games.board_drawing import BoardDrawing
from tokenplay.games.collectors.journeys import journeys
from tokenplay.games.collectors.moves import SEND, ExtraMove, Move, attack_parts
from tokenplay.games.collectors.odds import offers
from tokenplay.games.collectors.odds_picture import chosen_space, panel, spaces_reached
from tokenplay.games.collectors.rules import CollectorsRules
from tokenplay.games.collectors.spiral import Spiral, spiral
from tokenplay.games.collectors.state import CollectorsState
from tokenplay.games.collectors.words import space_name

HELD = "#AEB4BF"  # A state only counts the tokens that are held, so they have no dot's colour.

FRACTION_TOP = 0.68  # how far down a space its fraction starts


class CollectorsDrawing(BoardDrawing[CollectorsState]):
    ODDS_FOLLOW_CLICKS = True

    def board(self, state: CollectorsState, view: View) -> Picture:
        track = spiral(state.rules.length)
        lit: dict[int, list[Move]] = {}
        for move in _pawn_moves(state) if view.lights else ():
            lit.setdefault(_space_of(state, move), []).append(move)
        shades = view.shades or (_chances(state) if view.odds else {})
        labels = dict(state.rules.place_labels(state))
        written = shades.keys() | labels.keys()
        # A lit space's tag makes way for a fraction or a label, and so covers the space's number.
        raised = {space for space in lit if view.odds or space in labels}
        parts: list[Part] = [
            *_spaces(track, state, view, set(lit), shades, labels),
            *_wall(track),
            *(text for space, text in _numbers(state.rules) if space not in raised),
            *_tokens(track, state, written),
            *_pawns(track, state, written),
        ]
        for space, moves in lit.items():
            parts += _choice(state, view, space, moves, space in raised)
        return Picture.of(WIDTH, parts, self.alt(state, view, labels))

    def cards(self, state: CollectorsState, view: View) -> Picture:
        faces, is_ready = dice_shown(state, view), state.phase == "roll"
        parts = list(pieces.dice_tray(faces, round_in_words(state), is_ready))
        for seat in range(state.rules.players):
            parts += _card(state, seat, view.names[seat])
        return Picture.of(pieces.card_top(2) + 2, parts)

    def odds(self, state: CollectorsState, view: View) -> Picture:
        return panel(state, view)

    def place_of(self, state: CollectorsState, move: Move) -> int | None:
        return None if isinstance(move, ExtraMove) else _space_of(state, move)

    def journeys(self, played: Played) -> list[Journey]:
        return journeys(played)

    def moves_at(self, state: CollectorsState, target: int) -> list[str]:
        moves: list[str] = [m for m in _pawn_moves(state) if _space_of(state, m) == target]
        # Two ways to one space are worth asking about only if they differ, as their attacks may.
        is_one = len(moves) > 1 and len({state.unchecked_play(move) for move in moves}) == 1
        return moves[:1] if is_one else moves

    def cut_outs(self, states: Sequence[CollectorsState]) -> Picture:
        start = states[0]
        rules = start.rules
        side = min(40, spiral(rules.length).side * 0.8)
        colours = [palette.FAINT] * len(rules.dots) + [palette.INK]
        pawns = [
            partial(pieces.pawn, radius=side * 0.33, seat=seat) for seat in range(rules.players)
        ]
        tokens = [partial(token, radius=side * 0.33, colour=colour) for colour in colours]
        return pieces.cutting_sheet(side, [*pawns, *tokens])

    def scoresheet(self, states: Sequence[CollectorsState]) -> Picture:
        start = states[0]
        rules = start.rules
        return pieces.score_grid(rules.players, len(rules.dots) + 1, "Tokens held at the end")


def _card(state: CollectorsState, seat: int, name: str) -> Iterator[Part]:
    held, is_active = state.held[seat], stands_out(state, seat)
    if state.rules.players == 2:
        place = f"on {space_name(state.rules, state.pawns[seat])}"
        yield from pieces.player_card(seat, name, place, is_active)
        left, y, room = pieces.CARD_LEFT + 68.0, pieces.card_top(seat) + 43.0, 160
        yield Text(WIDTH - 16, y, counted(held, "token"), 18, align="right", bold=True, room=92)
    else:
        yield from pieces.small_card(seat, name, is_active)
        x, top = pieces.small_card_corner(seat)
        left, y, room = x + 52, top + 43, 76
        yield Text(x + pieces.SMALL_CARD - 9, y, str(held), 22, align="right", bold=True, room=28)
    drawn = min(held, 17)
    for number in range(drawn):
        is_black = state.black == seat and number == drawn - 1
        centre = left + number * min(23, room / drawn), y
        colour = palette.INK if is_black else HELD
        yield piece(f"held {seat} {number}", centre, token(*centre, 10, colour))


def _chances(state: CollectorsState) -> dict[int, Shade]:
    outcomes = offers(state)
    ways = Counter(space for _, _, far in outcomes for space in spaces_reached(state, far))
    return {space: Shade(n / len(outcomes), f"{n}/{len(outcomes)}") for space, n in ways.items()}


def _pawn_moves(state: CollectorsState) -> list[Move]:
    return [move for move in state.moves() if not isinstance(move, ExtraMove)]


def _space_of(state: CollectorsState, move: Move) -> int:
    """Where to click for a move. Sending a pawn back is shown where that pawn would end up."""
    if state.attack is not None and attack_parts(move)[0] == SEND:
        return max(0, state.pawns[state.player] - move.back)
    return state.space_ahead(move.forward)


def _spaces(
    track: Spiral,
    state: CollectorsState,
    view: View,
    lit: set[int],
    shades: Mapping[int, Shade],
    labels: Mapping[int, str],
) -> Iterator[Shape | Spot]:
    rules, side = state.rules, track.side
    penalties, trail = dict(rules.penalties), _last_move(view)
    chosen = chosen_space(state, view) if view.odds else None
    for space in range(rules.length + 1):
        x, y = track.corner(space)
        fill = palette.DARK_SQUARE if space in (0, rules.length) else palette.LIGHT_SQUARE
        if space in penalties:
            fill = palette.WARNING_PALE
        if space in labels:
            fill = palette.LABELLED
        if space in trail:
            fill = palette.TRAIL
        if space in lit:
            fill = palette.LIT
        yield Box(x, y, side, side, fill, palette.FAINT)
        yield Spot(x, y, side, side, space)
        if space == chosen:
            yield Box(x + 4, y + 4, side - 8, side - 8, None, palette.HOT, 2.5, 4)
        if space in shades:
            heat = palette.heat(shades[space].depth)
            yield Box(x, y + side * FRACTION_TOP, side, side * (1 - FRACTION_TOP), heat)
            yield Text(x + side / 2, y + side * 0.83, shades[space].label, side * 0.27,
                       palette.ink_on(heat), bold=True, room=side * 0.86)  # fmt: skip
        elif space in labels:
            yield from pieces.tag(x, y, side, labels[space])
        if space in penalties:
            yield Text(x + side / 2, y + side * 0.53, f"−{penalties[space]}", side * 0.36,
                       palette.WARNING, bold=True, room=side * 0.8)  # fmt: skip
    if state.pawns.count(0) == 0:
        x, y = track.centre(0)
        yield _arrow(x, y + side * 0.05, side * 0.2)


@cache
def _wall(track: Spiral) -> list[Shape]:
    return [Path(side, None, palette.WOOD, max(4, track.side / 12)) for side in track.wall]


@lru_cache(maxsize=8)
def _numbers(rules: CollectorsRules) -> list[tuple[int, Shape]]:
    track = spiral(rules.length)
    size = max(16, track.side * 0.3)

    def number(space: int) -> Shape:
        (x, y), name = track.corner(space), space_name(rules, space)
        return Text(x + track.side * 0.08, y + size * 0.7, name, size, palette.SOFT_INK, "left",
                    not name.isdigit(), track.side * 0.86)  # fmt: skip

    return [(space, number(space)) for space in range(rules.length + 1)]


def _place(track: Spiral, space: int, shaded: Collection[int]) -> tuple[float, float, float]:
    """Where pieces stand and how large they are, clear of the space's number and fraction."""
    (x, y), side = track.centre(space), track.side
    if space in shaded:
        return x + side * 0.16, y - side * 0.06, side * 0.68
    return x, y + side * 0.04, side


def _arrow(x: float, y: float, reach: float) -> Shape:
    tip = x + reach, y
    points = (
        (x - reach, y),
        tip,
        (x + reach / 3, y - reach / 2),
        tip,
        (x + reach / 3, y + reach / 2),
    )
    return Path(points, None, palette.SOFT_INK, reach / 5)


def _last_move(view: View) -> set[int]:
    """The spaces that the last move left and reached."""
    if view.last is None:
        return set()
    before, _, after = view.last
    moved = (pair for pair in zip(before.pawns, after.pawns, strict=True) if pair[0] != pair[1])
    return {before.pawns[before.player], *(space for pair in moved for space in pair)}


def token(x: float, y: float, radius: float, colour: str) -> Iterator[Shape]:
    yield Disc(x, y, radius, colour, palette.INK, 1.2)
    yield Disc(x, y, radius * 0.6, None, palette.WHITE, radius / 7)


def _tokens(track: Spiral, state: CollectorsState, shaded: Collection[int]) -> Iterator[Part]:
    end = state.rules.length
    colours = dict(zip(state.rules.dots, palette.DOT_COLOURS, strict=False)) | {end: palette.INK}
    for space, colour in colours.items():
        x, y, side = _place(track, space, shaded)
        if not (state.black is None if space == end else space in state.dots):
            yield Disc(x, y, side * 0.08, colour)
        elif space in state.pawns:
            corner = x + side * 0.3, y - side * 0.3
            yield piece(f"token {space}", corner, token(*corner, side * 0.13, colour))
        else:
            yield piece(f"token {space}", (x, y), token(x, y, side * 0.19, colour))


def _pawns(track: Spiral, state: CollectorsState, shaded: Collection[int]) -> Iterator[Part]:
    huddles: dict[int, tuple[float, list[Point]]] = {  # the radius and places, by head count
        1: (0.23, [(0, -0.01)]),
        2: (0.18, [(-0.21, 0), (0.2, 0)]),
        3: (0.14, [(-0.3, 0.01), (0, 0.01), (0.29, 0.01)]),
        4: (0.115, [(-0.33, 0.01), (-0.11, 0.01), (0.11, 0.01), (0.33, 0.01)]),
    }
    for seat, space in enumerate(state.pawns):
        radius, places = huddles[state.pawns.count(space)]
        right, down = places[state.pawns[:seat].count(space)]
        x, y, side = _place(track, space, shaded)
        centre = x + right * side, y + down * side
        yield piece(f"pawn {seat}", centre, pieces.pawn(*centre, radius * side, seat))


def _choice(
    state: CollectorsState, view: View, space: int, moves: list[Move], is_raised: bool
) -> Iterator[Shape]:
    """A lit space's outline, and a tag that names the choices that reach it."""
    track = spiral(state.rules.length)
    (x, y), side = track.corner(space), track.side
    names = list(dict.fromkeys(_tag(state, move) for move in moves))
    text = names[0] if len(names) == 1 else "/".join(name[:4] for name in names)
    height = max(15, side * 0.29)
    top = y + 1 if is_raised else y + side - height - 1
    yield pieces.lit_edge(x, y, side, None)
    yield Box(x + 1, top, side - 2, height, palette.LIT_EDGE, rounding=side / 10)
    if text == "difference" and (side < 60 or is_raised):
        text = "diff."
    if is_raised:
        text = f"{space}: {text}"
    yield Text(x + side / 2, top + height / 2, text, height * 0.78, palette.WHITE, room=side - 6)
    if any(move in view.starred for move in moves):
        yield pieces.star(x + side * 0.82, y + side * (0.5 if is_raised else 0.22), side * 0.2)


def _tag(state: CollectorsState, move: Move) -> str:
    if state.attack is None and move.forward == 0:
        return "stay"
    return move.split()[0] if state.attack is not None or move.startswith("die ") else move
