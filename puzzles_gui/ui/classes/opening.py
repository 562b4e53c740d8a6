"""The ways to open a class, and the question of which class a download belongs to."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import partial
from itertools import islice
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QFileDialog, QMenu, QWidget

from puzzles_gui.app.classes import arrivals
from puzzles_gui.app.classes.arrivals import Arrival
from puzzles_gui.app.classes.class_jobs import ClassJobs
from puzzles_gui.app.classes.open_class import OpenClass, classes_folder
from puzzles_gui.formatting import format_message, tr_format, tr_format_count
from puzzles_gui.marking.classwork import ClassWork
from puzzles_gui.marking.layout import Layout
from puzzles_gui.marking.reading import example_class
from puzzles_gui.marking.roster import Change
from puzzles_gui.marking.storage.class_folder import (
    ClassFolder,
    SavedClass,
    new_folder,
    saved_classes,
)
from puzzles_gui.marking.storage.records import FORMAT
from puzzles_gui.marking.updates import Update, compare
from puzzles_gui.puzzles.registry import puzzle_with_problem
from puzzles_gui.translation import tr
from puzzles_gui.ui.classes.row_notes import SEPARATOR, list_names
from puzzles_gui.ui.widgets.dialogs import ask, ask_what_to_open
from puzzles_gui.ui.widgets.menus import add_action, menu_text

_MOST_LISTED, _MOST_NAMED = 40, 6
_CHANGES = {
    Change.NEW: tr("{count} new: {names}"),
    Change.CHANGED: tr("{count} changed: {names}"),
    Change.ABSENT: tr("{count} absent, who will stay: {names}"),
}


class _Answer(Enum):
    UPDATE = auto()
    NEW = auto()
    CANCEL = auto()


class _Kind(Enum):
    ZIP = auto()
    FOLDER = auto()
    CANCEL = auto()


def about_class(work: ClassWork) -> str:
    count = tr_format_count("{count} student", "{count} students", len(work.roster.students))
    is_unusual = work.problem_id != work.puzzle.usual_problem_id
    parts = is_unusual and work.problem.title, " ".join(work.title.split()), count
    return SEPARATOR.join(part for part in parts if part)


class ClassOpener(QObject):
    """Whatever it reads, a saved class changes only when the teacher has said so."""

    updated = Signal()

    def __init__(
        self,
        parent: QWidget,
        open_class: OpenClass,
        jobs: ClassJobs,
        problem_on_show: Callable[[], str],
        may_leave: Callable[[], bool],
    ) -> None:
        super().__init__(parent)
        self._parent, self._class, self._jobs = parent, open_class, jobs
        self._problem_on_show, self._may_leave = problem_on_show, may_leave
        self.commands = {
            tr("Open a zip…"): lambda: self.open_download(self._choose(_Kind.ZIP)),
            tr("Open a folder…"): lambda: self.open_download(self._choose(_Kind.FOLDER)),
            tr("Try an example class"): self._open_example,
        }

    def open_download(self, paths: Sequence[Path]) -> None:
        if paths and self._may_leave():
            whole = [path.absolute() for path in paths]
            self._jobs.read(
                partial(arrivals.read_download, whole, self._problem_on_show()), self._receive
            )

    def open_latest(self) -> None:
        puzzle = puzzle_with_problem(self._problem_on_show())
        find = partial(arrivals.find_saved, puzzle.problems, lambda _: True)
        self._jobs.read(find, lambda folder: self._open(folder) if folder else None)

    def choose_update(self) -> None:
        work, folder = self._class.work, self._class.folder
        if not (work and folder and self._may_leave()):
            return
        is_zip = any(each.suffix.lower() == ".zip" for each in work.sources)
        kind = _Kind.ZIP if is_zip else self._ask_which_kind()
        if paths := self._choose(kind):
            self._jobs.read(partial(arrivals.read_update, paths, folder, work), self._receive)

    def read_as(self, layout: Layout) -> None:
        work = self._class.work
        if work and layout is not work.roster.layout and self._may_leave():
            self._jobs.read(
                partial(arrivals.read_again, work, work.problem_id, layout), self._take_new_reading
            )

    def read_for(self, problem_id: str) -> None:
        work = self._class.work
        if work and problem_id != work.problem_id and self._may_leave():
            read = partial(arrivals.read_again, work, problem_id, work.roster.layout)
            self._jobs.read(read, self._take_new_reading)

    def fill_saved(self, menu: QMenu) -> None:
        for saved in islice(saved_classes(classes_folder()), _MOST_LISTED):
            add_action(
                menu, menu_text(_describe_saved(saved)), partial(self._open_saved, saved.folder)
            )
        if menu.isEmpty():
            menu.addAction(tr("No earlier classes")).setEnabled(False)

    def _open_saved(self, folder: ClassFolder) -> None:
        if self._may_leave():
            self._jobs.read(lambda: folder, self._open)

    def _open_example(self) -> None:
        if not self._may_leave():
            return
        example = example_class(self._problem_on_show())

        def is_it(work: ClassWork) -> bool:
            return not work.sources and compare(work, example).brings_nothing

        find = partial(arrivals.find_saved, [example.problem_id], is_it)
        self._jobs.read(find, lambda folder: self._open(folder) if folder else self._start(example))

    def _receive(self, arrival: Arrival) -> None:
        download, folder, update = arrival
        if not (folder and update):
            self._start(download)
        elif update.brings_nothing:
            self._open(folder)
        elif (answer := self._ask_about(update)) is _Answer.NEW:
            self._start(download)
        elif answer is _Answer.UPDATE:
            self._class.open(folder)
            self._class.edit(
                tr("Update the class"), lambda work: compare(work, update.download).apply(work)
            )
            self.updated.emit()
            self._jobs.resume()

    def _take_new_reading(self, reading: ClassWork) -> None:
        """Its students are others, so a class that has marks is left as it is."""
        work = self._class.work
        assert work
        if work.book.marks or any(each.change is Change.ABSENT for each in work.roster.students):
            self._start(reading)
            self._class.warned.emit(
                tr("This is a new class. The marked one is under More > Earlier classes.")
            )
        elif reading.problem_id != work.problem_id:
            self._start(reading)
        else:
            self._class.edit(
                tr("Change the layout"), lambda old: replace(old, roster=reading.roster)
            )

    def _start(self, work: ClassWork) -> None:
        self._class.open(new_folder(classes_folder()), work)

    def _open(self, folder: ClassFolder) -> None:
        self._class.open(folder)
        self._jobs.resume()

    def _ask_about(self, update: Update) -> _Answer:
        title, same = " ".join(update.saved.title[:40].split()), len(update.those(Change.NONE))
        lines = [tr_format("Is this a later download of {title}?", title=title), ""]
        for change, template in _CHANGES.items():
            students = update.those(change)
            line = format_message(
                template, count=len(students), names=list_names(students, _MOST_NAMED)
            )
            lines += [line] * bool(students)
        lines += (
            tr_format("{count} the same", count=same),
            "",
            tr("An update removes no student and no mark."),
        )
        labels = {
            _Answer.UPDATE: menu_text(tr_format("Update {title}", title=title)),
            _Answer.NEW: tr("Start a new class"),
        }
        # If everybody's work is different, it is more likely the next task.
        likeliest_first = dict(labels.items() if same else reversed(labels.items()))
        return ask(
            self._parent,
            tr("Class"),
            "\n".join(lines),
            likeliest_first | {_Answer.CANCEL: tr("Cancel")},
        )

    def _ask_which_kind(self) -> _Kind:
        labels = dict(
            zip(_Kind, (tr("Open a zip…"), tr("Open a folder…"), tr("Cancel")), strict=True)
        )
        return ask(
            self._parent, tr("Class"), tr("Choose the later download of this class."), labels
        )

    def _choose(self, kind: _Kind) -> list[Path]:
        work, title = self._class.work, tr("Open a class")
        start = work.sources[0].parent if work and work.sources else Path.home()
        if kind is _Kind.ZIP:
            path = ask_what_to_open(self._parent, title, start, tr("Zips") + " (*.zip)")
            return [path] if path else []
        name = kind is _Kind.FOLDER and QFileDialog.getExistingDirectory(
            self._parent, title, str(start)
        )
        return [Path(name)] if name else []


def _describe_saved(saved: SavedClass) -> str:
    about, puzzle = about_class(saved.work)[-90:], saved.work.puzzle.title
    if saved.format > FORMAT:
        return tr_format("{about}  (from a later version)", about=saved.work.title[:90])
    if saved.is_damaged:
        return tr_format("{about}  (damaged)", about=about)
    return format_message("{about}  ({puzzle})", about=about, puzzle=puzzle)
