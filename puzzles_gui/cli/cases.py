"""The cases and the lesson that the arguments describe, checked before Qt is loaded."""

import os
from argparse import Namespace
from pathlib import Path
from typing import NamedTuple

from puzzles_gui.activities.board import AnyBoard
from puzzles_gui.activities.exercise import MOST_COPIES
from puzzles_gui.checker.source import is_solution, read_solution
from puzzles_gui.cli.arguments import is_exporting
from puzzles_gui.files.stored import is_download
from puzzles_gui.formatting import format_message, tr_format
from puzzles_gui.lessons.reader import Reading, load_lesson
from puzzles_gui.loading import load
from puzzles_gui.parsing import InputError
from puzzles_gui.puzzles.registry import PUZZLES, problems


class Request(NamedTuple):
    boards: list[AnyBoard]
    reading: Reading | None


def read_request(arguments: Namespace) -> Request:
    if arguments.practice:
        if arguments.copies is not None and not 1 <= arguments.copies <= MOST_COPIES:
            raise InputError(
                tr_format("A class set has from 1 to {most} sheets.", most=MOST_COPIES)
            )
        level = 1 if arguments.level is None else arguments.level
        round_of = load("puzzles_gui.activities.practice.progress:round_of")
        return Request(
            [round_of(PUZZLES[arguments.practice], level, arguments.round).with_chance_drawn()],
            None,
        )
    boards = []
    for puzzle in PUZZLES.values():
        values = {option.name: getattr(arguments, option.name) for option in puzzle.options}
        given = {name: value for name, value in values.items() if value is not None}
        if given:
            boards.append(puzzle.make_board(given).with_chance_drawn())
    path = arguments.lesson
    exporting = is_exporting(arguments)
    if path and is_download(path):
        if exporting:
            raise InputError(tr_format("{path} is a class. Use --check for its marks.", path=path))
        if not os.path.lexists(path):
            raise InputError(tr_format("{path} cannot be found.", path=path))
        return Request(boards, None)
    if path and is_solution(path):
        _check_solution(path, exporting)
        return Request(boards, None)
    return Request(boards, load_lesson(path) if path else None)


def _check_solution(path: Path, exporting: bool) -> None:
    if exporting:
        raise InputError(tr_format("{path} is a solution, which cannot be exported.", path=path))
    try:
        read_solution(path, problems())
    except InputError as error:
        raise InputError(format_message("{path}: {problem}", path=path, problem=error)) from None
