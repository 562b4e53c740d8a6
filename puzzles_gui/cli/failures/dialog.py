"""Shows a failed start in a dialog, when nobody would read it on a terminal."""

import ctypes
import os
import stat
import subprocess
import sys
import textwrap
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from threading import Thread

_WINDOWLESS = {"--check", "--export", "--worksheet", "--version", "--help", "-h"}

_needs_dialog = False
_TITLE = "Puzzles"
_SECONDS = 60


def find_audience(argv: Sequence[str], from_icon: bool) -> None:
    global _needs_dialog
    windowless = any(argument.partition("=")[0] in _WINDOWLESS for argument in argv)
    if windowless:
        _borrow_console()
    _needs_dialog = not windowless and (sys.stderr is None or (from_icon and not _is_read()))


def needs_dialog() -> bool:
    return _needs_dialog


def show_if_unread(message: str, qt_works: bool = True) -> None:
    if _needs_dialog:
        alert(message, qt_works)


def _is_read() -> bool:
    """A desktop sends what its programs print to nowhere, to a socket or to its own log."""
    try:
        stream = os.fstat(sys.stderr.fileno())
    except (OSError, ValueError):
        return False
    with suppress(OSError, RuntimeError):  # There is no such file.
        if os.path.samestat(stream, (Path.home() / ".xsession-errors").stat()):
            return False
    return sys.stderr.isatty() or stat.S_ISFIFO(stream.st_mode) or stat.S_ISREG(stream.st_mode)


def _borrow_console() -> None:
    """A windowed program that is started from a Windows terminal is not connected to it."""
    if sys.platform == "win32" and None in (sys.stdout, sys.stderr):
        parent_process = -1
        if ctypes.windll.kernel32.AttachConsole(parent_process):
            console = open("CONOUT$", "w", encoding="utf-8")  # noqa: PTH123, SIM115
            sys.stdout, sys.stderr = sys.stdout or console, sys.stderr or console


def alert(message: str, qt_works: bool) -> None:
    if sys.platform == "win32":
        error_in_front = 0x10 | 0x10000
        show = ctypes.windll.user32.MessageBoxW
        box = Thread(target=show, args=(None, message, _TITLE, error_in_front), daemon=True)
        box.start()
        box.join(_SECONDS)
    elif not _shown_by_a_program(message) and qt_works:
        with suppress(ImportError):  # Qt may be what is missing.
            _show_with_qt(message)


def _commands(message: str) -> list[list[str]]:
    if sys.platform == "darwin":
        script = "on run argv\ndisplay alert (item 1 of argv) message (item 2 of argv)\nend run"
        return [["osascript", "-e", script, _TITLE, message]]
    return [
        ["zenity", "--error", "--no-markup", "--title", _TITLE, "--text", message],
        ["kdialog", "--title", _TITLE, "--error", message],
        ["xmessage", "-center", textwrap.fill(message)],
    ]


def _shown_by_a_program(message: str) -> bool:
    for command in _commands(message):
        with suppress(OSError):  # That program is not installed.
            with suppress(subprocess.TimeoutExpired):  # Nobody has read it.
                subprocess.run(command, timeout=_SECONDS)
            return True
    return False


def _show_with_qt(message: str) -> None:
    # Qt may be what is missing.
    from PySide6.QtCore import Qt, QTimer  # noqa: PLC0415
    from PySide6.QtWidgets import QApplication, QMessageBox  # noqa: PLC0415

    if not QApplication.instance():
        if not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
            return
        QApplication([_TITLE])
    box = QMessageBox(QMessageBox.Icon.Critical, _TITLE, message)
    box.setTextFormat(Qt.TextFormat.PlainText)
    QTimer.singleShot(_SECONDS * 1000, box, box.reject)
    box.exec()
