"""The playback commands, which reach the current tab from buttons, menus and keys alike."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from puzzles_gui.app.presenting.lesson_run import LessonRun
from puzzles_gui.app.workspace import Workspace


class Playback:
    def __init__(
        self,
        workspace: Workspace,
        run: LessonRun,
        ready: Callable[[], bool],
        answered: Callable[[], bool],
    ) -> None:
        """`ready` finishes whatever is in the way of a step, and says whether to take it.

        `answered` submits a half-typed answer, which takes the place of Next, if there is one.
        """
        self._workspace, self._run = workspace, run
        self._ready, self._answered = ready, answered

    def next_leads(self) -> bool:
        """Whether Next is the thing to do, and so the one blue button."""
        return not self._run.waits_for_people and self._run.can_go_forward()

    def forward(self) -> None:
        """Take a step, or at the end go on through the lesson."""
        if self._ready() and not self._answered():
            self._run.forward()

    def back(self) -> None:
        if self._ready():
            self._run.back()

    def restart(self) -> None:
        if self._ready():
            self._run.restart()

    def seek(self, step: int) -> None:
        if self._ready():
            self._workspace.session.seek(step)

    def end(self) -> None:
        if self._ready() and self._run.demonstrate():
            self._workspace.session.seek(self._workspace.board.last_step)

    def turn_case(self, offset: int) -> None:
        if self._ready():
            self._run.turn_case(offset)

    def toggle_auto_play(self) -> None:
        if self._ready() and (self._run.demonstrate() or not self._run.staged):
            self._workspace.session.toggle_auto_play()

    def press(self, event: QKeyEvent) -> bool:
        """Act on a stepping key. As shortcuts, these would steal it from every control."""
        if (
            event.key() == Qt.Key.Key_Space
            and event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        ):
            self.back()
        elif event.key() in (Qt.Key.Key_Right, Qt.Key.Key_Down, Qt.Key.Key_Space):
            self.forward()
        elif event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Up):
            self.back()
        elif event.key() == Qt.Key.Key_End:
            self.end()
        elif event.key() != Qt.Key.Key_Home:
            return False
        elif not event.isAutoRepeat():
            self.restart()
        return True
