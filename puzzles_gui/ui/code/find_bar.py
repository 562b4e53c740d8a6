"""Find, in the editor. It is out of sight until Ctrl+F."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QTextCursor, QTextDocument
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from puzzles_gui.formatting import tr_format_count
from puzzles_gui.translation import tr
from puzzles_gui.ui.widgets.controls import Button, plain_label
from puzzles_gui.ui.widgets.layouts import row

_Move = QTextCursor.MoveOperation


class FindBar(QWidget):
    def __init__(self, editor: QPlainTextEdit) -> None:
        super().__init__()
        self._editor, self._field, self._count = editor, QLineEdit(), plain_label()
        self._field.setAccessibleName(tr("Find"))
        self._field.setPlaceholderText(tr("Find"))
        self._field.textEdited.connect(self._find_as_typed)
        self.setLayout(row((self._field, 1), self._count, Button(tr("Close"), self._close)))
        self.hide()

    def open(self) -> None:
        selected = self._editor.textCursor().selectedText()
        if selected and selected.isprintable():
            self._field.setText(selected)
        self.show()
        self._field.setFocus()
        self._field.selectAll()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """No key goes on to the window, where it would step."""
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._find(backward=bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier))
        elif event.key() == Qt.Key.Key_Escape:
            self._close()

    def _find_as_typed(self) -> None:
        cursor = self._editor.textCursor()
        cursor.setPosition(cursor.selectionStart())
        self._editor.setTextCursor(cursor)
        self._find(backward=False)

    def _find(self, backward: bool) -> None:
        editor, wanted = self._editor, self._field.text()
        flags = QTextDocument.FindFlag.FindBackward if backward else QTextDocument.FindFlag(0)
        count = editor.toPlainText().lower().count(wanted.lower()) if wanted else 0
        self._count.setText(
            tr_format_count("{count} match", "{count} matches", count) if wanted else ""
        )
        if count and not editor.find(wanted, flags):
            editor.moveCursor(_Move.End if backward else _Move.Start)
            editor.find(wanted, flags)

    def _close(self) -> None:
        self._editor.setFocus()
        self.hide()
