"""Temporary folders, and tidying them and their processes away even if the app is killed."""

import os
import re
import shutil
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from threading import Lock
from weakref import finalize

import psutil

_PREFIX = f"puzzles-{os.getpid()}-{os.urandom(3).hex()}-"
_WATCHDOG = """
while read line; do groups=$line; done
for group in $groups; do kill -KILL -"$group"; done
[ -z "$groups" ] || sleep 1
rm -rf "$1"*
"""
"""Each line lists the process groups that are running. The app's end closes its input."""
_STALE_SECONDS = 3600
_groups, _telling = set[int](), Lock()


class BuildFolder:
    """It is removed once nothing holds it, or else when the app ends."""

    def __init__(self) -> None:
        _start_watchdog(tempfile.gettempdir())
        self.name = tempfile.mkdtemp(prefix=_PREFIX)
        finalize(self, shutil.rmtree, self.name, ignore_errors=True)


def scratch_folder() -> tempfile.TemporaryDirectory[str]:
    _start_watchdog(tempfile.gettempdir())
    return tempfile.TemporaryDirectory(prefix=_PREFIX, ignore_cleanup_errors=True)


@contextmanager
def end_with_the_app(group: int) -> Iterator[None]:
    """A compiler's own children would otherwise outlive it."""
    _tell_watchdog(group, is_running=True)
    try:
        yield
    finally:
        _tell_watchdog(group, is_running=False)


def _tell_watchdog(group: int, is_running: bool) -> None:
    with _telling, suppress(BrokenPipeError):  # Somebody has ended it, and checks still work.
        (_groups.add if is_running else _groups.discard)(group)
        if (pipe := _start_watchdog(tempfile.gettempdir())) is not None:
            os.write(pipe, " ".join(map(str, _groups)).encode() + b"\n")


@cache
def _start_watchdog(place: str) -> int | None:
    """Returns its input. On Windows a job object ends the processes, and the next run tidies."""
    if sys.platform == "win32":
        _remove_stale_folders(Path(place))
        return None
    reading, writing = os.pipe()
    silent = ((os.POSIX_SPAWN_OPEN, each, os.devnull, os.O_WRONLY, 0) for each in (1, 2))
    os.posix_spawn(
        "/bin/sh",
        ["sh", "-c", _WATCHDOG, "puzzles-watchdog", str(Path(place, _PREFIX))],
        {"PATH": os.defpath},
        file_actions=[(os.POSIX_SPAWN_DUP2, reading, 0), *silent],
        setpgroup=0,  # Ctrl+C must not reach it.
    )
    os.close(reading)
    return writing


def _remove_stale_folders(place: Path) -> None:
    for folder in place.glob("puzzles-*"):
        owner = re.fullmatch(r"puzzles-(\d+)-[0-9a-f]{6}-\w+", folder.name)
        with suppress(OSError):  # Another window may be removing it too.
            is_old = time.time() - folder.stat().st_mtime > _STALE_SECONDS
            if owner and is_old and not psutil.pid_exists(int(owner[1])):
                shutil.rmtree(folder)
