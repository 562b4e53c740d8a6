"""Sets the app up for a benchmark or a picture."""

import time

from PySide6.QtWidgets import QApplication

from puzzles_gui.activities.actions import RUN
from puzzles_gui.activities.board import AnyBoard
from puzzles_gui.activities.code_document import starter_document
from puzzles_gui.activities.lesson_keys.values import Table
from puzzles_gui.activities.your_code.activity import YourCode
from puzzles_gui.activities.your_code.replay import replay_for
from puzzles_gui.app.session import Session
from puzzles_gui.checker.languages.table import PYTHON, CodeLanguage
from puzzles_gui.lessons.cases import read_board
from puzzles_gui.puzzles.registry import problem_with_id


def board_of(puzzle: str, **keys: object) -> AnyBoard:
    """`keys` are a lesson's."""
    return read_board(Table({"puzzle": puzzle, **keys}))


def starter(problem: str, index: int, language: CodeLanguage = PYTHON) -> str:
    """One of the solutions that Start from offers."""
    starters = replay_for(problem_with_id(problem)).starters
    return [each for each in starters if language in each.languages][index].read(language)


def run_starter(session: Session, index: int) -> None:
    """Waits until it has been followed on the case that is on show."""
    session.code.replace_with(
        starter_document(starter(session.code.problem_id, index)), "Start from"
    )
    session.perform(RUN)
    while isinstance(activity := session.board.activity, YourCode) and not activity.trace:
        QApplication.processEvents()
        time.sleep(0.01)
