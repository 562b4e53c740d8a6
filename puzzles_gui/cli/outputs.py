"""Refuses an export that would overwrite the other export, or the lesson."""

import sys
from argparse import Namespace
from itertools import combinations
from os.path import realpath
from pathlib import Path

from puzzles_gui.formatting import say
from puzzles_gui.parsing import InputError


def check_outputs(arguments: Namespace) -> None:
    outputs = [path for path in (arguments.export, arguments.worksheet) if path]
    if any(_same_file(*pair) for pair in combinations(outputs, 2)):
        raise InputError("--export and --worksheet need different files.")
    for path in outputs:
        if arguments.lesson and _same_file(path, arguments.lesson):
            raise InputError(say("{path} is the lesson's own file. Choose another.", path=path))


def _same_file(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other)
    except OSError:  # One is yet to be written, so only the names can tell.
        first, second = realpath(one), realpath(other)
        ignores_case = sys.platform in ("win32", "darwin")
        return first.casefold() == second.casefold() if ignores_case else first == second
