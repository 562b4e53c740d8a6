"""Works out which saved class a download belongs to. It changes nothing."""

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from puzzles_gui.app.classes.open_class import classes_folder
from puzzles_gui.marking.classwork import ClassWork
from puzzles_gui.marking.layout import Layout
from puzzles_gui.marking.reading import read_class, read_class_as
from puzzles_gui.marking.roster import Change
from puzzles_gui.marking.storage.class_folder import ClassFolder, SavedClass, saved_classes
from puzzles_gui.marking.storage.records import FORMAT
from puzzles_gui.marking.updates import Update, compare
from puzzles_gui.parsing import InputError
from puzzles_gui.translation import tr

_CHOSEN_BY_HAND = Layout.FOLDERS, Layout.SECTIONS, Layout.FILES, Layout.CANVAS


class Arrival(NamedTuple):
    download: ClassWork
    folder: ClassFolder | None = None
    update: Update | None = None
    """These two are of the saved class that it is most like, if it shares a student with any."""


def read_download(paths: Sequence[Path], on_show: str) -> Arrival:
    download = read_class(paths, on_show)

    @cache
    def read_as(layout: Layout) -> ClassWork:
        """The teacher may have chosen another layout for the saved class."""
        if layout is download.roster.layout or layout not in _CHOSEN_BY_HAND:
            return download
        try:
            return read_class_as(paths, download.problem_id, layout)
        except InputError:
            return download

    def fit(update: Update) -> tuple[bool, bool, int]:
        return bool(update.shared), update.brings_nothing, len(update.those(Change.NONE))

    def best_update(saved: SavedClass) -> Update:
        readings = download, read_as(saved.work.roster.layout)
        return max((compare(saved.work, each) for each in readings), key=fit)

    updates = [(each.folder, best_update(each)) for each in _saved_for([download.problem_id])]
    folder, update = max(updates, key=lambda pair: fit(pair[1]), default=(None, None))
    return Arrival(download, folder, update) if update and update.shared else Arrival(download)


def read_update(paths: Sequence[Path], folder: ClassFolder, work: ClassWork) -> Arrival:
    """For a download that the teacher has chosen for this very class."""
    readings = [detected := read_class_as(paths, work.problem_id, None)]
    if detected.roster.layout is not work.roster.layout:  # One student alone shows no layout.
        with suppress(InputError):  # It is not laid out that way.
            readings.append(read_class_as(paths, work.problem_id, work.roster.layout))
    if detected.roster.layout in _CHOSEN_BY_HAND:
        readings.reverse()
    update = max((compare(work, each) for each in readings), key=lambda each: each.shared)
    return Arrival(update.download, folder, update)


def read_again(work: ClassWork, problem_id: str, layout: Layout) -> ClassWork:
    """Raises InputError if the download is no longer the one that was read."""
    as_before = read_class_as(work.sources, work.problem_id, work.roster.layout)
    if not compare(work, as_before).brings_nothing:
        raise InputError(tr("The download has changed since this class was read. Open it again."))
    return read_class_as(work.sources, problem_id, layout)


def find_saved(
    problem_ids: Collection[str], fits: Callable[[ClassWork], bool]
) -> ClassFolder | None:
    """The latest that fits."""
    return next((each.folder for each in _saved_for(problem_ids) if fits(each.work)), None)


def _saved_for(problem_ids: Collection[str]) -> list[SavedClass]:
    usable = (each for each in saved_classes(classes_folder()) if each.format <= FORMAT)
    return [
        each for each in usable if each.work.problem_id in problem_ids and each.work.roster.students
    ]
