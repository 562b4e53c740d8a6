"""The older guesses, as thin rows that share one true scale."""

from collections.abc import Sequence
from typing import NamedTuple

from puzzles_gui.activities.actions import Action
from puzzles_gui.drawing.fonts import Font, text_width
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Frame, Gesture, Label, Spot
from puzzles_gui.drawing.text import Align, label
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import format_message, format_number
from puzzles_gui.puzzles.guess.model.rows import Row
from puzzles_gui.translation import tr

MOST_STAIRS = 8
MARKER_WIDTH = 5

_BEFORE_FOLD = 3
_END = Font(15)


class Fold(NamedTuple):
    """Rows that are left out, and the scroll that brings the nearest one into sight."""

    rows: range
    scroll: int
    gesture: Gesture


def split_into_stretches(count: int, scroll: int) -> list[range | Fold]:
    """`count` rows as stretches that each have a scale of their own, with folds between them."""
    if count <= MOST_STAIRS:
        return [range(count)] if count else []
    head, room = range(_BEFORE_FOLD), MOST_STAIRS - _BEFORE_FOLD - 1
    if not scroll:
        window = range(count - room, count)
        return [head, Fold(range(head.stop, window.start), 1, Gesture.WHEEL_BACK), window]
    start = count - room - scroll
    if start <= head.stop + 1:
        window = range(MOST_STAIRS - 1)
        return [window, Fold(range(window.stop, count), scroll - 1, Gesture.WHEEL_ON)]
    window = range(start, start + room - 1)
    return [
        head,
        Fold(range(head.stop, start), scroll + 1, Gesture.WHEEL_BACK),
        window,
        Fold(range(window.stop, count), scroll - 1, Gesture.WHEEL_ON),
    ]


def fold_shapes(fold: Fold, line: Rect) -> Frame:
    id, back = f"fold.{fold.gesture.name}", fold.gesture is Gesture.WHEEL_BACK
    template = (
        tr("guesses {first} to {last}, then a new scale")
        if back
        else tr("guesses {first} to {last}")
    )
    text = format_message(template, first=fold.rows.start + 1, last=fold.rows.stop)
    name = tr("Show earlier guesses") if back else tr("Show later guesses")
    band = Rect.around(line.cx, line.cy, line.w, min(line.h - 2, 24))
    scroll = Action(tr("Scroll")).with_display(scroll=fold.scroll)
    return [
        Box(id, band, Role.WINDOW, radius=band.h / 2),  # Dashes would cost a fifth of the frame.
        label(f"{id}.text", text, band.inset(8, 2), _END, Role.MUTED),
        Spot(id, line, name, scroll, "folds", fold.gesture),
    ]


class Scale:
    def __init__(self, rows: Sequence[Row]) -> None:
        self._low = min(row.low for row in rows)
        self._count = max(row.high for row in rows) - self._low + 1

    def span(self, low: int, high: int, line: Rect) -> Rect:
        """Subtracting first keeps this exact near 10^18."""
        start, stop = (
            max(0, min(v - self._low, self._count)) / self._count for v in (low, high + 1)
        )
        return Rect(line.x + line.w * start, line.y, max(0, line.w * (stop - start)), line.h)


def row_shapes(index: int, row: Row, scale: Scale, line: Rect, long: bool) -> Frame:
    id, whole, kept = (
        f"row{index}",
        scale.span(row.low, row.high, line),
        scale.span(*row.left, line),
    )
    frame: Frame = [Box(f"{id}.all", whole, Role.RULED_OUT, radius=4)]
    ends = [] if long else _ends(id, row, whole, line)
    # The line that holds the row's place keeps clear of the numbers.
    left = min([whole.x, *(end.rect.x - 5 for end in ends)])
    right = max([whole.right, *(end.rect.right + 5 for end in ends)])
    for side, start, stop in (("left", line.x, left), ("right", right, line.right)):
        if stop > start:
            rail = Rect(start, line.cy - 1, stop - start, 2)
            frame.append(Box(f"{id}.{side}", rail, Role.RULED_OUT, radius=0))
    if kept.w >= 1:
        frame.append(Box(f"{id}.kept", kept, Role.ACCENT_SOFT, Role.ACCENT, radius=4))
    assert row.mid is not None
    marker = Rect.around(scale.span(row.mid, row.mid, line).cx, line.cy, MARKER_WIDTH, line.h + 3)
    color = Role.GUESS if row.low <= row.mid <= row.high else Role.BAD
    clear = [end for end in ends if not end.rect.inset(-4, -9).contains(marker.cx, marker.cy)]
    return [*frame, Box(f"{id}.mid", marker, color, radius=2), *clear]


def _ends(id: str, row: Row, whole: Rect, line: Rect) -> list[Label]:
    """Each end goes outside the range if there is room, and otherwise inside."""
    ends = []
    for name, value, outside, towards in (
        ("LEFT", row.low, line._replace(w=whole.x - line.x), Align.RIGHT),
        ("RIGHT", row.high, line._replace(x=whole.right, w=line.right - whole.right), Align.LEFT),
    ):
        text = format_number(value)
        needed = text_width(text, _END) + 14
        room, align = (outside, towards) if outside.w >= needed else (whole, Align[name])
        if room is outside or room.w >= 2 * needed:
            ends.append(label(f"{id}.{name}", text, room.inset(7, 0), _END, Role.MUTED, align))
    return ends
