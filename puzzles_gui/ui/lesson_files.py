"""New, Open, Save and Save As, and the question that guards unsaved changes."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QMenu, QMessageBox, QWidget

from puzzles_gui.assets import asset
from puzzles_gui.lessons.lesson import Lesson
from puzzles_gui.lessons.reader import Reading, load_lesson
from puzzles_gui.parsing import InputError
from puzzles_gui.ui.banner import Banner
from puzzles_gui.ui.controls import add_action, menu_text
from puzzles_gui.ui.desk import Desk
from puzzles_gui.ui.preferences import Preferences

_KIND = "Lessons (*.toml)"
_Answer = QMessageBox.StandardButton


def ask_where_to_save(parent: QWidget, title: str, suggested: Path, kind: str) -> Path | None:
    dialog = QFileDialog(parent, title, str(suggested), kind)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    # The dialog adds the ending itself, so that it asks before replacing the right file.
    dialog.setDefaultSuffix(suggested.suffix)
    chosen = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    return chosen


class LessonFiles:
    def __init__(
        self, window: QWidget, desk: Desk, preferences: Preferences, banner: Banner
    ) -> None:
        self._window, self._desk, self._preferences, self._banner = (
            window,
            desk,
            preferences,
            banner,
        )

    def new(self) -> bool:
        if agreed := self.settle():
            self._desk.open(Lesson(), None, None)
        return agreed

    def choose_and_open(self) -> None:
        name, _ = QFileDialog.getOpenFileName(
            self._window, "Open a lesson", str(self.folder()), f"{_KIND};;All files (*)"
        )
        if name:
            self.open(Path(name))

    def open(self, path: Path) -> None:
        try:
            reading = load_lesson(path)
        except InputError as error:
            self._banner.warn(str(error))
        else:
            self.show(reading, path)

    def show(self, reading: Reading, path: Path) -> None:
        path, saving = path.resolve(), self._desk.unsaved
        if not self.settle():
            return
        if saving and path == self._desk.path and not self._desk.unsaved:
            return  # This very file has just been saved, so `reading` is out of date.
        built_in = path.parent == asset("lessons").resolve()
        self._desk.open(reading.lesson, None if built_in else path, None)
        if reading.lesson.entries:
            self._desk.choose(0)
        if not built_in:
            self._preferences.remember_file(path)
        self._banner.warn(" ".join(reading.warnings))

    def save(self) -> bool:
        return self._write(self._desk.path) if self._desk.path else self.save_as()

    def save_as(self) -> bool:
        suggested = self._desk.path or self.folder() / "lesson.toml"
        path = ask_where_to_save(self._window, "Save the lesson", suggested, _KIND)
        return path is not None and self._write(path)

    def settle(self, closing: bool = False) -> bool:
        """Ask about any unsaved changes. False means that the user would rather stay."""
        if not self._desk.unsaved:
            return True
        box = QMessageBox(QMessageBox.Icon.Question, "Unsaved changes", "", parent=self._window)
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setText(f"Save the changes to “{self._desk.name[:80]}”?")
        box.setStandardButtons(_Answer.Save | _Answer.Discard | _Answer.Cancel)
        keep = (
            box.addButton("Keep for next time", QMessageBox.ButtonRole.ActionRole)
            if closing
            else None
        )
        box.exec()
        box.deleteLater()
        answer = box.standardButton(box.clickedButton())
        if answer == _Answer.Discard:
            self._desk.open(Lesson(), None, None)
            return True
        return self.save() if answer == _Answer.Save else closing and box.clickedButton() is keep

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
            save_lesson(self._desk.lesson, path)
        except InputError as error:
            self._banner.warn(f"The lesson was not saved, and any old file is as it was. {error}")
            return False
        self._desk.mark_saved(path)
        self._preferences.remember_file(path)
        self._banner.hide()
        return True
