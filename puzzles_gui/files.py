"""The one way that files are written: whole, or not at all."""

import errno
import os
import signal
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from puzzles_gui.formatting import say
from puzzles_gui.parsing import InputError

_NO_ROOM = errno.ENOSPC, errno.EDQUOT, errno.EFBIG


def save_bytes(path: Path, data: bytes) -> None:
    """Raises InputError, and leaves any old file as it was, if `path` cannot be written."""
    # Not QSaveFile, which writes to another name if this one is not valid UTF-8.
    target = Path(os.path.realpath(path))  # A link stays a link.
    try:
        if target.exists() and not target.is_file():
            raise InputError(say("Could not write {path}: it is not an ordinary file.", path=path))
        with _interrupt_held_back():
            _replace(target, data)
    except OSError as error:
        if error.errno in _NO_ROOM:
            template = "Could not write {path}: it did not fit, so the disk may be full."
        else:
            template = "Could not write {path}: {reason}."
        raise InputError(say(template, path=path, reason=error.strerror)) from None


def _replace(target: Path, data: bytes) -> None:
    mode = stat.S_IMODE(target.stat().st_mode) if target.exists() else None
    if mode is not None and not os.access(target, os.W_OK):
        # Renaming would go around the file's write protection.
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    draft = target.with_name(f".puzzles-{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            if mode is not None:
                with suppress(OSError):  # A memory stick may have no permissions to set.
                    draft.chmod(mode)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()


@contextmanager
def _interrupt_held_back() -> Iterator[None]:
    """Ctrl+C ends the process at once, which would leave the draft behind."""
    held: list[int] = []
    usual = signal.signal(signal.SIGINT, lambda number, _frame: held.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
        if held:
            signal.raise_signal(signal.SIGINT)


def same_file(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other)
    except OSError:  # One is yet to be written, so only the names can tell.
        first, second = os.path.realpath(one), os.path.realpath(other)
        ignores_case = sys.platform in ("win32", "darwin")
        return first.casefold() == second.casefold() if ignores_case else first == second
