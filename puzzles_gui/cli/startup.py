"""Starts Qt, or says why it cannot start and what to do about it."""

import ctypes
import os
import sys
from pathlib import Path

from PySide6.QtCore import (
    QLibraryInfo,
    QLocale,
    QMessageLogContext,
    QtMsgType,
    QTranslator,
    qInstallMessageHandler,
)
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QApplication

from puzzles_gui.cli.failures.failure import fail, missing_library, with_advice
from puzzles_gui.cli.language import NoFontError
from puzzles_gui.formatting import format_message, join_sentences
from puzzles_gui.loading import load
from puzzles_gui.render.language_fonts import has_font_for
from puzzles_gui.translation import ENGLISH, language_in_use, tr

_NO_FONT = tr(
    "Puzzles cannot start: no font is installed. Install one, such as Inter or DejaVu Sans."
)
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


def start_qt(needs_display: bool) -> None:
    if QApplication.instance():
        return

    messages: list[str] = []

    def intercept(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
        messages.append(message)
        # On Windows, Qt would go on to show a dialog of its own, which no script could close.
        lacks_plugin = sys.platform == "win32" and context.category == "qt.qpa.plugin"
        if kind == QtMsgType.QtFatalMsg or (lacks_plugin and kind != QtMsgType.QtDebugMsg):
            fail(_diagnose_display(messages))

    # Windows and macOS always have a display, and their offscreen platform lacks fonts.
    offscreen = not needs_display and sys.platform not in ("win32", "darwin")
    previous = qInstallMessageHandler(intercept)
    # As an argument, because setStyle makes PySide spend 10 ms on QStyle's enums.
    (
        load(f"{__package__}.mac_application:MacApplication")
        if sys.platform == "darwin"
        else QApplication
    )(["puzzles-gui", "-style", "Fusion", *(["-platform", "offscreen"] if offscreen else [])])
    qInstallMessageHandler(previous)
    if not QFontDatabase.families():
        fail(with_advice(_NO_FONT))
    if (language := language_in_use()) != ENGLISH:
        if not has_font_for(language):
            raise NoFontError
        _translate_qt(QLocale(language))


def _translate_qt(locale: QLocale) -> None:
    """Its dialogs, the names of keys, and dates."""
    QLocale.setDefault(locale)
    translator = QTranslator(QApplication.instance())
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    if translator.load(locale, "qtbase", "_", folder):
        QApplication.installTranslator(translator)


def _diagnose_display(messages: list[str]) -> str:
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
