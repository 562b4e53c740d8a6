"""The main window's menu bar."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from puzzles_gui.app.preferences import SPEEDS, TEXT_SIZES, THEMES
from puzzles_gui.render.paper import PAPERS
from puzzles_gui.ui.widgets.menus import command, options, refill_on_opening, switch

if TYPE_CHECKING:
    from puzzles_gui.ui.window.exporting import Exports
    from puzzles_gui.ui.window.main_window import MainWindow


def add_menus(window: "MainWindow") -> list[QAction]:
    """Returns the actions whose keys must also work in the class's window."""
    bar = window.menuBar()
    _fill_file(bar.addMenu("&File"), window)
    shared = [
        *_fill_edit(bar.addMenu("&Edit"), window),
        *_fill_view(bar.addMenu("&View"), window),
        *_fill_playback(bar.addMenu("&Playback"), window),
    ]
    command(bar.addMenu("&Help"), "&Rules and keys", partial(_show_help, window), "F1")
    return shared


def _show_help(window: "MainWindow") -> None:
    from puzzles_gui.ui.window.help import show_help

    show_help(window)


def _fill_file(menu: QMenu, window: "MainWindow") -> None:
    def exports() -> "Exports":
        from puzzles_gui.ui.window.exporting import Exports  # Not needed for the first screen.

        return Exports(window)

    command(menu, "&New lesson", window.new_lesson, "Ctrl+N")
    command(menu, "&Open…", lambda: window.files.choose_and_open(), "Ctrl+O")
    refill_on_opening(menu.addMenu("Open &recent"), lambda items: window.files.fill_recent(items))
    refill_on_opening(
        menu.addMenu("&Built-in lessons"), lambda items: window.files.fill_built_in(items)
    )
    command(menu, "&Save", lambda: window.files.save(), "Ctrl+S")
    command(menu, "Save &As…", lambda: window.files.save_as(), "Ctrl+Shift+S")
    menu.addSeparator()
    refill_on_opening(menu.addMenu("&Export"), lambda export: exports().fill_exports(export))
    refill_on_opening(menu.addMenu("&Worksheet"), lambda sheets: exports().fill_worksheets(sheets))
    command(menu, "&Copy the view as a picture", lambda: exports().copy_picture(), "Ctrl+Shift+C")
    options(menu.addMenu("&Paper"), window.preferences, "paper", PAPERS)
    menu.addSeparator()
    command(menu, "&Quit", window.close, "Ctrl+Q")


def _fill_edit(menu: QMenu, window: "MainWindow") -> list[QAction]:
    group = window.workspace.undo
    undo, redo = group.createUndoAction(window), group.createRedoAction(window)
    undo.setShortcut(QKeySequence("Ctrl+Z"))
    redo.setShortcuts([QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")])
    menu.addActions([undo, redo])
    return [undo, redo]


def _fill_view(menu: QMenu, window: "MainWindow") -> list[QAction]:
    workspace, preferences = window.workspace, window.preferences
    tabs = [
        command(menu, session.scene.puzzle, partial(workspace.select, index), f"Ctrl+{index + 1}")
        for index, session in enumerate(workspace.sessions)
    ]
    menu.addSeparator()
    present = command(menu, "&Present", window.present, "F5", "Shift+F5")
    command(menu, "&Lessons", window.toggle_lessons, "Ctrl+L")
    switch(menu, "&Side panel", preferences, "side_panel", "F9")
    switch(menu, "&Reduced motion", preferences, "reduced_motion")
    options(menu.addMenu("&Theme"), preferences, "theme", {name.title(): name for name in THEMES})
    options(menu.addMenu("Te&xt size when presenting"), preferences, "text_size", TEXT_SIZES)
    return [*tabs, present]


def _fill_playback(menu: QMenu, window: "MainWindow") -> list[QAction]:
    playback, preferences = window.playback, window.preferences
    shared = [
        command(menu, "&Next", playback.forward, "PgDown"),
        command(menu, "&Back", playback.back, "PgUp"),
        command(menu, "&Restart", playback.restart, "Ctrl+R"),
        command(menu, "&Auto-play", playback.toggle_auto_play, "Ctrl+P"),
        switch(menu, "Ask &first", preferences, "ask_first", "Ctrl+K"),
    ]
    options(menu.addMenu("&Speed"), preferences, "speed", SPEEDS)
    return shared
