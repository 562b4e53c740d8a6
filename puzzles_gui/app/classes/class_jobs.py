"""Reads and checks a class away from the window's thread, one job at a time."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from threading import Event, Thread
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QCoreApplication, QObject, Signal

from puzzles_gui.app.classes.open_class import OpenClass
from puzzles_gui.checker.languages.table import Solution
from puzzles_gui.checker.probe import probe
from puzzles_gui.checker.process import Stopped
from puzzles_gui.formatting import filled_in
from puzzles_gui.marking.classwork import ClassWork
from puzzles_gui.marking.judging import (
    Assessment,
    Task,
    check_anonymous,
    check_submission,
    find_fix,
    run_in_parallel,
    trace_failure,
)
from puzzles_gui.marking.marks import Row
from puzzles_gui.parsing import InputError
from puzzles_gui.translation import tr

_T = TypeVar("_T")
_Job = Iterator[Callable[[], object]]
"""It runs on a thread, and what it yields is called on the window's."""
_WORDS: dict[Task, str] = {
    check_submission: tr("Checked {done} of {total}"),
    check_anonymous: tr("Taking names out: {done} of {total}"),
    find_fix: tr("Finding the faulty lines: {done} of {total}"),
    trace_failure: tr("Preparing feedback: {done} of {total}"),
}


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

    def read(self, read: Callable[[], _T], then: Callable[[_T], object]) -> None:
        def job(_stop: Event) -> _Job:
            yield partial(then, read())

        self._start(job, JobStatus(tr("Reading the submissions…"), can_stop=False))

    def check(self, trusted: bool = False) -> None:
        """Runs the saved code that has no verdict, or all of it if there is nothing else to do."""
        if work := self._class.work:
            is_finished = not (work.to_check or work.lacks_details)
            waiting = work.distinct if is_finished else work.to_check
            self._start(partial(self._check, work, waiting, trusted, self.trust_wanted.emit))

    def resume(self) -> None:
        """Finishes the check of code that has been run before, such as by an earlier version."""
        if (work := self._class.work) and (folder := self._class.folder):
            stale = [each for each in work.to_check if folder.has_checked(each.work, work.problem)]
            if stale or work.lacks_details:
                self._start(partial(self._check, work, stale, False, lambda: None))

    def explain(self, then: Callable[[list[Row]], object]) -> None:
        """Gives `then` each student, with a fix and a trace for their failure."""
        if work := self._class.work:
            self._start(partial(self._explain, work, then), JobStatus(tr("Preparing feedback…")))

    def stop(self) -> None:
        self._stops[0].set()
        self._show(None)

    def _check(
        self,
        work: ClassWork,
        waiting: Sequence[Assessment],
        trusted: bool,
        if_unconfined: Callable[[], object],
        stop: Event,
    ) -> _Job:
        languages = {each.work.solution.language for each in work.distinct if each.work.solution}
        if not (trusted or all(probe(language).holds for language in languages)):
            yield if_unconfined
            return
        known = dict(work.assessments)
        yield from self._run_all(check_submission, waiting, known, stop)
        # The groups' samples come first, since the teacher sees those first.
        for only_samples in True, False:
            for task in check_anonymous, find_fix:
                now = replace(work, assessments=dict(known))
                found = [group.sample for group in now.groups] if only_samples else now.distinct
                wanted = [
                    each
                    for each in found
                    if (each.lacks_fix if task is find_fix else each.lacks_anonymous_check)
                ]
                yield from self._run_all(task, wanted, known, stop)

    def _explain(self, work: ClassWork, then: Callable[[list[Row]], object], stop: Event) -> _Job:
        traced: dict[Solution, Assessment] = {}
        failing = [each for each in work.distinct if each.report.failure]
        yield from self._run_all(trace_failure, failing, traced, stop)
        yield partial(self._hand_over, traced, then)

    def _hand_over(
        self, traced: dict[Solution, Assessment], then: Callable[[list[Row]], object]
    ) -> None:
        """With the marks as they are by now."""
        if work := self._class.work:
            then(replace(work, assessments={**work.assessments, **traced}).rows)
            self.resume()

    def _run_all(
        self,
        task: Task,
        assessments: Sequence[Assessment],
        results: dict[Solution, Assessment],
        stop: Event,
    ) -> _Job:
        def progress(done: int) -> Callable[[], None]:
            words = filled_in(_WORDS[task], done=done, total=len(assessments))
            return partial(self._show, JobStatus(words, done, len(assessments)))

        if assessments:
            yield progress(0)
        for done, (_, result) in enumerate(run_in_parallel(task, assessments, stop), 1):
            assert result.work.solution
            results[result.work.solution] = result
            yield partial(self._class.record, result)
            yield progress(done)

    def _start(self, job: Callable[[Event], _Job], status: JobStatus | None = None) -> None:
        self._stops[0].set()
        self._stops[0] = stop = Event()
        self._show(status or JobStatus(tr("Starting the check…")))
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
            try:
                step()
            except InputError as error:
                self.failed.emit(str(error))

    def _show(self, status: JobStatus | None) -> None:
        self.status = status
        self.changed.emit()
