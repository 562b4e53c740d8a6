"""A class's code on a tab for a while, and the way back to what was there."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from puzzles_gui.activities.board import AnyBoard
from puzzles_gui.app.workspace import Workspace


class _Left(NamedTuple):
    case: int | None
    lesson: object
    boards: Sequence[AnyBoard]


class Visit(QObject):
    changed = Signal()

    def __init__(self, workspace: Workspace, parent: QObject) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self._left: _Left | None = None
        self.label = ""
        """Whose code it is, for as long as it is there."""
        workspace.changed.connect(self._follow)

    def begin(self, board: AnyBoard, label: str, runs: bool) -> None:
        """Only code that has been checked before may be run."""
        self.end()
        open_lesson = self._workspace.open_lesson
        left = _Left(open_lesson.current, open_lesson.lesson, self._workspace.boards())
        open_lesson.go_to(None, [board], arriving=False)
        self._left, self.label = left, label
        code = self._workspace.session.code
        if runs and code.document.awaits_run:
            code.run_or_stop(trusting=True)
        self.changed.emit()

    def end(self) -> None:
        if left := self._left:
            self._forget()
            open_lesson = self._workspace.open_lesson
            case = left.case if open_lesson.lesson is left.lesson else None
            open_lesson.go_to(case, left.boards, arriving=False)

    def _follow(self) -> None:
        is_there = any(each.code.put_aside for each in self._workspace.sessions.values())
        if self._left and (self._workspace.open_lesson.entry or not is_there):
            self._forget()

    def _forget(self) -> None:
        self._left, self.label = None, ""
        self.changed.emit()
