"""The class's screen on a canvas, which the pen can draw on."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent

from puzzles_gui.app.presenting.playback import Playback
from puzzles_gui.app.presenting.presentation import Presentation
from puzzles_gui.drawing.shapes import Disc, Gesture, Label, Poly, Shape
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import tr_format
from puzzles_gui.render.screens.of_case import screen_of
from puzzles_gui.render.screens.screen import Screen
from puzzles_gui.render.screens.slide import Slide
from puzzles_gui.translation import tr
from puzzles_gui.ui.widgets.controls import announce
from puzzles_gui.ui.widgets.drawn.canvas import Canvas


class ScreenView(Canvas):
    def __init__(self, presentation: Presentation, playback: Playback) -> None:
        super().__init__(tr("Slide"), presentation.preferences)
        self._presentation, self._playback = presentation, playback
        self._spoken = ""
        self.activated.connect(presentation.perform)
        presentation.inked.connect(self._repaint)

    def refresh(self, speaks: bool) -> None:
        """With two screens, only the one with the keyboard `speaks`."""
        screen = _screen_for(self._presentation)
        self.show_view(screen.frame, screen.least_size, self._presentation.theme)
        frame = self.frame if self.isVisible() else screen.frame(self.area)
        texts = (shape.text for shape in frame if isinstance(shape, Label | Disc) and shape.opacity)
        self.setAccessibleDescription(" ".join(texts))
        if speaks and screen.spoken != self._spoken:
            announce(self, screen.spoken)
        self._spoken = screen.spoken

    def shapes_on_top(self) -> list[Shape]:
        _, _, width, height = self.area
        strokes = (tuple((x * width, y * height) for x, y in s) for s in self._presentation.ink)
        return [*super().shapes_on_top(), *(Poly("ink", s, Role.PEN, line=4) for s in strokes)]

    def takes_the_wheel(self) -> bool:
        return True

    def turn_wheel(self, gesture: Gesture) -> None:
        if not self._presentation.running:
            super().turn_wheel(gesture)
        else:
            (self._playback.back if gesture is Gesture.WHEEL_BACK else self._playback.forward)()

    def _repaint(self) -> None:
        self.update()

    def _draw(self, event: QMouseEvent, new_stroke: bool) -> None:
        at = event.position()
        self._presentation.draw_to((at.x() / self.width(), at.y() / self.height()), new_stroke)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._presentation.blank:
            self._presentation.toggle_blank()
        elif not self._presentation.pen:
            super().mousePressEvent(event)
        elif event.button() == Qt.MouseButton.LeftButton:
            self._draw(event, new_stroke=True)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not self._presentation.pen:
            super().mouseMoveEvent(event)
            return
        self.setCursor(Qt.CursorShape.CrossCursor)
        if event.buttons() & Qt.MouseButton.LeftButton:
            self._draw(event, new_stroke=False)


def _screen_for(presentation: Presentation) -> Screen:
    run, side = presentation.lesson_run, presentation.side
    text_size = presentation.preferences.settings.text_size
    if run.entry:
        place = tr_format("{place}  ·  The end", place=run.place) if run.ended else run.place
        return screen_of(run.entry, presentation.lesson_board, run.phase, side, place, text_size)
    title = tr("What if…") if run.on_detour else ""
    return Slide(presentation.workspace.board, title, side, text_size)
