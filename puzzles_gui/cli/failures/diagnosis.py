"""Finds out why Qt could not open a display."""

import ctypes
import os
from pathlib import Path

from PySide6.QtCore import QLibraryInfo

from puzzles_gui.cli.failures.failure import missing_library
from puzzles_gui.formatting import format_message, join_sentences
from puzzles_gui.translation import tr

_NO_DISPLAY = tr("Puzzles cannot start: there is no display to open a window on.")
_SILENT_DISPLAY = tr(
    "Puzzles cannot start: the display {display} does not answer, "
    "so there is no display to open a window on."
)
_DISPLAY_ADVICE = tr(
    "Start it from a desktop session, or use --export FILE.png, which needs no display."
)
_NO_PLATFORM = tr(
    "Puzzles cannot start: Qt could not open its platform. "
    "Check QT_QPA_PLATFORM. Qt said: {message}"
)


def diagnose_display(messages: list[str]) -> str:
    """Qt blames xcb-cursor0 for everything, so find the real cause."""
    plugins = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath))
    x11_plugin = plugins / "platforms" / "libqxcb.so"
    if x11_plugin.exists() and os.environ.get("QT_QPA_PLATFORM", "xcb") in ("", "xcb"):
        display = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
        if not display:
            return join_sentences(_NO_DISPLAY, _DISPLAY_ADVICE)
        try:
            ctypes.CDLL(str(x11_plugin))
        except OSError as error:
            return missing_library(error)
        return join_sentences(format_message(_SILENT_DISPLAY, display=display), _DISPLAY_ADVICE)
    return format_message(_NO_PLATFORM, message=messages[0])
