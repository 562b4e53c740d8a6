"""Keeps the work on disk as it changes, and brings it back at the next start."""

from collections.abc import Callable
from contextlib import suppress
from itertools import chain, count
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QTimer

from puzzles_gui.app.home import home
from puzzles_gui.app.workspace import Workspace
from puzzles_gui.files import save_bytes
from puzzles_gui.formatting import say
from puzzles_gui.lessons.reader import load_lesson
from puzzles_gui.lessons.recovery import Work, holds_unsaved_work, read_work, work_bytes
from puzzles_gui.parsing import InputError

_DELAY_MS = 300


class Autosave(QObject):
    def __init__(self, workspace: Workspace, warn: Callable[[str], None]) -> None:
        super().__init__()
        self._workspace, self._warn = workspace, warn
        self._path, self._lock = _claim_file()
        self._restore()
        self._kept = self._fingerprint()
        self._warned = False
        self._delay = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._delay.timeout.connect(self.keep)
        workspace.changed.connect(self._notice_change)

    def keep(self) -> bool:
        self._delay.stop()
        open_lesson = self._workspace.open_lesson
        work = Work(
            self._workspace.scenes(),
            open_lesson.lesson,
            open_lesson.file,
            open_lesson.unsaved,
            open_lesson.current,
        )
        self._kept = self._fingerprint()
        try:
            save_bytes(self._path, work_bytes(work))
        except InputError as error:
            if not self._warned:
                self._warn(f"Your work cannot be kept for the next start. {error}")
            self._warned = True
            return False
        return True

    def release(self) -> None:
        self._delay.stop()
        self._lock.unlock()

    def _notice_change(self) -> None:
        if not self._delay.isActive() and self._fingerprint() != self._kept:
            self._delay.start()

    def _fingerprint(self) -> list[object]:
        """Cheap to compare, and the same at every step, so that stepping writes nothing."""
        workspace, open_lesson = self._workspace, self._workspace.open_lesson
        scenes = [session.scene.rewound() for session in workspace.sessions]
        return [
            workspace.index,
            open_lesson.lesson,
            open_lesson.file,
            open_lesson.unsaved,
            open_lesson.current,
            scenes,
        ]

    def _restore(self) -> None:
        try:
            work = read_work(self._path.read_bytes())
        except OSError:
            return
        except ValueError:
            aside = self._path.with_suffix(".damaged")
            with suppress(OSError):
                self._path.replace(aside)
            self._warn(
                say("The last work could not be restored. Its file is now {path}.", path=aside)
            )
            return
        lesson, file, open_lesson = work.lesson, work.file, self._workspace.open_lesson
        if file and not work.unsaved:
            try:
                lesson, _, checksum = load_lesson(file.path)  # It may have been edited by hand.
                file = file._replace(checksum=checksum)
            except InputError as error:
                self._warn(f"{error} The lesson is shown as it last was.")
        current = work.current if work.current in range(len(lesson.entries)) else None
        open_lesson.open(lesson, file, current, work.unsaved)
        self._workspace.open(*work.scenes)
        if open_lesson.entry_on_show and self._workspace.scene.case.has_moves:
            # They are a rehearsal's moves, which Next would replay to the class.
            self._workspace.open(open_lesson.entry_on_show.scene.opened())


def _claim_file() -> tuple[Path, QLockFile]:
    """A file that no running window has, so that two never overwrite each other."""
    with suppress(OSError):
        home().mkdir(parents=True, exist_ok=True)
    # Unsaved work comes first, even if it was left by a second window.
    waiting = filter(holds_unsaved_work, sorted(home().glob("work-*.json")))
    for path in chain(waiting, (home() / f"work-{number}.json" for number in count(1))):
        lock = QLockFile(str(path.with_suffix(".lock")))
        lock.setStaleLockTime(0)  # A lock is stale only when its process has gone.
        if lock.tryLock(0) or lock.error() != QLockFile.LockError.LockFailedError:
            break
    return path, lock
