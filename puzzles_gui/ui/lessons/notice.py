"""Says when the screen differs from the chosen case, and where replaced work has gone."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame

from puzzles_gui.activities.board import AnyBoard
from puzzles_gui.app.workspace import Workspace
from puzzles_gui.formatting import say
from puzzles_gui.lessons.cases import differs
from puzzles_gui.ui.widgets.controls import Button, announce
from puzzles_gui.ui.widgets.layouts import STRETCH, column, holding, row
from puzzles_gui.ui.widgets.parts import wrapped_label


class Notice(QFrame):
    def __init__(self, workspace: Workspace, update: Callable[[], object]) -> None:
        super().__init__()
        self._workspace, self._open_lesson = workspace, workspace.open_lesson
        self._last_match: tuple[int, AnyBoard] | None = None
        """The case as it last stood unchanged, with the visit that it belongs to."""
        self._text = wrapped_label(name="notice")
        keep, revert = Button("Update", update), Button("Revert", self.revert)
        keep.setToolTip("Make this case what is on screen, and keep its texts")
        revert.setToolTip("Put this case back on screen")
        self._buttons = holding(row(keep, revert, STRETCH, gap=4))
        self.setLayout(column(self._text, self._buttons, gap=3, margins=(8, 5)))

    def revert(self) -> None:
        """To the step at which the screen was last unchanged, if that is known."""
        open_lesson, entry = self._open_lesson, self._open_lesson.entry
        if not (entry and entry.board) or open_lesson.current is None:
            return
        visit, board = self._last_match or (None, None)
        if board and visit == open_lesson.visits and not differs(board, entry.board):
            open_lesson.go_to(open_lesson.current, [board], arriving=False)
        else:
            open_lesson.choose(open_lesson.current)

    def refresh(self) -> None:
        open_lesson, text = self._open_lesson, ""
        changed = open_lesson.screen_differs
        if changed and open_lesson.current is not None:
            text = say("The screen differs from case {number}.", number=open_lesson.current + 1)
        else:
            self._last_match = open_lesson.visits, self._workspace.board
            if open_lesson.undo_brings_work_back:
                text = "This case replaced other work. Undo brings back what was on screen."
        if self.isAncestorOf(self.window().focusWidget()) and not changed:
            self.window().setFocus()
        self._buttons.setVisible(changed)
        self.setVisible(bool(text))
        if text != self._text.text():
            self._text.setText(text)
            announce(self._text, text)
