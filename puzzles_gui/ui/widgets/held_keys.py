"""Tells the repeats of a held key from new presses."""

from PySide6.QtGui import QKeyEvent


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
