"""Small buttons with a picture in place of their name."""

from collections.abc import Callable, Sequence
from math import cos, radians, sin

from PySide6.QtCore import QSize
from PySide6.QtGui import QPainter, QPaintEvent

from puzzles_gui.drawing.shapes import Poly
from puzzles_gui.drawing.theme import Role, Theme
from puzzles_gui.render.paint import paint
from puzzles_gui.ui.widgets.controls import Button

_SIZE = 40
"""Each picture is drawn about the middle of a square of this size."""
_ARC = tuple((7 * cos(radians(a)), 7 * sin(radians(a))) for a in range(-130, 171, 20))
RESTART = (
    Poly("", _ARC, Role.INK, line=2),
    Poly("", ((-8.5, -9), (-8.5, -1.5), (-1, -2.5)), Role.INK),
)
PLAY = (Poly("", ((-5, -8), (8, 0), (-5, 8)), Role.INK),)
PAUSE = tuple(Poly("", ((x, -6), (x, 6)), Role.INK, line=4) for x in (-4, 4))


class IconButton(Button):
    def __init__(self, name: str, press: Callable[[], object]) -> None:
        super().__init__(name, press)
        self._shown: tuple[Sequence[Poly], Theme] = (), Theme.LIGHT
        self.setText("")
        self.setToolTip(name)

    def show_icon(self, shapes: Sequence[Poly], theme: Theme) -> None:
        if (shapes, theme) != self._shown:
            self._shown = shapes, theme
            self.update()

    def sizeHint(self) -> QSize:
        height = super().sizeHint().height()
        return QSize(height, height)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            painter.translate(self.width() / 2, self.height() / 2)
            painter.scale(self.height() / _SIZE, self.height() / _SIZE)
            paint(painter, [*self._shown[0]], self._shown[1])
