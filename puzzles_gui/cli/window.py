"""Opens the main window on what the arguments ask for."""

import gc
from argparse import Namespace

from PySide6.QtWidgets import QApplication

from puzzles_gui.app.error_log import log_errors
from puzzles_gui.app.preferences import Preferences
from puzzles_gui.cli.cases import Request
from puzzles_gui.cli.language import restart_app
from puzzles_gui.cli.startup import start_qt
from puzzles_gui.render.language_fonts import no_font_notice
from puzzles_gui.translation import tr
from puzzles_gui.ui.window.main_window import MainWindow


def run_window(arguments: Namespace, request: Request) -> int:
    start_qt(needs_display=True)
    window = MainWindow(Preferences(arguments.theme))
    log_errors(window.banner.warn)
    if arguments.no_font_for:
        window.banner.warn(no_font_notice(arguments.no_font_for))
    if arguments.lesson:
        window.open_file(arguments.lesson)
    window.workspace.open(*request.boards, label=tr("Open a case"))
    if not (arguments.lesson or request.boards or arguments.present):
        window.resume_class()
    window.show_at(arguments.size)
    if arguments.present:
        window.present()
    if file_opened := getattr(QApplication.instance(), "file_opened", None):  # On macOS.
        file_opened.connect(window.open_file)
    gc.freeze()  # Later collections skip all that is loaded by now, so none costs a frame.
    gc.enable()
    status = QApplication.exec()
    if window.restarts:
        return restart_app(["--size", f"{window.width()}x{window.height()}"])
    return status
