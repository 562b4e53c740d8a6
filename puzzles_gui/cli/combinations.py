"""Refuses options that make no sense together."""

from argparse import Namespace

from puzzles_gui.cli.arguments import is_exporting
from puzzles_gui.formatting import format_message, join_alternatives, tr_format
from puzzles_gui.parsing import InputError
from puzzles_gui.puzzles.registry import PUZZLES
from puzzles_gui.translation import tr

_NEEDS = (
    ("level", "practice"),
    ("round", "practice"),
    ("copies", "practice"),
    ("copies", "worksheet"),
    ("key", "worksheet"),
    ("puzzle", "check"),
    ("hints", "check"),
    ("grades", "check"),
    ("feedback", "check"),
    ("gradebook", "grades"),
    ("column", "gradebook"),
    ("overwrite", "gradebook"),
    ("layout", "check"),
)


def check_combinations(arguments: Namespace) -> None:
    given = {name for name, value in vars(arguments).items() if value is not None}
    for option, needed in _NEEDS:
        if option in given and needed not in given:
            raise InputError(
                tr_format(
                    "--{option} needs --{needed}.", option=option.replace("_", "-"), needed=needed
                )
            )
    if arguments.trust and not (arguments.check or arguments.run):
        raise InputError(tr("--trust needs --check or --run."))
    if "out_of" in given and not given & {"grades", "feedback"}:
        raise InputError(
            tr_format("--{option} needs --{needed}.", option="out-of", needed="grades")
        )
    if arguments.run and not is_exporting(arguments):
        raise InputError(tr("--run needs --export, --worksheet or --teachers-copy."))
    of_cases = [option.name for puzzle in PUZZLES.values() for option in puzzle.options]
    if arguments.practice and given & {"lesson", *of_cases}:
        template = tr("--practice makes its own questions, so it takes no file, {options}.")
        raise InputError(
            format_message(template, options=join_alternatives(f"--{name}" for name in of_cases))
        )
