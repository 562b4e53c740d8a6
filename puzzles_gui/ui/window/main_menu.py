"""The main window's menu bar."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMainWindow, QMenu

from puzzles_gui.app.preferences import SPEEDS, TEXT_SIZES, THEMES, Preferences
from puzzles_gui.app.presenting.playback import Playback
from puzzles_gui.app.workspace import Workspace
from puzzles_gui.puzzles.registry import PUZZLES
from puzzles_gui.ui.lessons.files import LessonFiles
from puzzles_gui.ui.widgets.held_keys import OncePerPress
from puzzles_gui.ui.widgets.menus import command, options, refill_on_opening, switch
from puzzles_gui.ui.window.about import show_about
from puzzles_gui.ui.window.clipboard_menu import fill_clipboard
from puzzles_gui.ui.window.help import show_help
from puzzles_gui.ui.window.undo_menu import fill_undo

if TYPE_CHECKING:
    from puzzles_gui.ui.window.exporting import Exports


class MenuTargets(NamedTuple):
    """What the menus act on."""

    workspace: Workspace
    preferences: Preferences
    playback: Playback
    files: LessonFiles
    exports: Callable[[], "Exports"]
    open: Callable[[], None]
    open_solution: Callable[[], None]
    save: Callable[[], object]
    save_as: Callable[[], object]
    select_tab: Callable[[int], None]
    toggle_lessons: Callable[[], None]
    present: Callable[[], None]
    toggle_side: Callable[[], None]
    copy_code: Callable[[], None]
    quit: Callable[[], None]


def add_menus(window: QMainWindow, targets: MenuTargets) -> list[QAction]:
    """Returns the actions whose keys must also work in the class's window."""
    bar = window.menuBar()
    shared = [
        *_fill_file(bar.addMenu("&File"), targets),
        *_fill_edit(bar.addMenu("&Edit"), targets),
        *_fill_view(bar.addMenu("&View"), targets),
        *_fill_playback(bar.addMenu("&Playback"), targets),
        *_fill_help(bar.addMenu("&Help"), window),
    ]
    OncePerPress(window, bar.findChildren(QAction))
    return shared


def _fill_file(menu: QMenu, targets: MenuTargets) -> list[QAction]:
    files = targets.files
    command(menu, "&New lesson", files.new, "Ctrl+N")
    command(menu, "&Open…", targets.open, "Ctrl+O")
    command(menu, "Open a so&lution…", targets.open_solution)
    refill_on_opening(menu.addMenu("Open &recent"), files.fill_recent)
    refill_on_opening(menu.addMenu("&Built-in lessons"), files.fill_built_in)
    save = command(menu, "&Save", targets.save, "Ctrl+S")
    command(menu, "Save &As…", targets.save_as, "Ctrl+Shift+S")
    command(menu, "Save a copy for s&tudents…", files.save_for_students)
    menu.addSeparator()
    command(menu, "&Export…", lambda: targets.exports().ask(printing=False), "Ctrl+E")
    command(menu, "&Print…", lambda: targets.exports().ask(printing=True), "Ctrl+Shift+P")
    copy = command(
        menu,
        "Copy the &view as a picture",
        lambda: targets.exports().copy_picture(),
        "Ctrl+Shift+C",
    )
    menu.addSeparator()
    leave = command(menu, "&Quit", targets.quit, "Ctrl+Q")
    leave.setMenuRole(QAction.MenuRole.QuitRole)
    return [save, copy, leave]


def _fill_edit(menu: QMenu, targets: MenuTargets) -> list[QAction]:
    shared = fill_undo(menu, targets.workspace.history)
    menu.addSeparator()
    fill_clipboard(menu)
    menu.addSeparator()
    command(menu, "Copy the c&ode", targets.copy_code)
    return shared


def _fill_view(menu: QMenu, targets: MenuTargets) -> list[QAction]:
    preferences = targets.preferences
    tabs = [
        command(menu, puzzle.title, partial(targets.select_tab, index), f"Ctrl+{index + 1}")
        for index, puzzle in enumerate(PUZZLES.values())
    ]
    menu.addSeparator()
    present = command(menu, "&Present", targets.present, "F5", "Shift+F5")
    command(menu, "&Lessons", targets.toggle_lessons, "Ctrl+L")
    command(menu, "Show or hide the &side panel", targets.toggle_side, "F9")
    switch(menu, "&Reduced motion", preferences, "reduced_motion")
    options(menu.addMenu("&Theme"), preferences, "theme", THEMES)
    options(menu.addMenu("Te&xt size when presenting"), preferences, "text_size", TEXT_SIZES)
    return [*tabs, present]


def _fill_playback(menu: QMenu, targets: MenuTargets) -> list[QAction]:
    workspace, playback, preferences = targets.workspace, targets.playback, targets.preferences
    shared = [
        command(menu, "&Next", playback.forward, "PgDown", repeats=True),
        command(menu, "&Back", playback.back, "PgUp", repeats=True),
        command(menu, "&Restart", playback.restart, "Ctrl+R"),
        command(menu, "&Auto-play", playback.toggle_auto_play, "Ctrl+P"),
        command(menu, "Last st&ep\tEnd", playback.end),
        command(menu, "Next &case", partial(playback.turn_case, +1), "Ctrl+PgDown"),
        command(menu, "&Previous case", partial(playback.turn_case, -1), "Ctrl+PgUp"),
        ask_first := command(menu, "Ask &first", workspace.toggle_ask_first, "Ctrl+K"),
    ]
    ask_first.setCheckable(True)
    menu.aboutToShow.connect(lambda: ask_first.setChecked(workspace.board.audience.ask_first))
    options(menu.addMenu("&Speed"), preferences, "speed", SPEEDS)
    return shared


def _fill_help(menu: QMenu, window: QMainWindow) -> list[QAction]:
    rules = command(menu, "&Rules and keys", partial(show_help, window), "F1")
    about = command(menu, "&About Puzzles", partial(show_about, window))
    about.setMenuRole(QAction.MenuRole.AboutRole)
    return [rules]
