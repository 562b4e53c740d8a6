"""Starts and stops presenting, and decides which screen the class gets."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QAction, QGuiApplication, QKeyEvent, QScreen
from PySide6.QtWidgets import QMenu, QWidget

from puzzles_gui.app.playback import Playback
from puzzles_gui.app.preferences import TEXT_SIZES, Preferences
from puzzles_gui.app.workspace import Workspace
from puzzles_gui.ui.widgets.menus import add_action, fill_setting

if TYPE_CHECKING:
    from puzzles_gui.ui.presenting.class_window import ClassWindow


def attached_screens() -> list[QScreen]:
    """Mirrored screens count once, because whatever is on one is on the other."""
    return list(
        {
            screen.geometry().topLeft().toTuple(): screen for screen in QGuiApplication.screens()
        }.values()
    )


class Presenter(QObject):
    changed = Signal()
    placed = Signal()

    def __init__(
        self, laptop: QWidget, workspace: Workspace, preferences: Preferences, playback: Playback
    ) -> None:
        super().__init__()
        self.workspace, self.preferences, self.playback = workspace, preferences, playback
        self.window: ClassWindow | None = None
        self.two_screens = self.blank = self.side = False
        self.shortcuts: list[QAction] = []
        """The main window's actions that also work from the class's window."""
        self._laptop = laptop
        self._subject: object = None
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        # Queued, so that Qt has moved the windows off a screen that has gone.
        for signal in (app.screenAdded, app.screenRemoved):
            signal.connect(self._place, Qt.ConnectionType.QueuedConnection)
        workspace.changed.connect(self._refresh)
        preferences.changed.connect(self._refresh)

    def toggle(self) -> None:
        if self.window:
            self.stop()
            return
        from puzzles_gui.ui.presenting.class_window import ClassWindow

        self.window = ClassWindow(self)
        self.window.addActions(self.shortcuts)
        self.window.closed.connect(self.stop)
        self._place()

    def stop(self) -> None:
        window, self.window = self.window, None
        if window:
            self.two_screens = self.blank = False
            window.hide()
            window.deleteLater()
            self._laptop.show()
            self._laptop.activateWindow()
            self.changed.emit()

    def swap_screens(self) -> None:
        if self.window and self.two_screens:
            classroom, private = self._laptop.screen(), self.window.screen()
            # The notes must never be on the class's screen, even for a moment.
            self._laptop.hide()
            _move_to(self._laptop, private)
            self._show_on(classroom)

    def toggle_blank(self) -> None:
        self.blank = not self.blank
        self._refresh()

    def toggle_side(self) -> None:
        self.side = not self.side
        self._refresh()

    def fill_options(self, menu: QMenu) -> None:
        settings, change = self.preferences.settings, self.preferences.set
        add_action(
            menu,
            "Ask first",
            partial(change, "ask_first", not settings.ask_first),
            settings.ask_first,
        )
        add_action(menu, "Side panel", self.toggle_side, self.side)
        add_action(menu, "Blank the screen", self.toggle_blank, self.blank)
        menu.addSeparator()
        sizes = {f"{name} text": size for name, size in TEXT_SIZES.items()}
        fill_setting(self.preferences, "text_size", sizes, menu)

    def press(self, event: QKeyEvent) -> None:
        commands: dict[int, Callable[[], None]] = {
            Qt.Key.Key_Escape: self.stop,
            Qt.Key.Key_B: self.toggle_blank,
            Qt.Key.Key_Period: self.toggle_blank,
        }
        if self.window and event.key() in commands:
            commands[event.key()]()
        else:
            self.playback.press(event)

    def _place(self) -> None:
        if self.window:
            own = self._laptop.screen()
            others = [
                s for s in attached_screens() if s.geometry().topLeft() != own.geometry().topLeft()
            ]
            self.two_screens = bool(others)
            self._show_on(others[0] if others else own)

    def _show_on(self, screen: QScreen) -> None:
        assert self.window
        self.window.hide()
        # With two screens the keyboard stays with the laptop, where the fields are.
        self.window.setWindowFlag(Qt.WindowType.WindowDoesNotAcceptFocus, self.two_screens)
        self.window.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating, self.two_screens)
        self.window.setScreen(screen)
        self.window.setGeometry(screen.geometry())
        self._refresh()
        self.window.setWindowState(Qt.WindowState.WindowFullScreen)
        self.window.show()
        self.window.raise_()
        # With one screen the laptop's window is put away, so that its notes cannot show through.
        self._laptop.setVisible(self.two_screens)
        (self._laptop if self.two_screens else self.window).activateWindow()
        self.placed.emit()
        self.changed.emit()

    def _refresh(self) -> None:
        if self.window:
            scene = self.workspace.scene
            if (subject := (scene.subject, scene.leans_on_side)) != self._subject:
                self._subject, self.side = subject, scene.leans_on_side
            self.window.refresh()
            self.changed.emit()


def _move_to(window: QWidget, screen: QScreen) -> None:
    room = screen.availableGeometry()
    window.setWindowState(Qt.WindowState.WindowNoState)
    window.setScreen(screen)
    window.resize(window.size().boundedTo(room.size() * 0.95))
    window.move(room.center() - window.rect().center())
