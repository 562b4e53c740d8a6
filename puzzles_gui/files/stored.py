"""A user's file, as it was when the app last read or wrote it."""

import os
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from puzzles_gui.files.saving import real_path
from puzzles_gui.formatting import format_message, join_alternatives, tr_format
from puzzles_gui.parsing import InputError
from puzzles_gui.translation import tr

LARGEST_FILE = 16 * 2**20


class StoredFile(NamedTuple):
    path: Path
    checksum: int

    @staticmethod
    def holding(path: Path, data: bytes) -> "StoredFile":
        return StoredFile(path, crc32(data))

    def checksum_on_disk(self) -> int | None:
        """None if the file has gone, or cannot be read."""
        try:
            return crc32(read_bytes(self.path))
        except InputError:
            return None

    def changed_on_disk(self) -> bool:
        # With no checksum there is nothing to overwrite, or saving will say what is wrong.
        return self.checksum_on_disk() not in (None, self.checksum)


def is_download(path: Path) -> bool:
    """Whether it could be a class's submissions."""
    return path.suffix.lower() == ".zip" or os.path.isdir(path)  # noqa: PTH112 - It never raises.


def read_bytes(path: Path, limit: int = LARGEST_FILE) -> bytes:
    """Up to one byte past the limit. An InputError's message does not name the file."""
    try:
        if path.exists() and not path.is_file():  # Opening a pipe would wait for ever.
            raise InputError(tr("This is not an ordinary file."))
        with path.open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        problem = tr_format("The file could not be read: {reason}.", reason=error.strerror)
        raise InputError(problem) from None


def check_kind(path: Path, endings: Collection[str]) -> None:
    """So that one kind of file is never written over another, even by way of a link."""
    if path.suffix.lower() not in endings:
        template = tr("The name {name} must end in {ending}.")
        raise InputError(
            format_message(template, name=path.name, ending=join_alternatives(endings))
        )
    if (target := real_path(path)).suffix.lower() not in endings and target.exists():
        template = tr("{name} is a link to {target}, which is another kind of file.")
        raise InputError(format_message(template, name=path.name, target=target.name))
