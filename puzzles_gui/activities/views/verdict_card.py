"""The verdict's card, for the window and for slides."""

from puzzles_gui.activities.prompts import Verdict
from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Frame
from puzzles_gui.drawing.text import LEADING, Align, label, paragraph, text_height
from puzzles_gui.drawing.theme import Role

CARD_HEIGHT = 100
STRIP_HEIGHT = 44
_TITLE, _DETAIL, _MOST_LINES = Font(25, bold=True), Font(16), 6


def verdict_card(verdict: Verdict, area: Rect) -> Frame:
    """The title goes above the detail, or beside it in a low strip."""
    color, final = verdict.color, verdict.final
    if area.h < CARD_HEIGHT:
        title, detail = area.inset(14, 2).cut_left(area.w * 0.36, gap=12)
    else:
        title, detail = area.inset(14, 6).cut_top(42)
    title_ink, detail_ink = (Role.ON_FILL, Role.ON_FILL) if final else (color, Role.INK)
    return [
        Box("verdict", area, color if final else color.soft, radius=10),
        label("verdict.title", verdict.title, title, Font(34, bold=True), title_ink, Align.LEFT),
        *paragraph("verdict.detail", verdict.detail, detail, Font(16), detail_ink),
    ]


def verdict_words(verdict: Verdict, area: Rect) -> Frame:
    """With no card, for a verdict that has much to say."""
    title, detail = area.cut_top(_TITLE.size * LEADING)
    return [
        label("verdict.title", verdict.title, title, _TITLE, verdict.color, Align.LEFT),
        *paragraph("verdict.detail", verdict.detail, detail, _DETAIL, top=True),
    ]


def verdict_words_height(verdict: Verdict, width: float) -> float:
    detail = text_height(verdict.detail, _DETAIL, max(width, 200))
    return LEADING * _TITLE.size + min(detail, _MOST_LINES * LEADING * _DETAIL.size)
