"""The command line's arguments, read and checked before Qt is loaded."""

import argparse
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn

from puzzles_gui import __version__
from puzzles_gui.cli.failures.audience import show_if_unread
from puzzles_gui.formatting import say
from puzzles_gui.parsing import InputError, parse_number
from puzzles_gui.parsing.text import refusal
from puzzles_gui.puzzles.registry import PUZZLES, practised_puzzles

_LARGEST_SIDE = 8192
_SMALLEST_SIDE = 200
_CHECK_HELP = "check solutions in Python, Java, C++ or C, or a class's folder or zip, and exit"


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        show_if_unread(say("Puzzles cannot start. {problem}", problem=message))
        self.exit(2, f"{self.prog}: {message}\n")


def build_parser() -> Parser:
    parser = Parser(
        prog="puzzles-gui",
        description="Teach binary search and Stone Game IX.",
        allow_abbrev=False,  # A short form that works today could clash with a later option.
    )
    add = parser.add_argument
    add(
        "lesson",
        nargs="?",
        type=Path,
        metavar="FILE",
        help="a lesson, a solution, or a class's folder or zip",
    )
    for puzzle in PUZZLES.values():
        for name, parse, about in puzzle.options:
            add(f"--{name}", type=_checked(parse), help=about)
    add("--theme", choices=("system", "light", "dark", "projector"), help="for this run")
    add("--size", type=_checked(_size), metavar="WIDTHxHEIGHT", help="of the window or picture")
    add("--present", action="store_true", help="start in the full-screen view")
    pictures = _file(
        [".png", ".svg", ".pdf", ".gif", ".html"],
        "{text} must end in .png or .svg or .pdf or .gif or .html.",
    )
    pdf = _file([".pdf"], "{text} must end in .pdf.")
    add(
        "--export",
        type=pictures,
        metavar="FILE",
        help="write a .png, .svg, .pdf, .gif or .html and exit",
    )
    add("--worksheet", type=pdf, metavar="FILE.pdf", help="write exercises and exit")
    add("--teachers-copy", type=pdf, metavar="FILE.pdf", help="write the lesson with its notes")
    add("--run", action="store_const", const=True, help="run a lesson's code, for its results")
    number = _checked(parse_number)
    add("--key", type=pdf, metavar="KEY.pdf", help="put the worksheet's answers in this file alone")
    add("--practice", type=str.lower, choices=practised_puzzles(), help="open a round of questions")
    add("--level", type=number, metavar="1|2|3", help="of --practice, by default 1")
    add("--round", type=number, metavar="NUMBER", help="of --practice, by default random")
    add("--copies", type=number, metavar="N", help="practice sheets, each with its own round")
    add("--paper", type=str.lower, choices=("a4", "letter"), help="by default, your country's")
    add("--check", nargs="+", type=Path, metavar="PATH", help=_CHECK_HELP)
    solved = [id for id, puzzle in PUZZLES.items() if puzzle.problem]
    add("--puzzle", type=str.lower, choices=solved, help="--check only this one")
    add("--hints", action="store_const", const=True, help="of --check: each mistake and its mend")
    add("--grades", type=Path, metavar="FILE.csv", help="write the marks from --check")
    add("--gradebook", type=Path, metavar="FILE", help="your system's sheet, to copy to --grades")
    add("--column", metavar="HEADING", help="of --gradebook, for the marks")
    add("--out-of", type=number, metavar="N", help="the mark for a pass, by default 1")
    add("--feedback", type=Path, metavar="FILE.zip", help="write a PDF for each student")
    add("--version", action="version", version=f"%(prog)s {__version__}")
    return parser


def is_exporting(arguments: argparse.Namespace) -> bool:
    return bool(arguments.export or arguments.worksheet or arguments.teachers_copy)


def _checked(parse: Callable[[str], object]) -> Callable[[str], object]:
    def read(text: str) -> object:
        try:
            return parse(text)
        except InputError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return read


def _size(text: str) -> Sequence[int]:
    match = re.fullmatch(r"\s*([0-9]{1,5})\s*[xX×]\s*([0-9]{1,5})\s*", text)
    if not match or not all(_SMALLEST_SIDE <= int(s) <= _LARGEST_SIDE for s in match.groups()):
        raise refusal(
            "{text} is not a size. Write it like 1920x1080, with each side from {least} to {most}.",
            text,
            least=_SMALLEST_SIDE,
            most=_LARGEST_SIDE,
        )
    return int(match[1]), int(match[2])


def _file(suffixes: Sequence[str], message: str) -> Callable[[str], object]:
    def read(text: str) -> Path:
        if Path(text).suffix.lower() not in suffixes:
            raise refusal(message, Path(text).name)
        return Path(text)

    return _checked(read)
