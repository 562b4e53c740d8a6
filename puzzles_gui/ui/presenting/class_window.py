"""What the class sees while presenting: its screen and, if there is no other, a slim bar."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QCloseEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from puzzles_gui.app.presenting.playback import Playback
from puzzles_gui.app.presenting.presentation import Presentation
from puzzles_gui.drawing.theme import Role
from puzzles_gui.render.paint import qt_color
from puzzles_gui.translation import tr
from puzzles_gui.ui.presenting.options import fill_options
from puzzles_gui.ui.presenting.screen_view import ScreenView
from puzzles_gui.ui.presenting.tools import Tools
from puzzles_gui.ui.widgets import style
from puzzles_gui.ui.widgets.controls import Button, MenuButton
from puzzles_gui.ui.widgets.layouts import column, row, widget_with


class ClassWindow(QWidget):
    closed = Signal()

    def __init__(self, presentation: Presentation, playback: Playback) -> None:
        super().__init__()
        self._presentation = presentation
        self.canvas = ScreenView(presentation, playback)
        options = MenuButton(tr("Options"), partial(fill_options, presentation, playback))
        self.tools = Tools(
            presentation, playback, True, [options, Button(tr("Leave"), self.closed.emit)]
        )
        self._bar = widget_with(row(self.tools, margins=(16, 5)))
        self.setLayout(column((self.canvas, 1), self._bar, gap=0))
        self.setWindowTitle(tr("Puzzles: presenting"))
        self.setMinimumSize(320, 240)
        self.setFocus()
        presentation.changed.connect(self._refresh)

    def drop_native_window(self) -> None:
        """The next showing makes a new one, since macOS ties the old one to its screen."""
        # Otherwise Qt would take the new one for full screen already, and never ask for that.
        self.setWindowState(Qt.WindowState.WindowNoState)
        self.destroy()

    def _refresh(self) -> None:
        presentation = self._presentation
        if not presentation.running:
            return
        style.restyle(self, presentation.theme, 0.9 * style.zoom_of(self))
        alone = not presentation.two_screens
        if presentation.blank or not alone:
            self.setFocus()  # Qt would otherwise hand it to a spot, and the class would see a ring.
        self.canvas.setVisible(not presentation.blank)
        self._bar.setVisible(alone and not presentation.blank)
        if alone:
            self.tools.refresh()
        self.canvas.refresh(speaks=alone)
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(self.tools.prompt.take_digit(event))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._presentation.blank:
            self._presentation.toggle_blank()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._refresh()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closed.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        presentation = self._presentation
        card = qt_color(presentation.theme, Role.CARD)
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), Qt.GlobalColor.black if presentation.blank else card)
