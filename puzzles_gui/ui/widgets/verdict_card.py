"""Who wins: a card above the side view, or one line on the stage when the side is hidden."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from puzzles_gui.demos.parts import Verdict
from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.theme import Theme
from puzzles_gui.ui.widgets.controls import FitLabel
from puzzles_gui.ui.widgets.layouts import column


class VerdictCard(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._fill = QColor()
        self._title = FitLabel(Font(32, bold=True), name="verdict")
        self._detail = FitLabel(Font(16), lines=2)
        self._layout = column((self._title, 2), (self._detail, 3), gap=0, margins=(14, 6))
        self.setLayout(self._layout)

    def show_verdict(self, verdict: Verdict, theme: Theme, compact: bool) -> None:
        fill, title, detail = (theme.color(role) for role in verdict.colors)
        directions = QBoxLayout.Direction
        self._layout.setDirection(directions.LeftToRight if compact else directions.TopToBottom)
        self._detail.setIndent(12 * compact)
        self._title.show_text(verdict.title, title)
        self._detail.show_text(verdict.detail, detail)
        self._fill = QColor(fill)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        radius = self._layout.contentsMargins().left() * 0.7
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(self._fill)
            painter.drawRoundedRect(QRectF(self.rect()), radius, radius)
