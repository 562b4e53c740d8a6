"""Above the puzzle while a case is being set up. It says when the screen differs from the case."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame

from puzzles_gui.activities.board import AnyBoard
from puzzles_gui.app.lesson.edits import LessonEdits
from puzzles_gui.app.workspace import Workspace
from puzzles_gui.formatting import tr_format
from puzzles_gui.lessons.cases import differs
from puzzles_gui.translation import tr
from puzzles_gui.ui.lessons.commands import Try
from puzzles_gui.ui.widgets.controls import Button, announce, set_style_flag
from puzzles_gui.ui.widgets.layouts import row
from puzzles_gui.ui.widgets.parts import wrapped_label


class SetUpBar(QFrame):
    def __init__(self, workspace: Workspace, attempt: Try, back: Callable[[], None]) -> None:
        super().__init__()
        self._workspace, self._open_lesson = workspace, workspace.open_lesson
        self._last_match: tuple[int, AnyBoard] | None = None
        """The case as it last stood unchanged, with the visit that it belongs to."""
        edits = LessonEdits(workspace.open_lesson)

        def keeping(text: str, change: Callable[[], None]) -> Button:
            return Button(text, lambda: back() if attempt(change) else None)

        self._text = wrapped_label(name="notice")
        self._back = Button(tr("Back to the editor"), back)
        self._update, self._revert = (
            keeping(tr("Update"), edits.update),
            Button(tr("Revert"), self._put_back),
        )
        set_style_flag(self._update, "primary", True)
        self._update.setToolTip(tr("Make this case what is on screen, and keep its words"))
        self._revert.setToolTip(tr("Put this case back on screen"))
        adding = keeping(tr("Add as a new case"), edits.add)
        buttons = self._back, self._update, self._revert
        self.setLayout(row(*buttons, (self._text, 1), adding, gap=8, margins=(8, 3)))

    def refresh(self) -> None:
        open_lesson, entry = self._open_lesson, self._open_lesson.entry
        changed, number = open_lesson.screen_differs, (open_lesson.current or 0) + 1
        if changed:
            text = tr_format("The screen differs from case {number}.", number=number)
        else:
            self._last_match = open_lesson.visits, self._workspace.board
            is_case = entry and entry.board
            text = (
                tr_format("This is case {number}. Change it as you like.", number=number)
                if is_case
                else ""
            )
        if self.isAncestorOf(self.window().focusWidget()) and changed == self._update.isHidden():
            self.window().setFocus()
        self._back.setVisible(not changed)
        for button in self._update, self._revert:
            button.setVisible(changed)
        if text != self._text.text():
            self._text.setText(text)
            announce(self._text, text)

    def _put_back(self) -> None:
        """At the step at which the screen was last unchanged, if that is known."""
        open_lesson, entry = self._open_lesson, self._open_lesson.entry
        if not (entry and entry.board) or open_lesson.current is None:
            return
        visit, board = self._last_match or (None, None)
        if board and visit == open_lesson.visits and not differs(board, entry.board):
            open_lesson.go_to(open_lesson.current, [board], arriving=False)
        else:
            open_lesson.choose(open_lesson.current)
