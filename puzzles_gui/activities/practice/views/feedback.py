"""The strip under a question: the reply to an answer, and the ways on from there."""

from puzzles_gui.activities.practice.attempt import Attempt, Detour
from puzzles_gui.activities.practice.progress import RoundProgress, action
from puzzles_gui.activities.practice.views.buttons import BUTTON_HEIGHT, button_row
from puzzles_gui.activities.prompts import Choice, Tone
from puzzles_gui.activities.views.cards import card
from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Frame
from puzzles_gui.drawing.text import Align, label, paragraph
from puzzles_gui.drawing.theme import Role
from puzzles_gui.translation import tr

_COLORS = {Tone.RIGHT: Role.GOOD, Tone.WRONG: Role.BAD, Tone.PLAIN: Role.INK}


def feedback_view(attempt: Attempt, area: Rect, is_last: bool, printed: bool) -> Frame:
    buttons, words = area.inset(10, 8).cut_bottom(BUTTON_HEIGHT, gap=2)
    frame: Frame = []
    if feedback := attempt.feedback:
        frame, room = card("feedback", feedback.tone, area, sign_at=words.cy)
        title, text = words._replace(x=room.x, w=room.w).cut_top(26)
        color = _COLORS[feedback.tone]
        key = attempt.question.picture_key
        frame += [
            label("feedback.title", feedback.title, title, Font(21, True), color, Align.LEFT),
            label("feedback.key", key, title, Font(16), Role.INK, Align.RIGHT),
            *paragraph("feedback.text", feedback.text, text, Font(19), top=True),
        ]
    elif not printed:
        room = buttons.inset(min(100, buttons.w / 4), 0)
        frame += paragraph("how", attempt.question.how, room, Font(18), Role.MUTED, Align.CENTER)
    return frame if printed else frame + button_row(_ways_on(attempt, is_last), buttons)


def _ways_on(attempt: Attempt, is_last: bool) -> list[Choice]:
    finished = attempt.question.finished
    onward = tr("See the score") if is_last else tr("Next question")
    moving_on = Choice(
        onward if finished or attempt.was_wrong else tr("Skip"),
        action(tr("Next"), RoundProgress.at_next_question),
        on=finished and not attempt.was_wrong,
    )
    if not attempt.needs_help:
        return [moving_on]
    similar = action(tr("Try a similar one"), RoundProgress.with_move_made, Detour.SIMILAR)
    show = action(tr("Show me"), RoundProgress.with_demonstration)._replace(plays=True)
    return [
        Choice(tr("Try a similar one"), similar, on=attempt.was_wrong),
        Choice(tr("Show me"), show),
        moving_on,
    ]
