"""The code editor by itself, at sizes that a window gives it only now and then."""

from itertools import product

from PySide6.QtWidgets import QWidget

from puzzles_gui.drawing.typesetting import qt_font
from puzzles_gui.ui.code.editor import CodeEditor


class CountingEditor(CodeEditor):
    resizes = 0

    def resizeEvent(self, event):
        self.resizes += 1
        if self.resizes < 20:  # An endless run would take the whole process down.
            super().resizeEvent(event)


def test_it_settles_where_the_code_only_just_needs_scroll_bars(qtbot):
    panel = QWidget()
    qtbot.addWidget(panel)
    editor = CountingEditor()
    editor.setParent(panel)  # A child hears of a resize at once, and a window later.
    editor.setFont(qt_font(16, mono=True))
    editor.show_code("x" * 66 + "\n" + "x" * 35)
    panel.show()
    for size in product(range(450, 560), range(40, 60, 4)):
        editor.resizes = 0
        editor.resize(*size)
        assert editor.resizes < 20, size
