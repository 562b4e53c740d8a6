"""Export and Print: making what the dialog asks for, and saying how it went."""

from dataclasses import replace
from functools import partial
from itertools import compress
from pathlib import Path
from threading import Event

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from puzzles_gui.activities.board import document_of
from puzzles_gui.app.preferences import Preferences
from puzzles_gui.app.worker import Steps, Worker
from puzzles_gui.app.workspace import Workspace
from puzzles_gui.checker.probe import UNCONFINED, probe_confinement
from puzzles_gui.files.saving import same_file, save_bytes
from puzzles_gui.files.stored import check_kind
from puzzles_gui.formatting import join_sentences, tr_format
from puzzles_gui.lessons.lesson import Entry
from puzzles_gui.parsing import InputError
from puzzles_gui.render.export import Export, draw_chances
from puzzles_gui.render.missing_glyphs import font_warnings
from puzzles_gui.render.paper.blocks import Document
from puzzles_gui.render.paper.pages import pdf
from puzzles_gui.render.paper.worksheet import Worksheet
from puzzles_gui.render.pictures import FULL_HD, slide_image
from puzzles_gui.render.running_code import run_code_case
from puzzles_gui.translation import tr
from puzzles_gui.ui.widgets.banner import Banner
from puzzles_gui.ui.widgets.dialogs import ask_where_to_save, confirm
from puzzles_gui.ui.widgets.progress import CancelledError, progress_dialog, wait_for
from puzzles_gui.ui.window.output_dialog import KeyPlace, Order, OutputKind, Subject, ask_for_order

_FILE_FILTERS = {
    ".png": "PNG (*.png)",
    ".svg": "SVG (*.svg)",
    ".gif": "GIF (*.gif)",
    ".pdf": "PDF (*.pdf)",
    ".html": tr("Web page") + " (*.html)",
}
_ENDINGS = {
    OutputKind.HANDOUT: "-handout.pdf",
    OutputKind.WORKSHEET: "-worksheet.pdf",
    OutputKind.TEACHERS_COPY: "-teacher.pdf",
    OutputKind.WEB_PAGE: ".html",
    OutputKind.PNG: ".png",
    OutputKind.SVG: ".svg",
    OutputKind.GIF: ".gif",
}
_PICTURES = OutputKind.PNG, OutputKind.SVG


def _choose_pages(worksheet: Worksheet, key: KeyPlace) -> Document:
    parts = {KeyPlace.NONE: worksheet.sheets, KeyPlace.APART: worksheet.key}
    return parts.get(key, worksheet.with_key())


class Exports:
    def __init__(
        self, window: QWidget, workspace: Workspace, preferences: Preferences, banner: Banner
    ) -> None:
        self._window, self._workspace = window, workspace
        self._preferences, self._banner = preferences, banner

    def ask(self, printing: bool) -> None:
        paper = self._preferences.settings.paper
        if not (order := ask_for_order(self._window, self._workspace, paper, printing)):
            return
        self._preferences.set("paper", order.paper)
        try:
            (self._print if printing else self._save)(order)
        except CancelledError:
            self._banner.tell(tr("The export was cancelled, and no file was written."))
        except InputError as error:
            self._banner.warn(str(error))

    def copy_picture(self) -> None:
        export = self._of_case()
        QGuiApplication.clipboard().setImage(slide_image(export.picture, export.theme, FULL_HD))
        self._banner.tell(tr("The picture is on the clipboard."))

    def _print(self, order: Order) -> None:
        # Qt's printing looks for the system's printers, which no export needs.
        from puzzles_gui.ui.window.printing import print_with_preview  # noqa: PLC0415

        print_with_preview(self._window, self._document(order), order.paper)

    def _save(self, order: Order) -> None:
        stems = {Subject.LESSON: self._workspace.lesson_file.stem, Subject.CLASS_SET: "class-set"}
        name = stems.get(order.subject, "puzzle") + _ENDINGS[order.form]
        if not (path := self._ask_where(tr("Export"), self._preferences.recent_folder() / name)):
            return
        if order.form is OutputKind.WORKSHEET:
            worksheet = self._worksheet(order)
            if order.key is KeyPlace.APART:
                self._save_with_its_key(worksheet, path)
            else:
                self._write(_choose_pages(worksheet, order.key), path, order, worksheet.note)
        else:
            is_on_paper = path.suffix.lower() == ".pdf"
            self._write(self._document(order) if is_on_paper else self._export(order), path, order)

    def _write(self, made: Document | Export, path: Path, order: Order, note: str = "") -> None:
        with progress_dialog(self._window, tr("Export"), tr("Exporting…")) as progress:
            if isinstance(made, Document):
                save_bytes(path, pdf(made, order.paper, progress))
            else:
                made.save(path, progress)
        self._report(tr_format("Exported to {path}.", path=path), note)

    def _save_with_its_key(self, worksheet: Worksheet, path: Path) -> None:
        if not (
            key := self._ask_where(tr("Export the answer key"), path.with_stem(f"{path.stem}-key"))
        ):
            raise CancelledError
        if same_file(path, key):
            raise InputError(tr("Nothing was exported: the key needs a file of its own."))
        with progress_dialog(self._window, tr("Export"), tr("Exporting…")) as progress:
            worksheet.save(path, key, self._preferences.settings.paper, progress)
        done = tr_format("Exported to {path}, and the key to {key}.", path=path, key=key)
        self._report(done, worksheet.note)

    def _document(self, order: Order) -> Document:
        if order.form is OutputKind.WORKSHEET:
            return _choose_pages(self._worksheet(order), order.key)
        export = self._export(order)
        return export.handout() if order.form is OutputKind.HANDOUT else export.teachers_copy()

    def _worksheet(self, order: Order) -> Worksheet:
        is_set = order.subject is Subject.CLASS_SET
        return order.sheets if is_set else self._export(order).worksheet()

    def _export(self, order: Order) -> Export:
        export, lesson = self._of_case(), self._workspace.open_lesson.lesson
        if order.subject is Subject.LESSON:
            export = Export(draw_chances(lesson), lesson.title, export.theme, export.paper)
        elif order.form in _PICTURES and not order.runs_code:
            return export
        wanted = [order.runs_code or self._has_run(entry) for entry in export.entries]
        unread = (document_of(each.board) for each in export.entries if not self._has_run(each))
        from_files = (each for each in unread if order.runs_code and each and each.from_file)
        is_confined = all(probe_confinement(document.language).holds for document in from_files)
        if not (
            is_confined or confirm(self._window, tr("Export"), UNCONFINED, tr("Run it anyway"))
        ):
            raise CancelledError
        return (
            export._replace(entries=self._with_results(export, wanted)) if any(wanted) else export
        )

    def _has_run(self, entry: Entry) -> bool:
        if not (entry.board and (document := document_of(entry.board))):
            return False
        return self._workspace.sessions[entry.board.puzzle_id].code.has_run(document.code)

    def _with_results(self, export: Export, wanted: list[bool]) -> list[Entry]:
        entries, worker = list(export.entries), Worker(self._window)

        def run(stop: Event) -> Steps:
            for index in compress(range(len(entries)), wanted):
                yield partial(entries.__setitem__, index, run_code_case(entries[index], stop))
                yield partial(worker.progressed.emit, (index + 1) / len(entries))

        wait_for(worker, run, self._window, tr("Export"), tr("Running the code…"))
        return entries

    def _of_case(self) -> Export:
        entry, settings = self._workspace.open_lesson.entry_on_show, self._preferences.settings
        if not (entry and not entry.board):
            board = self._workspace.board
            entry = replace(entry, board=board) if entry else Entry(board, source="")
        return Export(
            [entry], "", self._preferences.theme, settings.paper, None, settings.side_panel
        )

    def _ask_where(self, title: str, suggested: Path) -> Path | None:
        suffix = suggested.suffix
        path = ask_where_to_save(self._window, title, suggested, _FILE_FILTERS[suffix])
        try:
            if path:
                check_kind(path, [suffix])
        except InputError as error:
            raise InputError(tr_format("Nothing was exported. {problem}", problem=error)) from None
        return path

    def _report(self, success: str, note: str) -> None:
        warnings = font_warnings(self._workspace.open_lesson.lesson, notes=False)
        self._banner.tell(join_sentences(success, note, *warnings), bool(note or warnings))
