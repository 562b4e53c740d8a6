"""Cut, Copy, Paste and Select All. On macOS, a file dialog has these keys only if a menu does."""

from functools import partial

from PySide6.QtCore import QEvent
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QMenu

from puzzles_gui.translation import tr
from puzzles_gui.ui.widgets.menus import command

# Qt has no public menu role for these, and recognises them by their usual names.
_KEYS = {
    tr("Cu&t"): "Ctrl+X",
    tr("&Copy"): "Ctrl+C",
    tr("&Paste"): "Ctrl+V",
    tr("Select &All"): "Ctrl+A",
}


def fill_clipboard(menu: QMenu) -> None:
    for text, keys in _KEYS.items():
        command(menu, text, partial(_press_in_focused_widget, keys), keys)


def _press_in_focused_widget(keys: str) -> None:
    """As a key, so that a field's own rules for a mask or a long paste hold for the menu too."""
    if widget := QApplication.focusWidget():
        pressed = QKeySequence(keys)[0]  # type: ignore[index]  # PySide's stubs lack it.
        # Not sendEvent, which would offer the key to this very menu again.
        widget.event(QKeyEvent(QEvent.Type.KeyPress, pressed.key(), pressed.keyboardModifiers()))
