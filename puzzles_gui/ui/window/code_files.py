"""Open, Save and Save As for a learner's code. Opening never runs it."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from puzzles_gui.activities.actions import open_problem_action
from puzzles_gui.activities.display import CASES
from puzzles_gui.app.open_code import OpenCode, read_code
from puzzles_gui.app.presenting.presentation import Presentation
from puzzles_gui.checker.source import ENDINGS, NOTEBOOK_ENDING, find_other_problem
from puzzles_gui.files.saving import same_file
from puzzles_gui.files.stored import check_kind
from puzzles_gui.formatting import format_message
from puzzles_gui.parsing import InputError
from puzzles_gui.puzzles.registry import problem_with_id, problems, puzzle_with_problem
from puzzles_gui.translation import tr
from puzzles_gui.ui.widgets.banner import Banner
from puzzles_gui.ui.widgets.dialogs import (
    Overwrite,
    ask_about_changed_file,
    ask_what_to_open,
    ask_where_to_save,
)
from puzzles_gui.ui.widgets.reloading import Reloader


class CodeFiles:
    def __init__(self, window: QWidget, presentation: Presentation, banner: Banner) -> None:
        self._window, self._banner = window, banner
        self._workspace, self._preferences = presentation.workspace, presentation.preferences
        for session in self._workspace.sessions.values():
            reloader = Reloader(window, session.code, presentation, banner)
            session.code.about_to_run.connect(reloader.check)
            session.code.selected.connect(reloader.check, Qt.ConnectionType.QueuedConnection)

    def choose(self) -> Path | None:
        kinds = tr("Solutions") + f" (*{' *'.join(ENDINGS)})"
        return ask_what_to_open(self._window, tr("Open a solution"), self._usual_path.parent, kinds)

    def open(self, path: Path) -> None:
        try:
            source = read_code(path.absolute())
        except InputError as error:
            self._banner.warn(str(error))
            return
        workspace = self._workspace
        in_use = problem_with_id(self._code.problem_id)
        problem_id = (find_other_problem(source.code, in_use, problems()) or in_use).id
        workspace.select(puzzle_with_problem(problem_id).id)
        workspace.session.perform(open_problem_action(problem_id).with_display(view=CASES))
        self._code.open(source)
        if source.style.notice:
            self._banner.warn(source.style.notice)

    def save(self) -> None:
        file = self._code.writable_file
        answer = ask_about_changed_file(self._window, file) if file else Overwrite.SAVE_AS
        if file and answer is Overwrite.REPLACE:
            self._write(file.path)
        elif answer is Overwrite.SAVE_AS:
            self.save_as()

    def save_as(self) -> None:
        kind = f"{self._code.document.language.name} (*{self._usual_path.suffix})"
        if path := ask_where_to_save(self._window, tr("Save the code"), self._usual_path, kind):
            self._write(path)

    @property
    def _code(self) -> OpenCode:
        return self._workspace.session.code

    @property
    def _endings(self) -> list[str]:
        """Another would make it another language when it is opened again."""
        return [each for each in self._code.document.language.endings if each != NOTEBOOK_ENDING]

    @property
    def _usual_path(self) -> Path:
        ending = self._endings[0]
        if file := self._code.file:
            return file.path if self._code.writable_file else file.path.with_suffix(ending)
        name = self._code.problem_id + ending
        return self._preferences.recent_folder() / name

    def _write(self, path: Path) -> None:
        own = self._code.writable_file
        try:
            if not (own and same_file(own.path, path)):
                check_kind(path, self._endings)
            self._code.save(path)
        except InputError as error:
            template = tr("The code was not saved, and no file was changed. {problem}")
            self._banner.warn(format_message(template, problem=error))
        else:
            self._banner.hide()
