"""A search as a table, with each row's range drawn to scale beside it."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Frame
from puzzles_gui.drawing.text import Align, label
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import format_number
from puzzles_gui.puzzles.guess.practice.trace_it import TraceIt
from puzzles_gui.puzzles.guess.text.phrases import REPLY_NAMES
from puzzles_gui.translation import tr

_ASKED = "?"
_ORDINALS = 20
_TRACE_ROWS = 4
"""As many as the longest trace has, so that the table says nothing of this one."""


class TableRow(NamedTuple):
    cells: Sequence[str]
    span: tuple[int, int] | None
    guess: int | None


def table(heads: Sequence[str], rows: Sequence[TableRow], n: int, area: Rect) -> Frame:
    """A row that has too few cells ends in empty ones."""
    head, body = area.cut_top(24)
    pitch = min(body.h / len(rows), 56, area.w / 10)
    font = Font(round(pitch * 0.58), bold=True)

    def parts(line: Rect) -> tuple[list[Rect], Rect]:
        numbers, bar = line.cut_left(_ORDINALS)[1].cut_left(line.w * 0.62, gap=12)
        return numbers.columns(len(heads), gap=4), bar

    frame: Frame = [
        label(f"table.head{i}", text, cell, Font(18, mono=True), Role.MUTED)
        for i, (text, cell) in enumerate(zip(heads, parts(head)[0], strict=True))
    ]
    for index, (texts, span, guess) in enumerate(rows):
        id, line = f"table{index}", Rect(body.x, body.y + index * pitch, body.w, pitch).inset(0, 2)
        cells, bar = parts(line)
        ordinal = line.cut_left(_ORDINALS)[0]
        frame.append(label(f"{id}.row", str(index + 1), ordinal, Font(16), Role.MUTED, Align.LEFT))
        for i, (cell, text) in enumerate(zip_longest(cells, texts)):
            asked = text == _ASKED
            fill, edge = (Role.ACCENT_SOFT, Role.ACCENT) if asked else (Role.WINDOW, None)
            if text is None:
                frame.append(Box(f"{id}.{i}", cell, None, Role.LINE, dashed=True))
                continue
            frame += [
                Box(f"{id}.{i}", cell, fill, edge, line=2 if asked else 1),
                label(f"{id}.{i}.text", text, cell.inset(4, 0), font, edge or Role.INK),
            ]
        if span:
            frame += _bar(id, span, guess, n, bar.inset(0, bar.h * 0.2))
    return frame


def _bar(id: str, span: tuple[int, int], guess: int | None, n: int, area: Rect) -> Frame:
    def stretch(part: str, low: int, high: int, color: Role) -> Frame:
        low, high, unit = max(low, 1), min(high, n), area.w / n
        rect = area._replace(x=area.x + (low - 1) * unit, w=max(3, (high - low + 1) * unit))
        return [Box(f"{id}.{part}", rect.kept_in(area), color, radius=2)] if low <= high else []

    frame = stretch("all", 1, n, Role.RULED_OUT) + stretch("left", *span, Role.ACCENT)
    return frame if guess is None else frame + stretch("guess", guess, guess, Role.GUESS)


def trace_view(question: TraceIt, area: Rect) -> Frame:
    rows = []
    for low, high, mid, reply in question.rows:
        cells = [_ASKED if end is None else format_number(end) for end in (low, high)]
        if mid is not None and reply is not None:
            cells += [format_number(mid), REPLY_NAMES[reply]]
        elif question.asks_for_mid:
            cells.append(_ASKED)
        rows.append(TableRow(cells, (low, high) if low and high else None, mid))
    if not question.finished:
        rows += [TableRow((), None, None)] * (_TRACE_ROWS - len(rows))
    room = area.cut_top(24 + (area.h - 24) * len(rows) / _TRACE_ROWS)[0]
    return table(("low", "high", "mid", tr("reply")), rows, question.n, room)
