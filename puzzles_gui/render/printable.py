"""A board as an export takes it, whether or not its activity has more to give than its steps."""

from dataclasses import replace

from puzzles_gui.activities.activity import Printable
from puzzles_gui.activities.board import AnyBoard
from puzzles_gui.activities.exercise import Exercise


def for_print(board: AnyBoard) -> AnyBoard:
    return board.with_display(printed=True)


def play_out(board: AnyBoard) -> AnyBoard:
    if not isinstance(board.activity, Printable):
        return board
    activity, display = board.activity.played_out(board.display)
    return replace(board, activity=activity, display=display)


def summary(board: AnyBoard) -> AnyBoard:
    if not isinstance(board.activity, Printable):
        return board.at(board.last_step)
    return board.with_activity(board.activity.summary(board.display))


def exercises_of(board: AnyBoard) -> list[Exercise]:
    return board.activity.exercises() if isinstance(board.activity, Printable) else []
