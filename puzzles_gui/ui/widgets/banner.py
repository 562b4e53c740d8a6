"""A message that floats over the picture. It stops no class, and it moves no button."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame, QWidget

from puzzles_gui.translation import tr
from puzzles_gui.ui.widgets.controls import Button, announce, plain_label, set_style_flag
from puzzles_gui.ui.widgets.layouts import row
from puzzles_gui.ui.widgets.style import zoom_of

_LONGEST = 700
_WIDEST, _BESIDE_THE_RAIL, _ABOVE_THE_FOOTER = 620, 100, 200
_GOOD_NEWS_MS = 6000


class Banner(QFrame):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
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
        self.place()
        if bad:
            self._fade.stop()
        else:
            self._fade.start()
        announce(self._text, message)

    def place(self) -> None:
        window = self.window()
        zoom = zoom_of(self)
        width = round(min(_WIDEST * zoom, window.width() * 0.5))
        height = max(self.heightForWidth(width), self.minimumSizeHint().height())
        top = max(0, window.height() - height - round(_ABOVE_THE_FOOTER * zoom))
        self.setGeometry(round(_BESIDE_THE_RAIL * zoom), top, width, height)
        self.raise_()

    def warn(self, message: str) -> None:
        self.tell(message, bad=True)
