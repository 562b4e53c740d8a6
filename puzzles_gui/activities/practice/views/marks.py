"""A dot for each question of the round, marked by sign as well as colour."""

from puzzles_gui.activities.practice.attempt import Mark
from puzzles_gui.activities.practice.progress import RoundProgress, action
from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Frame, Spot
from puzzles_gui.drawing.text import label
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import format_message
from puzzles_gui.translation import tr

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


def marks_key(learner: RoundProgress) -> str:
    used = {attempt.mark for attempt in learner.attempts}
    meanings = (
        format_message(text, sign=_LOOKS[mark][0])
        for mark, text in _MEANINGS.items()
        if mark in used
    )
    return "    ".join(meanings)


def marks_view(learner: RoundProgress, area: Rect, clickable: bool) -> Frame:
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
