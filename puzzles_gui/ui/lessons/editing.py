"""Whether the lesson is being edited, and if so whether the editor or the puzzle has the window."""

from collections.abc import Callable
from enum import Enum, auto
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QFrame, QWidget

from puzzles_gui.activities.board import AnyBoard
from puzzles_gui.app.lesson.edits import LessonEdits
from puzzles_gui.app.presenting.presentation import Presentation
from puzzles_gui.app.workspace import Workspace
from puzzles_gui.formatting import tr_format
from puzzles_gui.lessons.cases import differs
from puzzles_gui.parsing import InputError
from puzzles_gui.translation import tr
from puzzles_gui.ui.lessons.commands import EditorCommands, Try
from puzzles_gui.ui.widgets.banner import Banner
from puzzles_gui.ui.widgets.controls import Button, announce, set_style_flag
from puzzles_gui.ui.widgets.layouts import chain_focus, row
from puzzles_gui.ui.widgets.parts import wrapped_label
from puzzles_gui.ui.widgets.style import add_and_style

if TYPE_CHECKING:
    from puzzles_gui.ui.lessons.editor import LessonEditor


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


class _Doing(Enum):
    NOTHING = auto()
    WRITING = auto()
    SETTING_UP = auto()


class EditorSwitcher(QObject):
    changed = Signal()

    def __init__(
        self,
        presentation: Presentation,
        banner: Banner,
        commands: EditorCommands,
        pages: QWidget,
        above: QWidget,
    ) -> None:
        """The editor goes in `pages`, and the bar for setting up in `above`."""
        super().__init__(pages)
        self._presentation, self._banner, self._commands = presentation, banner, commands
        self._pages, self._above = pages, above
        self._open_lesson = presentation.workspace.open_lesson
        self._doing, self._told_of = _Doing.NOTHING, self._open_lesson.visits
        self._parts: tuple[LessonEditor, SetUpBar] | None = None
        presentation.workspace.changed.connect(self._follow)

    @property
    def is_open(self) -> bool:
        return self._doing is not _Doing.NOTHING

    @property
    def editor(self) -> "LessonEditor | None":
        """Only while it has the window."""
        return self._parts[0] if self._parts and self._doing is _Doing.WRITING else None

    def open(self) -> None:
        if self._open_lesson.lesson.entries and self._open_lesson.current is None:
            self._open_lesson.choose(0)
        self._presentation.set_in_window(False)
        self._do(_Doing.SETTING_UP if self._open_lesson.screen_differs else _Doing.WRITING)

    def close(self) -> None:
        self._do(_Doing.NOTHING)

    def set_up(self) -> None:
        if self.is_open:
            self._do(_Doing.SETTING_UP)

    def show_parts(self, editor: bool, bar: bool) -> None:
        """Each only if its turn has come."""
        if self._parts:
            self._parts[0].setVisible(editor and self._doing is _Doing.WRITING)
            self._parts[1].setVisible(bar and self._doing is _Doing.SETTING_UP)

    def _do(self, doing: _Doing) -> None:
        if doing is self._doing:
            return
        self._pages.window().setFocus()
        self._presentation.workspace.session.pause()
        self._doing = doing
        self._parts = self._parts or self._built()
        self._presentation.preferences.set("lessons_panel", self.is_open)
        self._parts[1].refresh()
        self.changed.emit()

    def _built(self) -> "tuple[LessonEditor, SetUpBar]":
        # The first screen does without the editor.
        from puzzles_gui.ui.lessons.editor import LessonEditor  # noqa: PLC0415

        editor = LessonEditor(self._presentation, self._commands, self.set_up, self._attempt)
        bar = SetUpBar(self._presentation.workspace, self._attempt, self._back_to_editor)
        add_and_style(self._above, bar, shown=False)
        add_and_style(self._pages, editor, shown=False)
        chain_focus(self._pages.window())
        return editor, bar

    def _back_to_editor(self) -> None:
        if self._commands.commit():
            self.open()

    def _attempt(self, change: Callable[[], None]) -> bool:
        try:
            change()
        except InputError as error:
            self._banner.warn(str(error))
            return False
        return True

    def _follow(self) -> None:
        """Undo can bring back work that is no case's, and that must be seen."""
        open_lesson = self._open_lesson
        if self._presentation.running or self._presentation.lesson_run.staged:
            self._told_of = open_lesson.visits  # The class need not hear of it.
        elif self._parts and self.is_open and not open_lesson.turning:
            self._show_any_work()

    def _show_any_work(self) -> None:
        assert self._parts
        open_lesson = self._open_lesson
        self._parts[1].refresh()
        if open_lesson.undo_brings_work_back and self._told_of != open_lesson.visits:
            self._told_of = open_lesson.visits
            self._banner.tell(
                tr("This case replaced other work. Undo brings back what was on screen.")
            )
        if self._doing is _Doing.WRITING and open_lesson.screen_holds_work:
            self.set_up()
