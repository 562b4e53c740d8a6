"""The caption, which sits on a card while it asks something or answers back."""

from PySide6.QtGui import QPainter, QPaintEvent

from puzzles_gui.activities.prompts import Tone
from puzzles_gui.activities.views.cards import SIGN_WIDTH, card
from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.theme import Role, Theme
from puzzles_gui.drawing.tween import visible
from puzzles_gui.render.paint import paint
from puzzles_gui.ui.widgets.controls import FitLabel, announce

_HEIGHT = 56


class CaptionLabel(FitLabel):
    def __init__(self) -> None:
        super().__init__(Font(21), lines=1.9, name="caption")
        self._tone, self._theme = Tone.PLAIN, Theme.LIGHT

    def show_caption(self, text: str, tone: Tone, theme: Theme) -> None:
        self._tone, self._theme = tone, theme
        sign = 0 if tone is Tone.PLAIN else round(SIGN_WIDTH * self.height() / _HEIGHT)
        self.setContentsMargins(sign, 0, 0, 0)
        if text != self.text():
            announce(self, text)
        self.show_text(text, theme.color(Role.INK))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._tone is not Tone.PLAIN:
            scale = self.height() / _HEIGHT
            shapes, _ = card("caption", self._tone, Rect(0, 0, self.width() / scale, _HEIGHT))
            with QPainter(self) as painter:
                painter.scale(scale, scale)
                paint(painter, visible(shapes), self._theme)
        super().paintEvent(event)
