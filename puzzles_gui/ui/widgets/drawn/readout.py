"""An invisible label over words that a canvas draws, which gives them to a screen reader."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtWidgets import QLabel

from puzzles_gui.drawing.shapes import Box, Label
from puzzles_gui.ui.widgets.controls import announce
from puzzles_gui.ui.widgets.drawn.canvas import Canvas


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
