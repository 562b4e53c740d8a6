"""The command line's options, and which of them go together."""

import argparse
import re
from argparse import SUPPRESS, Namespace
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn

from puzzles_gui import __version__
from puzzles_gui.catalogues import languages
from puzzles_gui.cli.failures.dialog import show_if_unread
from puzzles_gui.formatting import format_message, join_alternatives, tr_format
from puzzles_gui.marking.layout import Layout
from puzzles_gui.parsing import InputError, parse_number
from puzzles_gui.parsing.text import input_error
from puzzles_gui.puzzles.registry import PUZZLES, practised_puzzles, problem_ids
from puzzles_gui.translation import tr

_LARGEST_SIDE = 8192
_SMALLEST_SIDE = 200
_CHECK_HELP = tr("check solutions in Python, Java, C++ or C, or a class's folder or zip, and exit")
_NEEDS = (
    ("level", "practice"),
    ("round", "practice"),
    ("copies", "practice"),
    ("copies", "worksheet"),
    ("key", "worksheet"),
    ("homework", "puzzle"),
    ("hints", "check"),
    ("grades", "check"),
    ("feedback", "check"),
    ("gradebook", "grades"),
    ("column", "gradebook"),
    ("overwrite", "gradebook"),
    ("layout", "check"),
)


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        show_if_unread(tr_format("Puzzles cannot start. {problem}", problem=message))
        self.exit(2, f"{self.prog}: {message}\n")


def build_parser() -> Parser:
    parser = Parser(
        prog="puzzles-gui",
        description=tr("Teach binary search and Stone Game IX."),
        allow_abbrev=False,  # A short form that works today could clash with a later option.
    )
    add = parser.add_argument
    add(
        "lesson",
        nargs="?",
        type=Path,
        metavar="FILE",
        help=tr("a lesson, a solution, or a class's folder or zip"),
    )
    for puzzle in PUZZLES.values():
        for name, parse, about in puzzle.options:
            add(f"--{name}", type=_argument_type(parse), help=about)
    add("--theme", choices=("system", "light", "dark", "projector"), help=tr("for this run"))
    add(
        "--size",
        type=_argument_type(_size),
        metavar="WIDTHxHEIGHT",
        help=tr("the size of the window or picture"),
    )
    add("--present", action="store_true", help=tr("start in the full-screen view"))
    pictures = _file(
        [".png", ".svg", ".pdf", ".gif", ".html"],
        tr("{text} must end in .png or .svg or .pdf or .gif or .html."),
    )
    pdf = _file([".pdf"], tr("{text} must end in .pdf."))
    add(
        "--export",
        type=pictures,
        metavar="FILE",
        help=tr("write a .png, .svg, .pdf, .gif or .html and exit"),
    )
    add("--worksheet", type=pdf, metavar="FILE.pdf", help=tr("write exercises and exit"))
    add("--teachers-copy", type=pdf, metavar="FILE.pdf", help=tr("write the lesson with its notes"))
    add("--run", action="store_const", const=True, help=tr("run a lesson's code, for its results"))
    number = _argument_type(parse_number)
    add(
        "--key",
        type=pdf,
        metavar="KEY.pdf",
        help=tr("put the worksheet's answers in this file alone"),
    )
    add(
        "--practice",
        type=str.lower,
        choices=practised_puzzles(),
        help=tr("open a round of questions"),
    )
    add("--level", type=number, metavar="1|2|3", help=tr("the level for --practice, by default 1"))
    add(
        "--round",
        type=number,
        metavar="NUMBER",
        help=tr("the round for --practice, by default random"),
    )
    add("--copies", type=number, metavar="N", help=tr("practice sheets, each with its own round"))
    add(
        "--paper",
        type=str.lower,
        choices=("a4", "letter"),
        help=tr("the paper size, by default your country's"),
    )
    add("--lang", choices=languages(), help=tr("the language, for this run"))
    add("--no-font-for", choices=languages(), help=SUPPRESS)
    add("--check", nargs="+", type=Path, metavar="PATH", help=_CHECK_HELP)
    add("--puzzle", type=str.lower, choices=problem_ids(), help=tr("the problem to check or set"))
    add(
        "--homework",
        type=_file([".zip"], tr("{text} must end in .zip.")),
        metavar="FILE.zip",
        help=tr("write a statement and starters for students, and exit"),
    )
    add(
        "--hints",
        action="store_const",
        const=True,
        help=tr("with --check, name each mistake and its fix"),
    )
    add("--trust", action="store_const", const=True, help=tr("run code even with no confinement"))
    layouts = [each.value for each in Layout]
    add(
        "--layout",
        type=str.lower,
        choices=layouts,
        help=tr("with --check, how to tell whose each file is"),
    )
    add("--grades", type=Path, metavar="FILE.csv", help=tr("write the marks from --check"))
    add(
        "--gradebook",
        type=Path,
        metavar="FILE",
        help=tr("your system's sheet, to copy to --grades"),
    )
    add("--column", metavar="HEADING", help=tr("the gradebook's column for the marks"))
    add(
        "--out-of", type=number, metavar="N", help=tr("full marks, by default the gradebook's or 1")
    )
    add("--overwrite", action="store_const", const=True, help=tr("replace the gradebook's marks"))
    add("--feedback", type=Path, metavar="FILE.zip", help=tr("write a PDF for each student"))
    add("--version", action="version", version=f"%(prog)s {__version__}")
    return parser


def is_exporting(arguments: argparse.Namespace) -> bool:
    return bool(arguments.export or arguments.worksheet or arguments.teachers_copy)


def _argument_type(parse: Callable[[str], object]) -> Callable[[str], object]:
    def read(text: str) -> object:
        try:
            return parse(text)
        except InputError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return read


def _size(text: str) -> Sequence[int]:
    match = re.fullmatch(r"\s*([0-9]{1,5})\s*[xX×]\s*([0-9]{1,5})\s*", text)
    if not match or not all(_SMALLEST_SIDE <= int(s) <= _LARGEST_SIDE for s in match.groups()):
        raise input_error(
            tr(
                "{text} is not a size. Write it like 1920x1080, "
                "with each side from {least} to {most}."
            ),
            text,
            least=_SMALLEST_SIDE,
            most=_LARGEST_SIDE,
        )
    return int(match[1]), int(match[2])


def _file(suffixes: Sequence[str], message: str) -> Callable[[str], object]:
    def read(text: str) -> Path:
        if Path(text).suffix.lower() not in suffixes:
            raise input_error(message, Path(text).name)
        return Path(text)

    return _argument_type(read)


def check_combinations(arguments: Namespace) -> None:
    given = {name for name, value in vars(arguments).items() if value is not None}
    for option, needed in _NEEDS:
        if option in given and needed not in given:
            raise InputError(
                tr_format(
                    "--{option} needs --{needed}.", option=option.replace("_", "-"), needed=needed
                )
            )
    if arguments.puzzle and not (arguments.check or arguments.homework):
        raise InputError(tr("--puzzle needs --check or --homework."))
    if arguments.homework and (given & {"lesson", "check"} or is_exporting(arguments)):
        raise InputError(tr("--homework cannot be used with a file, --check or an export."))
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
