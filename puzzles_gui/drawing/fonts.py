"""Fonts, and the one place where text is measured."""

from functools import cache, lru_cache
from typing import NamedTuple

from PySide6.QtGui import QFont, QFontDatabase, QFontMetricsF

MEASURING_SIZE = 100


class Font(NamedTuple):
    size: int
    bold: bool = False
    mono: bool = False

    def sized(self, size: float) -> "Font":
        return Font(max(1, int(size)), self.bold, self.mono)


@cache
def qt_font(font: Font) -> QFont:
    if font.mono:
        result = QFont(["DejaVu Sans Mono", "Menlo", "Consolas", "monospace"])
        result.setStyleHint(QFont.StyleHint.Monospace)
    else:
        system = QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont)
        result = QFont(["Inter", system.family()])
    result.setPixelSize(font.size)
    result.setWeight(QFont.Weight.DemiBold if font.bold else QFont.Weight.Normal)
    # Unhinted text keeps its proportions, so one layout serves every scale and every export.
    result.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    for feature in ("calt", "liga"):  # They would turn a user's -> into an arrow.
        result.setFeature(QFont.Tag.fromString(feature), 0)
    return result


def text_width(text: str, font: Font) -> float:
    return _unit_width(text, font.bold, font.mono) * font.size


@lru_cache(maxsize=4096)
def _unit_width(text: str, bold: bool, mono: bool) -> float:
    metrics = QFontMetricsF(qt_font(Font(MEASURING_SIZE, bold, mono)))
    return metrics.horizontalAdvance(text) / MEASURING_SIZE


def fitted(text: str, font: Font, width: float) -> Font:
    """`font`, made smaller if `text` would be wider than `width`."""
    needed = text_width(text, font)
    return font if needed <= width else font.sized(font.size * width / needed)
