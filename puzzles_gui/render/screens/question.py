"""A case's opening question, on a screen of its own."""

from collections.abc import Sequence
from typing import NamedTuple

from puzzles_gui.activities.page import Given
from puzzles_gui.activities.prompts import Choice
from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Frame, Pointer, Spot
from puzzles_gui.drawing.text import Align, label, paragraph, text_height
from puzzles_gui.drawing.theme import Role
from puzzles_gui.render.screens.screen import PAGE_SIZE, place_mark

_LEAST_PICTURE = 90
_VOTES = 66
_FOOTER = 30
_COMFORTABLE = 26
"""The words take the picture's room before they become smaller than this."""


class QuestionScreen(NamedTuple):
    question: str
    given: Given
    with_code: bool = False
    place: str = ""
    text_size: float = 1.0

    @property
    def least_size(self) -> tuple[float, float]:
        return PAGE_SIZE

    @property
    def spoken(self) -> str:
        return self.question

    def frame(self, area: Rect, pointer: Pointer | None = None) -> Frame:
        frame, given = place_mark(self.place, area), self.given
        room = area.inset(48, 18).cut_top(20)[1]
        footer, room = room.cut_bottom(_FOOTER, gap=10)
        frame.append(label("given.rules", given.rules, footer, Font(20), Role.MUTED))
        if self.with_code and given.draw_code:
            code, words = room.cut_right(room.w * 0.54, gap=28)
            return frame + self._words(words, 40, Align.LEFT) + given.draw_code(code)
        if given.votes:
            buttons, room = room.cut_bottom(_VOTES, gap=10)
            frame += _votes(given.votes, buttons)
        needed = text_height(self.question, Font(_COMFORTABLE, bold=True), room.w)
        words, picture = room.cut_top(
            min(max(room.h * 0.48, needed), room.h - _LEAST_PICTURE), gap=8
        )
        return frame + self._words(words, 46) + given.draw(picture)

    def _words(self, room: Rect, size: int, align: Align = Align.CENTER) -> Frame:
        align = Align.LEFT if self.question.count("\n") > 1 else align  # It is a list.
        font = Font(round(size * self.text_size), bold=True)
        return [*paragraph("question", self.question, room, font, align=align)]


def _votes(votes: Sequence[tuple[Choice, Role]], area: Rect) -> Frame:
    frame: Frame = []
    cells = Rect.around(area.cx, area.cy, 200 * len(votes), area.h).columns(len(votes), gap=20)
    for (choice, color), cell in zip(votes, cells, strict=True):
        id = f"vote.{choice.id}"
        frame += [
            Box(id, cell, color.soft, color, radius=10, line=2),
            label(f"{id}.text", choice.text, cell, Font(30, bold=True), color),
            Spot(id, cell, choice.text, choice.action, "votes"),
        ]
    return frame
