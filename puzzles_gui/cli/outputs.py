"""Refuses an export that would overwrite another export, the lesson or another kind of file."""

from argparse import Namespace
from itertools import combinations

from puzzles_gui.files.saving import same_file
from puzzles_gui.files.stored import check_kind
from puzzles_gui.formatting import tr_format
from puzzles_gui.parsing import InputError


def check_outputs(arguments: Namespace) -> None:
    options = {
        "--export": arguments.export,
        "--worksheet": arguments.worksheet,
        "--teachers-copy": arguments.teachers_copy,
        "--key": arguments.key,
    }
    outputs = {option: path for option, path in options.items() if path}
    for one, other in combinations(outputs, 2):
        if same_file(outputs[one], outputs[other]):
            raise InputError(
                tr_format("{one} and {other} need different files.", one=one, other=other)
            )
    for path in outputs.values():
        if arguments.lesson and same_file(path, arguments.lesson):
            raise InputError(
                tr_format("{path} is the lesson's own file. Choose another.", path=path)
            )
        check_kind(path, [path.suffix.lower()])
