"""Text as shapes. Whatever is laid out here stays inside the rectangle that it was given."""

import re
from collections.abc import Iterator
from enum import Enum

from puzzles_gui.drawing.fonts import Font, fitted, text_width
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Frame, Label
from puzzles_gui.drawing.theme import Role

LEADING = 1.28
_SMALLEST = 11
_LONGEST = 600


class Align(Enum):
    LEFT = 0.0
    CENTER = 0.5
    RIGHT = 1.0


def label(
    id: str, text: str, rect: Rect, font: Font, color: Role = Role.INK, align: Align = Align.CENTER
) -> Label:
    """One line, made smaller if it would not fit."""
    font = fitted(text, font if font.size <= rect.h else font.sized(rect.h), rect.w)
    width = text_width(text, font)
    x = rect.x + (rect.w - width) * align.value
    return Label(id, Rect(x, rect.cy - font.size / 2, width, font.size), text, font, color)


def paragraph(
    id: str,
    text: str,
    rect: Rect,
    font: Font,
    color: Role = Role.INK,
    align: Align = Align.LEFT,
    top: bool = False,
) -> list[Label]:
    """Wrapped lines, centred or at the `top`. They shrink to fit, and only then are cut."""
    text = re.sub(r"[\x00-\x09\x0b-\x1f]", " ", text[:_LONGEST]) + "…" * (len(text) > _LONGEST)
    while True:
        lines = [line for part in text.split("\n") for line in _wrapped(part, font, rect.w)]
        room = int(rect.h / (font.size * LEADING) + 0.1)
        if len(lines) <= room or font.size <= _SMALLEST:
            break
        font = font.sized(font.size - 1)
    if len(lines) > (room := max(room, 1)):
        lines = [*lines[: room - 1], lines[room - 1][:-2] + "…"]
    height = font.size * LEADING * len(lines)
    rows = Rect(rect.x, rect.y if top else rect.cy - height / 2, rect.w, height).rows(len(lines))
    return [label(f"{id}.{i}", line, rows[i], font, color, align) for i, line in enumerate(lines)]


def notice(text: str, area: Rect) -> Frame:
    """Says why a view is empty."""
    return [*paragraph("notice", text, area.inset(20, 20), Font(19), Role.MUTED, Align.CENTER)]


def pill(id: str, text: str, rect: Rect, color: Role, size: int = 15) -> Frame:
    return [
        Box(id, rect, color.soft, radius=rect.h / 2),
        label(f"{id}.text", text, rect.inset(8, 0), Font(size, bold=True), color),
    ]


def _wrapped(text: str, font: Font, width: float) -> Iterator[str]:
    space = text_width(" ", font)
    line: list[str] = []
    used = 0.0
    for word in _words(text, font, width):
        needed = text_width(word, font)
        if line and used + needed > width:
            yield " ".join(line)
            line, used = [], 0
        line.append(word)
        used += needed + space
    yield " ".join(line)


def _words(text: str, font: Font, width: float) -> Iterator[str]:
    """The words of `text`. Over-long ones are split, which serves scripts that use no spaces."""
    for word in text.split(" "):
        while len(word) > 1 and (needed := text_width(word, font)) > width:
            if word.isascii() and font.size > _SMALLEST:
                break  # A number reads better made smaller than broken in two.
            fits = max(1, int(len(word) * width / needed))
            yield word[:fits]
            word = word[fits:]
        yield word
