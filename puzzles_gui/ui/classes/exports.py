"""Export for a class: the sheet, the gradebook and the feedback. Each is written whole, or not."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QInputDialog, QMenu, QWidget

from puzzles_gui.app.classes.class_jobs import ClassJobs
from puzzles_gui.app.classes.open_class import OpenClass
from puzzles_gui.app.preferences import Preferences
from puzzles_gui.files.saving import save_bytes
from puzzles_gui.formatting import filled_in, say
from puzzles_gui.marking.classwork import ClassWork
from puzzles_gui.marking.gradebook import Gradebook, read_gradebook
from puzzles_gui.marking.marks import Marked
from puzzles_gui.marking.outputs import check_output
from puzzles_gui.marking.sheet import sheet
from puzzles_gui.parsing import InputError
from puzzles_gui.render.paper.feedback import feedback_zip
from puzzles_gui.translation import tr
from puzzles_gui.ui.widgets.banner import Banner
from puzzles_gui.ui.widgets.dialogs import ask_what_to_open, ask_where_to_save, show_lines
from puzzles_gui.ui.widgets.menus import add_action
from puzzles_gui.ui.widgets.progress import CancelledError, showing_progress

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
    def _folder(self) -> Path:
        return self._work.sources[0].parent if self._work.sources else Path.home()

    def _trying(self, export: Callable[..., None], *arguments: object) -> None:
        try:
            export(*arguments)
        except InputError as error:
            self._banner.warn(say("Nothing was written. {problem}", problem=error))
        except CancelledError:
            self._banner.tell(tr("Nothing was written."))

    def _sheet(self) -> None:
        if path := self._ask_where(
            tr("Export the marks"), tr("{title} marks"), tr("Sheets"), ".csv"
        ):
            self._save(path, sheet(self._work.rows))

    def _gradebook(self) -> None:
        title = tr("Choose the gradebook that you downloaded")
        if not (source := ask_what_to_open(self._parent, title, self._folder, _GRADEBOOKS)):
            return
        if (column := self._column_of(gradebook := read_gradebook(source))) is None:
            return
        data, unmatched = gradebook.filled(self._work.rows, column)
        copy = source.with_stem(say("{name} filled", name=source.stem))
        if path := ask_where_to_save(self._parent, tr("Save the filled copy"), copy, _GRADEBOOKS):
            check_output(path, {".csv", source.suffix.lower()}, [source, *self._work.sources])
            self._save(path, data)
            if unmatched:
                about = say("{file} is written, with these left as they were.", file=path.name)
                show_lines(self._parent, tr("Not filled in"), about, unmatched)

    def _column_of(self, gradebook: Gradebook) -> int | None:
        if (column := gradebook.column_for_marks()) is not None:
            return column
        if not gradebook.headings:
            raise InputError(tr("The gradebook has no headings."))
        labels = [f"{n}. {heading[:80]}" for n, heading in enumerate(gradebook.headings, 1)]
        question = tr("Which column takes the marks?")
        label, chosen = QInputDialog.getItem(
            self._parent, tr("Gradebook"), question, labels, len(labels) - 1, editable=False
        )
        return labels.index(label) if chosen else None

    def _feedback(self) -> None:
        if path := self._ask_where(
            tr("Export the feedback"), tr("{title} feedback"), tr("Zips"), ".zip"
        ):
            self._jobs.explain(partial(self._trying, self._write_feedback, path))

    def _write_feedback(self, path: Path, rows: Sequence[Marked]) -> None:
        with showing_progress(self._parent, tr("Feedback"), tr("Writing the PDFs…")) as progress:
            data = feedback_zip(rows, self._preferences.settings.paper, progress)
        self._save(path, data)

    def _ask_where(self, title: str, name: str, kind: str, ending: str) -> Path | None:
        stem = filled_in(name, title=self._work.title.removesuffix(".zip"))
        suggested = self._folder / f"{stem}{ending}"
        if path := ask_where_to_save(self._parent, title, suggested, f"{kind} (*{ending})"):
            check_output(path, [ending], self._work.sources)
        return path

    def _save(self, path: Path, data: bytes) -> None:
        save_bytes(path, data)
        self._banner.tell(say("Saved {path}.", path=path))
