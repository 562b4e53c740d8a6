"""Starts a child, gives it its input, collects what it writes and makes sure that it ends."""

import os
import signal
import subprocess
import sys
import sysconfig
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from threading import Event, Thread
from typing import NamedTuple

import psutil

from puzzles_gui.checker.clock import OwnClock
from puzzles_gui.checker.confinement.command import Launch
from puzzles_gui.checker.confinement.start import start_process
from puzzles_gui.checker.protocol import CHILDREN, SCRATCH_BYTES, Cause
from puzzles_gui.checker.scratch import end_with_the_app

_PACKAGE = Path(__file__).parent.parent
# The package is found by its own folder, since the one around it may hold the user's files.
_START = """import sys
package = sys.modules["puzzles_gui"] = type(sys)("puzzles_gui")
package.__path__ = [sys.argv.pop()]
from %s import main
main()"""
_MOST_SCRATCH_FILES = 5000
_PRINTED = "printed"
"""The file in which C++ and C keep what is printed. Endless printing is an endless loop."""
_MOST_OUTPUT = 16 * 2**20
_SECONDS_TO_START = 30
"""Apart from the job's time, so that a slow computer changes no verdict."""
_GRACE_SECONDS = 0.7
"""The child keeps its own time, and can name the line. This is for when it cannot."""
_POLL_SECONDS = 0.02

Listener = Callable[[bytes | bytearray], None]
"""Is shown all that a child has written so far, again and again while it runs."""


class Stopped(Exception):
    """The event that stops a check has been set."""


class Output(NamedTuple):
    data: bytes
    timed_out: bool
    status: int
    late: bytes
    """If it had to be ended, what it wrote in the second half of its time."""
    passed_limit: Cause | None = None
    """If it took too much memory, or wrote too much into its folder."""


def python_child(name: str, confined: bool) -> Launch:
    """The command for one of `CHILDREN`."""
    if getattr(sys, "frozen", False):
        # The packaged app has no separate Python. UTF-8 mode and the hash seed are built into it.
        arguments, readable = [sys.executable, "--checker-child", name], [_PACKAGE.parent]
    else:
        # On Windows a virtual environment's python is a launcher, with the real one as its child.
        python, start = getattr(sys, "_base_executable", sys.executable), _START % CHILDREN[name]
        arguments = [python, "-S", "-B", "-P", "-X", "utf8", "-c", start, str(_PACKAGE)]
        library = Path(sysconfig.get_path("stdlib"))
        readable = [_PACKAGE, library, *library.parent.glob("lib*.so*")]
    seeded = {"PYTHONHASHSEED": "0"}  # A replay then goes as the check did.
    return Launch(arguments, [arguments[0], *map(str, readable)], confined, environment=seeded)


def run_child(
    command: Launch,
    folder: str,
    request: bytes,
    seconds: float,
    stop: Event | None,
    listen: Listener = lambda _: None,
) -> Output:
    """A solution's `seconds` count from its first word. Raises OSError if it cannot be started."""
    stop, data, passed = stop or Event(), bytearray(), None

    def wait(clock: OwnClock, until: float, unless: Callable[[], object] = lambda: False) -> None:
        nonlocal passed
        while (
            talk.is_alive()
            and not (passed or stop.is_set() or unless())
            and clock.seconds() < until
        ):
            listen(data)
            talk.join(_POLL_SECONDS)
            passed = _find_passed_limit(command, child.pid, folder)

    with start_process(command, folder) as child, end_with_the_app(child.pid):
        talk = Thread(target=_exchange, args=(child, request, data), daemon=True)
        talk.start()
        used = partial(_processor_seconds, child.pid, command.is_compiler)
        if not command.is_compiler:
            wait(OwnClock(used), _SECONDS_TO_START, unless=lambda: data)
        clock = OwnClock(used)
        wait(clock, seconds / 2)
        at_half_time = len(data)
        wait(clock, seconds + _GRACE_SECONDS)
        overdue = talk.is_alive()
        with suppress(subprocess.TimeoutExpired):  # Its output ends a moment before it does.
            child.wait(0 if overdue or not command.is_compiler else 1)
    talk.join()
    if stop.is_set():
        raise Stopped
    late = bytes(data[at_half_time:]) if overdue else b""
    if sys.platform != "win32":
        overdue |= child.returncode == -signal.SIGPROF
    return Output(bytes(data), overdue, child.returncode, late, passed)


def _find_passed_limit(command: Launch, pid: int, folder: str) -> Cause | None:
    """No system limits a folder's size, and not every one limits memory."""
    with suppress(psutil.Error):  # It has ended.
        if command.address_space and psutil.Process(pid).memory_info().rss > command.address_space:
            return Cause.MEMORY
    room, count = SCRATCH_BYTES * (16 if command.is_compiler else 1), 0
    for place, folders, names in os.walk(folder):
        count += len(folders) + len(names)
        for name in names[:_MOST_SCRATCH_FILES]:
            with suppress(OSError):  # It has been removed.
                room -= Path(place, name).lstat().st_size * ((place, name) != (folder, _PRINTED))
        if room <= 0 or count > _MOST_SCRATCH_FILES:
            return Cause.SCRATCH
    return None


def _processor_seconds(pid: int, with_children: bool) -> float:
    seconds = 0.0
    with suppress(psutil.Error):  # It has ended.
        process = psutil.Process(pid)
        for each in (process, *(process.children(recursive=True) if with_children else ())):
            seconds += sum(each.cpu_times()[:4])  # Its own, and that of children that have ended.
    return seconds


def _exchange(child: subprocess.Popen[bytes], request: bytes, data: bytearray) -> None:
    """The child's input stays open, because its closing tells the child that the app is gone."""
    assert child.stdin
    assert child.stdout
    unsent = memoryview(request)
    with child.stdin, child.stdout:
        with suppress(OSError):  # Past the buffer, which would try a dead pipe again on closing.
            while unsent:
                unsent = unsent[os.write(child.stdin.fileno(), unsent) :]
        while len(data) < _MOST_OUTPUT and (chunk := os.read(child.stdout.fileno(), 2**16)):
            data += chunk
            if len(chunk) < 1000:  # Waking for each line would slow the child, and the window.
                time.sleep(0.002)
