"""Says whose code is on the tab, and leads back to the class."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame

from puzzles_gui.app.classes.visit import Visit
from puzzles_gui.translation import tr
from puzzles_gui.ui.widgets.controls import Button
from puzzles_gui.ui.widgets.layouts import row
from puzzles_gui.ui.widgets.parts import wrapped_label


class VisitBar(QFrame):
    def __init__(self, visit: Visit, back: Callable[[], None]) -> None:
        super().__init__()
        self._visit, self._label = visit, wrapped_label(name="visit")
        self.setLayout(
            row(Button(tr("Back to the class"), back), (self._label, 1), gap=12, margins=(8, 3))
        )
        visit.changed.connect(self.refresh)

    def refresh(self) -> None:
        self._label.setText(self._visit.label[:120])
        self.setVisible(bool(self._visit.label))
