"""sandbox-exec, with a profile that denies by default."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from subprocess import Popen

from puzzles_gui.checker.confinement.command import Launch, Start

_SYSTEM = (
    *("/usr", "/bin", "/System", "/Library/Developer", "/Library/Java", "/Applications/Xcode.app"),
    *(
        "/opt/homebrew",
        "/private/var/select",
        "/private/var/db/dyld",
        "/dev/urandom",
        "/dev/random",
    ),
)
_PROFILE = """(version 1)
(deny default)
(allow process-exec sysctl-read file-read-metadata {forking})
(allow signal (target same-sandbox))
(allow file-read* file-map-executable (literal "/") {readable})
(allow file-read* file-write* (literal "/dev/null") {folder})
"""


@contextmanager
def start_confined(command: Launch, folder: str, start: Start) -> Iterator[Popen[bytes]]:
    profile = _PROFILE.format(
        forking="process-fork" if command.is_compiler else "",
        readable=" ".join(map(_beneath, (*_SYSTEM, *command.readable))),
        folder=_beneath(folder),
    )
    yield start(["/usr/bin/sandbox-exec", "-p", profile, *command.arguments])


def _beneath(path: str) -> str:
    return f"(subpath {json.dumps(os.path.realpath(path), ensure_ascii=False)})"
