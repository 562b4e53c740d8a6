"""The files in a folder or a zip. An archive is read in memory, and never unpacked."""

import io
import os
import unicodedata
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from zipfile import BadZipFile, ZipFile, ZipInfo

from puzzles_gui.files.stored import LARGEST_FILE, read_bytes
from puzzles_gui.files.text import decoded
from puzzles_gui.formatting import filled_in, say
from puzzles_gui.parsing import InputError
from puzzles_gui.translation import tr

MOST_BYTES, MOST_FILES = 500 * 10**6, 20_000
_LEVELS_OF_ZIP = 2
_NOT_WORK = {"__MACOSX", "__pycache__", "venv", "node_modules", "site-packages", "Thumbs.db"}
_HAS_A_PASSWORD, _NAMES_ARE_UTF_8 = 0x1, 0x800
_DAMAGE = BadZipFile, zlib.error, EOFError, NotImplementedError, OSError, ValueError


class File(NamedTuple):
    parts: tuple[str, ...]
    """Its path in the download, through any zips. An empty folder's ends in an empty name."""
    read: Callable[[], bytes]
    """Raises InputError."""

    @property
    def name(self) -> str:
        return self.parts[-1]


class TooLarge(InputError):
    """It is for the whole download, so no one student's file can be passed over for it."""


def is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def files_in(path: Path) -> list[File]:
    """Raises InputError, with the path in its message, if the download as a whole is refused."""
    reader = _Reader()
    try:
        if os.path.isdir(path):  # noqa: PTH112 - This one never raises.
            return list(reader.folder(path))
        return list(reader.archive(_bytes_of_zip(path), (), level=1))
    except InputError as error:
        raise InputError(filled_in("{path}: {problem}", path=path, problem=error)) from None


class _Reader:
    def __init__(self) -> None:
        self._bytes = self._files = 0

    def folder(self, top: Path) -> Iterator[File]:
        for folder, inner, names in os.walk(top):
            parts = Path(folder).relative_to(top).parts
            inner[:] = sorted(filter(_is_work, inner))
            names = sorted(filter(_is_work, names))
            if parts and not (inner or names):
                yield File((*parts, ""), bytes)
            for path in (Path(folder, name) for name in names):
                self._count(0)
                read = partial(_bytes_of_zip if is_zip(path.name) else read_bytes, path)
                yield from self._opened(File((*parts, path.name), read), level=1)

    def archive(self, data: bytes, above: tuple[str, ...], level: int) -> Iterator[File]:
        try:
            archive = ZipFile(io.BytesIO(data))
        except _DAMAGE:
            raise InputError(tr("This zip is damaged or cut short. Download it again.")) from None
        members = archive.infolist()
        if any(member.flag_bits & _HAS_A_PASSWORD for member in members):
            raise InputError(tr("This zip has a password. Unpack it, and use the folder."))
        for member in members:
            self._count(member.file_size)
        paths = [PurePosixPath(name.replace("\\", "/")) for name in _names(members)]
        if strays := [path for path in paths if ".." in path.parts]:
            raise InputError(
                say("This zip has a path that leads out of it: {path}", path=strays[0])
            )
        for member, path in zip(members, paths, strict=True):
            parts = tuple(part for part in path.parts if part != "/")
            if parts and all(map(_is_work, parts)):
                last = ("",) if member.is_dir() else ()
                file = File((*above, *parts, *last), partial(_bytes_of_member, archive, member))
                yield from self._opened(file, level + 1)

    def _opened(self, file: File, level: int) -> list[File]:
        """A student's zip that cannot be opened stays a file, so that it stops nobody else's."""
        if is_zip(file.name) and level <= _LEVELS_OF_ZIP:
            try:
                return list(self.archive(file.read(), file.parts, level)) or [file]
            except TooLarge:
                raise
            except InputError:
                pass
        return [file]

    def _count(self, size: int) -> None:
        self._files, self._bytes = self._files + 1, self._bytes + size
        if self._files > MOST_FILES:
            raise TooLarge(say("It has more than {most} files.", most=MOST_FILES))
        _check_size(self._bytes)


def _check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise TooLarge(say("It holds more than {most} MB.", most=MOST_BYTES // 10**6))


def _is_work(name: str) -> bool:
    return not name.startswith(".") and name not in _NOT_WORK


def _bytes_of_zip(path: Path) -> bytes:
    with suppress(OSError):
        if path.is_file():
            _check_size(path.stat().st_size)
            return path.read_bytes()
    return read_bytes(path)  # It says what is wrong.


def _bytes_of_member(archive: ZipFile, member: ZipInfo) -> bytes:
    try:
        with archive.open(member) as file:
            return file.read(member.file_size if is_zip(member.filename) else LARGEST_FILE + 1)
    except _DAMAGE:
        raise InputError(tr("This file is damaged in the zip.")) from None


def _names(members: list[ZipInfo]) -> list[str]:
    """Those with no mark of UTF-8 are in the encoding of whichever system made the zip."""
    unmarked = [
        member.filename
        for member in members
        if not (member.flag_bits & _NAMES_ARE_UTF_8 or member.filename.isascii())
    ]
    read = decoded("\n".join(unmarked).encode("cp437"))[0].split("\n") if unmarked else []
    names = dict(zip(unmarked, read, strict=True)) if len(read) == len(unmarked) else {}
    return [unicodedata.normalize("NFC", names.get(m.filename, m.filename)) for m in members]
