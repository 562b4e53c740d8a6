"""Buttons that are part of the picture, so that the class's screen has them too."""

from collections.abc import Sequence

from puzzles_gui.activities.actions import Action
from puzzles_gui.activities.practice.progress import RoundProgress, action
from puzzles_gui.activities.prompts import ANSWERING, LEADING, Choice
from puzzles_gui.drawing.fonts import Font, text_width
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Frame, Spot
from puzzles_gui.drawing.text import label
from puzzles_gui.drawing.theme import Role

BUTTON_HEIGHT = 42
_FONT = Font(16, bold=True)
_GAP = 6


def answer(value: int) -> Action:
    return action(ANSWERING, RoundProgress.with_move_made, value)._replace(answers=True)


def button_row(choices: Sequence[Choice], area: Rect) -> Frame:
    """The one that is `on` is blue. The last goes at the right, where it always is."""
    frame: Frame = []
    widths = [max(text_width(choice.text, _FONT) + 22, 88) for choice in choices]
    share = min(1, (area.w - _GAP * (len(choices) - 1)) / sum(widths))
    for choice, width in zip(choices, widths, strict=True):
        cut = area.cut_right if choice is choices[-1] else area.cut_left
        rect, area = cut(width * share, _GAP)
        id = f"button.{choice.text}"
        fill, edge, ink = (
            (Role.ACCENT, None, Role.ON_FILL) if choice.on else (Role.CARD, Role.LINE, Role.INK)
        )
        frame += [
            Box(id, rect, fill, edge, radius=8),
            label(f"{id}.text", choice.text, rect.inset(6, 0), _FONT._replace(bold=choice.on), ink),
            Spot(id, rect, choice.text, choice.action, LEADING if choice.on else id),
        ]
    return frame
