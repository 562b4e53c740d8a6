"""The main window's menu bar."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QEvent
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QMainWindow, QMenu

from puzzles_gui.app.preferences import SPEEDS, TEXT_SIZES, THEMES, Preferences
from puzzles_gui.app.presenting.playback import Playback
from puzzles_gui.app.undo import History
from puzzles_gui.app.workspace import Workspace
from puzzles_gui.formatting import tr_format
from puzzles_gui.loading import load
from puzzles_gui.puzzles.registry import PUZZLES
from puzzles_gui.translation import tr
from puzzles_gui.ui.lessons.files import LessonFiles
from puzzles_gui.ui.widgets.held_keys import OncePerPress
from puzzles_gui.ui.widgets.menus import command, options, refill_on_opening, switch

if TYPE_CHECKING:
    from puzzles_gui.ui.window.exporting import Exports
# Qt has no public menu role for these, and recognises them by their usual names.
_KEYS = {
    tr("Cu&t"): "Ctrl+X",
    tr("&Copy"): "Ctrl+C",
    tr("&Paste"): "Ctrl+V",
    tr("Select &All"): "Ctrl+A",
}


class MenuTargets(NamedTuple):
    """What the menus act on."""

    workspace: Workspace
    preferences: Preferences
    playback: Playback
    files: LessonFiles
    exports: Callable[[], "Exports"]
    open: Callable[[], None]
    open_solution: Callable[[], None]
    set_homework: Callable[[], None]
    save: Callable[[], object]
    save_as: Callable[[], object]
    select_tab: Callable[[int], None]
    toggle_lessons: Callable[[], None]
    present: Callable[[], None]
    toggle_side: Callable[[], None]
    copy_code: Callable[[], None]
    quit: Callable[[], None]
    fill_languages: Callable[[QMenu], None]


def add_menus(window: QMainWindow, targets: MenuTargets) -> list[QAction]:
    """Returns the actions whose keys must also work in the class's window."""
    bar = window.menuBar()
    shared = [
        *_fill_file(bar.addMenu(tr("&File")), targets),
        *_fill_edit(bar.addMenu(tr("&Edit")), targets),
        *_fill_view(bar.addMenu(tr("&View")), targets),
        *_fill_playback(bar.addMenu(tr("&Playback")), targets),
        *_fill_help(bar.addMenu(tr("&Help")), window),
    ]
    OncePerPress(window, bar.findChildren(QAction))
    return shared


def _fill_file(menu: QMenu, targets: MenuTargets) -> list[QAction]:
    files = targets.files
    command(menu, tr("&New lesson"), files.new, "Ctrl+N")
    command(menu, tr("&Open…"), targets.open, "Ctrl+O")
    command(menu, tr("Open a so&lution…"), targets.open_solution)
    refill_on_opening(menu.addMenu(tr("Open &recent")), files.fill_recent)
    refill_on_opening(menu.addMenu(tr("&Built-in lessons")), files.fill_built_in)
    save = command(menu, tr("&Save"), targets.save, "Ctrl+S")
    command(menu, tr("Save &As…"), targets.save_as, "Ctrl+Shift+S")
    command(menu, tr("Save a copy for s&tudents…"), files.save_for_students)
    menu.addSeparator()
    command(menu, tr("&Export…"), lambda: targets.exports().ask(printing=False), "Ctrl+E")
    command(menu, tr("&Print…"), lambda: targets.exports().ask(printing=True), "Ctrl+Shift+P")
    command(menu, tr("Set &homework…"), targets.set_homework)
    copy = command(
        menu,
        tr("Copy the &view as a picture"),
        lambda: targets.exports().copy_picture(),
        "Ctrl+Shift+C",
    )
    menu.addSeparator()
    leave = command(menu, tr("&Quit"), targets.quit, "Ctrl+Q")
    leave.setMenuRole(QAction.MenuRole.QuitRole)
    return [save, copy, leave]


def _fill_edit(menu: QMenu, targets: MenuTargets) -> list[QAction]:
    shared = _fill_undo(menu, targets.workspace.history)
    menu.addSeparator()
    _fill_clipboard(menu)
    menu.addSeparator()
    command(menu, tr("Copy the c&ode"), targets.copy_code)
    return shared


def _fill_view(menu: QMenu, targets: MenuTargets) -> list[QAction]:
    preferences = targets.preferences
    tabs = [
        command(menu, puzzle.title, partial(targets.select_tab, index), f"Ctrl+{index + 1}")
        for index, puzzle in enumerate(PUZZLES.values())
    ]
    menu.addSeparator()
    present = command(menu, tr("&Present"), targets.present, "F5", "Shift+F5")
    command(menu, tr("&Lessons"), targets.toggle_lessons, "Ctrl+L")
    command(menu, tr("Show or hide the &side panel"), targets.toggle_side, "F9")
    switch(menu, tr("&Reduced motion"), preferences, "reduced_motion")
    options(menu.addMenu(tr("&Theme")), preferences, "theme", THEMES)
    options(menu.addMenu(tr("Te&xt size when presenting")), preferences, "text_size", TEXT_SIZES)
    refill_on_opening(menu.addMenu(tr("Lan&guage")), targets.fill_languages)
    return [*tabs, present]


def _fill_playback(menu: QMenu, targets: MenuTargets) -> list[QAction]:
    workspace, playback, preferences = targets.workspace, targets.playback, targets.preferences
    shared = [
        command(menu, tr("&Next"), playback.forward, "PgDown", repeats=True),
        command(menu, tr("&Back"), playback.back, "PgUp", repeats=True),
        command(menu, tr("&Restart"), playback.restart, "Ctrl+R"),
        command(menu, tr("&Auto-play"), playback.toggle_auto_play, "Ctrl+P"),
        command(menu, tr("Last st&ep\tEnd"), playback.end),
        command(menu, tr("Next &case"), partial(playback.turn_case, +1), "Ctrl+PgDown"),
        command(menu, tr("&Previous case"), partial(playback.turn_case, -1), "Ctrl+PgUp"),
        ask_first := command(menu, tr("Ask &first"), workspace.toggle_ask_first, "Ctrl+K"),
    ]
    ask_first.setCheckable(True)
    menu.aboutToShow.connect(lambda: ask_first.setChecked(workspace.board.audience.ask_first))
    options(menu.addMenu(tr("&Speed")), preferences, "speed", SPEEDS)
    return shared


def _fill_help(menu: QMenu, window: QMainWindow) -> list[QAction]:
    def show(dialog: str) -> None:
        load(f"{__package__}.help:{dialog}")(window)

    rules = command(menu, tr("&Rules and keys"), lambda: show("show_help"), "F1")
    about = command(menu, tr("&About Puzzles"), lambda: show("show_about"))
    about.setMenuRole(QAction.MenuRole.AboutRole)
    return [rules]


def _fill_undo(menu: QMenu, history: History) -> list[QAction]:
    undo = command(menu, tr("&Undo"), history.undo, "Ctrl+Z", repeats=True)
    redo = command(menu, tr("&Redo"), history.redo, "Ctrl+Shift+Z", "Ctrl+Y", repeats=True)

    def follow() -> None:
        done, undone = history.to_undo, history.to_redo
        undo.setEnabled(done is not None)
        undo.setText(tr_format("&Undo {edit}", edit=done.label) if done else tr("&Undo"))
        redo.setEnabled(undone is not None)
        redo.setText(tr_format("&Redo {edit}", edit=undone.label) if undone else tr("&Redo"))

    history.changed.connect(follow)
    follow()
    return [undo, redo]


def _fill_clipboard(menu: QMenu) -> None:
    for text, keys in _KEYS.items():
        command(menu, text, partial(_press_in_focused_widget, keys), keys)


def _press_in_focused_widget(keys: str) -> None:
    """As a key, so that a field's own rules for a mask or a long paste hold for the menu too."""
    if widget := QApplication.focusWidget():
        pressed = QKeySequence(keys)[0]  # type: ignore[index]  # PySide's stubs lack it.
        # Not sendEvent, which would offer the key to this very menu again.
        widget.event(QKeyEvent(QEvent.Type.KeyPress, pressed.key(), pressed.keyboardModifiers()))
