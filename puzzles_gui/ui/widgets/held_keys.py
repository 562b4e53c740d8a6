"""Tells the repeats of a held key from new presses."""

from collections.abc import Iterable

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget


class HeldKeys:
    """On a busy X11 machine Qt leaves some repeats unmarked.

    They can still be told, because each shares its time with the release before it.
    """

    def __init__(self) -> None:
        self._released: tuple[int, int] | None = None

    def release(self, event: QKeyEvent) -> None:
        # A key with no scan code came from a program, which may really be that quick.
        code = event.nativeScanCode()
        self._released = (code, event.timestamp()) if code else None

    def repeats(self, press: QKeyEvent) -> bool:
        return press.isAutoRepeat() or (press.nativeScanCode(), press.timestamp()) == self._released


HELD_KEYS = HeldKeys()


class OncePerPress(QObject):
    """Keeps the unmarked repeats of a held key from a window's shortcuts that must not repeat."""

    def __init__(self, window: QWidget, actions: Iterable[QAction]) -> None:
        super().__init__(window)
        self._keys = [
            keys for each in actions if not each.autoRepeat() for keys in each.shortcuts()
        ]
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent):
            return False
        if event.type() == QEvent.Type.KeyRelease:
            HELD_KEYS.release(event)
        is_shortcut = event.type() == QEvent.Type.ShortcutOverride
        if not (is_shortcut and HELD_KEYS.repeats(event)):
            return False
        event.setAccepted(QKeySequence(event.keyCombination()) in self._keys)
        return event.isAccepted()
