"""Keeps the work on disk as it changes, and brings it back at the next start."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from puzzles_gui.activities.activity import HasProgress
from puzzles_gui.activities.code_document import CodeDocument
from puzzles_gui.app.autosave import work_files
from puzzles_gui.app.autosave.drafts import DraftKeeper
from puzzles_gui.app.autosave.work_files import file_to_restore, new_file
from puzzles_gui.app.workspace import Workspace
from puzzles_gui.formatting import format_message
from puzzles_gui.lessons.recovery import TabWork, Work
from puzzles_gui.parsing import InputError
from puzzles_gui.translation import tr

_DELAY_MS = 300
_LESSON_NOT_KEPT = tr(
    "The lesson could not be saved for next time. {problem} "
    "Save it somewhere else, or close again to discard it."
)
_CODE_NOT_KEPT = tr(
    "The window stays open, because your code could not be kept for next time. "
    "{problem} Save it somewhere else, or close again to go without it."
)


class Autosave(QObject):
    code_put_aside = Signal()
    """Unsaved code has left the editor, and is now among the drafts."""

    def __init__(self, workspace: Workspace, warn: Callable[[str], None]) -> None:
        super().__init__()
        self._workspace, self._warn = workspace, warn
        self._file = file_to_restore()
        self._restore()
        work_files.draft_older_code(besides=self._file.path)
        self._drafts = {id: DraftKeeper(id, document) for id, document in self._documents()}
        self._kept = self._fingerprint()
        self._refused_at: object = None
        self._warned = self._finished = False
        self._delay = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._delay.timeout.connect(self._keep)
        workspace.changed.connect(self._notice_change)

    def other_lessons(self) -> dict[Path, Work]:
        """Those that closed windows left unsaved."""
        return work_files.unsaved_lessons(besides=self._file.path)

    def adopt_lesson(self, path: Path) -> None:
        """Make one of the other lessons the open one. Raises InputError if it cannot be kept."""

        def open_and_keep(work: Work) -> None:
            self._workspace.lesson_file.open(work.lesson, work.file, edited=True)
            self._write()

        work_files.take_lesson(path, open_and_keep)

    def finish(self) -> bool:
        """Keep the work for the last time. False if closing now would lose something unsaved."""
        try:
            self._write()
        except InputError as error:
            if self._workspace.lesson_file.unsaved:
                self._warn(format_message(_LESSON_NOT_KEPT, problem=error))
                return False
            holds_code = any(drafts.holds_work for drafts in self._drafts.values())
            if holds_code and self._refused_at != self._kept:
                self._refused_at = self._kept
                self._warn(format_message(_CODE_NOT_KEPT, problem=error))
                return False
        self._finished = True
        self._file.release()
        return True

    def _keep(self) -> None:
        try:
            self._write()
        except InputError as error:
            if not self._warned:
                template = tr("Your work cannot be saved for the next start. {problem}")
                self._warn(format_message(template, problem=error))
            self._warned = True
        else:
            self._warned = False

    def _write(self) -> None:
        self._delay.stop()
        self._kept = self._fingerprint()
        for drafts in self._drafts.values():
            drafts.write()
        if self._file.holds_other_work:
            self._file = new_file()
        self._file.write(self._work())

    def _work(self) -> Work:
        open_lesson, file = self._workspace.open_lesson, self._workspace.lesson_file
        tabs = [each.work for each in self._workspace.ending_on_show() if each.has_begun]
        return Work(
            tabs, open_lesson.lesson, file.file, file.unsaved, open_lesson.current, file.edited
        )

    def _notice_change(self) -> None:
        if self._finished:
            return
        for id, document in self._documents():
            if id not in self._drafts:
                self._drafts[id] = DraftKeeper(id, document)
        put_aside = [self._drafts[id].follow(document) for id, document in self._documents()]
        if any(put_aside):
            self._keep()
            if not self._warned:
                self.code_put_aside.emit()
        elif not self._delay.isActive() and self._fingerprint() != self._kept:
            self._delay.start()

    def _documents(self) -> list[tuple[str, CodeDocument]]:
        tabs = self._workspace.sessions.values()
        return [(id, code.document) for each in tabs for id, code in each.code.stored.items()]

    def _fingerprint(self) -> object:
        """Cheap to compare, and the same at every step, so that stepping writes nothing."""
        work = self._work()
        return work._replace(tabs=[]), [_part_to_save(tab) for tab in work.tabs]

    def _restore(self) -> None:
        try:
            work = self._file.read()
        except InputError as error:
            self._warn(str(error))
            return
        if work:
            self._workspace.lesson_file.open(work.lesson, work.file, work.current, work.edited)
            for tab in work.tabs:
                self._workspace.sessions[tab.board.puzzle_id].restore(tab)
                self._workspace.select(tab.board.puzzle_id)
            self._workspace.open_lesson.settle()
            with suppress(InputError):  # The next change tries again, and says what is wrong.
                work_files.draft_code_in(work)


def _part_to_save(tab: TabWork) -> object:
    activity = tab.board.activity
    progress = activity.progress if isinstance(activity, HasProgress) else None
    unsaved = [code.document.unsaved for code in tab.code.values()]
    return tab._replace(board=tab.board.rewound()), progress, unsaved
