"""The one place where a learner's code, or its compiler, is started."""

import os
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from typing import cast

from puzzles_gui.checker.confinement.command import Launch, Start

if sys.platform == "win32":
    from puzzles_gui.checker.confinement.windows import start_confined, start_plain
elif sys.platform == "darwin":
    from puzzles_gui.checker.confinement.macos import start_confined
else:
    import resource

    from puzzles_gui.checker.confinement.linux import start_confined

_INHERITED = "SYSTEMROOT", "PATH", "PYTHONHOME", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "SDKROOT"


@contextmanager
def start_process(command: Launch, folder: str) -> Iterator[subprocess.Popen[bytes]]:
    """It works in `folder`. At the end it is killed, with whatever it has started."""
    environment = {name: os.environ[name] for name in _INHERITED if name in os.environ}
    environment |= dict.fromkeys(("TMPDIR", "TEMP", "TMP"), folder) | {**command.environment}
    start: Start = partial(
        cast(Start, subprocess.Popen),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT if command.is_compiler else subprocess.DEVNULL,
        cwd=folder,
        env=environment,
        start_new_session=True,  # A terminal's Ctrl+C is for the app, which then tidies up.
    )
    if sys.platform == "win32":
        start = partial(start_plain, start)
    with ExitStack() as stack:
        if command.confined:
            child = stack.enter_context(start_confined(command, folder, start))
        else:
            child = start(command.arguments)
            if sys.platform == "linux" and (most := command.address_space):
                with suppress(OSError, ValueError):  # The watch on its memory still holds.
                    resource.prlimit(child.pid, resource.RLIMIT_AS, (most, most))
        try:
            yield child
        finally:
            if sys.platform != "win32":
                with suppress(OSError):  # It has ended.
                    os.killpg(child.pid, signal.SIGKILL)
            child.kill()
            child.wait()
