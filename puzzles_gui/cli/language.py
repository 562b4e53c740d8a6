"""The language of a run. It is settled before any module with messages is imported."""

import os
import subprocess
import sys
from argparse import ArgumentError, ArgumentParser
from collections.abc import Sequence

from puzzles_gui.catalogues import languages, use_language
from puzzles_gui.translation import ENGLISH


class NoFontError(Exception):
    """For the language in use."""


def choose_language(argv: Sequence[str]) -> None:
    """What --check writes is for programs too, so only --lang changes it."""
    early = ArgumentParser(add_help=False, exit_on_error=False)
    early.add_argument("--lang", choices=languages())
    early.add_argument("--check", action="store_true")
    try:
        given, _ = early.parse_known_args(argv)
        if not (given.lang or given.check):
            from puzzles_gui.app.language import preferred_language  # noqa: PLC0415 - It needs Qt.

            given.lang = preferred_language()
    except (ArgumentError, ImportError):
        return  # The command itself explains either.
    use_language(given.lang or ENGLISH)


def restart_app(argv: Sequence[str]) -> int:
    """In a new process, which is the one way to change the language."""
    start = [] if getattr(sys, "frozen", False) else ["-m", "puzzles_gui"]
    command = [sys.executable, *start, *argv]
    if os.name == "posix":
        os.execv(sys.executable, command)
    return subprocess.call(command)
