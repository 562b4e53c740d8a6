"""A verdict does not depend on how much of a processor the code gets."""

import os
import signal
import sys
import time
from contextlib import contextmanager, suppress
from functools import partial
from threading import Event, Thread

import pytest

from puzzles_gui.checker import checking, process
from puzzles_gui.checker.protocol import Job
from puzzles_gui.checker.results import Result
from tests.checker.judge import check

_WORKS_A_WHILE = {
    "a.py": """import time
def guessNumber(n):
    while n == 1 and time.process_time() < 0.35: pass
    return bisect_left(range(n), 0, lo=1, key=lambda mid: -guess(mid))""",
    "A.java": """public int guessNumber(int n) {
    var clock = java.lang.management.ManagementFactory.getThreadMXBean();
    while (n == 1 && clock.getCurrentThreadCpuTime() < 350_000_000) { }
    for (int low = 1, high = n; ; ) {
        int mid = (low + high) >>> 1, reply = guess(mid);
        if (reply == 0) return mid;
        if (reply < 0) high = mid - 1; else low = mid + 1;
    }
}""",
}


@pytest.mark.skipif(sys.platform == "win32", reason="It has no signal that pauses a process.")
@pytest.mark.parametrize("name", _WORKS_A_WHILE)
def test_code_that_gets_a_seventh_of_a_processor_still_passes(name, monkeypatch):
    started = process.start_process

    def starve(child, over):
        with suppress(ProcessLookupError):
            while not over.is_set():
                os.kill(child.pid, signal.SIGSTOP)
                time.sleep(0.06)
                os.kill(child.pid, signal.SIGCONT)
                time.sleep(0.01)

    @contextmanager
    def starved(command, folder):
        with started(command, folder) as child:
            (thread := Thread(target=starve, args=(child, over := Event()))).start()
            if command.is_compiler:
                over.set()
            try:
                yield child
            finally:
                over.set()
                thread.join()

    monkeypatch.setattr(process, "start_process", starved)
    monkeypatch.setattr(checking, "Job", partial(Job, clock_seconds=1.5))
    assert check(_WORKS_A_WHILE[name], name=name).result is Result.PASSED


_SLEEPS_FIRST = {
    "a.py": """import time
def guessNumber(n):
    time.sleep(PAUSE)
    return bisect_left(range(n), 0, lo=1, key=lambda mid: -guess(mid))""",
    "a.c": """#include <unistd.h>
int guessNumber(int n) { usleep(PAUSE * 1e6); while (guess(n)) n--; return n; }""",
    "a.java": """int guessNumber(int n) {
    java.util.concurrent.locks.LockSupport.parkNanos((long) (PAUSE * 1e9));
    while (guess(n) != 0) n--;
    return n;
}""",
}


@pytest.mark.parametrize(("pause", "result"), [(999, Result.NEVER_ENDS), (0.2, Result.TOO_SLOW)])
@pytest.mark.parametrize("name", _SLEEPS_FIRST)
def test_a_sleeper_is_endless_only_if_one_case_took_the_time(monkeypatch, name, pause, result):
    monkeypatch.setattr(checking, "Job", partial(Job, clock_seconds=3))
    report = check(_SLEEPS_FIRST[name].replace("PAUSE", str(pause)), "guess", name=name)
    assert (report.result, report.remembers) == (result, False)
