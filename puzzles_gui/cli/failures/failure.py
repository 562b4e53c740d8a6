"""Ends a start that cannot go on. It needs no Qt, which may be what is missing."""

import os
import sys
from typing import NoReturn

from puzzles_gui.cli.failures.dialog import needs_dialog, show_if_unread
from puzzles_gui.formatting import join_sentences, tr_format
from puzzles_gui.translation import tr

_HOW_TO_INSTALL = tr("On Debian and Ubuntu, `python run.py` installs what is needed.")


def fail(message: str) -> NoReturn:
    print(message, file=sys.stderr, flush=True)
    show_if_unread(message, qt_works=False)
    os._exit(1)  # Qt would abort if its message handler returned.


def with_advice(problem: str) -> str:
    """The packaged app comes without run.py."""
    return problem if getattr(sys, "frozen", False) else join_sentences(problem, _HOW_TO_INSTALL)


def missing_library(error: Exception) -> str:
    problem = tr_format("Puzzles cannot start: a library is missing ({reason}).", reason=error)
    if getattr(sys, "frozen", False):
        return join_sentences(
            problem, tr("Unpack the whole archive again, or else install that library.")
        )
    return with_advice(join_sentences(problem, tr("Install it and try again.")))


def show_crash(error: Exception) -> None:
    if not needs_dialog():
        return
    problem = tr_format("Puzzles cannot start: something went wrong ({error}).", error=repr(error))
    try:
        from puzzles_gui.app.error_log import log_error  # noqa: PLC0415 - It needs Qt.
    except ImportError:
        show_if_unread(problem, qt_works=False)
    else:
        show_if_unread(join_sentences(problem, log_error(error)))
