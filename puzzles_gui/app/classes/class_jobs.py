"""Reads and checks a class away from the window's thread, one job at a time."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from threading import Event, Thread
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QObject, Signal

from puzzles_gui.app.classes.open_class import OpenClass, classes_folder
from puzzles_gui.checker.languages.table import Solution
from puzzles_gui.checker.probe import probe
from puzzles_gui.checker.process import Stopped
from puzzles_gui.formatting import filled_in
from puzzles_gui.marking.class_folder import ClassFolder, folder_for, kept_classes
from puzzles_gui.marking.classwork import ClassWork
from puzzles_gui.marking.judging import Judged, explained, judged, mended
from puzzles_gui.marking.marks import Marked
from puzzles_gui.marking.reading import example_class, read_class
from puzzles_gui.marking.students import read_hand_ins
from puzzles_gui.parsing import InputError
from puzzles_gui.translation import tr

_Job = Iterator[Callable[[], object]]
"""It runs on a thread, and what it yields is called on the window's."""
_READING = tr("Reading the hand-ins…")
_CHECKING = tr("Checked {done} of {total}")
_MENDING = tr("Finding the faulty lines: {done} of {total}")
_EXPLAINING = tr("Preparing feedback: {done} of {total}")


class JobStatus(NamedTuple):
    words: str
    done: int = 0
    total: int = 0
    can_stop: bool = True


class ClassJobs(QObject):
    changed = Signal()
    failed = Signal(str)
    trust_wanted = Signal()
    """Confinement does not hold, and nothing has been run."""
    _yielded = Signal(object, object)

    def __init__(self, open_class: OpenClass) -> None:
        super().__init__(open_class)
        self._class = open_class
        self.status: JobStatus | None = None
        self._stops = stops = [Event()]
        self._yielded.connect(self._take)
        self.destroyed.connect(lambda: stops[0].set())
        if app := QCoreApplication.instance():
            app.aboutToQuit.connect(self.stop)

    def open_download(self, paths: Sequence[Path], puzzle_id: str) -> None:
        self._start(lambda _: self._opening(read_class(paths, puzzle_id)), can_stop=False)

    def open_example(self, puzzle_id: str) -> None:
        self._start(lambda _: self._opening(example_class(puzzle_id)), can_stop=False)

    def open_kept(self, folder: ClassFolder) -> None:
        self._start(lambda _: self._opening(folder.hand_ins(), folder), can_stop=False)

    def open_latest(self, puzzle_id: str) -> None:
        def job(_stop: Event) -> _Job:
            for folder, work in kept_classes(classes_folder()):
                if work.puzzle_id == puzzle_id:
                    yield from self._opening(work, folder)
                    return

        self._start(job, can_stop=False)

    def check(self, trusted: bool = False) -> None:
        if (work := self._class.work) and (folder := self._class.folder):
            self._start(partial(self._checking, folder, work, trusted))

    def explain(self, then: Callable[[list[Marked]], object]) -> None:
        """Gives `then` each student, with a mend and a trace for their failure."""
        if work := self._class.work:
            self._start(partial(self._explaining, work, then), tr("Preparing feedback…"))

    def stop(self) -> None:
        self._stops[0].set()
        self._show(None)

    def _opening(self, work: ClassWork, folder: ClassFolder | None = None) -> _Job:
        folder = folder or folder_for(classes_folder(), work)
        yield partial(self._class.open, folder, folder.with_all_kept(work))

    def _checking(self, folder: ClassFolder, work: ClassWork, trusted: bool, stop: Event) -> _Job:
        try:
            if work.sources:
                work = replace(work, hand_ins=read_hand_ins(work.sources, work.problem))
                yield partial(self._class.open, folder, work)
        except InputError as error:
            template = tr("The hand-ins are checked as they were last read. {problem}")
            yield partial(self.failed.emit, filled_in(template, problem=error))
        waiting, verdicts = work.to_check, dict(work.verdicts)
        languages = {each.work.solution.language for each in waiting if each.work.solution}
        if not (trusted or all(probe(language).holds for language in languages)):
            yield self.trust_wanted.emit
            return
        yield from self._each(judged(waiting, stop), len(waiting), _CHECKING, verdicts)
        samples = (group.sample[1] for group in replace(work, verdicts=verdicts).groups)
        unmended = [each for each in samples if each.report.failure and not each.mend]
        yield from self._each(mended(unmended, stop), len(unmended), _MENDING, verdicts)

    def _explaining(
        self, work: ClassWork, then: Callable[[list[Marked]], object], stop: Event
    ) -> _Job:
        in_use = {each.work.solution: each for row in work.rows for each in row.verdicts}
        failing = [each for each in in_use.values() if each.report.failure]
        verdicts: dict[Solution, Judged] = {}
        yield from self._each(explained(failing, stop), len(failing), _EXPLAINING, verdicts)
        yield partial(self._hand_over, verdicts, then)

    def _hand_over(
        self, verdicts: dict[Solution, Judged], then: Callable[[list[Marked]], object]
    ) -> None:
        """With the marks as they are by now."""
        if work := self._class.work:
            then(replace(work, verdicts={**work.verdicts, **verdicts}).rows)

    def _each(
        self,
        finished: Iterator[tuple[int, Judged]],
        total: int,
        words: str,
        into: dict[Solution, Judged],
    ) -> _Job:
        yield partial(self._show, JobStatus(filled_in(words, done=0, total=total), 0, total))
        for done, (_, verdict) in enumerate(finished, 1):
            assert verdict.work.solution
            into[verdict.work.solution] = verdict
            yield partial(self._class.take, verdict)
            yield partial(
                self._show, JobStatus(filled_in(words, done=done, total=total), done, total)
            )

    def _start(
        self, job: Callable[[Event], _Job], words: str = _READING, can_stop: bool = True
    ) -> None:
        self._stops[0].set()
        self._stops[0] = stop = Event()
        self._show(JobStatus(words, can_stop=can_stop))
        Thread(target=self._work, args=(job, stop)).start()

    def _work(self, job: Callable[[Event], _Job], stop: Event) -> None:
        with suppress(Stopped, RuntimeError):  # The window may have closed meanwhile.
            try:
                for step in job(stop):
                    self._yielded.emit(stop, step)
            except InputError as error:
                self._yielded.emit(stop, partial(self.failed.emit, str(error)))
            finally:
                self._yielded.emit(stop, partial(self._show, None))

    def _take(self, stop: Event, step: Callable[[], object]) -> None:
        if not stop.is_set():
            step()

    def _show(self, status: JobStatus | None) -> None:
        self.status = status
        self.changed.emit()
