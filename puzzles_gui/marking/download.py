"""The files in a folder or a zip. A zip is never unpacked, and a file is read only when needed."""

import io
import os
import posixpath
import unicodedata
from collections.abc import Callable, Collection, Iterator
from contextlib import ExitStack, contextmanager
from functools import lru_cache, partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo
from zlib import crc32

from puzzles_gui.files.stored import LARGEST_FILE, read_bytes
from puzzles_gui.files.text import decode
from puzzles_gui.formatting import format_message, tr_format
from puzzles_gui.parsing import InputError
from puzzles_gui.translation import tr

MOST_FILES = 100_000
MOST_FILES_EACH, MOST_BYTES_EACH = 2000, 200 * 10**6
"""For one student, and for one student's zip."""

_LEVELS_OF_ZIP = 2
_SYSTEM_FILES = {"__MACOSX", "__pycache__", ".DS_Store", "Thumbs.db", "desktop.ini"}
_LIBRARIES = {"venv", "node_modules", "site-packages"}
_VENV_MARK, _VENV_FOLDERS = "pyvenv.cfg", {"bin", "include", "lib", "lib64", "scripts", "share"}
_HAS_A_PASSWORD, _NAMES_ARE_UTF_8 = 0x1, 0x800
_CODE_PAGES = (
    *("utf-8", "cp437", "cp850", "cp852", "cp857", "cp866", "cp737", "cp775", "cp862", "cp720"),
    *("cp1252", "cp874", "cp932", "cp949", "gb18030", "big5hkscs"),
)
_SIP = 32
"""This many bytes of bzip2 can unpack to 45 MB, and zipfile sets no bound on that."""


class File(NamedTuple):
    parts: tuple[str, ...]
    """Its path in the download, through any zips. A folder's ends in an empty name."""
    size: int = 0
    read: Callable[[], bytes] = bytes
    """Raises InputError."""
    crc: int | None = None
    is_ignored: bool = False
    """A hidden file, or a folder of libraries. It is listed, and never read."""
    source: Path | None = None
    """Where it is, if it was named by itself and not found in a download."""

    @property
    def name(self) -> str:
        return self.parts[-1]

    @property
    def path(self) -> str:
        return "/".join(self.parts)

    def checksum(self) -> str:
        """Tells whether the file has changed since an earlier download."""
        if self.crc is not None and self.size <= LARGEST_FILE:
            return f"{self.size} {self.crc}"
        try:
            return f"{self.size} {crc32(self.read()) if self.size <= LARGEST_FILE else ''}"
        except InputError:
            return str(self.size)


def is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def file_at(path: Path, parts: tuple[str, ...]) -> File:
    size = os.path.getsize(path) if os.path.isfile(path) else 0  # noqa: PTH113, PTH202
    return File(parts, size, partial(read_bytes, path))


@contextmanager
def open_download(path: Path) -> Iterator[list[File]]:
    """Its files, which can be read until the block ends.

    Raises InputError, with the path in its message, if the download as a whole is refused.
    """
    with ExitStack() as stack:
        try:
            if os.path.isdir(path):  # noqa: PTH112 - This one never raises.
                found = _list_folder(path)
            else:
                archive = stack.enter_context(_open_zip(path))
                found = _list_zip(lambda: archive, (), level=1)
            if len(files := [*islice(found, MOST_FILES + 1)]) > MOST_FILES:
                raise InputError(tr_format("It has more than {most} files.", most=MOST_FILES))
        except InputError as error:
            raise InputError(
                format_message("{path}: {problem}", path=path, problem=error)
            ) from None
        stack.callback(_load_zip.cache_clear)
        yield files


def _list_folder(top: Path) -> Iterator[File]:
    for folder, inner, names in os.walk(top):
        parts = Path(folder).relative_to(top).parts
        inner[:], names = (sorted(filter(_is_own, each)) for each in (inner, names))
        if parts and not (inner or names):
            yield File((*parts, ""))
        for name in [*inner]:
            if _is_ignored(name, _VENV_MARK in names) or Path(folder, name).is_symlink():
                inner.remove(name)
                yield File((*parts, name, ""), is_ignored=True)
        for name in names:
            file = file_at(path := Path(folder, name), (*parts, name))
            if name.startswith("."):
                yield file._replace(is_ignored=True)
            else:
                yield from _look_inside(file, partial(read_bytes, path, MOST_BYTES_EACH), level=1)


def _list_zip(archive: Callable[[], ZipFile], above: tuple[str, ...], level: int) -> Iterator[File]:
    members = archive().infolist()
    if any(member.flag_bits & _HAS_A_PASSWORD for member in members):
        raise InputError(tr("This zip has a password. Unpack it, and use the folder."))
    paths = [name.replace("\\", "/") for name in _decode_names(members)]
    if strays := [path for path in paths if posixpath.normpath(path).startswith("../")]:
        raise InputError(
            tr_format("This zip has a path that leads out of it: {path}", path=strays[0])
        )
    all_parts = [tuple(part for part in path.split("/") if part not in ("", ".")) for path in paths]
    venvs = {parts[:-1] for parts in all_parts if parts[-1:] == (_VENV_MARK,)}
    parents = {parts[:end] for parts in all_parts for end in range(len(parts))}
    ignored: set[tuple[str, ...]] = set()
    for member, path, parts in zip(members, paths, all_parts, strict=True):
        if not (parts and all(map(_is_own, parts))):
            continue
        is_folder = path.endswith("/")
        if folder := _ignored_folder(parts if is_folder else parts[:-1], venvs):
            yield from [File((*above, *folder, ""), is_ignored=True)] * (folder not in ignored)
            ignored.add(folder)
        elif is_folder:
            yield from [File((*above, *parts, ""))] * (parts not in parents)
        else:
            read = partial(_read_member, archive, member)
            file = File((*above, *parts), member.file_size, partial(read, LARGEST_FILE), member.CRC)
            if file.name.startswith("."):
                yield file._replace(is_ignored=True)
            else:
                yield from _look_inside(file, partial(read, MOST_BYTES_EACH), level + 1)


def _look_inside(file: File, read: Callable[[], bytes], level: int) -> list[File]:
    """The files in a student's zip. One that cannot be opened stays a file, to be read by hand."""
    if not (is_zip(file.name) and level <= _LEVELS_OF_ZIP and file.size <= MOST_BYTES_EACH):
        return [file]
    try:
        found = _list_zip(partial(_load_zip, read), file.parts, level)
        inside = [*islice(found, MOST_FILES_EACH + 1)]
    except InputError:
        return [file]
    return inside if 0 < len(inside) <= MOST_FILES_EACH else [file]


@lru_cache(maxsize=_LEVELS_OF_ZIP)
def _load_zip(read: Callable[[], bytes]) -> ZipFile:
    """Only the latest are held, since a class's zips together may not fit in memory."""
    return _open_zip(io.BytesIO(read()))


def _open_zip(source: Path | io.BytesIO) -> ZipFile:
    if isinstance(source, Path):
        read_bytes(source, 0)  # It says what is wrong with a file that cannot be read at all.
    try:
        return ZipFile(source)
    except Exception:  # zipfile lets through whatever a damaged field leads to.
        raise InputError(tr("This zip is damaged or cut short. Download it again.")) from None


def _read_member(archive: Callable[[], ZipFile], member: ZipInfo, limit: int) -> bytes:
    """Up to one byte past the limit, whatever size it claims."""
    try:
        with archive().open(member) as file:
            if member.compress_type in (ZIP_STORED, ZIP_DEFLATED):
                return file.read(limit + 1)
            data = bytearray()
            setattr(file, "MIN_READ_SIZE", _SIP)  # noqa: B010 - The stubs have it read-only.
            while len(data) <= limit and (piece := file.read(_SIP)):
                data += piece
            return bytes(data)
    except Exception:  # Each kind of compression has errors of its own.
        raise InputError(tr("This file is damaged, or packed in an unusual way.")) from None


def _decode_names(members: list[ZipInfo]) -> list[str]:
    """A name with no mark of UTF-8 is in the code page of whichever system made the zip."""
    unmarked = [
        member.filename
        for member in members
        if not (member.flag_bits & _NAMES_ARE_UTF_8 or member.filename.isascii())
        # They differ if zipfile has taken the name from the Unicode Path field.
        and member.filename == member.orig_filename.replace(os.sep, "/")
    ]
    raw = "\n".join(unmarked).encode("cp437")
    read = decode(raw, _CODE_PAGES)[0].split("\n") if unmarked else []
    names = dict(zip(unmarked, read, strict=True)) if len(read) == len(unmarked) else {}
    return [unicodedata.normalize("NFC", names.get(m.filename, m.filename)) for m in members]


def _is_own(name: str) -> bool:
    """Whether a person made it, and not their operating system."""
    return name not in _SYSTEM_FILES and not name.startswith("._")


def _is_ignored(folder: str, is_in_a_venv: bool) -> bool:
    is_hidden = folder.startswith(".") and folder != ".."
    return is_hidden or folder in _LIBRARIES or (is_in_a_venv and folder.lower() in _VENV_FOLDERS)


def _ignored_folder(
    folders: tuple[str, ...], venvs: Collection[tuple[str, ...]]
) -> tuple[str, ...]:
    """The path to the first of these that is ignored, if one is."""
    places = (i for i, name in enumerate(folders) if _is_ignored(name, folders[:i] in venvs))
    return folders[: next(places, -1) + 1]
