"""Starts Qt, or says why it cannot start and what to do about it."""

import sys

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

from puzzles_gui.cli.failures.diagnosis import diagnose_display
from puzzles_gui.cli.failures.failure import fail, with_advice
from puzzles_gui.cli.language import NoFontError
from puzzles_gui.cli.mac_application import MacApplication
from puzzles_gui.render.language_fonts import has_font_for
from puzzles_gui.translation import ENGLISH, language_in_use, tr

_NO_FONT = tr(
    "Puzzles cannot start: no font is installed. Install one, such as Inter or DejaVu Sans."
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
            fail(diagnose_display(messages))

    # Windows and macOS always have a display, and their offscreen platform lacks fonts.
    offscreen = not needs_display and sys.platform not in ("win32", "darwin")
    previous = qInstallMessageHandler(intercept)
    # As an argument, because setStyle makes PySide spend 10 ms on QStyle's enums.
    (MacApplication if sys.platform == "darwin" else QApplication)(
        ["puzzles-gui", "-style", "Fusion", *(["-platform", "offscreen"] if offscreen else [])]
    )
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
