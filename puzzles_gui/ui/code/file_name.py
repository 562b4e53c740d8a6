"""The name of the code's file, with a dot while there are unsaved edits."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from puzzles_gui.formatting import tr_format
from puzzles_gui.translation import tr


class FileName(QLabel):
    def __init__(self) -> None:
        super().__init__()
        self._whole = ""
        self.setObjectName("file")
        self.setProperty("plain", True)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def show_file(self, path: Path | None, unsaved: bool) -> None:
        name = " ".join(path.name.split()) if path else tr("Untitled")
        self._whole = f"{name} •" if unsaved else name
        self.setAccessibleName(tr_format("{name}, not saved", name=name) if unsaved else name)
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        middle = Qt.TextElideMode.ElideMiddle
        self.setText(self.fontMetrics().elidedText(self._whole, middle, self.width()))
