"""Buttons that together are one Tab stop, with the arrows moving among them."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QLayout

from puzzles_gui.ui.widgets.controls import ARROWS, Button


class Group(QFrame):
    def __init__(self, buttons: Sequence[Button], layout: QLayout) -> None:
        """`buttons` are in the layout's order."""
        super().__init__()
        self.buttons = buttons
        self.setLayout(layout)

    def _usable(self) -> list[Button]:
        return [button for button in self.buttons if button.isVisible() and button.isEnabled()]

    def focusNextPrevChild(self, forward: bool) -> bool:
        if usable := self._usable():
            usable[-1 if forward else 0].setFocus()
        return super().focusNextPrevChild(forward)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        usable = self._usable()
        here = next((index for index, button in enumerate(usable) if button.hasFocus()), None)
        if here is None or event.key() not in ARROWS:
            event.ignore()
        else:
            usable[(here + sum(ARROWS[Qt.Key(event.key())])) % len(usable)].setFocus()
