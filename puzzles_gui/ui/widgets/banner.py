"""A message across the top of the window, which does not stop a class as a dialog would."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame

from puzzles_gui.translation import tr
from puzzles_gui.ui.widgets.controls import Button, announce, plain_label, set_style_flag
from puzzles_gui.ui.widgets.layouts import row

_LONGEST = 700
_GOOD_NEWS_MS = 6000


class Banner(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self._text = plain_label()
        self._text.setObjectName("banner")
        self._text.setWordWrap(True)
        self.setLayout(row((self._text, 1), Button(tr("Dismiss"), self.hide), margins=(12, 4)))
        self._fade = QTimer(self, singleShot=True, interval=_GOOD_NEWS_MS)
        self._fade.timeout.connect(self.hide)
        self.hide()

    def tell(self, message: str, bad: bool = False) -> None:
        self._text.setText(message if len(message) <= _LONGEST else message[:_LONGEST] + "…")
        set_style_flag(self, "bad", bad)
        self.setVisible(bool(message))
        if bad:
            self._fade.stop()
        else:
            self._fade.start()
        announce(self._text, message)

    def warn(self, message: str) -> None:
        self.tell(message, bad=True)
