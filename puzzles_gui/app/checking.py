"""Runs a tab's code when that is asked for, away from the window's thread."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial
from threading import Event

from PySide6.QtCore import QObject

from puzzles_gui.activities.code_document import CodeDocument
from puzzles_gui.activities.your_code.activity import YourCode
from puzzles_gui.app.session import Session
from puzzles_gui.app.worker import Worker
from puzzles_gui.checker.checking import check, trace
from puzzles_gui.checker.hints import find_fix_for
from puzzles_gui.checker.hints.fix import Fix
from puzzles_gui.checker.languages.table import Solution
from puzzles_gui.checker.probe import UNCONFINED, probe_confinement
from puzzles_gui.checker.problem import Problem
from puzzles_gui.checker.results import CaseResult, Report, Result, Trace
from puzzles_gui.puzzles.registry import problem_with_id, problems
from puzzles_gui.translation import tr

_Finding = Report | Trace | Fix
_CRASHED = Report(
    Result.NOT_CHECKED, problem=tr("The checker failed, through no fault of the code.")
)


def _solution(document: CodeDocument) -> Solution:
    return Solution(document.code, document.language)


def _check(document: CodeDocument, problem: Problem, stop: Event) -> Report:
    if document.from_file and not (document.trusted or probe_confinement(document.language).holds):
        return Report(Result.NOT_CHECKED, problem=UNCONFINED, needs_trust=True)
    return check(_solution(document), problem, problems(), stop)


def _trace(activity: YourCode, stop: Event) -> Trace:
    (given, others), document = activity.replay.inputs(), activity.document
    return trace(_solution(document), activity.replay.problem, given, others, document.report, stop)


def _fix(activity: YourCode, stop: Event) -> Fix:
    document = activity.document
    assert document.report
    return find_fix_for(_solution(document), activity.replay.problem, document.report, stop)


class Checking(QObject):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session, self._worker = session, Worker(self)
        self._doing: Hashable = None
        self._if_it_crashes: _Finding = _CRASHED
        self._worker.crashed.connect(lambda: self._deliver(self._if_it_crashes))
        session.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        document, activity = self._session.code.document, self._session.board.activity
        if (code := document.checked) is not None and document.running:
            problem = problem_with_id(self._session.code.problem_id)
            self._do(
                (code, problem.id), partial(_check, replace(document, code=code), problem), _CRASHED
            )
        elif isinstance(activity, YourCode) and activity.awaits_trace:
            no_steps = CaseResult(
                activity.replay.inputs()[0], _CRASHED.result, problem=_CRASHED.problem
            )
            self._do((code, activity.case), partial(_trace, activity), Trace(no_steps, ()))
        elif isinstance(activity, YourCode) and activity.awaits_fix:
            self._do((code, Fix), partial(_fix, activity), Fix())
        else:
            self._cancel()
            if isinstance(activity, YourCode) and activity.plays_when_traced:
                board = self._session.board
                self._session.update(
                    board.with_activity(replace(activity, plays_when_traced=False))
                )
                self._session.play()

    def _cancel(self) -> None:
        self._doing = None
        self._worker.stop()

    def _do(
        self, job: Hashable, work: Callable[[Event], _Finding], if_it_crashes: _Finding
    ) -> None:
        if job != self._doing:
            self._doing, self._if_it_crashes = job, if_it_crashes
            self._worker.compute(work, self._deliver)

    def _deliver(self, result: _Finding) -> None:
        self._doing, session = None, self._session
        if isinstance(result, Report):
            session.code.update(replace(session.code.document, report=result))
            self._show_failure()
        elif isinstance(result, Fix):
            session.code.update(replace(session.code.document, fix=result))
        elif isinstance(activity := session.board.activity, YourCode):
            session.update(session.board.with_activity(activity.with_trace(result)))

    def _show_failure(self) -> None:
        """A lesson's code stays on the case that the teacher chose for it."""
        board = self._session.board
        activity = board.activity
        if isinstance(activity, YourCode) and not (
            activity.keeps_case or activity.document.of_lesson
        ):
            self._session.update(board.with_activity(activity.with_failing_case()))
