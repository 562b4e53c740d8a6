"""The playback commands, which reach the current tab from buttons, menus and keys alike."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from puzzles_gui.ui.session import Session


class Playback:
    def __init__(self, session: Callable[[], Session[Any]], commit: Callable[[], bool]) -> None:
        """`commit` finishes any half-typed field, and says whether it was accepted."""
        self._session = session
        self._commit = commit

    def forward(self) -> None:
        if self._commit():
            self._session().forward()

    def back(self) -> None:
        if self._commit():
            self._session().back()

    def restart(self) -> None:
        if self._commit():
            self._session().restart()

    def seek(self, step: int) -> None:
        if self._commit():
            self._session().seek(step)

    def toggle_auto_play(self) -> None:
        if self._commit():
            self._session().toggle_auto_play()

    def press(self, event: QKeyEvent) -> None:
        """Act on a key that no control wanted. As shortcuts, these would steal it from them."""
        commands: dict[int, Callable[[], None]] = {
            Qt.Key.Key_Right: self.forward,
            Qt.Key.Key_Down: self.forward,
            Qt.Key.Key_Space: self.forward,
            Qt.Key.Key_Left: self.back,
            Qt.Key.Key_Up: self.back,
            Qt.Key.Key_Home: self.restart,
        }
        if command := commands.get(event.key()):
            command()
        else:
            event.ignore()
