"""What the class is being shown, apart from the windows and screens that show it."""

from threading import Event

from PySide6.QtCore import QObject, Signal

from puzzles_gui.app.awake import keep_awake
from puzzles_gui.app.preferences import Preferences
from puzzles_gui.app.workspace import Workspace
from puzzles_gui.drawing.theme import Theme
from puzzles_gui.render.slide import Slide


class Presentation(QObject):
    changed = Signal()

    def __init__(self, workspace: Workspace, preferences: Preferences) -> None:
        super().__init__()
        self.workspace, self.preferences = workspace, preferences
        self.running = self.two_screens = self.blank = self.side = False
        self._subject: object = None
        self._awake = Event()
        workspace.changed.connect(self._refresh)
        preferences.changed.connect(self._refresh)

    @property
    def theme(self) -> Theme:
        """The projector theme, unless another was chosen by name."""
        preferences = self.preferences
        return Theme.PROJECTOR if preferences.settings.theme == "system" else preferences.theme

    def slide(self) -> Slide:
        text_size = self.preferences.settings.text_size
        return self.workspace.slide(self.side)._replace(text_size=text_size)

    def run(self, two_screens: bool) -> None:
        """Start, or go on after the screens have changed."""
        if not self.running:
            self._awake = keep_awake()
        self.running, self.two_screens = True, two_screens
        self._refresh()

    def stop(self) -> None:
        self.running = self.two_screens = False
        self._awake.set()
        self._set_blank(False)
        self.changed.emit()

    def toggle_blank(self) -> None:
        self._set_blank(not self.blank)
        self._refresh()

    def _set_blank(self, blank: bool) -> None:
        self.blank = blank
        for session in self.workspace.sessions:
            session.hold(blank)

    def toggle_side(self) -> None:
        self.side = not self.side
        self._refresh()

    def _refresh(self) -> None:
        if self.running:
            scene = self.workspace.scene
            if (subject := (scene.subject, scene.leans_on_side)) != self._subject:
                self._subject, self.side = subject, scene.leans_on_side
            self.changed.emit()
