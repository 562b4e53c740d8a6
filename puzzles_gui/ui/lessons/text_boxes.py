"""The editor's text boxes. Their Undo is the window's, whose history holds the typing too."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, QSize
from PySide6.QtGui import QKeyEvent, QKeySequence, QRegularExpressionValidator, QTextCursor
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QSizePolicy

from puzzles_gui.ui.widgets.fields.line_edit import LineEdit

_UNDO_KEYS = QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo
_MOST_LINES = 30


class _UndoKeys(QObject):
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        return isinstance(event, QKeyEvent) and any(map(event.matches, _UNDO_KEYS))


def _prepare(box: QLineEdit | QPlainTextEdit, name: str, hint: str) -> None:
    box.setAccessibleName(name)
    box.setPlaceholderText(hint)
    box.setAcceptDrops(False)
    box.installEventFilter(_UndoKeys(box))


class TextBox(QPlainTextEdit):
    """It grows with its text."""

    def __init__(self, name: str, hint: str, lines: int, edited: Callable[[str], None]) -> None:
        super().__init__()
        _prepare(self, name, hint)
        self._least_lines = lines
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.document().documentLayout().documentSizeChanged.connect(self.updateGeometry)
        self.setTabChangesFocus(True)
        self.setUndoRedoEnabled(False)
        self.textChanged.connect(lambda: edited(self.text()))

    def text(self) -> str:
        # toPlainText would turn no-break spaces into ordinary ones.
        return self.document().toRawText().replace("\u2029", "\n").replace("\u2028", "\n")

    def show_text(self, text: str) -> None:
        if text != self.text():
            with QSignalBlocker(self):
                self.setPlainText(text)
            if self.hasFocus():  # After Undo, typing goes on at the end.
                self.moveCursor(QTextCursor.MoveOperation.End)

    def minimumSizeHint(self) -> QSize:
        lines = max(self._least_lines, min(int(self.document().size().height()), _MOST_LINES))
        return QSize(0, lines * (self.fontMetrics().lineSpacing() + 1) + 18)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()


class LineBox(LineEdit):
    def __init__(self, name: str, hint: str, edited: Callable[[str], None]) -> None:
        super().__init__()
        _prepare(self, name, hint)
        self.textEdited.connect(edited)

    def show_text(self, text: str) -> None:
        if text != self.text():
            self.setText(text)
            if not self.hasFocus():
                self.setCursorPosition(0)


class CountBox(LineBox):
    """Takes a whole number up to 999, or nothing."""

    def __init__(
        self, name: str, hint: str, edited: Callable[[int | None], None], takes_zero: bool = False
    ) -> None:
        def take(text: str) -> None:
            if self.hasAcceptableInput():  # Over a file's 1000, Qt lets any text in.
                edited(int(text) if text else None)

        super().__init__(name, hint, take)
        self.setValidator(
            QRegularExpressionValidator(
                f"([1-9１-９][0-9０-９]{{0,2}}{'|0|０' * takes_zero})?", self
            )
        )

    def show_count(self, count: int | None) -> None:
        self.show_text("" if count is None else str(count))
