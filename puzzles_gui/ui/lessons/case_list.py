"""The editor's cases as pictures, which can be dragged, added, duplicated and deleted."""

from functools import partial

from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QMenu, QWidget

from puzzles_gui.app.lesson.edits import LessonEdits
from puzzles_gui.app.workspace import Workspace
from puzzles_gui.drawing.theme import Theme
from puzzles_gui.formatting import tr_format
from puzzles_gui.puzzles.registry import PUZZLES
from puzzles_gui.render.screens.rehearsal import NamedScreen, first_screen
from puzzles_gui.translation import tr
from puzzles_gui.ui.lessons.commands import Try
from puzzles_gui.ui.lessons.thumbnails import ScreenList, Thumb
from puzzles_gui.ui.widgets.controls import Button, MenuButton, set_style_flag
from puzzles_gui.ui.widgets.layouts import STRETCH, column, row
from puzzles_gui.ui.widgets.menus import add_action


class CaseList(QWidget):
    case_added = Signal()
    slide_added = Signal()

    def __init__(self, workspace: Workspace, edits: LessonEdits, attempt: Try) -> None:
        super().__init__()
        self._workspace, self._edits, self._attempt = workspace, edits, attempt
        self._list = ScreenList(tr("Cases"), across=False)
        self.setFocusProxy(self._list)
        self._list.setDragDropMode(ScreenList.DragDropMode.InternalMove)
        self._list.currentRowChanged.connect(self._choose)
        self._list.model().rowsMoved.connect(self._follow_drag, Qt.ConnectionType.QueuedConnection)
        self._add = MenuButton(tr("Add"), self._fill_additions, arrow=True)
        self._duplicate = Button(tr("Duplicate"), partial(attempt, edits.duplicate))
        self._up, self._down = (
            Button(tr("Up"), partial(edits.move, -1)),
            Button(tr("Down"), partial(edits.move, +1)),
        )
        self._delete = Button(tr("Delete"), edits.delete)
        self._up.setText(" ↑ ")
        self._down.setText(" ↓ ")
        keys = {"Ctrl+D": self._duplicate, "Ctrl+Up": self._up, "Ctrl+Down": self._down}
        for key, button in (keys | {"Del": self._delete}).items():
            button.setToolTip(QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText))
            shortcut = QShortcut(QKeySequence(key), self._list, button.click)
            shortcut.setContext(Qt.ShortcutContext.WidgetShortcut)
            shortcut.setAutoRepeat(False)
        moves = row(self._up, self._down, self._delete, STRETCH, gap=4)
        adding = row(self._add, self._duplicate, STRETCH, gap=4)
        self.setLayout(column((self._list, 1), moves, adding, gap=4))

    def refresh(self, theme: Theme) -> None:
        lesson, current = self._workspace.open_lesson.lesson, self._workspace.open_lesson.current
        thumbs = [
            Thumb(NamedScreen(heading, partial(first_screen, entry)), entry)
            for heading, entry in zip(lesson.headings(), lesson.entries, strict=True)
        ]
        self._list.show_thumbs(thumbs, current, theme)
        set_style_flag(self._add, "primary", not thumbs)
        self._up.setEnabled(bool(current))
        self._down.setEnabled(current not in (None, len(thumbs) - 1))
        for button in self._delete, self._duplicate:
            button.setEnabled(current is not None)

    def _choose(self, index: int) -> None:
        if index >= 0:
            self._workspace.open_lesson.choose(index)

    def _follow_drag(
        self, _old: QModelIndex, start: int, _end: int, _new: QModelIndex, to: int
    ) -> None:
        self._edits.move(to - (to > start) - start)

    def _fill_additions(self, menu: QMenu) -> None:
        for id, puzzle in PUZZLES.items():
            add_action(
                menu,
                tr_format("A case of {puzzle}", puzzle=puzzle.title),
                partial(self._add_case, id),
            )
        add_action(menu, tr("A slide"), self._add_slide)

    def _add_case(self, puzzle_id: str) -> None:
        """It starts as whatever that tab holds."""
        if self._attempt(partial(self._edits.add, self._workspace.sessions[puzzle_id].board)):
            self.case_added.emit()

    def _add_slide(self) -> None:
        if self._attempt(self._edits.add_slide):
            self.slide_added.emit()
