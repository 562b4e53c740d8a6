"""Drops the plugins that the app does not use, and then the libraries that nothing needs."""

import re
from collections.abc import Callable, Iterable
from pathlib import PurePath
from typing import NamedTuple

from puzzles_gui.catalogues import languages

_USED_PLUGIN = re.compile(
    r"platforms/(lib)?q(xcb|wayland.*|offscreen|windows|cocoa)\."
    r"|platformthemes/libqxdgdesktopportal|platforminputcontexts/lib(compose|ibus)"
    r"|wayland-shell-integration/libxdg-shell|wayland-decoration-client/"
    r"|(iconengines|imageformats)/(lib)?qsvg|printsupport/"
)
_PYTHON = re.compile(r"(lib)?python(3.*)?", re.IGNORECASE)
_PART_OF_WINDOWS = re.compile(r"api-ms-win-.*|ucrtbase\.dll", re.IGNORECASE)


class File(NamedTuple):
    """A row of one of PyInstaller's tables."""

    target: str
    source: str
    kind: str

    @property
    def path(self) -> PurePath:
        return PurePath(self.target)


def pruned(files: Iterable[File], needs: Callable[[str], Iterable[str]], links: bool) -> list[File]:
    """`needs` gives the libraries that a binary loads. A FAT stick cannot hold `links`."""
    wanted = [file for file in files if _is_wanted(file)]
    unused = _unused_libraries(wanted, needs)
    names = {_library_name(file) for file in unused}
    return [
        file
        for file in wanted
        if _library_name(file) not in names and (links or not _is_shortcut(file))
    ]


def _plugin(file: File) -> str:
    return file.path.as_posix().partition("/plugins/")[2]


def _is_wanted(file: File) -> bool:
    if plugin := _plugin(file):
        return bool(_USED_PLUGIN.match(plugin))
    if "translations" in file.path.parts:
        return file.path.stem.startswith(tuple(f"qtbase_{each}" for each in languages()))
    return not _PART_OF_WINDOWS.fullmatch(file.path.name)


def _is_shortcut(file: File) -> bool:
    """A link to a library in a subfolder, which its users on Linux find by their own paths."""
    return file.kind == "SYMLINK" and PurePath(file.source).name == file.path.name


def _library_name(file: File) -> str:
    """It is shared by the links to a library, and by all the files of a macOS framework."""
    frameworks = (part for part in file.path.parts if part.endswith(".framework"))
    return next(frameworks, file.path.name).removesuffix(".framework").lower()


def _unused_libraries(files: list[File], needs: Callable[[str], Iterable[str]]) -> set[File]:
    def is_loaded_by_name(file: File) -> bool:
        return file.kind == "EXTENSION" or bool(_plugin(file) or _PYTHON.fullmatch(file.path.name))

    binaries = {file for file in files if file.kind in ("BINARY", "EXTENSION")}
    aliases = {file.path.name: file.source for file in files if file.kind == "SYMLINK"}
    reached = set(filter(is_loaded_by_name, binaries))
    while reached:
        binaries -= reached
        names = {PurePath(name).name for file in reached for name in needs(file.source)}
        names = {PurePath(aliases.get(name, name)).name.lower() for name in names}
        reached = {file for file in binaries if file.path.name.lower() in names}
    return binaries
