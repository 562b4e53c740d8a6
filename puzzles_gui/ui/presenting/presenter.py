"""Starts and stops presenting, and decides which screen the class gets."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QGuiApplication, QScreen
from PySide6.QtWidgets import QWidget

from puzzles_gui.app.presenting.playback import Playback
from puzzles_gui.app.presenting.presentation import Presentation
from puzzles_gui.ui.presenting.class_window import ClassWindow
from puzzles_gui.ui.presenting.laptop import Laptop
from puzzles_gui.ui.presenting.options import ShowCommands
from puzzles_gui.ui.presenting.remote import Remote
from puzzles_gui.ui.presenting.tools import Tools
from puzzles_gui.ui.widgets.held_keys import OncePerPress


def attached_screens() -> list[QScreen]:
    """Mirrored screens count once, because whatever is on one is on the other."""
    return list(
        {
            screen.geometry().topLeft().toTuple(): screen for screen in QGuiApplication.screens()
        }.values()
    )


class Presenter(QObject):
    def __init__(
        self,
        laptop: QWidget,
        presentation: Presentation,
        playback: Playback,
        shortcuts: list[QAction],
        pages: QWidget,
        above: QWidget,
    ) -> None:
        """`shortcuts` also work from the class's window. `pages` and `above` are the laptop's."""
        super().__init__(laptop)
        self.presentation, self._playback = presentation, playback
        self.window: ClassWindow | None = None
        self._laptop, self._shortcuts = laptop, shortcuts
        commands = ShowCommands(self.start, self.stop, self.swap_screens)
        self._pages = Laptop(presentation, playback, commands, pages, above)
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        # Queued, so that Qt has moved the windows off a screen that has gone.
        for signal in (app.screenAdded, app.screenRemoved):
            signal.connect(self._place, Qt.ConnectionType.QueuedConnection)

    @property
    def tools(self) -> Tools | None:
        if self.window and not self.presentation.two_screens:
            return self.window.tools
        return self._pages.page.tools if self._pages.page else None

    def show_pages(self) -> bool:
        """Whether a page now takes the tabs' place."""
        self._pages.refresh()
        return self._pages.page is not None

    def start(self) -> None:
        if self.window:
            return
        self.window = ClassWindow(self.presentation, self._playback)
        remote = Remote(self.presentation, self._playback, (self._laptop, self.window), self.stop)
        remote.setParent(self.window)
        self.window.addActions(self._shortcuts)
        OncePerPress(self.window, self._shortcuts)
        self.window.closed.connect(self.stop)
        self._place()

    def stop(self) -> None:
        window, self.window = self.window, None
        if window:
            self.presentation.stop()
            _hide(window)
            window.deleteLater()
            self._laptop.show()
            self._laptop.activateWindow()

    def swap_screens(self) -> None:
        if self.window and self.presentation.two_screens:
            classroom, private = self._laptop.screen(), self.window.screen()
            # The notes must never be on the class's screen, even for a moment.
            _hide(self._laptop)
            _move_to(self._laptop, private)
            # If the same native window came straight back, Qt would not see it get the keyboard.
            self._laptop.windowHandle().destroy()
            self._show_on(classroom, two_screens=True)

    def _place(self) -> None:
        if self.window:
            own = self._laptop.screen()
            others = [
                s for s in attached_screens() if s.geometry().topLeft() != own.geometry().topLeft()
            ]
            self._show_on(others[0] if others else own, two_screens=bool(others))

    def _show_on(self, screen: QScreen, two_screens: bool) -> None:
        assert self.window
        _hide(self.window)
        self.window.drop_native_window()
        # With two screens the keyboard stays with the laptop, where the fields are.
        self.window.setWindowFlag(Qt.WindowType.WindowDoesNotAcceptFocus, two_screens)
        self.window.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating, two_screens)
        self.window.setScreen(screen)
        self.window.setGeometry(screen.geometry())
        self.presentation.run(two_screens, (screen.size().width(), screen.size().height()))
        self.window.setWindowState(Qt.WindowState.WindowFullScreen)
        self.window.show()
        self.window.raise_()
        if two_screens:
            self._laptop.show()
        else:
            _hide(self._laptop)  # Its notes must not show through.
        (self._laptop if two_screens else self.window).activateWindow()


def _hide(window: QWidget) -> None:
    """On macOS, hiding a full-screen window would leave a black Space behind."""
    state = window.windowState()
    window.setWindowState(state & ~Qt.WindowState.WindowFullScreen)
    window.hide()
    window.setWindowState(state)  # This takes effect when it is next shown.


def _move_to(window: QWidget, screen: QScreen) -> None:
    room = screen.availableGeometry()
    window.setWindowState(Qt.WindowState.WindowNoState)
    window.setScreen(screen)
    window.resize(window.size().boundedTo(room.size() * 0.95))
    window.move(room.center() - window.rect().center())
