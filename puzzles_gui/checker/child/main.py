"""Runs a job's cases, while a second thread keeps the time."""

import faulthandler
import signal
import sys
import time
from _thread import allocate_lock, get_ident, start_new_thread
from typing import NoReturn

from puzzles_gui.checker.child.guards import install_guards
from puzzles_gui.checker.child.link import Link
from puzzles_gui.checker.child.solution import Solution
from puzzles_gui.checker.child.syntax import Refusal
from puzzles_gui.checker.child.trial import Trial, line_in
from puzzles_gui.checker.protocol import MOST_PRINTED, Fault, Job, Kind, out_of_time
from puzzles_gui.checker.results import Result

_TICK_SECONDS = 0.02
_TOO_SLOW_IN_ALL = "The code took too long over all the cases, and time ran out on this one."


def main() -> NoReturn:
    link = Link()
    job = link.receive()
    start_new_thread(link.leave_with_the_app, ())
    # One long step, such as 9**9**9, holds up every Python thread. This timer is not one of them.
    faulthandler.dump_traceback_later(job.clock_seconds + 1, exit=True, file=2)
    try:
        _Runner(job, link).run()
    except Refusal as refusal:
        link.send(Kind.REFUSED, refusal.fault.result.value, *refusal.fault[1:])
    finally:
        link.leave()


class _Runner:
    def __init__(self, job: Job, link: Link) -> None:
        self._job, self._link = job, link
        self._thread = get_ident()
        self._reporting = allocate_lock()
        self._trial: Trial | None = None
        self._started = self._case_started = time.monotonic()
        self._case_processor_time = 0.0
        self._printed = 0

    def run(self) -> None:
        job, failed = self._job, False
        solution = Solution(job)
        install_guards(self._link.folder)
        start_new_thread(self._keep_time, ())
        for index, case in enumerate(job.cases):
            if failed and not case.wanted:
                continue
            trial = Trial(solution, case, job.puzzle == "guess", job.traced)
            with self._reporting:
                self._link.send(Kind.BEGAN, index)
                self._case_started = time.monotonic()
                self._case_processor_time = time.process_time()
                self._trial = trial
            trial.run()
            with self._reporting:
                self._report(trial, trial.fault)
                self._trial = None
            if trial.out_of_memory:
                return
            failed |= trial.fault is not None

    def _report(self, trial: Trial, fault: Fault | None) -> None:
        result, problem, line = fault or (Result.PASSED, "", None)
        if trial.tracer:
            self._link.send(Kind.TRACED, *trial.tracer.finish(result is Result.NEVER_ENDS))
        printed = trial.printed.text if fault or self._printed < MOST_PRINTED else ""
        self._printed += len(printed)
        guesses = list(trial.guesses)
        self._link.send(Kind.ENDED, result.value, trial.returned, line, problem, guesses, printed)

    def _keep_time(self) -> None:
        while True:
            if sys.platform != "win32":  # If this thread is held up, the signal ends the process.
                signal.setitimer(signal.ITIMER_PROF, self._job.case_seconds + 0.2)
            time.sleep(_TICK_SECONDS)
            with self._reporting:
                if self._trial:
                    self._end_if_overdue(self._trial)

    def _end_if_overdue(self, trial: Trial) -> None:
        job, now, used = self._job, time.monotonic(), time.process_time()
        case_overdue = used - self._case_processor_time > job.case_seconds
        if not (case_overdue or used > job.file_seconds or now - self._started > job.clock_seconds):
            return
        frame = sys._current_frames().get(self._thread)
        # Code that sleeps or waits uses no processor time.
        if case_overdue or now - self._case_started > job.clock_seconds / 2:
            fault = out_of_time(trial.case.small, line_in(frame))
        else:
            fault = Fault(Result.TOO_SLOW, _TOO_SLOW_IN_ALL)
            self._link.send(Kind.TIME_IS_UP)
        if trial.tracer:
            trial.tracer.stopped_in(frame)
        self._report(trial, trial.fault or fault)
        self._link.leave()
