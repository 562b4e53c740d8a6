"""Refuses Python's own ways out, in plain words. It is the system that enforces this."""

import os
import sys
from typing import Any, NoReturn

from puzzles_gui.checker.protocol import Cause, Halt
from puzzles_gui.translation import mark_for_translation, tr

_WRITING = os.O_WRONLY | os.O_RDWR | os.O_APPEND | os.O_CREAT | os.O_TRUNC
_INTO_THE_SYSTEM = mark_for_translation(
    "The code tries to reach into the system, which is not allowed here."
)
_REFUSED = {
    Halt(Cause.FILES): (
        *("os.remove", "os.rename", "os.rmdir", "os.mkdir", "os.link", "os.symlink", "os.truncate"),
        *("os.chmod", "os.chown", "os.chflags", "os.utime", "os.setxattr", "os.removexattr"),
        *("shutil.", "sqlite3.connect", "_winapi.CreateFile", "_winapi.CreateJunction"),
        "_winapi.CopyFile",
    ),
    Halt(Cause.PROGRAMS): (
        *("subprocess.", "os.system", "os.exec", "os.fork", "os.spawn", "os.posix_spawn"),
        *("os.startfile", "os.kill", "webbrowser.", "_winapi.CreateProcess", "_winapi.Terminate"),
    ),
    Halt(Cause.NETWORK): ("socket.",),
    Halt(Cause.EXPLAINED, detail=_INTO_THE_SYSTEM): (
        *("ctypes.", "winreg.", "resource.setrlimit", "resource.prlimit"),
    ),
}
_ANY_REFUSED = tuple(event for events in _REFUSED.values() for event in events)


class Forbidden(PermissionError):
    """Its argument is a `Halt`."""


class _StandardLibraryOnly:
    def find_spec(self, name: str, _path: object, _target: object = None) -> None:
        package = name.partition(".")[0]
        if package not in sys.stdlib_module_names and not package.startswith("_sysconfigdata"):
            raise ModuleNotFoundError(f"No module named {name!r}", name=name)


def install_guards() -> None:
    readable = tuple(_resolve(folder) for folder in (os.curdir, *sys.path))
    if getattr(sys, "frozen", False):
        # The packaged app holds the standard library, and its own libraries, in its program file.
        readable += (_resolve(sys.executable),)
        sys.meta_path.insert(0, _StandardLibraryOnly())

    def audit(event: str, arguments: tuple[Any, ...]) -> None:
        if event in ("open", "os.listdir", "os.scandir"):
            path = arguments[0] or os.curdir
            if isinstance(path, int) or path == os.devnull:
                return
            writes = event == "open" and arguments[2] & _WRITING
            if writes or not _resolve(path).startswith(readable):
                raise Forbidden(Halt(Cause.FILES))
        elif event.startswith(_ANY_REFUSED):
            why = next(why for why in _REFUSED if event.startswith(_REFUSED[why]))
            raise Forbidden(why._replace(detail=why.detail and tr(why.detail)))

    if sys.platform != "win32":
        import _posixsubprocess  # noqa: PLC0415

        # multiprocessing starts programs through this, which raises no audit event.
        _posixsubprocess.fork_exec = _refuse_program
    sys.addaudithook(audit)


def _refuse_program(*_arguments: object) -> NoReturn:
    raise Forbidden(Halt(Cause.PROGRAMS))


def _resolve(path: str) -> str:
    return os.path.normcase(os.path.realpath(os.fsdecode(path))) + os.sep
