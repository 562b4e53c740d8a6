"""The one way that files are written: whole, or not at all."""

from pathlib import Path

from PySide6.QtCore import QIODevice, QSaveFile

from puzzles_gui.parsing import InputError


def save_bytes(path: Path, data: bytes) -> None:
    """Raises InputError, and leaves any old file as it was, if `path` cannot be written."""
    file = QSaveFile(str(path))
    written = file.open(QIODevice.OpenModeFlag.WriteOnly) and file.write(data) == len(data)
    if not (written and file.flush() and file.commit()):
        raise InputError(f"Could not write {path}: {file.errorString()}.")
