"""The rail on the left: the puzzle's modes, with Class, Lessons and Present at its foot."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QSizePolicy

from puzzles_gui.activities.puzzle import ActivityEntry
from puzzles_gui.drawing.fonts import Font, text_width
from puzzles_gui.drawing.geometry import Point, Rect
from puzzles_gui.drawing.shapes import Box, Poly, Shape
from puzzles_gui.drawing.text import Align, paragraph
from puzzles_gui.drawing.theme import Role, Theme
from puzzles_gui.puzzles.registry import PUZZLES
from puzzles_gui.render.paint import paint
from puzzles_gui.translation import tr
from puzzles_gui.ui.widgets.controls import Button
from puzzles_gui.ui.widgets.groups import Group
from puzzles_gui.ui.widgets.layouts import STRETCH, column

ICON_SIZE = 32
_FULL = (78, 62)
_SECOND_LINE = 17
_NAME = Font(14)
_ICON_ONLY = (44, 44)


def icon(name: str, color: Role) -> list[Shape]:
    def solid(x: float, y: float, w: float, h: float) -> Box:
        return Box("", Rect(x, y, w, h), color, radius=min(w, h) / 2)

    def outline(x: float, y: float, w: float, h: float) -> Box:
        return Box("", Rect(x, y, w, h), None, color, radius=4, line=2.2)

    def triangle(*corners: Point) -> Poly:
        return Poly("", corners, color)

    def person(x: float) -> list[Shape]:
        return [solid(x - 5, 4, 10, 10), solid(x - 8, 16, 16, 11)]

    icons: dict[str, list[Shape]] = {
        "watch": [triangle((9, 5), (27, 16), (9, 27))],
        "you guess": person(16),
        "computer guesses": [outline(4, 5, 24, 17), solid(1, 24, 30, 2.4)],
        "list": [
            outline(1, 8, 7, 16),
            Box("", Rect(11, 5, 10, 22), color, radius=3),
            outline(24, 8, 7, 16),
        ],
        "build": [solid(10, 3, 12, 12), solid(3, 16, 12, 12), solid(17, 16, 12, 12)],
        "play": person(7) + person(25),
        "your code": [
            Poly("", stroke, color, line=2.4)
            for stroke in (
                ((9, 10), (2, 16), (9, 22)),
                ((19, 7), (13, 25)),
                ((23, 10), (30, 16), (23, 22)),
            )
        ],
        "practice": [Box("", Rect(4, 4, 24, 24), None, color, 12, 2.2), solid(11, 11, 10, 10)],
        "class": [
            part
            for x in (4, 16, 28)
            for part in (solid(x - 3.5, 7, 7, 7), solid(x - 5.5, 16, 11, 9))
        ],
        "lessons": [solid(4, y, 24, 2.6) for y in (6, 14.5, 23)],
        "present": [outline(1, 5, 30, 22), triangle((13, 10.5), (22, 16), (13, 21.5))],
    }
    return icons.get(name, [outline(6, 6, 20, 20)])


class RailButton(Button):
    def __init__(self, text: str, press: Callable[[], object], id: str = "") -> None:
        super().__init__(text, press)
        self.id = id
        self._theme, self._room = Theme.LIGHT, _FULL

    def restyle(self, theme: Theme, zoom: float, compact: bool) -> None:
        """In a low window the buttons share the height that there is."""
        self._theme, self._room = theme, _ICON_ONLY if compact else _FULL
        self.setFixedWidth(round(self._room[0] * max(zoom, 1)))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        self._fit_name()
        self.update()

    def rename(self, text: str) -> None:
        if text != self.text():
            super().rename(text)
            self._fit_name()

    def _fit_name(self) -> None:
        wraps = self._room == _FULL and text_width(self.text(), _NAME) > _FULL[0] - 6
        height = self._room[1] + _SECOND_LINE * wraps
        self.setMaximumHeight(round(height * self.minimumWidth() / self._room[0]) or height)

    def sizeHint(self) -> QSize:
        return self.maximumSize()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, ICON_SIZE)

    def paintEvent(self, event: QPaintEvent) -> None:
        area = Rect(0, 0, self._room[0], self.height() * self._room[0] / self.width())
        on = self.isChecked() or self.isDown()
        ink = Role.ACCENT if on or self.underMouse() else Role.MUTED
        shapes: list[Shape] = []
        if on or self.hasFocus():
            ring = Role.INK if self.hasFocus() else None
            shapes.append(Box("", area, Role.ACCENT_SOFT if on else None, ring, radius=9, line=2))
        picture, name = area.inset(3, max(0, min(4, (area.h - _FULL[1]) / 2 + 4))).cut_top(
            ICON_SIZE
        )
        picture = (
            picture if self._room == _FULL else picture._replace(y=area.cy - ICON_SIZE / 2 - 1)
        )
        if self._room == _FULL:
            shapes += paragraph(
                "",
                self.text(),
                name.moved(0, -1),
                _NAME._replace(bold=on),
                ink,
                Align.CENTER,
                top=True,
            )
        with QPainter(self) as painter:
            painter.scale(self.width() / area.w, self.width() / area.w)
            paint(painter, shapes, self._theme)
            painter.translate(area.cx - ICON_SIZE / 2, picture.y + 1)
            paint(painter, icon(self.id, ink), self._theme)


class Rail(Group):
    def __init__(
        self,
        choose: Callable[[str], object],
        marking: Callable[[], object],
        lessons: Callable[[], object],
        present: Callable[[], object],
    ) -> None:
        self._choose_id = choose
        most = max(len(puzzle.activities) for puzzle in PUZZLES.values())
        self._modes = [RailButton("", partial(self._choose, i)) for i in range(most)]
        self.lessons = RailButton(tr("Lessons"), lessons, "lessons")
        self.marking = RailButton(tr("Class"), marking, "class")
        foot = [self.marking, self.lessons, RailButton(tr("Present"), present, "present")]
        for button in (*self._modes, self.marking, self.lessons):
            button.setCheckable(True)
        tips = tr("Class: check and mark submissions"), tr("Lessons (Ctrl+L)"), tr("Present (F5)")
        for button, tip in zip(foot, tips, strict=True):
            button.setToolTip(tip)
        self._all = [*self._modes, *foot]
        rule = QFrame()
        rule.setObjectName("rule")
        super().__init__(self._all, column(*self._modes, STRETCH, rule, *foot, gap=2))

    def show_modes(self, kinds: Sequence[ActivityEntry], on_show: str) -> None:
        for index, button in enumerate(self._modes):
            button.setVisible(index < len(kinds))
        for button, kind in zip(self._modes, kinds, strict=False):
            button.rename(kind.label)
            button.setToolTip(kind.label)
            button.setChecked(kind.id == on_show)
            button.id = kind.id

    def restyle(self, theme: Theme, zoom: float, compact: bool) -> None:
        for button in self._all:
            button.restyle(theme, zoom, compact)

    def _choose(self, index: int) -> None:
        self._choose_id(self._modes[index].id)
