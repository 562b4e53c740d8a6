"""The playback commands, which reach the current tab from buttons, menus and keys alike."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from puzzles_gui.app.workspace import Workspace


class Playback:
    def __init__(
        self, workspace: Workspace, ready: Callable[[], bool], answered: Callable[[], bool]
    ) -> None:
        """`ready` finishes whatever is in the way of a step, and says whether to take it.

        `answered` submits a half-typed answer, which takes the place of Next, if there is one.
        """
        self._workspace = workspace
        self._ready, self._answered = ready, answered

    def can_go_forward(self) -> bool:
        open_lesson = self._workspace.open_lesson
        more_cases = open_lesson.current is not None and open_lesson.current + 1 < len(
            open_lesson.lesson.entries
        )
        return more_cases or self._workspace.scene.advanced() is not None

    def next_leads(self) -> bool:
        """Whether Next is the thing to do, and so the one blue button."""
        return not self._workspace.scene.waits_for_people and self.can_go_forward()

    def forward(self) -> None:
        """Take a step, or at the end go on to the lesson's next case."""
        if self._ready() and not self._answered() and not self._workspace.session.forward():
            self._workspace.open_lesson.turn_forward()

    def back(self) -> None:
        if self._ready() and not self._workspace.session.back():
            self._workspace.open_lesson.turn_back()

    def restart(self) -> None:
        if self._ready():
            self._workspace.session.restart()

    def seek(self, step: int) -> None:
        if self._ready():
            self._workspace.session.seek(step)

    def toggle_auto_play(self) -> None:
        if self._ready():
            self._workspace.session.toggle_auto_play()

    def press(self, event: QKeyEvent) -> bool:
        """Act on a stepping key. As shortcuts, these would steal it from every control."""
        if event.key() in (Qt.Key.Key_Right, Qt.Key.Key_Down, Qt.Key.Key_Space):
            self.forward()
        elif event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Up):
            self.back()
        elif event.key() != Qt.Key.Key_Home:
            return False
        elif not event.isAutoRepeat():
            self.restart()
        return True
