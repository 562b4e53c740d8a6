"""Draws a round's screen: its progress, the question, the feedback and the score."""

from puzzles_gui.activities.practice import words
from puzzles_gui.activities.practice.attempt import Attempt, Detour, Mark
from puzzles_gui.activities.practice.progress import RoundProgress, action
from puzzles_gui.activities.practice.rounds import QUESTIONS
from puzzles_gui.activities.practice.views.buttons import BUTTON_HEIGHT, button_row
from puzzles_gui.activities.prompts import Choice, Tone
from puzzles_gui.activities.views.cards import card
from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Frame, Spot
from puzzles_gui.drawing.text import Align, label, paragraph
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import format_message
from puzzles_gui.translation import tr

SCREEN_SIZE = (860, 470)
_WIDEST = 900
_FEEDBACK, _NARROW_FEEDBACK = 134, 160
_QUESTION = Font(30, bold=True)
_COLORS = {Tone.RIGHT: Role.GOOD, Tone.WRONG: Role.BAD, Tone.PLAIN: Role.INK}
_CARD = 62
_LOOKS = {
    Mark.OPEN: ("", None, tr("Question {place}")),
    Mark.SKIPPED: ("–", Role.MUTED, tr("Question {place}, skipped")),
    Mark.TOLD: ("•", Role.MUTED, tr("Question {place}, answer shown")),
    Mark.RIGHT: ("✓", Role.GOOD, tr("Question {place}, right")),
    Mark.FIXED: ("↻", Role.GUESS, tr("Question {place}, right at a later attempt")),
    Mark.MISSED: ("✗", Role.BAD, tr("Question {place}, missed")),
}


_MEANINGS = {
    Mark.RIGHT: tr("{sign} right"),
    Mark.FIXED: tr("{sign} right at a later attempt"),
    Mark.MISSED: tr("{sign} missed"),
    Mark.TOLD: tr("{sign} answer shown"),
    Mark.SKIPPED: tr("{sign} skipped: click to go back"),
}


def practice_view(learner: RoundProgress, area: Rect, printed: bool, for_a_class: bool) -> Frame:
    header, rest = area.inset(8, 4).cut_top(26, gap=4)
    dots, name = header.cut_right(32 * QUESTIONS)
    body, attempt = Rect.around(rest.cx, rest.cy, min(rest.w, _WIDEST), rest.h), learner.attempt
    place = words.progress(learner.place)
    if attempt:
        place = format_message("{place}  ·  {kind}", place=place, kind=attempt.question.name)
    frame: Frame = [label("progress", place, name, Font(17), Role.MUTED, Align.LEFT)]
    if not attempt:
        return frame + _score_view(learner, body, printed, for_a_class)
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
        *_marks_view(learner, dots, clickable=False),
        label("task", attempt.asked.task, title, _QUESTION, align=align),
        *paragraph("rules", question.rules, rules, Font(18), Role.MUTED, align),
        *learner.drills.picture(attempt, areas),
        *_feedback_view(attempt, strip, learner.place == QUESTIONS - 1, printed),
    ]


def _feedback_view(attempt: Attempt, area: Rect, is_last: bool, printed: bool) -> Frame:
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


def _score_view(learner: RoundProgress, area: Rect, printed: bool, for_a_class: bool) -> Frame:
    title, rest = area.cut_top(54, gap=2)
    marks, rest = rest.cut_top(48)
    key, rest = rest.cut_top(22, gap=4)
    buttons, rest = rest.cut_bottom(BUTTON_HEIGHT + 16, gap=4)
    heading, rest = rest.cut_top(30, gap=4)
    frame: Frame = [
        label("task", words.score(learner), title, Font(34, bold=True)),
        *_marks_view(learner, Rect.around(marks.cx, marks.cy, 520, marks.h), not printed),
        label("marks.key", "" if printed else _marks_key(learner), key, Font(17), Role.MUTED),
        label("again", words.advice_heading(learner), heading, Font(20), Role.MUTED),
    ]
    for index, (name, text) in enumerate(words.advice(learner)):
        box, rest = rest.cut_top(_CARD, gap=8)
        head, body = box.inset(16, 4).cut_left(150, gap=10)
        frame += [
            Box(f"advice{index}", box, Role.WINDOW, radius=10),
            label(f"advice{index}.name", name, head, Font(22, True), Role.ACCENT, Align.LEFT),
            *paragraph(f"advice{index}.text", text, body, Font(20)),
        ]
    another = Choice(
        tr("Another round"),
        action(tr("New round"), RoundProgress.with_new_round),
        on=not for_a_class,
    )
    return frame if printed else frame + button_row([another], buttons.inset(10, 8))


def _marks_key(learner: RoundProgress) -> str:
    used = {attempt.mark for attempt in learner.attempts}
    meanings = (
        format_message(text, sign=_LOOKS[mark][0])
        for mark, text in _MEANINGS.items()
        if mark in used
    )
    return "    ".join(meanings)


def _marks_view(learner: RoundProgress, area: Rect, clickable: bool) -> Frame:
    frame: Frame = []
    cells = area.columns(len(learner.attempts))
    for place, (attempt, cell) in enumerate(zip(learner.attempts, cells, strict=True)):
        (sign, fill, name), id = _LOOKS[attempt.mark], f"mark{place}"
        size = min(cell.w * 0.7, cell.h)
        dot = Rect.around(cell.cx, cell.cy, size, size)
        frame.append(Box(id, dot, fill, None if fill else Role.LINE, radius=size / 2, line=2))
        if sign:
            frame.append(
                label(f"{id}.sign", sign, dot, Font(round(size * 0.58), True), Role.ON_FILL)
            )
        if place == learner.place:
            ring = dot.inset(-3, -3) if fill else dot
            frame.append(Box("mark.here", ring, None, Role.ACCENT, radius=ring.w / 2, line=2))
        if clickable:
            going = action(tr("Go to a question"), RoundProgress.at_question, place)
            frame.append(Spot(id, cell, format_message(name, place=place + 1), going, "marks"))
    return frame
