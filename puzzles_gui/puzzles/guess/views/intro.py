"""The goal and the rules, which fill the Range view's empty rows before the first guess."""

from collections.abc import Mapping

from puzzles_gui.activities.page import is_narrow
from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Frame
from puzzles_gui.drawing.text import Align, label, paragraph
from puzzles_gui.drawing.theme import Role


def intro_cards(texts: Mapping[str, str], area: Rect) -> Frame:
    frame: Frame = []
    cards = area.cut_top(min(area.h, 210))[0].columns(3, gap=12)
    cards, size = (area.rows(3, gap=8), 17) if is_narrow(area) else (cards, 22)
    for i, ((title, text), card) in enumerate(zip(texts.items(), cards, strict=True)):
        head, body = card.inset(14, size - 10).cut_top(size + 6, gap=4)
        frame += [
            Box(f"intro{i}", card, Role.WINDOW, radius=10),
            label(f"intro{i}.title", title, head, Font(size, bold=True), Role.ACCENT, Align.LEFT),
            *paragraph(f"intro{i}.text", text, body, Font(size), top=True),
        ]
    return frame
