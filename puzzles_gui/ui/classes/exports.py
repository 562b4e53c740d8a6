"""Export for a class: the sheet, the gradebook and the feedback. Each is written whole, or not."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QMenu, QWidget

from puzzles_gui.app.classes.class_jobs import ClassJobs
from puzzles_gui.app.classes.open_class import OpenClass
from puzzles_gui.app.preferences import Preferences
from puzzles_gui.files.saving import save_bytes
from puzzles_gui.formatting import format_message, join_sentences, tr_format, tr_format_count
from puzzles_gui.marking.classwork import ClassWork
from puzzles_gui.marking.gradebook.columns import read_gradebook
from puzzles_gui.marking.gradebook.filling import Filling
from puzzles_gui.marking.marks import Row
from puzzles_gui.marking.outputs import check_output, upload_advice
from puzzles_gui.marking.sheet import make_sheet
from puzzles_gui.parsing import InputError
from puzzles_gui.render.paper.feedback import make_feedback_zip
from puzzles_gui.translation import tr
from puzzles_gui.ui.classes.gradebook_dialog import STILL_TO_MARK, GradebookDialog
from puzzles_gui.ui.widgets.banner import Banner
from puzzles_gui.ui.widgets.dialogs import ask_what_to_open, ask_where_to_save
from puzzles_gui.ui.widgets.menus import add_action
from puzzles_gui.ui.widgets.progress import CancelledError, progress_dialog

_GRADEBOOKS = tr("Gradebooks") + " (*.csv *.tsv *.txt *.xls)"


class ClassExports:
    def __init__(
        self,
        parent: QWidget,
        open_class: OpenClass,
        jobs: ClassJobs,
        preferences: Preferences,
        banner: Banner,
    ) -> None:
        self._parent, self._class, self._jobs = parent, open_class, jobs
        self._preferences, self._banner = preferences, banner

    def fill(self, menu: QMenu) -> None:
        menu.addAction(self._unmarked or tr("Everybody has a mark.")).setEnabled(False)
        menu.addSeparator()
        exports = {
            tr("Sheet of marks…"): self._sheet,
            tr("Gradebook, filled in…"): self._gradebook,
            tr("Feedback for each student…"): self._feedback,
        }
        for text, export in exports.items():
            add_action(menu, text, partial(self._trying, export))

    @property
    def _work(self) -> ClassWork:
        assert self._class.work
        return self._class.work

    @property
    def _unmarked(self) -> str:
        count = self._class.work.to_mark if self._class.work else 0
        return tr_format_count(*STILL_TO_MARK, count) if count else ""

    @property
    def _folder(self) -> Path:
        return self._work.sources[0].parent if self._work.sources else Path.home()

    def _trying(self, export: Callable[..., None], *arguments: object) -> None:
        try:
            export(*arguments)
        except InputError as error:
            self._banner.warn(tr_format("Nothing was written. {problem}", problem=error))
        except CancelledError:
            self._banner.tell(tr("Nothing was written."))

    def _sheet(self) -> None:
        if path := self._ask_where(
            tr("Export the marks"), tr("{title} marks"), tr("Sheets"), ".csv"
        ):
            self._save(path, make_sheet(self._work.rows))

    def _gradebook(self) -> None:
        title = tr("Choose the gradebook that you downloaded")
        if not (source := ask_what_to_open(self._parent, title, self._folder, _GRADEBOOKS)):
            return
        gradebook, write = read_gradebook(source), partial(self._write_gradebook, source)
        theme = self._preferences.theme
        GradebookDialog(self._parent, source.name, gradebook, self._work, theme, write).open()

    def _write_gradebook(self, source: Path, dialog: QWidget, filling: Filling) -> bool:
        """False if the teacher cancels. Raises InputError."""
        data, copy = filling.write(), source.with_stem(tr_format("{name} filled", name=source.stem))
        if path := ask_where_to_save(dialog, tr("Save the filled copy"), copy, _GRADEBOOKS):
            check_output(path, {".csv", source.suffix.lower()}, [source, *self._work.sources])
            self._save(path, data, upload_advice(filling.rows))
        return path is not None

    def _feedback(self) -> None:
        if path := self._ask_where(
            tr("Export the feedback"), tr("{title} feedback"), tr("Zips"), ".zip"
        ):
            self._jobs.explain(partial(self._trying, self._write_feedback, path))

    def _write_feedback(self, path: Path, rows: Sequence[Row]) -> None:
        with progress_dialog(self._parent, tr("Feedback"), tr("Writing the PDFs…")) as progress:
            data = make_feedback_zip(
                self._work.title, rows, self._preferences.settings.paper, progress
            )
        self._save(path, data, upload_advice(rows))

    def _ask_where(self, title: str, name: str, kind: str, ending: str) -> Path | None:
        stem = format_message(name, title=self._work.title)
        suggested = self._folder / f"{stem}{ending}"
        if path := ask_where_to_save(self._parent, title, suggested, f"{kind} (*{ending})"):
            check_output(path, [ending], self._work.sources)
        return path

    def _save(self, path: Path, data: bytes, advice: str = "") -> None:
        save_bytes(path, data)
        self._banner.tell(
            join_sentences(self._unmarked, tr_format("Saved {path}.", path=path), advice)
        )
