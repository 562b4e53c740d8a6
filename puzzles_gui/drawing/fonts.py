"""Fonts as plain values, and how much room text takes in them."""

import re
from functools import cache, lru_cache
from types import ModuleType
from typing import NamedTuple

_NOT_LATIN = re.compile("[^\0-\u024f−]")


class Font(NamedTuple):
    size: int
    bold: bool = False
    mono: bool = False

    def sized(self, size: float) -> "Font":
        return Font(max(1, int(size)), self.bold, self.mono)


@cache
def _typesetting() -> ModuleType:
    """Qt waits for the first text, so that --check and --help work where it cannot load."""
    from puzzles_gui.drawing import typesetting  # noqa: PLC0415

    return typesetting


def text_width(text: str, font: Font) -> float:
    return _unit_width(text, font.bold, font.mono) * font.size


@lru_cache(maxsize=4096)
def _unit_width(text: str, bold: bool, mono: bool) -> float:
    return float(_typesetting().unit_width(text, bold, mono))


def fit_font(text: str, font: Font, width: float) -> Font:
    """`font`, made smaller if `text` would be wider than `width`."""
    needed = text_width(text, font)
    return font if needed <= max(width, 0) else font.sized(font.size * width / needed)


@lru_cache(maxsize=2048)
def wrap_text(text: str, font: Font, width: float, split_latin: bool) -> tuple[str, ...]:
    """The lines of `text`. A word that is wider than a line is split.

    A Latin one overflows instead, unless `split_latin`: a number reads better made smaller.
    """

    def broken(part: str, split_words: bool) -> list[str]:
        if not part or text_width(part, font) <= width:
            return [part]
        return list(
            _typesetting().lines(part, font.bold, font.mono, width / font.size, split_words)
        )

    lines: list[str] = []
    for part in text.split("\n"):
        for line in broken(part, split_words=False):
            may_split = split_latin or _NOT_LATIN.search(line)
            lines += broken(line, split_words=True) if may_split else [line]
    return tuple(lines)
