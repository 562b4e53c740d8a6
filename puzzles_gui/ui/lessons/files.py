"""New, Open, Save and Save As, and the questions that guard against losing work."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QMenu, QWidget

from puzzles_gui.app.autosave.saver import Autosave
from puzzles_gui.app.lesson.edits import LessonEdits
from puzzles_gui.app.presenting.presentation import Presentation
from puzzles_gui.assets import asset
from puzzles_gui.catalogues import built_in_lessons
from puzzles_gui.files.saving import real_path, same_file
from puzzles_gui.files.stored import StoredFile, check_kind
from puzzles_gui.formatting import format_message, join_sentences, tr_format
from puzzles_gui.lessons.lesson import Lesson
from puzzles_gui.lessons.reader import load_lesson
from puzzles_gui.lessons.writer import for_students, save_lesson
from puzzles_gui.parsing import InputError
from puzzles_gui.render.missing_glyphs import font_warnings
from puzzles_gui.translation import tr
from puzzles_gui.ui.widgets.banner import Banner
from puzzles_gui.ui.widgets.dialogs import (
    Overwrite,
    ask,
    ask_about_changed_file,
    ask_what_to_open,
    ask_where_to_save,
)
from puzzles_gui.ui.widgets.menus import add_action, menu_text

_ENDINGS = [".toml"]
_FILE_FILTER = tr("Lessons") + " (*.toml)"


class _Answer(Enum):
    SAVE = auto()
    UPDATE = auto()
    KEEP = auto()
    DISCARD = auto()
    CANCEL = auto()


class LessonFiles(QObject):
    opened_to_edit = Signal()
    chosen = Signal(Path)
    """A file to open, which may turn out to be a solution."""

    def __init__(
        self,
        window: QWidget,
        presentation: Presentation,
        autosave: Autosave,
        banner: Banner,
        commit: Callable[[], object],
    ) -> None:
        """`commit` takes in whatever is half typed in the setup's fields."""
        super().__init__(window)
        self._autosave, self._commit = autosave, commit
        self._window, self._open_lesson = window, presentation.workspace.open_lesson
        self._preferences, self._banner = presentation.preferences, banner
        self._file = presentation.workspace.lesson_file
        self._run = presentation.lesson_run

    def new(self) -> None:
        self.start_with(Lesson())

    def start_with(self, lesson: Lesson) -> None:
        if self.ask_about_unsaved():
            self._file.open(lesson, edited=bool(lesson.entries))
            self.opened_to_edit.emit()

    def choose_and_open(self) -> None:
        folder = self._preferences.recent_folder()
        if path := ask_what_to_open(self._window, tr("Open a lesson"), folder, _FILE_FILTER):
            self.chosen.emit(path)

    def left_by_other_windows(self) -> dict[Path, Lesson]:
        return {path: work.lesson for path, work in self._autosave.other_lessons().items()}

    def adopt(self, path: Path) -> bool:
        """Make one of those the open lesson. False if the user would rather stay."""
        try:
            if leaves := self.ask_about_unsaved():
                self._autosave.adopt_lesson(path)
        except InputError as error:
            self._banner.warn(str(error))
            return False
        return leaves

    def open(self, path: Path) -> None:
        if self.load(path):
            self.opened_to_edit.emit()

    def load(self, path: Path) -> bool:
        """Make it the open lesson. False if it is bad, or the user would rather stay."""
        path = real_path(path)
        try:
            reading = load_lesson(path)  # First, so that a bad file asks nothing.
            self._notice_lost_file()
            if self._file.unsaved or self._work_on_screen:
                if not self.ask_about_unsaved():
                    return False
                # It may be the very file that was just saved.
                reading = load_lesson(path)
        except InputError as error:
            self._banner.warn(str(error))
            return False
        built_in = path.is_relative_to(real_path(asset("lessons")))
        self._file.open(reading.lesson, None if built_in else StoredFile(path, reading.checksum))
        if reading.lesson.entries:
            self._open_lesson.choose(0)
        if not built_in:
            self._preferences.remember_file(path)
        self._banner.warn(join_sentences(*font_warnings(reading.lesson), *reading.warnings))
        return True

    def save(self) -> bool:
        return self._ask_about_screen() and self._save()

    def save_as(self) -> bool:
        return self._ask_about_screen() and self._save_as()

    def save_for_students(self) -> None:
        lesson, file = self._open_lesson.lesson, self._file.file
        if not lesson.entries:
            self._banner.warn(tr("There is nothing to copy. Open a lesson, or add a case first."))
            return
        suggested = self._usual_path.with_name(f"{self._file.stem}-students.toml")
        path = ask_where_to_save(
            self._window, tr("Save a copy for students"), suggested, _FILE_FILTER
        )
        if path and file and same_file(path, file.path):
            self._banner.warn(tr("That is the lesson's own file, with your notes. Choose another."))
        elif path:
            try:
                check_kind(path, _ENDINGS)
                save_lesson(for_students(lesson), path)
            except InputError as error:
                self._banner.warn(tr_format("The copy was not saved. {problem}", problem=error))
            else:
                self._banner.tell(tr_format("The students' copy is {path}.", path=path))

    def _save(self) -> bool:
        file = self._file.file
        answer = ask_about_changed_file(self._window, file) if file else Overwrite.SAVE_AS
        if file and answer is Overwrite.REPLACE:
            return self._write(file.path)
        return answer is Overwrite.SAVE_AS and self._save_as()

    def _save_as(self) -> bool:
        path = ask_where_to_save(
            self._window, tr("Save the lesson"), self._usual_path, _FILE_FILTER
        )
        return path is not None and self._write(path)

    def ask_about_unsaved(self, closing: bool = False) -> bool:
        """False means that the user would rather stay."""
        self._notice_lost_file()
        if not self._file.unsaved:
            return self.ask_before_leaving_screen(closing)
        question = tr_format("Save the changes to “{lesson}”?", lesson=self._file.name[:80])
        labels = {
            _Answer.SAVE: tr("Save"),
            _Answer.KEEP: tr("Keep for next time"),
            _Answer.DISCARD: tr("Discard"),
            _Answer.CANCEL: tr("Cancel"),
        }
        if not closing:
            del labels[_Answer.KEEP]
        answer = ask(self._window, tr("Unsaved changes"), question, labels)
        if answer is _Answer.DISCARD:
            self._file.open(Lesson())
        return self.save() if answer is _Answer.SAVE else answer is not _Answer.CANCEL

    def ask_before_leaving_screen(self, closing: bool = False) -> bool:
        """False means that the user would rather stay."""
        if not self._work_on_screen:
            return True
        going_on = tr("Keep for next time") if closing else tr("Go on without it")
        answer = self._offer_update(tr("Unsaved changes"), _Answer.KEEP, going_on)
        if answer is _Answer.UPDATE:
            return self._update() and self._save()
        return answer is _Answer.KEEP

    def fill_recent(self, menu: QMenu) -> None:
        for path in self._preferences.recent_files():
            label = format_message("{file}  ({folder})", file=path.name, folder=path.parent)
            add_action(menu, menu_text(label), partial(self.open, path))
        if menu.isEmpty():
            menu.addAction(tr("No recent lessons")).setEnabled(False)

    def fill_built_in(self, menu: QMenu) -> None:
        for path in built_in_lessons():
            add_action(
                menu,
                menu_text(load_lesson(path).lesson.title),
                partial(self.open, path),
            )

    @property
    def _usual_path(self) -> Path:
        file, stem = self._file.file, self._file.stem
        return file.path if file else self._preferences.recent_folder() / f"{stem}.toml"

    @property
    def _work_on_screen(self) -> bool:
        """Outside the editor, a changed case is an experiment and no part of the lesson."""
        editing = self._preferences.settings.lessons_panel and not self._run.staged
        return editing and self._open_lesson.screen_holds_work

    def _ask_about_screen(self) -> bool:
        self._commit()
        if self._run.staged or not self._open_lesson.screen_differs:
            return True
        answer = self._offer_update(tr("Save"), _Answer.SAVE, tr("Save without it"))
        return self._update() if answer is _Answer.UPDATE else answer is _Answer.SAVE

    def _offer_update(self, title: str, other: _Answer, other_label: str) -> _Answer:
        question = tr_format(
            "What is on screen differs from case {number}, and is not in the lesson yet.",
            number=(self._open_lesson.current or 0) + 1,
        )
        labels = {
            _Answer.UPDATE: tr("Update and save"),
            other: other_label,
            _Answer.CANCEL: tr("Cancel"),
        }
        return ask(self._window, title, question, labels)

    def _update(self) -> bool:
        try:
            LessonEdits(self._open_lesson).update()
        except InputError as error:
            self._banner.warn(str(error))
            return False
        return True

    def _notice_lost_file(self) -> None:
        """A network drive or a memory stick can go with no word to the watcher."""
        file = self._file.file
        if file and file.checksum_on_disk() is None:
            self._file.mark_only_copy(True)

    def _write(self, path: Path) -> bool:
        own = self._file.file
        try:
            if not (own and same_file(own.path, path)):
                check_kind(path, _ENDINGS)
            self._file.mark_saved(save_lesson(self._open_lesson.lesson, path))
        except InputError as error:
            template = tr("The lesson was not saved, and no file was changed. {problem}")
            self._banner.warn(format_message(template, problem=error))
            return False
        self._preferences.remember_file(path)
        self._banner.hide()
        return True
