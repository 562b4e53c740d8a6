"""The one way that files are written: whole, or not at all."""

import errno
import os
import signal
import stat
import sys
from collections.abc import Iterable, Iterator, Mapping, Sized
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from puzzles_gui.formatting import format_message, tr_format
from puzzles_gui.parsing import InputError
from puzzles_gui.translation import tr

Data = bytes | Iterable[bytes]
"""A large file can be written as it is made."""

_NO_ROOM = errno.ENOSPC, errno.EDQUOT, errno.EFBIG
_HELD = tr(
    "Could not write {path}: if it is open in another program, close it there and try again."
)


def save_bytes(path: Path, data: Data) -> None:
    """Raises InputError, and leaves any old file as it was, if `path` cannot be written."""
    save_together({path: data})


def save_together(files: Mapping[Path, Data]) -> None:
    """For files that belong together: none is replaced until all have been drafted."""
    # Not QSaveFile, which writes to another name if this one is not valid UTF-8.
    with _interrupt_held_back() as interrupts, ExitStack() as stack:
        drafts = [stack.enter_context(_draft_file(*file, interrupts)) for file in files.items()]
        replaced = None
        for path, (draft, target) in zip(files, drafts, strict=True):
            try:
                draft.replace(target)
            except OSError as error:
                template = (
                    tr("{problem} {other} is new, so the two do not match.")
                    if replaced
                    else "{problem}"
                )
                # Windows refuses while a viewer has the file open.
                held = isinstance(error, PermissionError)
                problem = format_message(_HELD, path=path) if held else _problem(path, error)
                raise InputError(
                    format_message(template, problem=problem, other=replaced)
                ) from None
            replaced = path


@contextmanager
def _draft_file(path: Path, data: Data, interrupts: Sized) -> Iterator[tuple[Path, Path]]:
    """A complete draft, and the file that it is to replace."""
    target = real_path(path)  # A link stays a link.
    draft = target.parent / f".puzzles-{os.urandom(6).hex()}.tmp"
    try:
        if target.exists() and not target.is_file():
            raise InputError(
                tr_format("Could not write {path}: it is not an ordinary file.", path=path)
            )
        _write_draft(draft, target, [data] if isinstance(data, bytes) else _until(interrupts, data))
        yield draft, target
    except OSError as error:
        raise InputError(_problem(path, error)) from None
    finally:
        with suppress(OSError):  # It has been renamed, or was never made.
            draft.unlink()


def _until(interrupts: Sized, parts: Iterable[bytes]) -> Iterator[bytes]:
    for part in parts:
        if len(interrupts):
            raise InputError(tr("The export was interrupted."))
        yield part


def _write_draft(draft: Path, target: Path, parts: Iterable[bytes]) -> None:
    mode = stat.S_IMODE(target.stat().st_mode) if target.exists() else None
    if mode is not None and not os.access(target, os.W_OK):
        # Renaming would go around the file's write protection.
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    with draft.open("xb") as file:
        if mode is not None:
            with suppress(OSError):  # A memory stick may have no permissions to set.
                draft.chmod(mode)
        file.writelines(parts)
        file.flush()
        os.fsync(file.fileno())


def _problem(path: Path, error: OSError) -> str:
    if error.errno in _NO_ROOM:
        return tr_format(
            "Could not write {path}: it did not fit, so the disk may be full.", path=path
        )
    return tr_format("Could not write {path}: {reason}.", path=path, reason=error.strerror)


@contextmanager
def _interrupt_held_back() -> Iterator[Sized]:
    """Ctrl+C ends the process at once, which would leave the draft behind."""
    held: list[int] = []
    usual = signal.signal(signal.SIGINT, lambda number, _frame: held.append(number))
    try:
        yield held
    finally:
        signal.signal(signal.SIGINT, usual)
        if held:
            signal.raise_signal(signal.SIGINT)


def real_path(path: Path) -> Path:
    """With its links followed, where that is possible."""
    try:
        return Path(os.path.realpath(path))
    except OSError:  # Windows refuses for a device's name, and on some drives.
        return path.absolute()


def same_file(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other)
    except OSError:  # One is yet to be written, so only the names can tell.
        first, second = str(real_path(one)), str(real_path(other))
        ignores_case = sys.platform in ("win32", "darwin")
        return first.casefold() == second.casefold() if ignores_case else first == second
