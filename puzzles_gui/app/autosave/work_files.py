"""The files of work to restore. Each window has its own, so none overwrites another's."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, count
from pathlib import Path
from zlib import crc32

from puzzles_gui.app.home import FileLock, home
from puzzles_gui.files.saving import save_bytes
from puzzles_gui.formatting import format_message
from puzzles_gui.lessons.recovery import Work, holds_unsaved_work, read_work, work_bytes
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
            with suppress(OSError):
                self.path.replace(aside)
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
    return _first_free(chain(filter(holds_unsaved_work, stored_paths()), _numbered()))


def new_file() -> WorkFile:
    return _first_free(path for path in _numbered() if not path.exists())


def stored_paths() -> list[Path]:
    return sorted(home().glob("work-*.json"))


def _numbered() -> Iterator[Path]:
    return (home() / f"work-{number}.json" for number in count(1))


def _first_free(paths: Iterator[Path]) -> WorkFile:
    with suppress(OSError):
        home().mkdir(parents=True, exist_ok=True)
    return next(file for file in map(WorkFile, paths) if file.claim())
