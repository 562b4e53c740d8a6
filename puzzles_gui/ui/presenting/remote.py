"""While presenting, a remote's keys do the same thing wherever the focus is."""

import sys
from collections.abc import Callable, Collection

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QPlainTextEdit, QWidget

from puzzles_gui.app.presenting.playback import Playback
from puzzles_gui.app.presenting.presentation import Presentation
from puzzles_gui.ui.widgets.held_keys import HELD_KEYS

_Key = Qt.Key
_Modifier = Qt.KeyboardModifier

# A remote sends the places of B and . on a US keyboard, whatever the layout makes of them.
_BLANK_PLACES = {"win32": (48, 52), "darwin": (11, 47)}.get(sys.platform, (56, 60))


class Remote(QObject):
    """Watches only the focused widget, since a filter on the whole application slows each frame."""

    def __init__(
        self,
        presentation: Presentation,
        playback: Playback,
        windows: Collection[QWidget],
        leave: Callable[[], None],
    ) -> None:
        super().__init__()
        self._presentation, self._playback = presentation, playback
        self._windows, self._leave = windows, leave
        self._typing = False
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._follow_focus)
        for window in windows:
            window.installEventFilter(self)  # It gets the keys when nothing has the focus.
        self._follow_focus(None, app.focusWidget())

    def _follow_focus(self, old: QWidget | None, new: QWidget | None) -> None:
        self._typing = False
        if old and old not in self._windows:
            old.removeEventFilter(self)
        if new and new.window() in self._windows:
            new.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and self._presentation.running):
            return False
        if event.key() in (_Key.Key_PageDown, _Key.Key_PageUp):
            self._typing = False
        if event.type() == QEvent.Type.KeyRelease:
            HELD_KEYS.release(event)
        if event.type() != QEvent.Type.KeyPress:
            return False
        if self._typing:
            enters = event.key() in (_Key.Key_Return, _Key.Key_Enter)
            ends = event.key() == _Key.Key_Escape or (enters and isinstance(watched, QLineEdit))
            self._typing = not ends
            return event.key() == _Key.Key_Escape and not isinstance(watched, QLineEdit)
        if self._act(event):
            return True
        edits = event.text().isprintable() or event.key() in (_Key.Key_Backspace, _Key.Key_Delete)
        self._typing = (
            bool(event.text()) and edits and isinstance(watched, QLineEdit | QPlainTextEdit)
        )
        return False

    def _act(self, event: QKeyEvent) -> bool:
        held = event.modifiers() & ~_Modifier.KeypadModifier
        if held & ~_Modifier.ShiftModifier:
            return False
        place = event.nativeVirtualKey() if sys.platform == "darwin" else event.nativeScanCode()
        if event.key() in (_Key.Key_B, _Key.Key_Period) or place in _BLANK_PLACES:
            command = self._presentation.toggle_blank
        elif event.key() == _Key.Key_Escape:
            command = self._leave
        elif event.key() == _Key.Key_F9:
            command = self._presentation.toggle_side
        else:
            return (not held or event.key() == _Key.Key_Space) and self._playback.press(event)
        if not HELD_KEYS.repeats(event):
            command()
        return True
