"""The calls in progress, under the editor. A deep stack scrolls."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QScrollArea

from puzzles_gui.activities.page import CodeMarks
from puzzles_gui.activities.your_code.views import CALL_HEIGHT, calls_view
from puzzles_gui.app.preferences import Preferences
from puzzles_gui.translation import tr
from puzzles_gui.ui.widgets.drawn.canvas import Canvas
from puzzles_gui.ui.widgets.style import is_compact, zoom_of

_WIDTH = 400


class CallStack(QScrollArea):
    def __init__(self, preferences: Preferences) -> None:
        super().__init__(widgetResizable=True)
        self._preferences, self._canvas = preferences, Canvas(tr("Calls"), preferences)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidget(self._canvas)

    def show_marks(self, marks: CodeMarks) -> None:
        in_sight, row = 2 if is_compact(self) else 3, CALL_HEIGHT * zoom_of(self)
        rows = in_sight if len(marks.calls) < in_sight else len(marks.calls) + 1
        self.setVisible(bool(marks.calls))
        self.setFixedHeight(round(in_sight * row))
        self._canvas.setFixedHeight(round(rows * row))
        self._canvas.show_view(
            lambda area, _: calls_view(marks, area),
            (_WIDTH, rows * CALL_HEIGHT),
            self._preferences.theme,
        )
