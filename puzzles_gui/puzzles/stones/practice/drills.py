"""Which questions a round asks, with the picture and the demonstration for each."""

from collections.abc import Sequence

from puzzles_gui.activities.practice.activity import practice_kind
from puzzles_gui.activities.practice.attempt import Attempt
from puzzles_gui.activities.practice.drills import Drills, ShowMe
from puzzles_gui.activities.practice.question import Question
from puzzles_gui.activities.prompts import Exchange
from puzzles_gui.activities.puzzle import ActivityKind, Puzzle
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Frame
from puzzles_gui.formatting import join_sentences
from puzzles_gui.puzzles.stones.activity import pile_board
from puzzles_gui.puzzles.stones.modes.play import Play
from puzzles_gui.puzzles.stones.practice.flip_it import FlipIt
from puzzles_gui.puzzles.stones.practice.pictures import flip_it_view, who_wins_view, win_it_view
from puzzles_gui.puzzles.stones.practice.piles import PileQuestion, reason
from puzzles_gui.puzzles.stones.practice.who_wins import WhoWins
from puzzles_gui.puzzles.stones.practice.win_it import WinIt


def _picture(attempt: Attempt, areas: Sequence[Rect]) -> Frame:
    match question := attempt.question:
        case WhoWins():
            return who_wins_view(attempt, question, areas[0])
        case WinIt():
            return win_it_view(question, areas[0])
    assert isinstance(question, FlipIt)
    return flip_it_view(attempt, question, areas[0])


def _show_me(question: Question) -> ShowMe:
    if isinstance(question, FlipIt):
        answer = question.solution()
        return _perfect_game(question.pile_after(answer), question.change(answer))
    assert isinstance(question, PileQuestion)
    return _perfect_game(question.stones)


def _perfect_game(stones: Sequence[int], change: str = "") -> ShowMe:
    board = pile_board(stones).with_display(printed=True)
    game = board.activity.with_mode(Play(computer=None)).with_hints(True)
    while following := game.after_next_move():
        game = following
    start = game.at_move(0).with_exchange(Exchange(feedback=change))
    return ShowMe(board.with_activity(start), join_sentences(change, reason(game.pile.counts)))


_KINDS = WhoWins, WinIt, FlipIt, WhoWins, FlipIt, WhoWins, WinIt, FlipIt
DRILLS = Drills("stones", _KINDS, _picture, _show_me)


def make_kind(_puzzle: Puzzle, _id: str) -> ActivityKind:
    return practice_kind(DRILLS)
