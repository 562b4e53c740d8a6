"""Sends Undo and Redo from a text box to the window, whose history holds that typing too."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

_KEYS = QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo


def leave_undo_to_window(box: QWidget) -> None:
    box.installEventFilter(_UndoKeys(box))


class _UndoKeys(QObject):
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        return isinstance(event, QKeyEvent) and any(map(event.matches, _KEYS))
