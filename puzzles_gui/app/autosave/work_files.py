"""The files of work to restore. Each window has its own, and a closed window leaves one behind."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import chain, count
from pathlib import Path
from zlib import crc32

from puzzles_gui.app.autosave.drafts import save_draft
from puzzles_gui.app.error_log import log_error
from puzzles_gui.app.home import FileLock, home
from puzzles_gui.files.saving import save_bytes
from puzzles_gui.formatting import format_message
from puzzles_gui.lessons.lesson import Lesson
from puzzles_gui.lessons.recovery import (
    Work,
    read_outline,
    read_work,
    work_bytes,
)
from puzzles_gui.parsing import InputError
from puzzles_gui.translation import tr


class WorkFile(FileLock):
    def __init__(self, path: Path) -> None:
        super().__init__(path.with_suffix(".lock"))
        self.path = path
        self._checksum: int | None = None

    def read(self) -> Work | None:
        """Raises InputError, and sets the file aside, if it is damaged."""
        if (data := self._bytes()) is None:
            return None
        try:
            work = read_work(data)
        except ValueError:
            names = (f"{self.path.stem}{f'-{n}' * (n > 1)}.damaged" for n in count(1))
            aside = next(path for path in map(self.path.with_name, names) if not path.exists())
            try:
                self.path.replace(aside)
            except OSError:
                aside = self.path  # The next save sees that it holds other work, and leaves it.
            template = tr("The last work could not be restored. Its file is now {path}.")
            raise InputError(format_message(template, path=aside)) from None
        self._checksum = crc32(data)
        return work

    @property
    def holds_other_work(self) -> bool:
        """A network folder may not carry locks, so a window elsewhere can have taken it over."""
        data = self._bytes()
        return self.path.exists() and (data is None or crc32(data) != self._checksum)

    def write(self, work: Work) -> None:
        save_bytes(self.path, data := work_bytes(work))
        self._checksum = crc32(data)

    def _bytes(self) -> bytes | None:
        try:
            return self.path.read_bytes()
        except OSError:
            return None


def file_to_restore() -> WorkFile:
    """Unsaved work comes first, even if it was left by a second window."""
    unsaved = (path for path in stored_paths() if read_outline(path).unsaved)
    return _first_free(chain(unsaved, _numbered()))


def new_file() -> WorkFile:
    return _first_free(path for path in _numbered() if not path.exists())


def stored_paths() -> list[Path]:
    return sorted(home().glob("work-*.json"))


def _numbered() -> Iterator[Path]:
    return (home() / f"work-{number}.json" for number in count(1))


def _first_free(paths: Iterator[Path]) -> WorkFile:
    with suppress(OSError):  # Saving says what is wrong.
        home().mkdir(parents=True, exist_ok=True)
    return next(file for file in map(WorkFile, paths) if file.claim())


def unsaved_lessons(besides: Path) -> dict[Path, Work]:
    found: dict[Path, Work] = {}
    for path in stored_paths():
        if path != besides and read_outline(path).unsaved:
            with _unless_in_use(path) as (_, work):
                found |= {path: work} if work else {}
    return found


def take_lesson(path: Path, keep: Callable[[Work], None]) -> None:
    """It leaves its old file only once `keep` has returned."""
    with _unless_in_use(path) as (file, work):
        if work:
            keep(work)
            file.write(Work(work.tabs, Lesson()))


def draft_older_code(besides: Path) -> None:
    """Formats 1 and 2 kept a window's code nowhere else, and so out of other windows' reach."""
    for path in stored_paths():
        if path != besides and read_outline(path).has_undrafted_code:
            # If it cannot be written, the code stays where it is until the next start.
            with suppress(InputError), _unless_in_use(path) as (file, work):
                if work:
                    draft_code_in(work)
                    file.write(work)


def draft_code_in(work: Work) -> None:
    for problem_id, code in (each for tab in work.tabs for each in tab.code.items()):
        for document in code.own, code.document:
            if document and document.unsaved:
                save_draft(problem_id, document)


@contextmanager
def _unless_in_use(path: Path) -> Iterator[tuple[WorkFile, Work | None]]:
    file, work = WorkFile(path), None
    try:
        work = file.read() if file.claim() else None
    except InputError as error:
        log_error(error)
    try:
        yield file, work
    finally:
        file.release()
