"""New, Open, Save and Save As, and the questions that guard against losing work."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QMenu, QWidget

from puzzles_gui.app.open_lesson import OpenLesson
from puzzles_gui.app.preferences import Preferences
from puzzles_gui.assets import asset
from puzzles_gui.lessons.lesson import Lesson, LessonFile
from puzzles_gui.lessons.reader import load_lesson
from puzzles_gui.parsing import InputError
from puzzles_gui.ui.widgets.banner import Banner
from puzzles_gui.ui.widgets.dialogs import ask, ask_what_to_open, ask_where_to_save
from puzzles_gui.ui.widgets.menus import add_action, menu_text

_KIND = "Lessons (*.toml)"


class LessonFiles:
    def __init__(
        self, window: QWidget, open_lesson: OpenLesson, preferences: Preferences, banner: Banner
    ) -> None:
        self._window, self._open_lesson = window, open_lesson
        self._preferences, self._banner = preferences, banner

    def new(self) -> bool:
        if agreed := self.settle():
            self._open_lesson.open(Lesson(), None, None)
        return agreed

    def choose_and_open(self) -> None:
        if path := ask_what_to_open(self._window, "Open a lesson", self.folder(), _KIND):
            self.open(path)

    def open(self, path: Path) -> None:
        path = path.resolve()
        try:
            reading = load_lesson(path)  # First, so that a bad file asks nothing.
            if self._open_lesson.unsaved:
                if not self.settle():
                    return
                reading = load_lesson(path)  # It may be the very file that was just saved.
        except InputError as error:
            self._banner.warn(str(error))
            return
        built_in = path.parent == asset("lessons").resolve()
        self._open_lesson.open(
            reading.lesson, None if built_in else LessonFile(path, reading.checksum), None
        )
        if reading.lesson.entries:
            self._open_lesson.choose(0)
        if not built_in:
            self._preferences.remember_file(path)
        self._banner.warn(" ".join(reading.warnings))

    def save(self) -> bool:
        file = self._open_lesson.file
        if file and file.changed_on_disk():
            question = f"{file.path.name} has changed on disk since it was opened."
            answer = ask(self._window, "Save", question, ["Save As", "Replace it", "Cancel"])
            if answer != "Replace it":
                return answer == "Save As" and self.save_as()
        return self._write(file.path) if file else self.save_as()

    def save_as(self) -> bool:
        suggested = (
            self._open_lesson.file.path if self._open_lesson.file else self.folder() / "lesson.toml"
        )
        path = ask_where_to_save(self._window, "Save the lesson", suggested, _KIND)
        return path is not None and self._write(path)

    def settle(self, closing: bool = False) -> bool:
        """Ask about any unsaved changes. False means that the user would rather stay."""
        if not self._open_lesson.unsaved:
            return True
        question = f"Save the changes to “{self._open_lesson.name[:80]}”?"
        answers = ["Save", *["Keep for next time"] * closing, "Discard", "Cancel"]
        answer = ask(self._window, "Unsaved changes", question, answers)
        if answer == "Discard":
            self._open_lesson.open(Lesson(), None, None)
        return self.save() if answer == "Save" else answer != "Cancel"

    def folder(self) -> Path:
        recent = self._preferences.recent_files()
        return recent[0].parent if recent else Path.home()

    def fill_recent(self, menu: QMenu) -> None:
        for path in self._preferences.recent_files():
            add_action(menu, menu_text(f"{path.name}  ({path.parent})"), partial(self.open, path))
        if menu.isEmpty():
            menu.addAction("No recent lessons").setEnabled(False)

    def fill_built_in(self, menu: QMenu) -> None:
        for path in sorted(asset("lessons").glob("*.toml")):
            add_action(menu, menu_text(load_lesson(path).lesson.title), partial(self.open, path))

    def _write(self, path: Path) -> bool:
        from puzzles_gui.lessons.writer import save_lesson  # tomlkit is slow to load.

        try:
            self._open_lesson.mark_saved(save_lesson(self._open_lesson.lesson, path))
        except InputError as error:
            self._banner.warn(f"The lesson was not saved, and any old file is as it was. {error}")
            return False
        self._preferences.remember_file(path)
        self._banner.hide()
        return True
