"""Everything that is being worked on: a session for each puzzle, and the lesson."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal

from puzzles_gui.activities.board import AnyBoard
from puzzles_gui.app.lesson.lesson_file import LessonFile
from puzzles_gui.app.lesson.open_lesson import OpenLesson
from puzzles_gui.app.preferences import Preferences
from puzzles_gui.app.session import Session
from puzzles_gui.app.undo import CLASS, History
from puzzles_gui.puzzles.registry import PUZZLES


class Workspace(QObject):
    changed = Signal()

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._preferences, self._ask_first = preferences, preferences.settings.ask_first
        self._overruled: object = None
        self._marking = False
        self.history = History(lambda: CLASS if self._marking else self.session.puzzle.id)
        self.sessions = {
            id: Session(each, preferences, self.history) for id, each in PUZZLES.items()
        }
        self.session = next(iter(self.sessions.values()))
        """The one on show."""
        self.open_lesson = OpenLesson(self.boards, lambda: self.board, self.history)
        self.lesson_file = LessonFile(self.open_lesson)
        # PySide keeps what is connected to an object until Qt deletes it, so each needs an owner.
        for part in (self.history, self.open_lesson, self.lesson_file, *self.sessions.values()):
            part.setParent(self)
        for session in self.sessions.values():
            session.changed.connect(self.changed)
        self.lesson_file.changed.connect(self.changed)
        self.open_lesson.showing.connect(self._show_case)
        preferences.changed.connect(self._follow_setting)

    @property
    def board(self) -> AnyBoard:
        return self.session.board

    def select(self, puzzle_id: str) -> None:
        if self.sessions[puzzle_id] is not self.session:
            self.session.pause()
            self.session = self.sessions[puzzle_id]
            self.history.changed.emit()  # Other edits are now in reach.
            self.changed.emit()

    def set_marking(self, marking: bool) -> None:
        """While a class covers the tabs, Undo is for its marks."""
        self._marking = marking
        self.history.changed.emit()

    def ending_on_show(self) -> list[Session]:
        return sorted(self.sessions.values(), key=lambda each: each is self.session)

    def boards(self) -> list[AnyBoard]:
        """Each tab's, with the one on show last."""
        return [session.board for session in self.ending_on_show()]

    def open(self, *boards: AnyBoard, label: str = "") -> None:
        """Put each on its tab, and end on the last one's. With a `label`, each is an edit."""
        for board in boards:
            self.sessions[board.puzzle_id].open(board, label)
        if boards:
            self.select(boards[-1].puzzle_id)

    def toggle_ask_first(self) -> None:
        self._preferences.set("ask_first", not self.board.audience.ask_first)
        self._overrule_ask_first(None)

    def _overrule_ask_first(self, ask_first: bool | None) -> None:
        """For a lesson's case. None goes back to the setting."""
        for session in self.sessions.values():
            session.set_audience(ask_first=self._ask_first if ask_first is None else ask_first)

    def _follow_setting(self) -> None:
        if self._ask_first != self._preferences.settings.ask_first:
            self._ask_first = self._preferences.settings.ask_first
            self._overrule_ask_first(None)

    def _show_case(self, boards: Sequence[AnyBoard]) -> None:
        entry = self.open_lesson.entry
        ask_first = entry.staging.ask_first if entry else None
        if (overruled := (self.open_lesson.current, ask_first)) != self._overruled or boards:
            self._overruled = overruled
            self._overrule_ask_first(ask_first)
        self.open(*boards)
