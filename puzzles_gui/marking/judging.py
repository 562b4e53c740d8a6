"""Checks many hand-ins at once. Each is run apart, so none can change another's verdict."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from threading import Event
from typing import NamedTuple

from puzzles_gui.checker.hints.mending import find_mend
from puzzles_gui.checker.hints.mends import Mend
from puzzles_gui.checker.mistakes import Mistake
from puzzles_gui.checker.problem import Problem
from puzzles_gui.checker.process import Stopped
from puzzles_gui.checker.results import Report, Result, Trace
from puzzles_gui.checker.running import check, check_all, trace
from puzzles_gui.checker.runs import built_ahead
from puzzles_gui.formatting import say
from puzzles_gui.marking.contents import HandIn
from puzzles_gui.puzzles.registry import problems
from puzzles_gui.translation import tr

_MOST_AT_ONCE = 8
"""Each may take 1 GiB."""
_BUILT_AT_ONCE = 40
_WAITING = Report(Result.NOT_CHECKED, problem=tr("This has not been checked yet."))


class Judged(NamedTuple):
    work: HandIn
    report: Report
    problem: Problem | None = None
    mistake: Mistake | None = None
    mend: Mend | None = None
    trace: Trace | None = None
    """These two are of the failure, once they have been asked for."""

    @property
    def is_waiting(self) -> bool:
        return self.report is _WAITING


def unjudged(work: HandIn, problem: Problem | None) -> Judged:
    no_code = Report(Result.NOT_A_SOLUTION, problem=work.problem)
    return Judged(work, _WAITING if work.solution else no_code, problem)


def with_report(work: HandIn, report: Report, problem: Problem) -> Judged:
    return Judged(work, report, problem, report.failure and problem.diagnose(report).mistake)


def judged(verdicts: Sequence[Judged], stop: Event) -> Iterator[tuple[int, Judged]]:
    """Like the next two, it gives each with its index when it is done, and raises Stopped."""
    return _in_parallel(_judged, verdicts, stop, builds=True)


def mended(verdicts: Sequence[Judged], stop: Event) -> Iterator[tuple[int, Judged]]:
    return _in_parallel(_mended, verdicts, stop, builds=False)


def explained(verdicts: Sequence[Judged], stop: Event) -> Iterator[tuple[int, Judged]]:
    """With a mend and a trace, as feedback needs."""
    return _in_parallel(_explained, verdicts, stop, builds=False)


def _judged(verdict: Judged, stop: Event) -> Judged:
    work, problem = verdict.work, verdict.problem
    if not work.solution:
        return verdict
    if problem:
        return with_report(work, check(work.solution, problem, problems(), stop), problem)
    problem, report = check_all(work.solution, problems(), stop)
    return with_report(work, report, problem)


def _mended(verdict: Judged, stop: Event) -> Judged:
    solution, report, problem = verdict.work.solution, verdict.report, verdict.problem
    if verdict.mend or not (solution and problem and report.failure):
        return verdict
    return verdict._replace(mend=find_mend(solution, problem, report, stop))


def _explained(verdict: Judged, stop: Event) -> Judged:
    solution, report, problem = verdict.work.solution, verdict.report, verdict.problem
    if not (solution and problem and report.failure):
        return verdict
    failing = report.failure.input
    followed = trace(solution, problem, failing, (), report.before(failing), stop)
    return _mended(verdict, stop)._replace(trace=followed)


def _in_parallel(
    do: Callable[[Judged, Event], Judged], verdicts: Sequence[Judged], stop: Event, builds: bool
) -> Iterator[tuple[int, Judged]]:
    def one(index: int, build: Future[object] | None = None) -> tuple[int, Judged]:
        wait([build] if build else [])
        return index, _surviving(do, verdicts[index], stop)

    together = [i for i, each in enumerate(verdicts) if builds and _builds_together(each)]
    pool = ThreadPoolExecutor(_workers())
    try:
        # The pool works in this order, so a build has begun before anything waits for it.
        built: dict[int, Future[object]] = {}
        for start in range(0, len(together), _BUILT_AT_ONCE):
            some = together[start : start + _BUILT_AT_ONCE]
            built |= dict.fromkeys(some, pool.submit(_build, [verdicts[i] for i in some], stop))
        order = sorted(range(len(verdicts)), key=built.__contains__)
        waiting = {pool.submit(one, index, built.get(index)) for index in order}
        while waiting:  # In short spells, since Ctrl+C does not always wake a thread that waits.
            done, waiting = wait(waiting, 0.1, FIRST_COMPLETED)
            yield from (each.result() for each in done if not each.exception())
            if stop.is_set():
                raise Stopped
    finally:
        pool.shutdown(cancel_futures=True)


def _surviving(do: Callable[[Judged, Event], Judged], verdict: Judged, stop: Event) -> Judged:
    """Whatever one file does to the checker, it stops no other."""
    try:
        return do(verdict, stop)
    except Stopped:
        raise
    except Exception as error:
        if not verdict.is_waiting:
            return verdict._replace(mend=Mend())
        problem = say("The checker failed on this file, with {error}.", error=type(error).__name__)
        return verdict._replace(report=Report(Result.NOT_CHECKED, problem=problem))


def _builds_together(verdict: Judged) -> bool:
    return bool(verdict.work.solution and verdict.work.solution.language.builds_together)


def _build(verdicts: Sequence[Judged], stop: Event) -> object:
    tasks = [
        (each.work.solution, problem.signature)
        for each in verdicts
        for problem in each.work.solves
        if each.work.solution and each.problem in (None, problem)
    ]
    return built_ahead(tasks, stop)


def _workers() -> int:
    usable = os.cpu_count()
    if sys.platform == "linux":
        usable = len(os.sched_getaffinity(0))
    return min(usable or 1, _MOST_AT_ONCE)
