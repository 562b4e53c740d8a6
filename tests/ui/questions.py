"""Answers the window's dialogs."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QMessageBox


class Questions:
    """Clicks the expected answer in each dialog, or else the one that Esc gives."""

    def __init__(self):
        self.asked, self.answers = [], []
        self.timer = QTimer(interval=10)
        self.timer.timeout.connect(self._answer)
        self.timer.start()

    def _answer(self):
        if isinstance(box := QApplication.activeModalWidget(), QMessageBox):
            self.asked.append(box.text())
            wanted = self.answers.pop(0) if self.answers else box.escapeButton().text()
            next(button for button in box.buttons() if wanted in button.text()).click()
            box.parent().activateWindow()  # Offscreen, no window manager does this.
