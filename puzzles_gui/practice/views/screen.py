"""A round's whole screen: where it has got to, the question, its picture and the feedback."""

from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Frame
from puzzles_gui.drawing.text import Align, label, paragraph
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import say
from puzzles_gui.practice import words
from puzzles_gui.practice.questions.find_bug import FindBug
from puzzles_gui.practice.rounds import QUESTIONS
from puzzles_gui.practice.state import PracticeState
from puzzles_gui.practice.views.faulty_code import code_view, run_view
from puzzles_gui.practice.views.feedback import feedback_view
from puzzles_gui.practice.views.marks import marks_view
from puzzles_gui.practice.views.pictures import picture
from puzzles_gui.practice.views.score import score_view

SCREEN_SIZE = (860, 470)
_WIDEST = 900
_FEEDBACK, _NARROW_FEEDBACK = 134, 160
_QUESTION = Font(30, bold=True)


def practice_view(state: PracticeState, area: Rect) -> Frame:
    header, rest = area.inset(8, 4).cut_top(26, gap=4)
    dots, name = header.cut_right(32 * QUESTIONS)
    body, attempt = Rect.around(rest.cx, rest.cy, min(rest.w, _WIDEST), rest.h), state.attempt
    place = words.progress(state)
    if attempt:
        place = say("{place}  ·  {kind}", place=place, kind=attempt.question.name)
    frame: Frame = [label("progress", place, name, Font(17), Role.MUTED, Align.LEFT)]
    if not attempt:
        return frame + score_view(state, body)
    question = attempt.question
    if isinstance(question, FindBug):  # Its lines need the whole height, to be tapped.
        left, code = rest.cut_left(rest.w * 0.51, gap=14)
        title, left = left.cut_top(40)
        rules, left = left.cut_top(22, gap=4)
        strip, run = left.cut_bottom(_NARROW_FEEDBACK, gap=6)
        shapes, align = run_view(question, run) + code_view(attempt, question, code), Align.LEFT
    else:
        title, body = body.cut_top(46)
        rules, body = body.cut_top(26, gap=6)
        strip, room = body.cut_bottom(_FEEDBACK, gap=8)
        shapes, align = picture(attempt, room), Align.CENTER
    return [
        *frame,
        *marks_view(state, dots, clickable=False),
        label("task", question.task, title, _QUESTION, align=align),
        *paragraph("rules", question.rules, rules, Font(18), Role.MUTED, align),
        *shapes,
        *feedback_view(attempt, strip, state.place == QUESTIONS - 1, state.printed),
    ]
