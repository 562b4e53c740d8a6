"""Ends a start that cannot go on. It needs no Qt, which may be what is missing."""

import os
import sys
from typing import NoReturn

from puzzles_gui.formatting import say

HOW_TO_INSTALL = "On Debian and Ubuntu, `python run.py` installs what is needed."


def fail(message: str) -> NoReturn:
    print(message, file=sys.stderr, flush=True)
    os._exit(1)  # Qt would abort if its message handler returned.


def missing_library(error: Exception) -> str:
    problem = say("Puzzles cannot start: a library is missing ({reason}).", reason=error)
    return f"{problem} Install it and try again. {HOW_TO_INSTALL}"
