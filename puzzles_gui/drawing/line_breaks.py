"""Breaks text into lines, at the places that each script allows."""

from collections.abc import Iterator
from functools import lru_cache

from PySide6.QtGui import QTextLayout, QTextOption

from puzzles_gui.drawing.fonts import MEASURING_SIZE, Font, qt_font, text_width


@lru_cache(maxsize=2048)
def wrapped(text: str, font: Font, width: float, split_ascii: bool) -> tuple[str, ...]:
    """The lines of `text`. A word that is wider than a line is split.

    An ASCII one overflows instead, unless `split_ascii`: a number reads better made smaller.
    """
    lines: list[str] = []
    for part in text.split("\n"):
        for line in _lines(part, font, width, split_words=False):
            if split_ascii or not line.isascii():
                lines += _lines(line, font, width, split_words=True)
            else:
                lines.append(line)
    return tuple(lines)


def _lines(text: str, font: Font, width: float, split_words: bool) -> Iterator[str]:
    if not text or text_width(text, font) <= width:
        yield text
        return
    modes, option = QTextOption.WrapMode, QTextOption()
    option.setWrapMode(modes.WrapAtWordBoundaryOrAnywhere if split_words else modes.WordWrap)
    # At the size that text is measured in, so that trying a smaller one loads no font.
    layout = QTextLayout(text, qt_font(font.sized(MEASURING_SIZE)))
    layout.setTextOption(option)
    units = text.encode("utf-16-le", "surrogatepass")  # Qt counts an emoji as two.
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width * MEASURING_SIZE / font.size)
        start, end = line.textStart(), line.textStart() + line.textLength()
        yield units[2 * start : 2 * end].decode("utf-16-le", "surrogatepass").rstrip(" ")
    layout.endLayout()
