"""Whether a window that is left alone does anything."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from puzzles_gui.ui.window import MainWindow


class _Counter(QObject):
    count = 0

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        self.count += event.type() in (QEvent.Type.Timer, QEvent.Type.Paint)
        return False


def idle_events(window: MainWindow) -> int:
    """Timer and paint events in two seconds, once the last animation has ended."""
    window.tab.transport.next.setFocus()  # A text cursor would blink.
    window.playback.forward()
    QTest.qWait(1500)
    app, counter = QApplication.instance(), _Counter()
    assert app
    app.installEventFilter(counter)
    QTest.qWait(2000)
    app.removeEventFilter(counter)
    return counter.count
