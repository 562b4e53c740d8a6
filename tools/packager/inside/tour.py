"""The smoke test's walk through the window. Any exception ends it with status 1."""

import os
import sys
import time
import traceback
from importlib import import_module

from PySide6.QtCore import QLibraryInfo, QLocale, QPluginLoader, QTimer, QTranslator
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication, QWidget

from puzzles_gui.activities.actions import RUN, Action
from puzzles_gui.activities.code_document import starter_document
from puzzles_gui.assets import asset
from puzzles_gui.catalogues import languages
from puzzles_gui.checker.languages.table import LANGUAGES
from puzzles_gui.checker.results import Result
from puzzles_gui.cli import main
from puzzles_gui.cli.startup import start_qt
from puzzles_gui.lessons.lesson import Entry
from puzzles_gui.lessons.reader import load_lesson
from puzzles_gui.render.export import Export
from puzzles_gui.ui.window.main_window import MainWindow
from puzzles_gui.ui.window.printing import print_with_preview
from tools.cases import starter


def tour(solution: str, *modules: str) -> int:
    for module in modules:
        import_module(module)
    start_qt(needs_display=False)
    QTimer.singleShot(0, _walk)
    return main([solution])


def _walk() -> None:
    sys.excepthook = lambda _kind, error, _trace: _give_up(error)
    (window,) = (top for top in QApplication.topLevelWidgets() if isinstance(top, MainWindow))
    _check_what_outside_programs_inherit()
    _run_the_solution(window)
    _show_each_mode(window)
    _print(window)
    _present_a_lesson(window)
    _load_what_needs_a_desktop()
    _load_qt_translations()
    QApplication.exit(0)


def _give_up(error: BaseException) -> None:
    traceback.print_exception(error)
    sys.stderr.flush()
    os._exit(1)


def _paint(widget: QWidget | None) -> None:
    assert widget
    QApplication.processEvents()
    image = widget.grab().toImage()
    across, down = range(0, image.width(), 5), range(0, image.height(), 5)
    assert len({image.pixel(x, y) for x in across for y in down}) > 10, "The window is blank."


def _check_what_outside_programs_inherit() -> None:
    leaked = {"LD_LIBRARY_PATH", "QT_PLUGIN_PATH"} & set(os.environ)
    assert not leaked, leaked


def _run_the_solution(window: MainWindow) -> None:
    session = window.workspace.session
    session.perform(RUN._replace(trusts_code=True))  # Windows would ask first.
    while session.code.document.running:
        QApplication.processEvents()
        time.sleep(0.02)
    report = session.code.document.report
    assert report
    assert report.result is Result.PASSED, report
    for language in LANGUAGES:  # Each is coloured by a lexer of its own.
        session.code.replace_with(starter_document(starter(session.puzzle.id, 1, language)), "")
    _paint(window)


def _show_each_mode(window: MainWindow) -> None:
    workspace = window.workspace
    for id, session in workspace.sessions.items():
        workspace.select(id)
        for kind in reversed(session.puzzle.activities):
            session.perform(Action(kind.label, opens=kind.id))
            session.forward()
            _paint(window)


def _print(window: MainWindow) -> None:
    entries = [Entry(window.workspace.board, source="")]
    export = Export(entries, "", window.preferences.theme, "a4")

    def close_preview() -> None:
        preview = QApplication.activeModalWidget()
        if preview and preview.inherits("QPrintPreviewDialog"):
            preview.close()

    timer = QTimer(window, interval=100)
    timer.timeout.connect(close_preview)
    timer.start()
    print_with_preview(window, export.handout(), export.paper)
    timer.stop()


def _present_a_lesson(window: MainWindow) -> None:
    first = min(asset("lessons").glob("*.toml"))
    window.workspace.open_lesson.open(load_lesson(first).lesson, None)
    window.workspace.open_lesson.choose(0)
    window.present()
    _paint(window.presenter.window)
    window.presenter.stop()


def _load_what_needs_a_desktop() -> None:
    assert not QIcon(str(asset("icons", "puzzles.svg"))).pixmap(32).isNull(), "There is no icon."
    import_module("wakepy").keep.presenting(on_fail="pass")  # The app does this on a thread.
    if sys.platform == "linux":  # The tour itself runs offscreen there.
        loader = QPluginLoader("platforms/libqxcb")
        assert loader.load(), loader.errorString()
        cups = QPluginLoader("printsupport/libcupsprintersupport")
        assert cups.metaData(), "There is no plugin for printers."


def _load_qt_translations() -> None:
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for language in languages():
        assert QTranslator().load(QLocale(language), "qtbase", "_", folder), language
