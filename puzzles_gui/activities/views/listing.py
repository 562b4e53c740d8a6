"""A listing in colour, with the lines that ran lit."""

import re
from collections.abc import Collection
from functools import lru_cache
from itertools import cycle

from puzzles_gui.activities.listings import Listing
from puzzles_gui.drawing.fonts import Font, fit_font, text_width
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Frame, Label
from puzzles_gui.drawing.text import label
from puzzles_gui.drawing.theme import Role

# Enough for the app's own listings. Loading a full lexer would add a sixth to the start-up time.
_COLORED = re.compile(
    r"((?:#|// [^\d]).*)"
    r"|\b(class|public|def|while|for|in|if|else|and|return|new|int|long|int64_t|bool|boolean)\b"
)


def listing_view(lines: Listing, lit: Collection[str], area: Rect, tallest: float = 40) -> Frame:
    pitch = min(area.h / len(lines), tallest)
    longest = max((line.code for line in lines), key=len)
    font = fit_font(longest, Font(int(pitch * 0.85), mono=True), area.w - 8)
    advance = text_width("0", font)
    rows = area.cut_top(pitch * len(lines))[0].rows(len(lines))
    # Bands are numbered in order, so that they glide from one step's lines to the next's.
    bands = [row for row, line in zip(rows, lines, strict=True) if line.tag in lit]
    frame: Frame = [
        Box(f"code.lit{i}", band, Role.GUESS_SOFT, radius=3) for i, band in enumerate(bands)
    ]
    for number, (row, line) in enumerate(zip(rows, lines, strict=True)):
        if line.changed:
            cross = row.cut_left(2 * advance + 2)[0]
            frame += [
                Box(f"code.changed{number}", row, None, Role.BAD, radius=3, line=2),
                label(f"code.cross{number}", "✗", cross, Font(font.size, bold=True), Role.BAD),
            ]
        for column, text, color in _runs(line.code):
            x = row.x + 4 + column * advance
            rect = Rect(x, row.cy - font.size / 2, len(text) * advance, font.size)
            style = font._replace(bold=color is Role.ACCENT)
            frame.append(Label(f"code.{number}.{column}", rect, text, style, color))
    return frame


def split_by_colour(code: str) -> list[tuple[str, Role]]:
    parts = zip(_COLORED.split(code), cycle((Role.INK, Role.MUTED, Role.ACCENT)))
    return [(text, color) for text, color in parts if text]


@lru_cache(maxsize=512)
def _runs(code: str) -> list[tuple[int, str, Role]]:
    """The stretches of one colour in a line, each with its starting column."""
    runs, column = [], 0
    for text, color in split_by_colour(code):
        if text.strip():
            runs.append((column + len(text) - len(text.lstrip()), text.strip(), color))
        column += len(text)
    return runs
