"""Starts Qt, or says why it cannot start and what to do about it."""

import builtins
import os
import sys
from pathlib import Path
from typing import NoReturn

_NO_DISPLAY = (
    "there is no display to open a window on. Start it from a desktop session, "
    "or use --export FILE.png, which needs no display."
)
_INSTALL = "On Debian and Ubuntu, `python run.py` installs what is needed."


def fail(reason: str) -> NoReturn:
    print(f"Puzzles cannot start: {reason}", file=sys.stderr, flush=True)
    os._exit(1)  # Qt would abort if its message handler returned.


def load_qt() -> None:
    try:
        import PySide6.QtWidgets  # noqa: F401
    except ImportError as error:
        fail(_missing(error))
    # PySide wraps `import` to read the source of every later module, looking for a feature that
    # this app does not use. That is a twentieth of the start-up time.
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)


def start_qt(needs_display: bool) -> None:
    from PySide6.QtCore import QtMsgType, qInstallMessageHandler
    from PySide6.QtGui import QFontDatabase
    from PySide6.QtWidgets import QApplication

    if QApplication.instance():
        return

    messages: list[str] = []

    def intercept(kind: QtMsgType, _context: object, message: str) -> None:
        messages.append(message)
        if kind == QtMsgType.QtFatalMsg:
            fail(_diagnosis(messages))

    # Windows and macOS always have a display, and their offscreen platform lacks fonts.
    offscreen = not needs_display and sys.platform not in ("win32", "darwin")
    previous = qInstallMessageHandler(intercept)
    # As an argument, because setStyle makes PySide spend 10 ms on QStyle's enums.
    QApplication(
        ["puzzles-gui", "-style", "Fusion", *(["-platform", "offscreen"] if offscreen else [])]
    )
    qInstallMessageHandler(previous)
    if not QFontDatabase.families():
        fail(f"no font is installed. Install one, such as Inter or DejaVu Sans. {_INSTALL}")


def _missing(error: Exception) -> str:
    return f"a library is missing ({error}). Install it and try again. {_INSTALL}"


def _diagnosis(messages: list[str]) -> str:
    """Qt blames xcb-cursor0 for everything, so find the real cause."""
    import ctypes

    from PySide6.QtCore import QLibraryInfo

    plugins = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath))
    x11_plugin = plugins / "platforms" / "libqxcb.so"
    if x11_plugin.exists() and os.environ.get("QT_QPA_PLATFORM", "xcb") in ("", "xcb"):
        display = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
        if not display:
            return _NO_DISPLAY
        try:
            ctypes.CDLL(str(x11_plugin))
        except OSError as error:
            return _missing(error)
        return f"the display {display} does not answer, so {_NO_DISPLAY}"
    return f"Qt could not open its platform. Check QT_QPA_PLATFORM. Qt said: {messages[0]}"
