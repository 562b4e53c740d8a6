"""A slide: a title and plain text, with any listing, question and answer under them."""

from typing import NamedTuple

from puzzles_gui.activities.prompts import Tone
from puzzles_gui.activities.views.cards import card
from puzzles_gui.activities.views.listing import listing_view
from puzzles_gui.activities.your_code.views import own_listing
from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Frame, Pointer
from puzzles_gui.drawing.text import label, paragraph, text_height
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import tr_format
from puzzles_gui.render.screens.screen import PAGE_SIZE, place_mark

_SHARING_SIZE = Font(26)
_GAP, _PADDING, _LINE = 12, 24, 28
_LINES_IN_A_COLUMN, _MOST_LINES, _LONGEST_LINE = 16, 48, 100


class TextScreen(NamedTuple):
    title: str
    text: str
    code: str = ""
    question: str = ""
    answer: str = ""
    place: str = ""
    text_size: float = 1.0

    @property
    def least_size(self) -> tuple[float, float]:
        return PAGE_SIZE

    @property
    def spoken(self) -> str:
        return self.answer or "\n".join(
            filter(None, (self.title, self.text, self.code, self.question))
        )

    def frame(self, area: Rect, pointer: Pointer | None = None) -> Frame:
        frame, room = place_mark(self.place, area), area.inset(64, 24 if self.code else 36)
        if self.title:
            head, room = room.cut_top(62 if self.code else 76, gap=14)
            frame += paragraph("slide.title", self.title, head, self._font(48, True), Role.ACCENT)
        text, code, question, answer = self._rooms(room)
        frame += paragraph("slide.text", self.text, text, self._font(34), top=True)
        if self.code:
            frame += _listing(self.code, code)
        if self.question:
            shapes, inside = card("question", Tone.QUESTION, question)
            frame += [
                *shapes,
                *paragraph("question.text", self.question, inside, self._font(32, True)),
            ]
        if self.answer:
            frame.append(Box("answer", answer, Role.GOOD_SOFT, radius=10))
            frame += paragraph(
                "answer.text", self.answer, answer.inset(18, 8), self._font(30, True)
            )
        return frame

    def _rooms(self, room: Rect) -> list[Rect]:
        """Each part has a share by its length. A listing takes what is to spare."""
        text, question, answer = (
            text_height(words, _SHARING_SIZE, room.w) + _PADDING if words else 0
            for words in (self.text, self.question, self.answer)
        )
        lines = min(self.code.rstrip().count("\n") + 1, _LINES_IN_A_COLUMN) if self.code else 0
        needs = [text, lines * _LINE + _PADDING * bool(lines), question, answer]
        share = (room.h - _GAP * (sum(map(bool, needs)) - 1)) / (sum(needs) or 1)
        rooms = []
        for need in needs:
            part, room = room.cut_top(need * share, gap=_GAP * bool(need))
            rooms.append(part)
        return rooms

    def _font(self, size: int, bold: bool = False) -> Font:
        return Font(round(size * self.text_size), bold)


def _listing(code: str, area: Rect) -> Frame:
    """A long one goes on in a second column, and one that is too long says so."""
    lines = [line._replace(code=line.code[:_LONGEST_LINE]) for line in own_listing(code)]
    frame: Frame = [Box("slide.code", area, Role.WINDOW, radius=10)]
    room = area.inset(14, 10)
    if left_out := len(lines[_MOST_LINES:]):
        (note, room), lines = room.cut_bottom(18), lines[:_MOST_LINES]
        words = tr_format("Lines that do not fit here: {count}", count=left_out)
        frame.append(label("slide.more", words, note, Font(15), Role.MUTED))
    height = len(lines) if len(lines) <= _LINES_IN_A_COLUMN else (len(lines) + 1) // 2
    for start, column in zip(
        (0, height), room.columns(1 + (height < len(lines)), 16), strict=False
    ):
        part = tuple(lines[start : start + height])
        shapes = listing_view(part, (), column._replace(h=column.h * len(part) / height))
        frame += (shape._replace(id=f"{shape.id}.{start}") for shape in shapes)
    return frame
