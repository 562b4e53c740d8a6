"""A round's whole screen: where it has got to, the question, its picture and the feedback."""

from puzzles_gui.activities.practice import words
from puzzles_gui.activities.practice.progress import RoundProgress
from puzzles_gui.activities.practice.rounds import QUESTIONS
from puzzles_gui.activities.practice.views.feedback import feedback_view
from puzzles_gui.activities.practice.views.marks import marks_view
from puzzles_gui.activities.practice.views.score import score_view
from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Frame
from puzzles_gui.drawing.text import Align, label, paragraph
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import format_message

SCREEN_SIZE = (860, 470)
_WIDEST = 900
_FEEDBACK, _NARROW_FEEDBACK = 134, 160
_QUESTION = Font(30, bold=True)


def practice_view(learner: RoundProgress, area: Rect, printed: bool, for_a_class: bool) -> Frame:
    header, rest = area.inset(8, 4).cut_top(26, gap=4)
    dots, name = header.cut_right(32 * QUESTIONS)
    body, attempt = Rect.around(rest.cx, rest.cy, min(rest.w, _WIDEST), rest.h), learner.attempt
    place = words.progress(learner.place)
    if attempt:
        place = format_message("{place}  ·  {kind}", place=place, kind=attempt.question.name)
    frame: Frame = [label("progress", place, name, Font(17), Role.MUTED, Align.LEFT)]
    if not attempt:
        return frame + score_view(learner, body, printed, for_a_class)
    question = attempt.question
    if question.pictures == 2:
        left, code = rest.cut_left(rest.w * 0.51, gap=14)
        title, left = left.cut_top(37)
        rules, left = left.cut_top(29)
        strip, run = left.cut_bottom(_NARROW_FEEDBACK, gap=6)
        areas, align = [run, code], Align.LEFT
    else:
        title, body = body.cut_top(46)
        rules, body = body.cut_top(29, gap=3)
        strip, room = body.cut_bottom(_FEEDBACK, gap=8)
        areas, align = [room], Align.CENTER
    return [
        *frame,
        *marks_view(learner, dots, clickable=False),
        label("task", attempt.asked.task, title, _QUESTION, align=align),
        *paragraph("rules", question.rules, rules, Font(18), Role.MUTED, align),
        *learner.drills.picture(attempt, areas),
        *feedback_view(attempt, strip, learner.place == QUESTIONS - 1, printed),
    ]
