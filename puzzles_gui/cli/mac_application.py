"""What the application does differently on macOS."""

from pathlib import Path

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication


class MacApplication(QApplication):
    file_opened = Signal(Path)
    """The Finder passes a file as an event, and not as an argument."""

    def __init__(self, arguments: list[str]) -> None:
        super().__init__(arguments)
        # Tab would skip the buttons.
        self.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self.file_opened.emit(Path(event.file()))
            return True
        return super().event(event)
