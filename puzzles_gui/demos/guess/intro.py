"""The goal and the rules, which fill the ladder's empty rows before the first guess."""

from puzzles_gui.demos.guess.state import GuessState
from puzzles_gui.demos.words import number
from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Frame
from puzzles_gui.drawing.text import Align, label, paragraph
from puzzles_gui.drawing.theme import Role


def intro_cards(state: GuessState, area: Rect) -> Frame:
    cards = [
        (
            "The goal",
            f"One number from 1 to {number(state.case.n)} is hidden. Find it in few guesses.",
        ),
        ("The rule", "Each guess gets one reply: too low, too high or correct."),
        ("The idea", "Guess the middle. Whatever the reply, half of the numbers are out."),
    ]
    frame: Frame = []
    area = Rect.around(area.cx, area.cy, area.w, min(area.h, 170))
    for i, ((title, text), card) in enumerate(zip(cards, area.columns(3, gap=12), strict=True)):
        head, body = card.inset(14, 12).cut_top(26, gap=2)
        frame += [
            Box(f"intro{i}", card, Role.WINDOW, radius=10),
            label(f"intro{i}.title", title, head, Font(20, bold=True), Role.ACCENT, Align.LEFT),
            *paragraph(f"intro{i}.text", text, body, Font(19), top=True),
        ]
    return frame
