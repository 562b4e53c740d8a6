"""Writes the zip that --homework asks for, with no window."""

from argparse import Namespace

from puzzles_gui.cli.startup import start_qt
from puzzles_gui.files.saving import save_bytes
from puzzles_gui.files.stored import check_kind
from puzzles_gui.puzzles.registry import problem_with_id
from puzzles_gui.render.homework.statement import make_homework_zip


def run_homework(arguments: Namespace) -> int:
    check_kind(arguments.homework, [".zip"])
    start_qt(needs_display=False)
    data = make_homework_zip(problem_with_id(arguments.puzzle), arguments.paper or "")
    save_bytes(arguments.homework, data)
    return 0
