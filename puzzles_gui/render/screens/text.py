"""A slide: a title and plain text, for a goal, a summary or an exit ticket."""

from typing import NamedTuple

from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Frame, Pointer
from puzzles_gui.drawing.text import paragraph, text_height
from puzzles_gui.drawing.theme import Role
from puzzles_gui.render.screens.screen import PAGE_SIZE, place_mark

_SHARING_SIZE = Font(26)


class TextScreen(NamedTuple):
    title: str
    text: str
    answer: str = ""
    place: str = ""
    text_size: float = 1.0

    @property
    def least_size(self) -> tuple[float, float]:
        return PAGE_SIZE

    @property
    def spoken(self) -> str:
        return self.answer or f"{self.title}\n{self.text}".strip()

    def frame(self, area: Rect, pointer: Pointer | None = None) -> Frame:
        frame, room = place_mark(self.place, area), area.inset(64, 36)
        if self.title:
            head, room = room.cut_top(76, gap=14)
            frame += paragraph("slide.title", self.title, head, self._font(48, True), Role.ACCENT)
        if self.answer:
            text, answer = (text_height(t, _SHARING_SIZE, room.w) for t in (self.text, self.answer))
            card, room = room.cut_bottom(room.h * (answer + 30) / (text + answer + 30), gap=14)
            frame.append(Box("answer", card, Role.GOOD_SOFT, radius=10))
            frame += paragraph("answer.text", self.answer, card.inset(18, 8), self._font(30, True))
        return [*frame, *paragraph("slide.text", self.text, room, self._font(34), top=True)]

    def _font(self, size: int, bold: bool = False) -> Font:
        return Font(round(size * self.text_size), bold)
