"""Checks many submissions at once. Each is run apart, so none can change another's verdict."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from threading import Event
from typing import NamedTuple

from puzzles_gui.checker.anonymous import Anonymiser
from puzzles_gui.checker.checking import check, check_all, trace
from puzzles_gui.checker.hints import find_fix_for
from puzzles_gui.checker.hints.fix import Fix
from puzzles_gui.checker.mistakes import Mistake
from puzzles_gui.checker.problem import Problem
from puzzles_gui.checker.process import Stopped
from puzzles_gui.checker.results import Report, Result, Trace
from puzzles_gui.checker.runner import build_ahead
from puzzles_gui.formatting import tr_format
from puzzles_gui.marking.submissions import Submission
from puzzles_gui.puzzles.registry import problems
from puzzles_gui.translation import tr

_MOST_AT_ONCE = 8
"""Each may take 1 GiB."""
_BUILT_AT_ONCE = 40
_WAITING = Report(Result.NOT_CHECKED, problem=tr("This has not been checked yet."))


class Assessment(NamedTuple):
    """All that the checker has found out about one submission."""

    work: Submission
    report: Report
    problem: Problem | None = None
    mistake: Mistake | None = None
    fix: Fix | None = None
    second_mistake: Mistake | None = None
    trace: Trace | None = None
    """Of the case that explains the failure, once that has been asked for."""
    can_be_shown: bool | None = None
    """Whether it gets the same verdict once it is anonymous. None until that has been tried."""

    @property
    def is_waiting(self) -> bool:
        return self.report is _WAITING

    @property
    def was_run(self) -> bool:
        return self.report.result not in (Result.NOT_A_SOLUTION, Result.NOT_CHECKED)

    @property
    def lacks_fix(self) -> bool:
        return bool(self.report.failure and not self.fix)

    @property
    def lacks_anonymous_check(self) -> bool:
        return self.was_run and self.can_be_shown is None

    @property
    def telling_report(self) -> Report:
        """The report, but about a failing case with more to see, if that has the same mistake."""
        report = self.report
        cell = report.longer and report.longer.cell
        if not (self.problem and cell and cell in report.mapped):
            return report
        longer = report._replace(failure=report.mapped[cell])
        return longer if self.problem.diagnose(longer).mistake is self.mistake else report


Task = Callable[[Assessment, Event], Assessment]


def initial_assessment(work: Submission, problem: Problem | None) -> Assessment:
    if work.solution:
        return Assessment(work, _WAITING, problem)
    return Assessment(work, Report(Result.NOT_A_SOLUTION, problem=work.why_unread), problem)


def with_report(work: Submission, report: Report, problem: Problem) -> Assessment:
    return Assessment(work, report, problem, report.failure and problem.diagnose(report).mistake)


def check_submission(assessment: Assessment, stop: Event) -> Assessment:
    work, problem = assessment.work, assessment.problem
    if not work.solution:
        return assessment
    if problem:
        return with_report(work, check(work.solution, problem, problems(), stop), problem)
    problem, report = check_all(work.solution, problems(), stop)
    return with_report(work, report, problem)


def find_fix(assessment: Assessment, stop: Event) -> Assessment:
    """If the fix has two changes, it also finds the mistake that the first one hides."""
    solution, problem = assessment.work.solution, assessment.problem
    if not (solution and problem and assessment.lacks_fix):
        return assessment
    fix = find_fix_for(solution, problem, assessment.report, stop)
    left = {_check_variant(assessment, code, stop).mistake for code in fix.halves}
    is_apart = len(fix.halves) == 1 or assessment.mistake in left
    others = left - {assessment.mistake, None} if is_apart else set()
    return assessment._replace(fix=fix, second_mistake=next(iter(others), None))


def with_trace_and_fix(assessment: Assessment, stop: Event) -> Assessment:
    """With its fix too, as feedback needs."""
    solution, report = assessment.work.solution, assessment.telling_report
    if not (solution and assessment.problem and report.failure):
        return assessment
    failing = report.failure.input
    followed = trace(solution, assessment.problem, failing, (), report, stop)
    return find_fix(assessment, stop)._replace(trace=followed)


def check_anonymous(assessment: Assessment, stop: Event) -> Assessment:
    solution, problem = assessment.work.solution, assessment.problem
    assert solution
    assert problem
    again = _check_variant(assessment, Anonymiser(solution.language, problem)(solution.code), stop)
    return assessment._replace(can_be_shown=_gist(again) == _gist(assessment))


def _check_variant(assessment: Assessment, code: str, stop: Event) -> Assessment:
    assert assessment.work.solution
    if code == assessment.work.solution.code:
        return assessment
    work = assessment.work._replace(solution=assessment.work.solution._replace(code=code))
    return check_submission(initial_assessment(work, assessment.problem), stop)


def _gist(assessment: Assessment) -> object:
    """Which large case runs out of time can vary from run to run."""
    report, failure = assessment.report, assessment.report.failure
    case = failure and report.result is not Result.TOO_SLOW and (failure.input, failure.cause)
    return report.result, report.line, assessment.mistake, case


def run_in_parallel(
    task: Task,
    assessments: Sequence[Assessment],
    stop: Event,
    log: Callable[[Exception], object],
) -> Iterator[tuple[int, Assessment]]:
    """Gives each result with its index as soon as it is done. Raises Stopped."""

    def one(index: int, build: Future[object] | None = None) -> tuple[int, Assessment]:
        wait([build] if build else [])
        return index, _run_safely(task, assessments[index], stop, log)

    builds = task is check_submission
    together = [i for i, each in enumerate(assessments) if builds and _builds_together(each)]
    pool = ThreadPoolExecutor(_workers())
    try:
        # The pool works in this order, so a build has begun before anything waits for it.
        built: dict[int, Future[object]] = {}
        for start in range(0, len(together), _BUILT_AT_ONCE):
            some = together[start : start + _BUILT_AT_ONCE]
            built |= dict.fromkeys(some, pool.submit(_build, [assessments[i] for i in some], stop))
        order = sorted(range(len(assessments)), key=built.__contains__)
        waiting = {pool.submit(one, index, built.get(index)) for index in order}
        while waiting:  # In short spells, since Ctrl+C does not always wake a thread that waits.
            done, waiting = wait(waiting, 0.1, FIRST_COMPLETED)
            yield from (each.result() for each in done if not each.exception())
            if stop.is_set():
                raise Stopped
    finally:
        pool.shutdown(cancel_futures=True)


def _run_safely(
    task: Task, assessment: Assessment, stop: Event, log: Callable[[Exception], object]
) -> Assessment:
    """Whatever one file does to the checker, it stops no other."""
    try:
        return task(assessment, stop)
    except Stopped:
        raise
    except Exception as error:
        log(error)
        if task is check_anonymous:
            return assessment._replace(can_be_shown=False)
        if task is not check_submission:
            return assessment._replace(fix=Fix())
        problem = tr_format(
            "The checker failed on this file, with {error}.", error=type(error).__name__
        )
        report = Report(Result.NOT_CHECKED, problem=problem)
        return Assessment(assessment.work, report, assessment.problem)


def _builds_together(assessment: Assessment) -> bool:
    return bool(assessment.work.solution and assessment.work.solution.language.builds_together)


def _build(assessments: Sequence[Assessment], stop: Event) -> object:
    tasks = [
        (each.work.solution, problem.signature)
        for each in assessments
        for problem in each.work.seems_to_solve
        if each.work.solution and each.problem in (None, problem)
    ]
    return build_ahead(tasks, stop)


def _workers() -> int:
    usable = os.cpu_count()
    if sys.platform == "linux":
        usable = len(os.sched_getaffinity(0))
    return min(usable or 1, _MOST_AT_ONCE)
