"""The export commands: asking where, showing progress, and saying how it went."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMenu, QProgressDialog, QWidget

from puzzles_gui.app.preferences import Preferences
from puzzles_gui.app.workspace import Workspace
from puzzles_gui.formatting import say
from puzzles_gui.lessons.lesson import Entry
from puzzles_gui.parsing import InputError
from puzzles_gui.render.export import Export, first_picture, opened_entries
from puzzles_gui.render.missing_glyphs import font_warnings
from puzzles_gui.render.pictures import FULL_HD, Still, slide_image
from puzzles_gui.render.steps import Progress
from puzzles_gui.ui.widgets.banner import Banner
from puzzles_gui.ui.widgets.dialogs import ask_where_to_save
from puzzles_gui.ui.widgets.menus import add_action

_TICKS = 1000
_FILE_FILTERS = {
    ".png": "PNG (*.png)",
    ".svg": "SVG (*.svg)",
    ".gif": "GIF (*.gif)",
    ".pdf": "PDF (*.pdf)",
    ".html": "Web page (*.html)",
}


class _CancelledError(Exception):
    pass


class Exports:
    def __init__(
        self, window: QWidget, workspace: Workspace, preferences: Preferences, banner: Banner
    ) -> None:
        self._window, self._workspace = window, workspace
        self._preferences, self._banner = preferences, banner

    def fill_exports(self, menu: QMenu) -> None:
        add_action(menu, "The view as &PNG…", lambda: self._case(".png"))
        add_action(menu, "The view as &SVG…", lambda: self._case(".svg"))
        add_action(menu, "The run as an animated &GIF…", lambda: self._case(".gif"))
        add_action(menu, "The steps as a PDF &handout…", lambda: self._case(".pdf"))
        add_action(menu, "The &lesson as a PDF handout…", self._lesson)
        add_action(menu, "The case as a &web page…", lambda: self._case(".html"))
        add_action(menu, "The whole lesson as a web p&age…", self._lesson_page)

    def fill_worksheets(self, menu: QMenu) -> None:
        add_action(menu, "From the &case on screen…", self._case_worksheet)
        add_action(menu, "From the &lesson…", self._lesson_worksheet)

    def copy_picture(self) -> None:
        export = self._of_case()
        QGuiApplication.clipboard().setImage(slide_image(export.picture, export.theme, FULL_HD))
        self._banner.tell("The picture is on the clipboard.")

    def _case(self, suffix: str) -> None:
        self._write(f"puzzle{suffix}", self._of_case().save)

    def _case_worksheet(self) -> None:
        self._write("worksheet.pdf", self._of_case().save_worksheet)

    def _lesson(self) -> None:
        if export := self._of_lesson():
            self._write("handout.pdf", export.save)

    def _lesson_page(self) -> None:
        if export := self._of_lesson():
            self._write("lesson.html", export.save)

    def _lesson_worksheet(self) -> None:
        if export := self._of_lesson():
            self._write("worksheet.pdf", export.save_worksheet)

    def _of_case(self) -> Export:
        entry = self._workspace.open_lesson.entry_on_show
        if entry and not entry.scene:
            return self._export([entry], first_picture([entry]))
        slide = self._workspace.slide(self._preferences.settings.side_panel)
        entry = replace(entry, scene=slide.scene) if entry else Entry(slide.scene, source="")
        return self._export([entry], slide.showing(slide.scene.for_print()))

    def _of_lesson(self) -> Export | None:
        lesson = self._workspace.open_lesson.lesson
        try:
            entries = opened_entries(lesson)
        except InputError as error:
            self._banner.warn(str(error))
            return None
        return self._export(entries, first_picture(entries), lesson.title)

    def _export(self, entries: list[Entry], picture: Still, title: str = "") -> Export:
        preferences = self._preferences
        return Export(entries, picture, title, preferences.theme, preferences.settings.paper)

    def _write(self, name: str, save: Callable[[Path, Progress], None]) -> None:
        warnings = font_warnings(self._workspace.open_lesson.lesson, notes=False)
        _export_file(
            self._window, self._banner, self._preferences.recent_folder() / name, save, warnings
        )


def _export_file(
    window: QWidget,
    banner: Banner,
    suggested: Path,
    save: Callable[[Path, Progress], None],
    warnings: list[str],
) -> None:
    suffix = suggested.suffix
    path = ask_where_to_save(window, "Export", suggested, _FILE_FILTERS[suffix])
    if not path:
        return
    if path.suffix.lower() != suffix:
        banner.warn(
            say("Nothing was exported: the file's name must end in {suffix}.", suffix=suffix)
        )
        return
    dialog = QProgressDialog("Exporting…", "Cancel", 0, _TICKS + 1, window)
    dialog.setWindowTitle("Export")
    dialog.setWindowModality(Qt.WindowModality.ApplicationModal)
    dialog.setMinimumDuration(200)

    def progress(done: float) -> None:
        dialog.setValue(round(done * _TICKS))  # This also handles a click on Cancel.
        if dialog.wasCanceled():
            raise _CancelledError

    try:
        progress(0)
        save(path, progress)
        banner.tell(" ".join([say("Exported to {path}.", path=path), *warnings]), bool(warnings))
    except _CancelledError:
        banner.tell("The export was cancelled, and no file was written.")
    except InputError as error:
        banner.warn(str(error))
    finally:
        dialog.reset()
        dialog.deleteLater()
