"""The verdict on a learner's code: one large line, and the rest wrapped under it."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from puzzles_gui.activities.prompts import Verdict
from puzzles_gui.activities.views.verdict_card import verdict_words, verdict_words_height
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.theme import Theme
from puzzles_gui.drawing.tween import visible
from puzzles_gui.formatting import tr_format
from puzzles_gui.render.paint import paint
from puzzles_gui.ui.widgets.controls import announce
from puzzles_gui.ui.widgets.style import zoom_of

_LEAST_SCALE = 0.85


class CodeVerdict(QLabel):
    """A label, so that a screen reader gets all of it as its text."""

    def __init__(self) -> None:
        super().__init__()
        self._shown: tuple[Verdict, Theme] | None = None
        self.setObjectName("verdict")
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def show_verdict(self, verdict: Verdict, theme: Theme) -> None:
        if (verdict, theme) != self._shown:
            self._shown = verdict, theme
            self.setText(tr_format("{title}. {detail}", title=verdict.title, detail=verdict.detail))
            self.update()
            announce(self, self.text())
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._shown:
            (verdict, theme), scale = self._shown, self._scale
            with QPainter(self) as painter:
                painter.scale(scale, scale)
                area = Rect(0, 0, self.width() / scale, self.height() / scale)
                paint(painter, visible(verdict_words(verdict, area)), theme)

    @property
    def _scale(self) -> float:
        return max(_LEAST_SCALE, zoom_of(self))

    def _fit(self) -> None:
        if self._shown:
            height = verdict_words_height(self._shown[0], self.width() / self._scale)
            self.setFixedHeight(round(height * self._scale) + 1)
