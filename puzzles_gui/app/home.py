"""Where the app keeps its settings, the work to restore and its log."""

import os
from pathlib import Path

from PySide6.QtCore import QLockFile, QStandardPaths


def home() -> Path:
    usual = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericConfigLocation)
    return Path(os.environ.get("PUZZLES_GUI_HOME") or Path(usual, "puzzles-gui"))


def settings_file() -> Path:
    return home() / "settings.ini"


class FileLock:
    """Keeps other windows from using something that is stored there."""

    def __init__(self, path: Path) -> None:
        self._lock = QLockFile(str(path))
        # The system holds a running window's lock, whatever its age. With 0, Qt would never free
        # one that a crash left empty, or left on another computer.
        self._lock.setStaleLockTime(1)

    def claim(self) -> bool:
        """False if a running window has it."""
        return self._lock.tryLock(0) or self._lock.error() != QLockFile.LockError.LockFailedError

    def release(self) -> None:
        self._lock.unlock()
