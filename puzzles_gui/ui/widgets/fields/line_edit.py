"""A line of text that the Edit menu can act on, however the menu was opened."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QLineEdit


class LineEdit(QLineEdit):
    def focusOutEvent(self, event: QFocusEvent) -> None:
        # Alt gives the menu bar the focus, and Qt would drop the selection that Copy is to take.
        if event.reason() is Qt.FocusReason.MenuBarFocusReason:
            event = QFocusEvent(event.type(), Qt.FocusReason.PopupFocusReason)
        super().focusOutEvent(event)
