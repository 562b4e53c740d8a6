"""Find the bug: the code, whose lines can be clicked, and its failing run."""

from puzzles_gui.activities.listings import CodeLine
from puzzles_gui.activities.practice.attempt import Attempt
from puzzles_gui.activities.practice.views.buttons import ANSWERS, answer
from puzzles_gui.activities.views.listing import listing_view
from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Frame, Spot
from puzzles_gui.drawing.text import Align, label
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import format_number, tr_format
from puzzles_gui.puzzles.guess.practice.find_bug import FindBug
from puzzles_gui.puzzles.guess.practice.program import Part
from puzzles_gui.puzzles.guess.practice.trace_table import TableRow, table

_MARGIN = 26
_TALLEST_LINE = 44


def run_view(question: FindBug, area: Rect) -> Frame:
    failure, rest = area.cut_top(30, gap=2)
    passes = question.result.passes
    rows = [
        TableRow(
            [*map(format_number, (each.low, each.high, each.mid, each.reply))], each[:2], each.mid
        )
        for each in passes
    ]
    if passes[-1].last_part is not Part.RESULT:
        rows.append(TableRow([*map(format_number, passes[-1].after)], passes[-1].after, None))
    return [
        label("failure", question.failure, failure, Font(21, bold=True), Role.BAD, Align.LEFT),
        *table(question.names, rows, question.n, rest),
    ]


def code_view(attempt: Attempt, question: FindBug, area: Rect) -> Frame:
    lines = question.lines
    room = area.inset(4, 6)
    room = room.cut_top(min(room.h, _TALLEST_LINE * len(lines)))[0]
    frame: Frame = [Box("code", room.inset(-4, -6), Role.WINDOW, radius=10)]
    for line, (code, row) in enumerate(zip(lines, room.rows(len(lines)), strict=True), 1):
        id, sign, ink = f"line{line}", str(line), Role.MUTED
        if line in question.answers or line in attempt.wrong_answers:
            sign, ink = ("✓", Role.GOOD) if line in question.answers else ("✗", Role.BAD)
            frame.append(Box(id, row, ink.soft, ink, radius=5, line=2))
        frame.append(label(f"{id}.number", sign, row.cut_left(_MARGIN)[0], Font(15), ink))
        if not question.finished:
            name = tr_format("Line {line}: {code}", line=line, code=code.strip())
            frame.append(Spot(id, row, name, answer(line), ANSWERS))
    listing = tuple(CodeLine("", code, changed=False) for code in lines)
    return frame + listing_view(listing, (), room.cut_left(_MARGIN)[1], _TALLEST_LINE)
