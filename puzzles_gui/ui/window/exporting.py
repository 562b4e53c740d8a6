"""The commands that export and print: asking where, and saying how it went."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMenu, QWidget

from puzzles_gui.app.preferences import Preferences
from puzzles_gui.app.workspace import Workspace
from puzzles_gui.files.saving import same_file
from puzzles_gui.files.stored import check_kind
from puzzles_gui.formatting import say
from puzzles_gui.lessons.lesson import Entry
from puzzles_gui.parsing import InputError
from puzzles_gui.render.export import Export, first_picture, opened_entries
from puzzles_gui.render.missing_glyphs import font_warnings
from puzzles_gui.render.paper.blocks import Document
from puzzles_gui.render.paper.worksheet import Worksheet
from puzzles_gui.render.pictures import FULL_HD, Still, slide_image
from puzzles_gui.render.printable import for_print
from puzzles_gui.ui.widgets.banner import Banner
from puzzles_gui.ui.widgets.dialogs import ask_where_to_save
from puzzles_gui.ui.widgets.menus import add_action
from puzzles_gui.ui.widgets.progress import CancelledError, showing_progress
from puzzles_gui.ui.window.class_set_dialog import ask_for_class_set

_FILE_FILTERS = {
    ".png": "PNG (*.png)",
    ".svg": "SVG (*.svg)",
    ".gif": "GIF (*.gif)",
    ".pdf": "PDF (*.pdf)",
    ".html": "Web page (*.html)",
}


class Exports:
    def __init__(
        self, window: QWidget, workspace: Workspace, preferences: Preferences, banner: Banner
    ) -> None:
        self._window, self._workspace = window, workspace
        self._preferences, self._banner = preferences, banner

    def fill_exports(self, menu: QMenu) -> None:
        case, lesson, save, named = self._of_case, self._of_lesson, self._save, self._lesson_named
        self._offer(menu, "The view as &PNG…", lambda: save(case(), "puzzle.png"))
        self._offer(menu, "The view as &SVG…", lambda: save(case(), "puzzle.svg"))
        self._offer(menu, "The run as an animated &GIF…", lambda: save(case(), "puzzle.gif"))
        self._offer(menu, "The steps as a PDF &handout…", lambda: save(case(), "puzzle.pdf"))
        self._offer(
            menu, "The &lesson as a PDF handout…", lambda: save(lesson(), named("-handout.pdf"))
        )
        self._offer(menu, "The case as a &web page…", lambda: save(case(), "puzzle.html"))
        self._offer(
            menu, "The whole lesson as a web p&age…", lambda: save(lesson(), named(".html"))
        )

    def fill_worksheets(self, menu: QMenu) -> None:
        def of_case(separate_key: bool) -> None:
            self._save_worksheet(self._of_case().worksheet(), separate_key, "worksheet.pdf")

        def of_lesson(separate_key: bool) -> None:
            name = self._lesson_named("-worksheet.pdf")
            self._save_worksheet(self._of_lesson().worksheet(), separate_key, name)

        self._offer(menu, "From the &case on screen…", partial(of_case, False))
        self._offer(menu, "From the &lesson…", partial(of_lesson, False))
        menu.addSeparator()
        self._offer(menu, "From the case, with a separate &key…", partial(of_case, True))
        self._offer(menu, "From the lesson, with a &separate key…", partial(of_lesson, True))

    def fill_printing(self, menu: QMenu) -> None:
        case, lesson, show = self._of_case, self._of_lesson, self._print
        self._offer(menu, "&Handout of the case…", lambda: show(case().handout()))
        self._offer(menu, "Handout of the &lesson…", lambda: show(lesson().handout()))
        self._offer(menu, "&Worksheet of the case…", lambda: show(case().worksheet().with_key()))
        self._offer(
            menu, "Work&sheet of the lesson…", lambda: show(lesson().worksheet().with_key())
        )
        add_action(menu, "A &class set…", lambda: self.make_class_set(printing=True))

    def make_class_set(self, printing: bool = False) -> None:
        order = ask_for_class_set(self._window, self._workspace.board, printing)
        if order and order.printing:
            self._attempt(lambda: self._print(order.worksheet.with_key()))
        elif order:
            self._attempt(
                lambda: self._save_worksheet(order.worksheet, order.separate_key, "class-set.pdf")
            )

    def copy_picture(self) -> None:
        export = self._of_case()
        QGuiApplication.clipboard().setImage(slide_image(export.picture, export.theme, FULL_HD))
        self._banner.tell("The picture is on the clipboard.")

    def _offer(self, menu: QMenu, text: str, run: Callable[[], None]) -> None:
        add_action(menu, text, partial(self._attempt, run))

    def _attempt(self, run: Callable[[], None]) -> None:
        try:
            run()
        except CancelledError:
            self._banner.tell("The export was cancelled, and no file was written.")
        except InputError as error:
            self._banner.warn(str(error))

    def _of_case(self) -> Export:
        entry = self._workspace.open_lesson.entry_on_show
        if entry and not entry.board:
            return self._export([entry], first_picture([entry]))
        slide = self._workspace.slide(self._preferences.settings.side_panel)
        entry = replace(entry, board=slide.board) if entry else Entry(slide.board, source="")
        return self._export([entry], slide.showing(for_print(slide.board)))

    def _of_lesson(self) -> Export:
        lesson = self._workspace.open_lesson.lesson
        entries = opened_entries(lesson)
        return self._export(entries, first_picture(entries), lesson.title)

    def _lesson_named(self, ending: str) -> str:
        return self._workspace.lesson_file.stem + ending

    def _export(self, entries: list[Entry], picture: Still, title: str = "") -> Export:
        preferences = self._preferences
        return Export(entries, picture, title, preferences.theme, preferences.settings.paper)

    def _save(self, export: Export, name: str) -> None:
        if path := self._ask_where("Export", self._preferences.recent_folder() / name):
            with showing_progress(self._window, "Export", "Exporting…") as progress:
                export.save(path, progress)
            self._report(say("Exported to {path}.", path=path))

    def _save_worksheet(self, worksheet: Worksheet, separate_key: bool, name: str) -> None:
        if not (path := self._ask_where("Export", self._preferences.recent_folder() / name)):
            return
        key = None
        if separate_key:
            key = self._ask_where("Export the answer key", path.with_stem(f"{path.stem}-key"))
            if not key:
                raise CancelledError
            if same_file(path, key):
                raise InputError("Nothing was exported: the key needs a file of its own.")
        with showing_progress(self._window, "Export", "Exporting…") as progress:
            worksheet.save(path, key, self._preferences.settings.paper, progress)
        template = "Exported to {path}, and the key to {key}." if key else "Exported to {path}."
        self._report(say(template, path=path, key=key))

    def _print(self, document: Document) -> None:
        # Qt's printing looks for the system's printers, which no export needs.
        from puzzles_gui.ui.window.printing import print_with_preview  # noqa: PLC0415

        print_with_preview(self._window, document, self._preferences.settings.paper)

    def _ask_where(self, title: str, suggested: Path) -> Path | None:
        suffix = suggested.suffix
        path = ask_where_to_save(self._window, title, suggested, _FILE_FILTERS[suffix])
        try:
            if path:
                check_kind(path, [suffix])
        except InputError as error:
            raise InputError(say("Nothing was exported. {problem}", problem=error)) from None
        return path

    def _report(self, success: str) -> None:
        warnings = font_warnings(self._workspace.open_lesson.lesson, notes=False)
        self._banner.tell(" ".join([success, *warnings]), bool(warnings))
