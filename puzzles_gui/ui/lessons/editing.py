"""Whether the lesson is being edited, and if so whether the editor or the puzzle has the window."""

from collections.abc import Callable
from enum import Enum, auto
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from puzzles_gui.app.presenting.presentation import Presentation
from puzzles_gui.parsing import InputError
from puzzles_gui.translation import tr
from puzzles_gui.ui.lessons.commands import EditorCommands
from puzzles_gui.ui.widgets.banner import Banner
from puzzles_gui.ui.widgets.layouts import chain_focus
from puzzles_gui.ui.widgets.style import add_and_style

if TYPE_CHECKING:
    from puzzles_gui.ui.lessons.editor import LessonEditor
    from puzzles_gui.ui.lessons.set_up_bar import SetUpBar


class _Doing(Enum):
    NOTHING = auto()
    WRITING = auto()
    SETTING_UP = auto()


class Editing(QObject):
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
        from puzzles_gui.ui.lessons.set_up_bar import SetUpBar  # noqa: PLC0415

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
