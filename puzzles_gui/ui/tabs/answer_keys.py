"""The keyboard and the screen reader, on a stage that has the question and its answers."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLabel

from puzzles_gui.activities.page import Page
from puzzles_gui.activities.prompts import ANSWERS, LEADING
from puzzles_gui.drawing.shapes import Box, Label
from puzzles_gui.ui.widgets.controls import ARROWS, announce
from puzzles_gui.ui.widgets.drawn.canvas import Canvas
from puzzles_gui.ui.widgets.drawn.spots import SpotButton
from puzzles_gui.ui.widgets.fields.field import Field

_READOUT_NAMES = {"task": "question"}


class Readout(QLabel):
    def __init__(self, name: str, canvas: Canvas, shape_id: str) -> None:
        super().__init__(canvas)
        self._canvas, self._shape_id = canvas, shape_id
        self.setObjectName(name)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setUpdatesEnabled(False)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        canvas.laid_out.connect(self._follow_shape)

    def show_text(self, text: str) -> None:
        if text != self.text():
            self.setText(text)
            announce(self, text)

    def _follow_shape(self) -> None:
        shapes = (shape for shape in self._canvas.frame if isinstance(shape, Box | Label))
        if shape := next((shape for shape in shapes if shape.id == self._shape_id), None):
            scale = self._canvas.scale
            self.setGeometry(QRectF(*(side * scale for side in shape.rect)).toAlignedRect())
        self.setVisible(shape is not None)


class AnswerKeys:
    def __init__(self, stage: Canvas, answer_field: Field, page: Page) -> None:
        self._stage, self._field = stage, answer_field
        self._readouts = {
            id: Readout(_READOUT_NAMES.get(id, id), stage, id) for id in page.readouts
        }

    def take_key(self, event: QKeyEvent) -> bool:
        """An arrow or Enter brings the keyboard to the answers, where it would otherwise step."""
        reaching = event.key() in (*ARROWS, Qt.Key.Key_Return, Qt.Key.Key_Enter)
        spots = self._stage.spots
        return reaching and (spots.focus_group(LEADING) or spots.focus_group(ANSWERS))

    @contextmanager
    def showing(self, page: Page, case_was_typed: bool) -> Iterator[None]:
        """Around a refresh. Someone who uses the keyboard goes on with it."""
        focused, spots = self._stage.window().focusWidget(), self._stage.spots
        by_keyboard = case_was_typed or isinstance(focused, SpotButton) or focused is self._field
        answering = (spot := spots.focused) and spot.group == ANSWERS
        for id, readout in reversed(self._readouts.items()):
            readout.show_text(page.readouts[id])
        yield
        if by_keyboard and self._field.isVisible():
            self._field.setFocus()
        elif by_keyboard and not spots.focus_group(LEADING) and not answering:
            spots.focus_group(ANSWERS)
