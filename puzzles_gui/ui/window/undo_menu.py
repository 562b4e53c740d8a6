"""The Undo and Redo items, which name the edit that they would act on."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from puzzles_gui.app.undo import History
from puzzles_gui.formatting import tr_format
from puzzles_gui.translation import tr
from puzzles_gui.ui.widgets.menus import command


def fill_undo(menu: QMenu, history: History) -> list[QAction]:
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
