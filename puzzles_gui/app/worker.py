"""Runs slow work away from the window's thread."""

import atexit
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache, partial
from threading import Event
from typing import TypeVar
from weakref import WeakSet

from PySide6.QtCore import QCoreApplication, QObject, QThreadPool, Signal

from puzzles_gui.checker.process import Stopped
from puzzles_gui.parsing import InputError

_T = TypeVar("_T")
Steps = Iterator[Callable[[], object]]
"""What a job yields is called on the window's thread, as to show progress or to take a result."""

_MOST_THREADS = 64
"""Jobs mostly wait for other processes, so the number of processors is no limit."""
_stops = WeakSet[Event]()


class Worker(QObject):
    """Does one job at a time. Starting another stops the one before, whose steps are dropped."""

    refused = Signal(str)
    """The job raised an InputError, with this message."""
    crashed = Signal(object)
    """It raised this other exception, which then goes on to be logged and shown like any other."""
    progressed = Signal(float)
    """For a job to say how much of it is done, from 0 to 1."""
    finished = Signal()
    """However the job ended, unless it was stopped."""
    _yielded = Signal(object, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._current = current = [Event()]
        self._yielded.connect(self._take_step)
        self.destroyed.connect(lambda: current[0].set())

    def start(self, job: Callable[[Event], Steps]) -> None:
        self.stop()
        self._current[0] = stop = Event()
        _stops.add(stop)
        _pool().start(partial(self._run, job, stop))

    def compute(self, work: Callable[[Event], _T], then: Callable[[_T], object]) -> None:
        def job(stop: Event) -> Steps:
            yield partial(then, work(stop))

        self.start(job)

    def stop(self) -> None:
        self._current[0].set()

    def _run(self, job: Callable[[Event], Steps], stop: Event) -> None:
        try:
            for step in job(stop):
                self._send(stop, step)
        except Stopped:
            return
        except Exception as error:
            self._send(stop, partial(self._fail, error))
        self._send(stop, lambda: self.finished.emit())

    def _send(self, stop: Event, step: Callable[[], object]) -> None:
        with suppress(RuntimeError):  # The window has closed, and Qt has deleted this object.
            self._yielded.emit(stop, step)

    def _take_step(self, stop: Event, step: Callable[[], object]) -> None:
        try:
            if not stop.is_set():
                step()
        except InputError as error:
            self.refused.emit(str(error))

    def _fail(self, error: Exception) -> None:
        if not isinstance(error, InputError):
            self.crashed.emit(error)
        raise error


@cache
def _pool() -> QThreadPool:
    pool = QThreadPool(maxThreadCount=_MOST_THREADS)

    def stop_all() -> None:
        """Python must still be running while the jobs end their processes."""
        for stop in _stops:
            stop.set()
        pool.waitForDone()

    if app := QCoreApplication.instance():
        app.aboutToQuit.connect(stop_all)
    atexit.register(stop_all)
    return pool
