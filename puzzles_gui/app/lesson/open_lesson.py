"""The open lesson and its current case, kept in step with the screen and with Undo."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from puzzles_gui.activities.board import AnyBoard
from puzzles_gui.app.lesson.screen_work import ScreenWork
from puzzles_gui.app.undo import Edit, History
from puzzles_gui.lessons.cases import differs
from puzzles_gui.lessons.lesson import Entry, Lesson
from puzzles_gui.translation import tr


class Snapshot(NamedTuple):
    lesson: Lesson
    current: int | None
    boards: Sequence[AnyBoard] = ()
    """What to put on screen, if the edit changed that."""


class OpenLesson(QObject):
    changed = Signal()
    showing = Signal(object)
    """Carries boards to put on screen, for which their tabs record no edit."""

    def __init__(
        self,
        boards: Callable[[], list[AnyBoard]],
        on_show: Callable[[], AnyBoard],
        history: History,
    ) -> None:
        """`boards` gives each tab's, with the one on show last."""
        super().__init__()
        self.lesson = Lesson()
        self.current: int | None = None
        self.visits = 0
        """Counts the times that a case has been put on screen afresh."""
        self.turning = False
        """True while the screen is between two cases."""
        self.screen = ScreenWork(boards)
        self._history, self._on_show = history, on_show
        self._behind_slide: object = None
        self._typing: tuple[Edit[Snapshot], int | None] | None = None
        self._displacing: Edit[Snapshot] | None = None

    @property
    def entry(self) -> Entry | None:
        return None if self.current is None else self.lesson.entries[self.current]

    @property
    def on_show(self) -> AnyBoard:
        return self._on_show()

    @property
    def entry_on_show(self) -> Entry | None:
        """The current case, unless what is on screen has been changed into something else."""
        entry, on_show = self.entry, self.on_show
        if entry and not entry.board:
            return entry if on_show.case is self._behind_slide else None
        return entry if entry and entry.board and entry.board.subject == on_show.subject else None

    @property
    def screen_differs(self) -> bool:
        """Whether Update would change the current case."""
        return bool(self.entry and self.entry.board and differs(self.on_show, self.entry.board))

    @property
    def screen_holds_work(self) -> bool:
        """Whether it differs by more than a rehearsal's moves, a view or the choice of tab."""
        rehearsal = self.entry_on_show and self.on_show.case.has_moves
        return self.screen_differs and not rehearsal and self._is_work(self.on_show)

    @property
    def undo_brings_work_back(self) -> bool:
        return self._displacing is not None and self._displacing is self._history.to_undo

    def open(self, lesson: Lesson, current: int | None) -> None:
        self._history.forget(None)
        self.visits += 1
        self._show(Snapshot(lesson, current))

    def settle(self) -> None:
        """Once restored work is on screen. A rehearsal's moves go, or Next would replay them."""
        self.screen.recognise_cases_of(self.lesson)
        self._show(Snapshot(self.lesson, self.current), arriving=True)
        if (entry := self.entry_on_show) and self.on_show.case.has_moves:
            self._show(Snapshot(self.lesson, self.current, self.screen.with_chance_drawn(entry)))

    def choose(self, index: int) -> None:
        self.go_to(index, self.screen.with_chance_drawn(self.lesson.entries[index]))

    def go_to(self, index: int | None, boards: Sequence[AnyBoard], arriving: bool = True) -> None:
        """It is an edit only if it replaces work. A return from a detour is not `arriving`."""
        after = Snapshot(self.lesson, index, boards)
        for board in boards:
            replaced = self.screen.on_tab_of(board)
            at_risk = (each for each in (replaced, self.on_show) if each.case != board.case)
            changed_case = self.on_show if self.entry_on_show and self.screen_differs else None
            if work := next(filter(self._is_work, at_risk), changed_case):
                # Undo ends on the tab that held the work, so that it is seen to come back.
                before = Snapshot(self.lesson, self.current, [replaced, work])
                self._displacing = Edit(None, tr("Go to a case"), before, after, self._restore)
                self._history.record(self._displacing)
        self._show(after, arriving)

    def change(self, label: str, snapshot: Snapshot, typing: bool = False) -> None:
        edit = self._history.to_undo
        if typing and edit and edit.label == label and self._typing == (edit, snapshot.current):
            edit.after = snapshot  # A run of keystrokes is one edit.
        else:
            on_screen = self.screen.boards() if snapshot.boards else ()
            before = Snapshot(self.lesson, self.current, on_screen)
            edit = Edit(None, label, before, snapshot, self._restore)
            self._history.record(edit)
        self._show(snapshot)
        self._typing = (edit, snapshot.current) if typing else None

    def end_typing(self) -> None:
        """The next keystroke is then an edit of its own."""
        self._typing = None

    def _is_work(self, board: AnyBoard) -> bool:
        return self.screen.is_work(board, self.lesson)

    def _restore(self, snapshot: Snapshot) -> None:
        left, self.lesson, self.current = self.entry, snapshot.lesson, snapshot.current
        on_show, boards = self.on_show, snapshot.boards
        moved = self.entry and not (left and left.board is self.entry.board)
        if self.entry and moved and not boards and not self._is_work(on_show):
            boards = self.screen.with_chance_drawn(
                self.entry
            )  # Another case has been chosen since the edit.

        def is_safe(board: AnyBoard) -> bool:
            """Undo has not been through the other tab's later edits, so its work must stay."""
            there = self.screen.on_tab_of(board)
            return there is on_show or there.case is board.case or not self._is_work(there)

        self._show(snapshot._replace(boards=list(filter(is_safe, boards))))

    def _show(self, snapshot: Snapshot, arriving: bool = False) -> None:
        moved = arriving or snapshot.current != self.current or not self.entry or self.entry.board
        self.lesson, self.current, self._typing = snapshot.lesson, snapshot.current, None
        self.visits += arriving
        self.turning = True
        try:
            self.showing.emit(snapshot.boards)
        finally:
            self.turning = False
        if moved:
            self._behind_slide = self.on_show.case
        self.changed.emit()
