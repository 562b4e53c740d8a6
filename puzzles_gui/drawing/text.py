"""Text as shapes. Whatever is laid out here stays inside the rectangle that it was given."""

import re
from enum import Enum

from puzzles_gui.drawing.fonts import Font, fit_font, text_width, wrap_text
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Frame, Label
from puzzles_gui.drawing.theme import Role

LEADING = 1.28
_SMALLEST = 11
_LEAST_PER_CHARACTER = 40
"""Less area than any character takes, so that text far too long to fit is never laid out."""
_MOST_MEASURED = 20_000
_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f]")


class Align(Enum):
    LEFT = 0.0
    CENTER = 0.5
    RIGHT = 1.0


def label(
    id: str, text: str, rect: Rect, font: Font, color: Role = Role.INK, align: Align = Align.CENTER
) -> Label:
    """One line, made smaller if it would not fit."""
    font = fit_font(text, font if font.size <= rect.h else font.sized(rect.h), rect.w)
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
    font, lines = _shrunk_to_height(text, font, rect.w, rect.h)
    height = font.size * LEADING * len(lines)
    rows = Rect(rect.x, rect.y if top else rect.cy - height / 2, rect.w, height).rows(len(lines))
    return [label(f"{id}.{i}", line, rows[i], font, color, align) for i, line in enumerate(lines)]


def shrink_to_fit(text: str, font: Font, width: float, height: float) -> tuple[Font, list[str]]:
    """The largest size of `font` at which `text` fits, and its lines at that size.

    Text that does not fit even at the smallest size is cut, and ends in an ellipsis.
    """
    font, lines = _shrunk_to_height(text, font, width, height)
    size = max(_SMALLEST, min(fit_font(line, font, width).size for line in lines))
    if size < font.size:
        return _shrunk_to_height(text, font.sized(size), width, height)
    return font, lines


def text_height(text: str, font: Font, width: float) -> float:
    """The room that `paragraph` needs if it is not to shrink."""
    lines = wrap_text(_CONTROL.sub(" ", text[:_MOST_MEASURED]), font, width, split_latin=False)
    return len(lines) * font.size * LEADING


def notice(text: str, area: Rect) -> Frame:
    """Says why a view is empty."""
    return [*paragraph("notice", text, area.inset(20, 20), Font(19), Role.MUTED, Align.CENTER)]


def pill(id: str, text: str, rect: Rect, color: Role, size: int = 15) -> Frame:
    return [
        Box(id, rect, color.soft, radius=rect.h / 2),
        label(f"{id}.text", text, rect.inset(8, 0), Font(size, bold=True), color),
    ]


def _shrunk_to_height(text: str, font: Font, width: float, height: float) -> tuple[Font, list[str]]:
    """A long number may still be too wide, so that a paragraph can shrink that line alone."""
    longest = int(max(width * height, 0) / _LEAST_PER_CHARACTER) + 50
    text = _CONTROL.sub(" ", text if len(text) <= longest else text[:longest] + "…")
    while True:
        smallest = font.size <= _SMALLEST
        lines = wrap_text(text, font, width, split_latin=smallest)
        room = int(height / (font.size * LEADING) + 0.1)
        if smallest or len(lines) <= room:
            break
        font = font.sized(font.size - 1)
    if len(lines) > (room := max(room, 1)):
        return font, [*lines[: room - 1], lines[room - 1][:-2] + "…"]
    return font, list(lines)
