"""Refuses an export that would overwrite the other export, or the lesson."""

from argparse import Namespace
from itertools import combinations

from puzzles_gui.files import same_file
from puzzles_gui.formatting import say
from puzzles_gui.parsing import InputError


def check_outputs(arguments: Namespace) -> None:
    outputs = [path for path in (arguments.export, arguments.worksheet) if path]
    if any(same_file(*pair) for pair in combinations(outputs, 2)):
        raise InputError("--export and --worksheet need different files.")
    for path in outputs:
        if arguments.lesson and same_file(path, arguments.lesson):
            raise InputError(say("{path} is the lesson's own file. Choose another.", path=path))
