"""Chooses the picture for each kind of question."""

from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Frame
from puzzles_gui.practice.attempt import Attempt
from puzzles_gui.practice.questions.find_bug import FindBug
from puzzles_gui.practice.questions.flip_it import FlipIt
from puzzles_gui.practice.questions.how_many import HowMany
from puzzles_gui.practice.questions.trace_it import TraceIt
from puzzles_gui.practice.questions.who_wins import WhoWins
from puzzles_gui.practice.questions.win_it import WinIt
from puzzles_gui.practice.views.faulty_code import code_view, run_view
from puzzles_gui.practice.views.halvings import halvings_view
from puzzles_gui.practice.views.piles import flip_it_view, who_wins_view, win_it_view
from puzzles_gui.practice.views.trace_table import trace_view


def picture(attempt: Attempt, area: Rect) -> Frame:
    match question := attempt.question:
        case TraceIt():
            return trace_view(question, area)
        case HowMany():
            return halvings_view(question, area)
        case FindBug():
            run, code = area.columns(2, gap=14)
            return run_view(question, run) + code_view(attempt, question, code)
        case WhoWins():
            return who_wins_view(attempt, question, area)
        case WinIt():
            return win_it_view(question, area)
    assert isinstance(question, FlipIt)
    return flip_it_view(attempt, question, area)
