"""Measures the app, and packs it. A tar file keeps permissions and links, which Windows lacks."""

import shutil
import tarfile
from pathlib import Path

from puzzles_gui.formatting import tr_format
from tools.packager.layout import BuildError

_MOST_MEGABYTES = 200


def checked_size(folder: Path) -> int:
    """In megabytes."""
    size = sum(path.lstat().st_size for path in folder.rglob("*")) / 1e6
    if size >= _MOST_MEGABYTES:
        message = "The app takes {size} MB, and it must stay under {most} MB."
        raise BuildError(tr_format(message, size=round(size), most=_MOST_MEGABYTES))
    return round(size)


def pack(folder: Path, archive: Path) -> None:
    if archive.suffix == ".zip":
        shutil.make_archive(str(archive.with_suffix("")), "zip", folder.parent, folder.name)
    else:
        with tarfile.open(archive, "w:gz", compresslevel=6) as tar:
            tar.add(folder, folder.name, filter=_without_owner)


def unpack(archive: Path, folder: Path) -> None:
    if archive.suffix == ".zip":
        shutil.unpack_archive(archive, folder)
    else:
        with tarfile.open(archive) as tar:
            tar.extraction_filter = lambda member, _folder: member  # It is our own archive.
            tar.extractall(folder)


def _without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member
