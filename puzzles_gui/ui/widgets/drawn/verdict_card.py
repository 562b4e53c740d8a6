"""Who wins: a card above the side view, or a strip on the stage when the side is hidden."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from puzzles_gui.activities.prompts import Verdict
from puzzles_gui.activities.views.verdict_card import verdict_card
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.theme import Theme
from puzzles_gui.drawing.tween import visible
from puzzles_gui.render.paint import paint


class VerdictCard(QLabel):
    """A label, so that a screen reader gets the title as its text."""

    def __init__(self) -> None:
        super().__init__()
        self._shown: tuple[Verdict, Theme, int] | None = None
        self.setObjectName("verdict")
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def show_verdict(self, verdict: Verdict, theme: Theme, zoom: float, height: int) -> None:
        shown = verdict, theme, height
        self.setFixedHeight(round(shown[2] * zoom))
        if shown != self._shown:
            self._shown = shown
            self.setText(verdict.title)
            self.setAccessibleDescription(verdict.detail)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._shown:
            verdict, theme, height = self._shown
            scale = self.height() / height
            with QPainter(self) as painter:
                painter.scale(scale, scale)
                area = Rect(0, 0, self.width() / scale, height)
                paint(painter, visible(verdict_card(verdict, area)), theme)
