"""The goal and the rules, which fill the ladder's empty rows before the first guess."""

from puzzles_gui.demos.guess.model.case import GuessCase, Mode
from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Frame
from puzzles_gui.drawing.text import Align, label, paragraph
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import number


def intro_cards(case: GuessCase, area: Rect) -> Frame:
    frame: Frame = []
    cards = area.cut_top(min(area.h, 170))[0].columns(3, gap=12)
    for i, ((title, text), card) in enumerate(zip(_texts(case).items(), cards, strict=True)):
        head, body = card.inset(14, 12).cut_top(26, gap=2)
        frame += [
            Box(f"intro{i}", card, Role.WINDOW, radius=10),
            label(f"intro{i}.title", title, head, Font(20, bold=True), Role.ACCENT, Align.LEFT),
            *paragraph(f"intro{i}.text", text, body, Font(19), top=True),
        ]
    return frame


def _texts(case: GuessCase) -> dict[str, str]:
    texts = {
        "The goal": f"One number from 1 to {number(case.n)} is hidden. Find it in few guesses.",
        "The rule": "Each guess gets one reply: too low, too high or correct.",
    }
    if case.mode is Mode.YOU_GUESS:
        return texts | {"Your turn": "Which first guess is good whatever the reply?"}
    if case.mode is Mode.COMPUTER_GUESSES:
        goal = f"You hide a number from 1 to {number(case.n)}. The computer must find it."
        return texts | {"The goal": goal, "Your turn": "Answer truthfully, or see if it notices."}
    if case.bug:
        return texts | {"The bug": f"{case.bug.value}. One line of the code has been changed."}
    return texts | {
        "The idea": "Guess the middle. Whatever the reply, half of the numbers are out."
    }
