"""Whether a language can be drawn at all."""

from PySide6.QtCore import QLocale

from puzzles_gui.catalogues import native_name_of
from puzzles_gui.render.missing_glyphs import is_missing


def has_font_for(language: str) -> bool:
    return not any(map(is_missing, native_name_of(language)))


def no_font_notice(language: str) -> str:
    """It is never translated, since it must be readable."""
    name = QLocale.languageToString(QLocale(language).language())
    return f"No installed font can draw {name}. To use it, install one, such as Noto Sans."
