"""A row of cards. Where they do not all fit, those that matter show, and the rest fold."""

from collections.abc import Callable, Iterable
from enum import Enum
from itertools import pairwise
from typing import NamedTuple

from puzzles_gui.drawing.fonts import Font, text_width
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Frame
from puzzles_gui.drawing.text import Align, label, paragraph, shrink_to_fit
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import format_number, tr_format

_MOST_CARDS = 20
_GAP, _PADDING, _LEAST_WIDTH = 3, 3, 27
_LARGEST, _SMALLEST = 30, 12
_FOLD_SHARE = 0.62


class Face(Enum):
    """A card's fill, edge and ink."""

    OPEN = Role.ACCENT_SOFT, Role.ACCENT, Role.INK
    OUT = Role.RULED_OUT, None, Role.MUTED
    LOOKED_AT = Role.GUESS, None, Role.ON_FILL
    FOUND = Role.GOOD, None, Role.ON_FILL
    LOST = Role.BAD_SOFT, Role.BAD, Role.BAD


class Seat(NamedTuple):
    """The room for one card, or for a fold of several."""

    indexes: range
    rect: Rect
    font: Font


def whole_seats(indexes: range, text_of: Callable[[int], str], row: Rect) -> list[Seat] | None:
    """Each as wide as its own word needs. None if they cannot all be read."""
    if not 0 < len(indexes) <= _MOST_CARDS:
        return None
    room = row.w - _GAP * (len(indexes) - 1)
    for size in range(_LARGEST, _SMALLEST - 1, -1):
        font = Font(size, bold=True)
        margin = max(2 * _PADDING, size - 8)
        needs = [
            max(text_width(text_of(i), font), text_width(format_number(i), Font(13))) + margin
            for i in indexes
        ]
        needs = [max(need, _LEAST_WIDTH) for need in needs]
        if sum(needs) <= room:
            level = _level(needs, min(room, max(sum(needs), 150 * len(needs))))
            widths = [max(need, level) for need in needs]
            return _seats([range(i, i + 1) for i in indexes], widths, row, font)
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


def _level(needs: list[float], room: float) -> float:
    """The width to which the narrower cards can all grow."""
    wide_first = sorted(needs, reverse=True)
    return min((room - sum(wide_first[:wide])) / (len(needs) - wide) for wide in range(len(needs)))


def _seats(parts: list[range], widths: list[float], row: Rect, font: Font) -> list[Seat]:
    seats, x = [], row.cx - (sum(widths) + _GAP * (len(parts) - 1)) / 2
    for part, width in zip(parts, widths, strict=True):
        seats.append(Seat(part, row._replace(x=x, w=width), font))
        x += width + _GAP
    return seats
