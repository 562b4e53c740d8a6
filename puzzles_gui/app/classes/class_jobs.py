"""Reads and checks a class away from the window's thread, one job at a time."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from threading import Event
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QObject, Signal

from puzzles_gui.app.classes.open_class import OpenClass
from puzzles_gui.app.error_log import log_error
from puzzles_gui.app.worker import Steps, Worker
from puzzles_gui.checker.languages.table import Solution
from puzzles_gui.checker.probe import probe_confinement
from puzzles_gui.formatting import format_message
from puzzles_gui.marking.assessment import (
    Assessment,
    Task,
    check_anonymous,
    check_submission,
    find_fix,
    run_in_parallel,
    with_trace_and_fix,
)
from puzzles_gui.marking.classwork import ClassWork
from puzzles_gui.marking.marks import Row
from puzzles_gui.translation import tr

_T = TypeVar("_T")
_WORDS: dict[Task, str] = {
    check_submission: tr("Checked {done} of {total}"),
    check_anonymous: tr("Removing names: {done} of {total}"),
    find_fix: tr("Finding the faulty lines: {done} of {total}"),
    with_trace_and_fix: tr("Preparing feedback: {done} of {total}"),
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

    def __init__(self, open_class: OpenClass) -> None:
        super().__init__(open_class)
        self._class, self._worker = open_class, Worker(self)
        self.status: JobStatus | None = None
        self._worker.refused.connect(self.failed)
        self._worker.finished.connect(lambda: self._show(None))

    def read(self, read: Callable[[], _T], then: Callable[[_T], object]) -> None:
        self._show(JobStatus(tr("Reading the submissions…"), can_stop=False))
        self._worker.compute(lambda _stop: read(), then)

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
        self._worker.stop()
        self._show(None)

    def _check(
        self,
        work: ClassWork,
        waiting: Sequence[Assessment],
        trusted: bool,
        if_unconfined: Callable[[], object],
        stop: Event,
    ) -> Steps:
        languages = {each.work.solution.language for each in work.distinct if each.work.solution}
        if not (trusted or all(probe_confinement(language).holds for language in languages)):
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

    def _explain(self, work: ClassWork, then: Callable[[list[Row]], object], stop: Event) -> Steps:
        traced: dict[Solution, Assessment] = {}
        failing = [each for each in work.distinct if each.report.failure]
        yield from self._run_all(with_trace_and_fix, failing, traced, stop)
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
    ) -> Steps:
        def progress(done: int) -> Callable[[], None]:
            words = format_message(_WORDS[task], done=done, total=len(assessments))
            return partial(self._show, JobStatus(words, done, len(assessments)))

        if assessments:
            yield progress(0)
        for done, (_, result) in enumerate(run_in_parallel(task, assessments, stop, log_error), 1):
            assert result.work.solution
            results[result.work.solution] = result
            yield partial(self._class.record, result)
            yield progress(done)

    def _start(self, job: Callable[[Event], Steps], status: JobStatus | None = None) -> None:
        self._show(status or JobStatus(tr("Starting the check…")))
        self._worker.start(job)

    def _show(self, status: JobStatus | None) -> None:
        self.status = status
        self.changed.emit()
