"""The one way that files are written: whole, or not at all."""

from pathlib import Path

from PySide6.QtCore import QIODevice, QSaveFile

from puzzles_gui.formatting import say
from puzzles_gui.parsing import InputError


def save_bytes(path: Path, data: bytes) -> None:
    """Raises InputError, and leaves any old file as it was, if `path` cannot be written."""
    file = QSaveFile(str(path))
    # Unbuffered, because Qt forgets the reason for an error that comes up while flushing.
    mode = QIODevice.OpenModeFlag.WriteOnly | QIODevice.OpenModeFlag.Unbuffered
    written = file.open(mode) and file.write(data) == len(data)
    if not (written and file.commit()):
        if file.error() == QSaveFile.FileError.NoError:
            template = "Could not write {path}: only part of it fitted, so the disk may be full."
        else:
            template = "Could not write {path}: {reason}."
        raise InputError(say(template, path=path, reason=file.errorString()))
