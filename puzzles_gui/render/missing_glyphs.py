"""Finds the characters of a lesson that no installed font can draw."""

import unicodedata
from itertools import islice

from PySide6.QtGui import QTextLayout

from puzzles_gui.drawing.typesetting import qt_font
from puzzles_gui.formatting import format_message, join_alternatives
from puzzles_gui.lessons.lesson import Lesson
from puzzles_gui.translation import tr

_MOST_NAMED = 3
_NEVER_DRAWN = {"Cc", "Cf", "Zs", "Zl", "Zp"}
_MISSING_GLYPH = 0
_WARNING = tr(
    "No installed font can draw {characters}, so the lesson's text shows boxes there. "
    "Install a font for this script, or change the text."
)


def font_warnings(lesson: Lesson, notes: bool = True) -> list[str]:
    """One warning or none. An export has no `notes` in it."""
    texts = [lesson.title, lesson.goal]
    for entry in lesson.entries:
        texts += [
            entry.title,
            entry.text,
            entry.code,
            entry.question,
            entry.answer,
            entry.notes if notes else "",
        ]
    # Each miss searches every font, so the search ends once there are enough to name.
    missing = islice(filter(is_missing, dict.fromkeys("".join(texts))), _MOST_NAMED)
    names = [
        format_message("“{sign}” (U+{code})", sign=sign, code=f"{ord(sign):04X}")
        for sign in missing
    ]
    return [format_message(_WARNING, characters=join_alternatives(names))] if names else []


def is_missing(character: str) -> bool:
    if character.isascii() or unicodedata.category(character) in _NEVER_DRAWN:
        return False
    # Laying it out tries the same fallback fonts as painting does.
    layout = QTextLayout(character, qt_font(14))
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    return any(_MISSING_GLYPH in run.glyphIndexes() for run in layout.glyphRuns())
