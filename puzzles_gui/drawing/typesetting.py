"""Qt's fonts, and the one place where text is measured and broken into lines."""

from collections.abc import Iterator
from functools import lru_cache

from PySide6.QtGui import QFont, QFontDatabase, QFontMetricsF, QTextLayout, QTextOption

_MEASURING_SIZE = 100
"""Text is measured in one size, so that trying another loads no font."""


@lru_cache(maxsize=32)  # Qt lets go of a size's glyphs only once no font of that size is left.
def qt_font(size: int, bold: bool = False, mono: bool = False) -> QFont:
    if mono:
        result = QFont(["DejaVu Sans Mono", "Menlo", "Consolas", "monospace"])
        result.setStyleHint(QFont.StyleHint.Monospace)
    else:
        system = QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont)
        result = QFont(["Inter", system.family()])
    result.setPixelSize(size)
    result.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    # Unhinted text keeps its proportions, so one layout serves every scale and every export.
    result.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    for feature in ("calt", "liga"):  # They would turn a user's -> into an arrow.
        result.setFeature(QFont.Tag.fromString(feature), 0)
    return result


def unit_width(text: str, bold: bool, mono: bool) -> float:
    """In font sizes."""
    metrics = QFontMetricsF(qt_font(_MEASURING_SIZE, bold, mono))
    return metrics.horizontalAdvance(text) / _MEASURING_SIZE


def lines(text: str, bold: bool, mono: bool, width: float, split_words: bool) -> Iterator[str]:
    """Broken where each script allows. `width` is in font sizes."""
    modes, option = QTextOption.WrapMode, QTextOption()
    option.setWrapMode(modes.WrapAtWordBoundaryOrAnywhere if split_words else modes.WordWrap)
    layout = QTextLayout(text, qt_font(_MEASURING_SIZE, bold, mono))
    layout.setTextOption(option)
    units = text.encode("utf-16-le", "surrogatepass")  # Qt counts an emoji as two.
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width * _MEASURING_SIZE)
        start, end = line.textStart(), line.textStart() + line.textLength()
        yield units[2 * start : 2 * end].decode("utf-16-le", "surrogatepass").rstrip(" ")
    layout.endLayout()
