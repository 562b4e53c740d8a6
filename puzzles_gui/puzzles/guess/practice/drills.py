"""Which questions a round asks, with the picture and the demonstration for each."""

from collections.abc import Sequence

from puzzles_gui.activities.board import AnyBoard
from puzzles_gui.activities.practice.activity import practice_kind
from puzzles_gui.activities.practice.attempt import Attempt
from puzzles_gui.activities.practice.drills import Drills, ShowMe
from puzzles_gui.activities.practice.question import Question
from puzzles_gui.activities.puzzle import ActivityKind, Puzzle
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Frame
from puzzles_gui.formatting import format_message, join_sentences
from puzzles_gui.puzzles.guess.activity import search_board
from puzzles_gui.puzzles.guess.controls import reveal_action
from puzzles_gui.puzzles.guess.model.case import GuessCase
from puzzles_gui.puzzles.guess.modes.watch import Watch
from puzzles_gui.puzzles.guess.practice.find_bug import FindBug
from puzzles_gui.puzzles.guess.practice.how_many import HowMany
from puzzles_gui.puzzles.guess.practice.pictures import (
    code_view,
    halvings_view,
    run_view,
    trace_view,
)
from puzzles_gui.puzzles.guess.practice.replay import FaultyRun
from puzzles_gui.puzzles.guess.practice.trace_it import TraceIt
from puzzles_gui.translation import tr


def _picture(attempt: Attempt, areas: Sequence[Rect]) -> Frame:
    match question := attempt.question:
        case TraceIt():
            return trace_view(question, areas[0])
        case HowMany():
            return halvings_view(question, areas[0])
    assert isinstance(question, FindBug)
    return run_view(question, areas[0]) + code_view(attempt, question, areas[1])


def _show_me(question: Question) -> ShowMe:
    match question:
        case TraceIt():
            return ShowMe(_search(question.n, question.pick, Watch()))
        case HowMany():
            template = tr("That took {guesses} guesses, and no pick from 1 to {n} takes more.")
            moral = format_message(template, guesses=question.guesses, n=question.n)
            return ShowMe(_search(question.n, question.n, Watch()), moral)
    assert isinstance(question, FindBug)
    moral = join_sentences(question.failure, question.fixing(question.solution()))
    return ShowMe(_search(question.n, question.pick, FaultyRun(question=question)), moral)


def _search(n: int, pick: int, mode: Watch) -> AnyBoard:
    return (
        search_board(GuessCase(n, pick, mode)).after(reveal_action(True)).with_display(printed=True)
    )


_KINDS = TraceIt, HowMany, FindBug, HowMany, FindBug, TraceIt, HowMany, FindBug
DRILLS = Drills("guess", _KINDS, _picture, _show_me)


def make_kind(_puzzle: Puzzle, _id: str) -> ActivityKind:
    return practice_kind(DRILLS)
