"""Draws a search in a list as a row of cards, with the looks so far."""

from collections.abc import Callable, Iterable
from enum import Enum
from itertools import pairwise
from typing import NamedTuple

from puzzles_gui.drawing.fonts import Font, text_width
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Frame, Poly, Spot
from puzzles_gui.drawing.text import Align, label, notice, paragraph, shrink_to_fit
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import format_number, tr_format, tr_format_count
from puzzles_gui.puzzles.guess.in_a_list.state import ListState, look_action
from puzzles_gui.puzzles.guess.in_a_list.words import comparison, found_in, predict_action, shorten
from puzzles_gui.solver import Reply, SearchStep
from puzzles_gui.solver.search import middle
from puzzles_gui.translation import plural, tr

_GUTTER, _INDEXES, _NOTE, _SIDES = 24, 18, 21, 36
_LEAST_CARD, _LEAST_WRAPPING_CARD, _TALLEST_CARD = 40, 48, 110
_MOST_CARDS, _WIDEST_CARD = 20, 150
_GAP, _PADDING, _LEAST_WIDTH = 3, 3, 27
_LARGEST, _SMALLEST = 30, 12
_FOLD_SHARE = 0.62


class Face(Enum):
    """A card's fill, edge and ink."""

    OPEN = Role.ACCENT_SOFT, Role.ACCENT, Role.INK
    OUT = Role.RULED_OUT, None, Role.MUTED
    NOT_LESS = Role.GOOD_SOFT, None, Role.INK
    LOOKED_AT = Role.GUESS, None, Role.ON_FILL
    FOUND = Role.GOOD, None, Role.ON_FILL
    LOST = Role.BAD_SOFT, Role.BAD, Role.BAD


class Seat(NamedTuple):
    """The room for one card, or for a fold of several."""

    indexes: range
    rect: Rect
    font: Font


class _Row(NamedTuple):
    ordinal: int
    """Of its look. 0 where the row has none of its own."""
    indexes: range
    step: SearchStep | None
    """The one that it tells of."""


def list_view(state: ListState, area: Rect, printed: bool) -> Frame:
    looks = state.case.looks
    if not state.case.items:
        return notice(tr("There are no items to search."), area)
    if len(looks) > 1 and looks[-1] == len(looks) - 1 and looks[:2] == (0, 1):
        return _Looks(state, area, printed).shapes()  # These looks are the scan.
    scan, rows = area.cut_bottom(max(78, area.h * 0.2), gap=4)
    return _Looks(state, rows, printed).shapes() + _scan(state, scan)


def given_cards(state: ListState, area: Rect) -> Frame:
    if not state.case.items:
        return []
    return _Looks(
        state.at_step(0), Rect.around(area.cx, area.cy, area.w, min(area.h, 140)), True
    ).shapes()


class _Looks:
    def __init__(self, state: ListState, area: Rect, printed: bool) -> None:
        self._state, self._area, self._printed = state, area, printed
        self._all = range(len(state.case.items))
        self._columns = whole_seats(self._all, state.item, area.cut_left(_GUTTER)[1])
        self._looked = {step.mid for step in state.made}
        self._has_one_row = bool(state.case.looks) or state.case.finds_first
        self._shows_sides = state.case.finds_first and bool(state.made)

    def shapes(self) -> Frame:
        rows, area, frame = self._rows(), self._area, Frame()
        heads = 0 if self._columns else _INDEXES
        least = _NOTE + heads + (_LEAST_CARD if self._columns else _LEAST_WRAPPING_CARD)
        if len(rows) * least > area.h - _INDEXES + heads:
            fold, area = area.cut_top(20, gap=2)
            rows = rows[-max(1, int((area.h - _INDEXES + heads) // least)) :]
            forms = plural("{count} earlier look", "{count} earlier looks")
            frame.append(
                label(
                    "earlier",
                    tr_format_count(*forms, rows[0].ordinal - 1),
                    fold,
                    Font(15),
                    Role.MUTED,
                )
            )
        area = area.cut_top(_INDEXES - heads)[1]
        pitch = min(area.h / len(rows), _TALLEST_CARD + _NOTE + heads)
        if self._has_one_row:
            area = area.moved(0, (area.h - pitch - _SIDES * self._shows_sides) / 2)
        for place, row in enumerate(rows):
            band = Rect(area.x, area.y + place * pitch + heads, area.w, pitch - heads)
            frame += self._row(row, band, not (place and self._columns), row is rows[-1])
        return frame

    def _rows(self) -> list[_Row]:
        made = self._state.made
        if self._has_one_row or not made:
            return [_Row(0, self._all, made[-1] if made else None)]
        return [_Row(n, range(step.low, step.high + 1), step) for n, step in enumerate(made, 1)]

    def _row(self, row: _Row, band: Rect, numbered: bool, is_last: bool) -> Frame:
        id, (note, line) = f"row{max(1, row.ordinal)}", band.cut_bottom(_NOTE)
        gutter, track = line.cut_left(_GUTTER)
        frame: Frame = [label(f"{id}.look", str(row.ordinal or ""), gutter, Font(16), Role.MUTED)]
        seats = self._seats(row, track, is_last)
        for seat in seats:
            index, key = seat.indexes.start, f"{id}.{seat.indexes.start}"
            if numbered and len(seat.indexes) == 1:
                head = seat.rect._replace(y=line.y - _INDEXES, h=_INDEXES - 2)
                frame.append(
                    label(f"{key}.index", format_number(index), head, Font(14), Role.MUTED)
                )
            if index not in row.indexes:
                frame.append(
                    Box(key, Rect.around(seat.rect.cx, line.cy, seat.rect.w, 3), Role.RULED_OUT)
                )
                continue
            face = self._face(row, seat.indexes)
            is_up = self._state.revealed or face is Face.LOST or self._is_turned(row, index)
            frame += card(key, seat, face, self._state.item(index) if is_up else None)
            frame += self._spot(key, seat) if is_last else []
        if self._shows_sides:
            frame += self._sides(seats, note._replace(y=note.bottom, h=_SIDES))
        return frame + self._note(id, row, seats, note, is_last)

    def _seats(self, row: _Row, track: Rect, is_last: bool) -> list[Seat]:
        if self._columns:
            return [s._replace(rect=s.rect._replace(y=track.y, h=track.h)) for s in self._columns]
        low, high = self._state.left
        ends: tuple[int, ...] = (low, high) if low <= high and not row.ordinal else ()
        kept = {row.step.mid, *self._lost(row)} if row.step else set()
        if self._state.case.finds_first:
            ends = tuple(each for each in (low, high, high + 1) if each in self._all)
        kept = {*kept, *ends} if ends else kept | {row.indexes[0], row.indexes[-1]}
        return whole_seats(row.indexes, self._state.item, track) or folded_seats(
            row.indexes, kept, track
        )

    def _is_turned(self, row: _Row, index: int) -> bool:
        return index == row.step.mid if row.step and row.ordinal else index in self._looked

    def _lost(self, row: _Row) -> Iterable[int]:
        case = self._state.case
        if not (self._state.at_result and row.ordinal == case.mistake):
            return ()
        return [next(place for place in case.places if place in row.indexes)]

    def _face(self, row: _Row, indexes: range) -> Face:
        step = row.step
        if not step:
            return Face.OPEN
        case = self._state.case
        if case.finds_first and self._state.at_result and indexes.start == case.boundary:
            return Face.FOUND
        if indexes.start == step.mid and not (case.finds_first and self._state.at_result):
            return Face.FOUND if step.reply is Reply.CORRECT else Face.LOOKED_AT
        if indexes.start in self._lost(row):
            return Face.LOST
        if case.finds_first and indexes.start > step.next_high:
            return Face.NOT_LESS
        is_left = (
            step.next_low <= indexes.start <= step.next_high and step.reply is not Reply.CORRECT
        )
        is_done = len(indexes) == 1 and self._is_turned(row, indexes.start)
        return Face.OPEN if is_left and not is_done else Face.OUT

    def _sides(self, seats: list[Seat], room: Rect) -> Frame:
        """A bar under the cards that are known to be on each side of the boundary."""
        (low, high), target = self._state.bounds, shorten(self._state.target, 12)
        less, rest = (
            [each.rect for each in seats if each.indexes.start in part]
            for part in (range(low), range(high, len(self._all)))
        )
        sides = (
            ("less", less, tr_format("less than {target}", target=target), Role.MUTED, Align.LEFT),
            (
                "rest",
                rest,
                tr_format("not less than {target}", target=target),
                Role.GOOD,
                Align.RIGHT,
            ),
        )
        frame: Frame = []
        for (id, cards, words, color, align), half in zip(
            sides, room.columns(2, gap=8), strict=True
        ):
            if cards:
                spare = max(0, min(seats[0].rect.x - room.x, half.w - 170))
                start, end = max(half.x, room.x + spare), min(half.right, room.right - spare)
                bar = Rect(cards[0].x, room.y + 2, cards[-1].right - cards[0].x, 5)
                text = Rect(start, room.y + 9, end - start, room.h - 9)
                frame += (
                    Box(id, bar, color, radius=2),
                    label(f"{id}.text", words, text, Font(20, True), color, align),
                )
        return frame

    def _spot(self, id: str, seat: Seat) -> Frame:
        state, index = self._state, middle(seat.indexes[0], seat.indexes[-1])
        if self._printed or index in self._looked:
            return []
        name = tr_format("Look at index {index}", index=index)
        if state.exchange.asking:
            # A fold would answer with its own middle.
            return [Spot(id, seat.rect, name, predict_action(index), "cards")] * (
                len(seat.indexes) == 1
            )
        return [Spot(id, seat.rect, name, look_action(index), "cards")] * state.takes_a_look

    def _note(self, id: str, row: _Row, seats: list[Seat], room: Rect, is_last: bool) -> Frame:
        state, step = self._state, row.step
        if state.case.finds_first and state.at_result:
            return []
        if not step or (not row.ordinal and not state.case.items.is_sorted):
            return []
        seat = next(each.rect for each in seats if step.mid in each.indexes)
        if lost := [each.rect for each in seats if each.indexes.start in self._lost(row)]:
            return _under(f"{id}.note", tr("thrown away"), lost[0].cx, room, Role.BAD)
        if not (
            is_last and state.at_result and state.case.items.is_sorted and not state.case.places
        ):
            return _under(f"{id}.note", comparison(state, step), seat.cx, room, Role.MUTED)
        x = seat.right + 1.5 if step.reply is Reply.TOO_LOW else seat.x - 1.5
        words = tr_format("{target} would go here", target=shorten(state.target))
        gap = Poly(f"{id}.gap", ((x, seat.y + 2), (x, seat.bottom - 2)), Role.INK, line=4)
        return [gap, *_under(f"{id}.note", words, x, room, Role.INK)]


def _under(id: str, text: str, x: float, room: Rect, color: Role) -> Frame:
    font = Font(16, bold=color is not Role.MUTED)
    width = min(room.w, text_width(text, font) + 2)
    return [label(id, text, Rect.around(x, room.cy, width, room.h).kept_in(room), font, color)]


def _scan(state: ListState, area: Rect) -> Frame:
    case, looks = state.case, state.scanned
    head, rest = area.cut_top(26, gap=2)
    track, everything = rest.cut_left(_GUTTER)[1], range(len(case.items))
    title, tally = head.inset(0, 2).moved(0, 2).columns(2, gap=6)
    is_found = looks == case.scan_looks and case.scan_stops_at is not None
    words = found_in(looks) if is_found else tr_format_count("{count} look", "{count} looks", looks)
    frame: Frame = [
        Poly("scan.rule", ((area.x, area.y), (area.right, area.y)), Role.LINE, line=1),
        label(
            "scan.title", tr("A scan from the left"), title, Font(16, True), Role.MUTED, Align.LEFT
        ),
        label(
            "scan.looks",
            words,
            tally,
            Font(16, True),
            Role.GOOD if is_found else Role.MUTED,
            Align.RIGHT,
        ),
    ]
    newest = max(0, looks - 1)
    for seat in whole_seats(everything, state.item, track) or folded_seats(
        everything, [newest], track
    ):
        index = seat.indexes.start
        face = Face.OUT if index < looks else Face.OPEN
        face = Face.FOUND if is_found and index == newest else face
        is_up = index < looks or state.revealed
        frame += card(f"scan.{index}", seat, face, state.item(index) if is_up else None)
    return frame


def whole_seats(indexes: range, text_of: Callable[[int], str], row: Rect) -> list[Seat] | None:
    """All of one width, which would otherwise tell of the word. None if some cannot be read."""
    if not 0 < len(indexes) <= _MOST_CARDS:
        return None
    width = min(_WIDEST_CARD, (row.w + _GAP) / len(indexes) - _GAP)
    words = max(
        map(text_of, indexes), key=lambda text: text_width(text, Font(_SMALLEST, bold=True))
    )
    if width < max(_LEAST_WIDTH, text_width(format_number(indexes[-1]), Font(13)) + _GAP):
        return None
    for size in range(_LARGEST, _SMALLEST - 1, -1):
        if text_width(words, font := Font(size, bold=True)) + max(2 * _PADDING, size - 8) <= width:
            return _seats([range(i, i + 1) for i in indexes], [width] * len(indexes), row, font)
    return None


def folded_seats(indexes: range, kept: Iterable[int], row: Rect) -> list[Seat]:
    cuts = {indexes.start, indexes.stop, *(edge for i in kept for edge in (i, i + 1))}
    parts = [range(*pair) for pair in pairwise(sorted(cuts))]
    shares = [1 if len(part) == 1 else _FOLD_SHARE for part in parts]
    unit = (row.w - _GAP * (len(parts) - 1)) / sum(shares)
    return _seats(parts, [unit * share for share in shares], row, Font(24, bold=True))


def card(id: str, seat: Seat, face: Face, text: str | None) -> Frame:
    """With no text it is face down."""
    (fill, edge, ink), inside = face.value, seat.rect.inset(_PADDING - 1, 1)
    is_lost = face is Face.LOST
    box = Box(id, seat.rect, fill, edge, line=2 if is_lost else 1, dashed=is_lost)
    if len(seat.indexes) > 1:
        words = tr_format("{count} more", count=len(seat.indexes))
        return [box, *paragraph(f"{id}.fold", words, inside, Font(16), ink, Align.CENTER)]
    font = seat.font.sized(min(seat.font.size, inside.h * 0.62))
    if text is None:
        return [box, label(f"{id}.back", "?", inside, font._replace(bold=False), ink)]
    font, lines = shrink_to_fit(text, font, inside.w, inside.h)
    return [box, *paragraph(f"{id}.text", "\n".join(lines), inside, font, ink, Align.CENTER)]


def _seats(parts: list[range], widths: list[float], row: Rect, font: Font) -> list[Seat]:
    seats, x = [], row.cx - (sum(widths) + _GAP * (len(parts) - 1)) / 2
    for part, width in zip(parts, widths, strict=True):
        seats.append(Seat(part, row._replace(x=x, w=width), font))
        x += width + _GAP
    return seats
