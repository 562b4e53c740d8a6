"""Runs a job's cases, while another thread keeps the time."""

import faulthandler
import signal
import sys
import time
from _thread import allocate_lock, get_ident, stack_size, start_new_thread
from contextlib import suppress
from functools import partial
from typing import NoReturn

from puzzles_gui.checker.clock import OwnClock
from puzzles_gui.checker.languages.python.case_run import CaseRun, halt_in, line_in
from puzzles_gui.checker.languages.python.depth import STACK_BYTES, Depth
from puzzles_gui.checker.languages.python.errors import short_repr
from puzzles_gui.checker.languages.python.guards import install_guards
from puzzles_gui.checker.languages.python.link import Link, Printed
from puzzles_gui.checker.languages.python.submission import Submission
from puzzles_gui.checker.languages.python.top_level import SetAside
from puzzles_gui.checker.languages.python.tracer import Tracer, make_step_limiter
from puzzles_gui.checker.protocol import (
    MOST_PRINTED,
    VALUES_A_SECOND,
    BuildOrder,
    Cause,
    Halt,
    Job,
    Kind,
)
from puzzles_gui.checker.results import Refusal

_TICK_SECONDS = 0.02
_SLOWEST = 20
"""How many times longer a run may take on a busy computer."""


def main() -> NoReturn:
    link = Link()
    order, job = link.receive()
    stack_size(STACK_BYTES)
    start_new_thread(_run, (order, job, link))
    link.leave_with_the_app()


def _run(order: BuildOrder, job: Job, link: Link) -> NoReturn:
    stack_size(0)  # Back to the usual size, for any other thread.
    link.send(Kind.STARTED)
    # One long step, such as 9**9**9, holds up every Python thread. This timer is not one of them.
    faulthandler.dump_traceback_later(_SLOWEST * job.clock_seconds, exit=True, file=2)
    try:
        depth = Depth()
        if order.guarded:
            install_guards()
        for copy in job.copies:
            _end_after(job.case_seconds)
            link.send(Kind.REACHED, _try_copy(order.codes[copy], order, job, depth))
        if not job.copies:
            _Runner(order, job, link).run(depth)
    except Refusal as refusal:
        result, problem, line = refusal.fault
        link.send(Kind.REFUSED, result.value, problem, line)
    finally:
        link.leave()


def _end_after(seconds: float) -> None:
    """Of processor time, unless this is called again. It works while no Python thread can."""
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_PROF, seconds + 0.2)


class _Runner:
    def __init__(self, order: BuildOrder, job: Job, link: Link) -> None:
        self._job, self._link = job, link
        self._submission = Submission(order.codes[0], order, job.form)
        link.send(Kind.ENTRY, *self._submission.entry)
        self._thread, self._reporting = get_ident(), allocate_lock()
        self._setting_up, self._more_seconds = True, 0.0
        self._trial: CaseRun | None = None
        self._tracer: Tracer | None = None
        self._printed, self._characters_sent = Printed(), 0

    def run(self, depth: Depth) -> None:
        job, failed = self._job, False
        _end_after(job.file_seconds)
        start_new_thread(self._keep_time, ())
        self._set_up()
        for index, case in enumerate(job.cases):
            if failed and not case.wanted:
                continue
            trial, size = CaseRun(self._submission, case), case.size
            watcher = make_step_limiter(case.most_steps, trial.stop) if case.most_steps else None
            if any(job.recorded) and index == len(job.cases) - 1:
                tree, send = self._submission.tree, partial(self._link.send, Kind.STEP)
                self._tracer = Tracer(trial, tree, size, range(*job.recorded), send, watcher)
                watcher = self._tracer.on_call
            self._link.announce(index)
            depth.fit(size)
            self._more_seconds += size / VALUES_A_SECOND
            sys.stdout = sys.stderr = self._printed = Printed()
            self._trial = trial
            trial.run(watcher)
            with self._reporting:
                self._trial = None
                self._report(trial, trial.halt, always_print=trial.failed and not failed)
            if trial.halt and trial.halt.cause is Cause.MEMORY:
                break
            failed |= trial.failed
        self._link.send(Kind.DONE)

    def _set_up(self) -> None:
        def guess(*values: object, **named: object) -> int:
            if not self._trial:
                raise SetAside
            return self._trial.reply(values, named)

        sys.stdout = sys.stderr = self._printed
        try:
            self._submission.start(guess)
        except BaseException as error:
            self._give_up(None, halt_in(self._submission, error))
        with self._reporting:
            self._setting_up = False
            self._send_printed()
        _end_after(self._job.case_seconds)

    def _send_printed(self) -> None:
        if text := self._printed.text:
            self._characters_sent += len(text)
            self._link.send(Kind.PRINTED, text)

    def _report(self, trial: CaseRun | None, halt: Halt | None, always_print: bool) -> None:
        if always_print or self._tracer or self._characters_sent < MOST_PRINTED:
            self._send_printed()
        if self._tracer:
            self._link.send(Kind.COUNTED, self._tracer.steps)
        asked = ([*trial.guesses], trial.calls) if trial else ([], 0)
        if halt:
            self._link.send(Kind.HALTED, *halt, *asked)
        elif trial:
            self._link.send(Kind.RETURNED, short_repr(trial.returned), trial.answer, *asked)

    def _keep_time(self) -> None:
        """A case is timed from when this first sees it, which spares the quick ones any cost."""
        job, clock = self._job, OwnClock(time.process_time)
        seen, seen_at, used_before = None, 0.0, 0.0
        while True:
            _end_after(job.file_seconds if self._setting_up else job.case_seconds)
            time.sleep(_TICK_SECONDS)
            with self._reporting:
                trial, now, used = self._trial, clock.seconds(), time.process_time()
                # Code that sleeps or waits uses no processor time.
                more = self._more_seconds
                all_used = used > job.file_seconds + more or now >= job.clock_seconds + more
                if trial is not seen:
                    seen, seen_at, used_before = trial, now, used
                if trial and used - used_before > job.case_seconds:
                    self._time_out(trial, Cause.TIME)
                if all_used and (trial or self._setting_up):
                    is_to_blame = not trial or now - seen_at > job.clock_seconds / 2
                    self._time_out(trial, Cause.TIME if is_to_blame else Cause.TIME_IN_ALL)

    def _time_out(self, trial: CaseRun | None, cause: Cause) -> NoReturn:
        line = line_in(sys._current_frames().get(self._thread))
        self._give_up(trial, (trial and trial.halt) or Halt(cause, line))

    def _give_up(self, trial: CaseRun | None, halt: Halt) -> NoReturn:
        self._report(trial, halt, always_print=True)
        if trial:
            self._link.send(Kind.DONE)
        self._link.leave()


def _try_copy(code: str, order: BuildOrder, job: Job, depth: Depth) -> int:
    """How many cases it gets right before its first failure."""

    def guess(*values: object, **named: object) -> int:
        if not trial:
            raise SetAside
        return trial.reply(values, named)

    trial: CaseRun | None = None
    right, sys.stdout = 0, Printed()
    with suppress(BaseException):  # A copy that cannot start gets no case right.
        submission = Submission(code, order, job.form)
        submission.start(guess)
        for case in job.cases:
            trial = CaseRun(submission, case)
            depth.fit(case.size)
            trial.run(make_step_limiter(case.most_steps_for_a_copy, trial.stop))
            if trial.failed:
                break
            right += 1
    return right
