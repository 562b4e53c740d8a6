"""A case's question and answer, each on a screen of its own."""

from collections.abc import Sequence
from typing import NamedTuple

from puzzles_gui.activities.page import Given
from puzzles_gui.activities.prompts import Choice, Tone
from puzzles_gui.activities.views.cards import SIGN_WIDTH, card
from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Frame, Pointer, Spot
from puzzles_gui.drawing.text import Align, label, paragraph, text_height
from puzzles_gui.drawing.theme import Role
from puzzles_gui.render.screens.screen import PAGE_SIZE, place_mark
from puzzles_gui.render.screens.slide import Slide

_LEAST_PICTURE = 90
_VOTES = 66
_FOOTER = 30
_COMFORTABLE = 26
"""The words take the picture's room before they become smaller than this."""
_COLUMN = 400
_MARGIN = 20
_TOP = 38
_GAP = 10
_PADDING = 22
_TALLEST = 500
_MOST_HEIGHT = 1200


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


class _Part(NamedTuple):
    id: str
    text: str
    font: Font
    tone: Tone | None
    """None for the answer itself."""

    def height(self, width: float) -> float:
        return max(54, text_height(self.text, self.font, width - SIGN_WIDTH - 14) + _PADDING)


class ReviewScreen(NamedTuple):
    slide: Slide
    question: str
    answer: str = ""
    vote: tuple[str, Tone] | None = None

    @property
    def spoken(self) -> str:
        return " ".join(part.text for part in self._parts())

    @property
    def least_size(self) -> tuple[float, float]:
        if self._beside:
            return self.slide.page.stage.size[0] + _COLUMN + 3 * _MARGIN, _TALLEST + _TOP + _MARGIN
        width = self.slide.least_size[0]
        words = min(self._height(width - 2 * _MARGIN), _MOST_HEIGHT)
        return width, self.slide.page.stage.size[1] + words + _TOP + _MARGIN

    @property
    def _beside(self) -> bool:
        """The words go under a picture that is wide already, and also when they are long."""
        narrow = not (self.slide.side or self.slide.page.stage.wide)
        return narrow and bool(self.answer or self.vote) and self._height(_COLUMN) <= _TALLEST

    def _parts(self) -> list[_Part]:
        def font(size: int, bold: bool = False) -> Font:
            return Font(round(size * self.slide.text_size), bold)

        asking = not (self.answer or self.vote)
        parts = [
            _Part("question", self.question, font(30, True) if asking else font(23), Tone.QUESTION),
            *([_Part("vote", self.vote[0], font(23), self.vote[1])] if self.vote else []),
            _Part("answer", self.answer, font(28, bold=True), None),
        ]
        return [part for part in parts if part.text]

    def _height(self, width: float) -> float:
        return sum(part.height(width) + _GAP for part in self._parts())

    def frame(self, area: Rect, pointer: Pointer | None = None) -> Frame:
        room = area.inset(_MARGIN, 0).cut_top(_TOP)[1].cut_bottom(_MARGIN)[1]
        if self._beside:
            words, picture = room.cut_right(_COLUMN, gap=_MARGIN)
            picture = Rect.around(picture.cx, picture.cy, picture.w, min(picture.h, _TALLEST))
            words = Rect.around(words.cx, words.cy, words.w, self._height(words.w))
        else:
            words, picture = room.cut_bottom(
                min(self._height(room.w), room.h - self.slide.page.stage.size[1])
            )
        squeeze = words.h / self._height(words.w)
        frame = place_mark(self.slide.place, area)
        frame += [shape for shape in self.slide.body(picture) if not isinstance(shape, Spot)]
        for part in self._parts():
            box, words = words.cut_top(_GAP * squeeze)[1].cut_top(part.height(words.w) * squeeze)
            if part.tone:
                shapes, inside = card(part.id, part.tone, box)
            else:
                shapes, inside = [Box(part.id, box, Role.GOOD_SOFT, radius=10)], box.inset(18, 5)
            frame += [*shapes, *paragraph(f"{part.id}.text", part.text, inside, part.font)]
        return frame
