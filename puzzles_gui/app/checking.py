"""Runs a tab's code when that is asked for, away from the window's thread."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from threading import Event, Thread

from PySide6.QtCore import QCoreApplication, QObject, Signal

from puzzles_gui.activities.your_code.activity import YourCode
from puzzles_gui.activities.your_code.document import CodeDocument
from puzzles_gui.app.session import Session
from puzzles_gui.checker.hints.mends import Mend
from puzzles_gui.checker.languages.table import Solution
from puzzles_gui.checker.probe import UNCONFINED, probe
from puzzles_gui.checker.problem import Problem
from puzzles_gui.checker.process import Stopped
from puzzles_gui.checker.results import Report, Result, Trace
from puzzles_gui.checker.running import check, trace
from puzzles_gui.puzzles.registry import problems


class _Jobs:
    """One job at a time. It outlives its owner for long enough to stop the last one."""

    def __init__(self) -> None:
        self.stop = Event()

    def cancel(self) -> None:
        self.stop.set()
        self.stop = Event()


def _solution(document: CodeDocument) -> Solution:
    return Solution(document.code, document.language)


def _check(document: CodeDocument, problem: Problem, stop: Event) -> Report:
    if document.from_file and not (document.trusted or probe(document.language).holds):
        return Report(Result.NOT_CHECKED, problem=UNCONFINED, needs_trust=True)
    return check(_solution(document), problem, problems(), stop)


def _trace(activity: YourCode, stop: Event) -> Trace:
    (given, others), document = activity.replay.inputs(), activity.document
    earlier = document.report.before(given) if document.report else ()
    return trace(_solution(document), activity.replay.problem, given, others, earlier, stop)


def _mend(activity: YourCode, stop: Event) -> Mend:
    from puzzles_gui.checker.hints.mending import find_mend  # noqa: PLC0415 - Its parser is heavy.

    document = activity.document
    assert document.report
    return find_mend(_solution(document), activity.replay.problem, document.report, stop)


class Checking(QObject):
    _finished = Signal(object, object)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self._jobs = jobs = _Jobs()
        self._doing: Hashable = None
        self._finished.connect(self._deliver)
        session.changed.connect(self._follow)
        self.destroyed.connect(lambda: jobs.cancel())
        if app := QCoreApplication.instance():
            app.aboutToQuit.connect(self._cancel)
        self._follow()

    def _follow(self) -> None:
        document, activity = self._session.code.document, self._session.board.activity
        code, problem = document.checked, self._session.puzzle.problem
        if code is not None and problem and document.running:
            self._do(code, partial(_check, replace(document, code=code), problem))
        elif isinstance(activity, YourCode) and activity.awaits_trace:
            self._do((code, activity.case), partial(_trace, activity))
        elif isinstance(activity, YourCode) and activity.awaits_mend:
            self._do((code, Mend), partial(_mend, activity))
        else:
            self._cancel()
            if isinstance(activity, YourCode) and activity.plays_when_traced:
                board = self._session.board
                self._session.update(board.holding(replace(activity, plays_when_traced=False)))
                self._session.play()

    def _cancel(self) -> None:
        self._doing = None
        self._jobs.cancel()

    def _do(self, job: Hashable, work: Callable[[Event], Report | Trace | Mend]) -> None:
        if job != self._doing:
            self._cancel()
            self._doing = job
            Thread(target=self._work, args=(work, self._jobs.stop)).start()

    def _work(self, work: Callable[[Event], Report | Trace | Mend], stop: Event) -> None:
        with suppress(Stopped, RuntimeError):  # The window may have closed meanwhile.
            self._finished.emit(stop, [work(stop)])

    def _deliver(self, stop: Event, results: list[Report | Trace | Mend]) -> None:
        if stop.is_set():
            return
        self._doing = None
        session, (result,) = self._session, results
        if isinstance(result, Report):
            session.code.update(replace(session.code.document, report=result))
        elif isinstance(result, Mend):
            session.code.update(replace(session.code.document, mend=result))
        elif isinstance(activity := session.board.activity, YourCode):
            session.update(session.board.holding(activity.followed(result)))
