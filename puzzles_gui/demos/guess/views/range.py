"""The Range view: a row for each guess, joined by funnels, under a bar that shows true scale."""

from itertools import pairwise

from puzzles_gui.demos.guess.model.rows import Row
from puzzles_gui.demos.guess.model.shown import ShownSearch
from puzzles_gui.demos.guess.text.phrases import REPLY_NAMES
from puzzles_gui.demos.guess.text.question import prediction
from puzzles_gui.demos.guess.views.intro import intro_cards
from puzzles_gui.demos.guess.views.markers import MARKER_HEIGHT, aim, markers, pick_flag
from puzzles_gui.demos.guess.views.range_row import END_LABEL_HEIGHT, RangeRow, has_long_numbers
from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Frame, Pointer, Poly, Spot
from puzzles_gui.drawing.text import Align, label
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import say
from puzzles_gui.solver import Reply
from puzzles_gui.solver.runs import Ending, Run

_ROW_HEIGHT = 42
_LEAST_PITCH = 68
_LEFT_MARGIN = 34
_RIGHT_MARGIN = 108
_ARROWS = {Reply.TOO_LOW: "{} →", Reply.TOO_HIGH: "← {}", Reply.CORRECT: "✓ {}"}


def range_view(shown: ShownSearch, area: Rect, pointer: Pointer | None) -> Frame:
    rows = shown.rows
    middle = area.cut_left(_LEFT_MARGIN)[1].cut_right(_RIGHT_MARGIN)[1]
    scale, body = middle.cut_top(22, gap=10)
    long = has_long_numbers(Row(1, shown.n), body.w)
    body = body.cut_top(END_LABEL_HEIGHT - 6 if long else 0)[1]
    travel = body.h - _ROW_HEIGHT - MARKER_HEIGHT
    slots = int(travel / _LEAST_PITCH) + 1
    pitch = travel / (slots - 1)
    first = max(0, len(rows) - slots)

    def rung(index: int) -> RangeRow:
        rect = Rect(body.x, body.y + (index - first) * pitch, body.w, _ROW_HEIGHT)
        return RangeRow(index, rows[index], rect, long)

    rungs = [rung(index) for index in range(first, len(rows))]
    frame = _true_scale(shown, scale, area)
    if first:
        # The row that has just left stays in the frame unseen, so that it slides away.
        leaving = rung(first - 1)
        shapes = [_funnel(leaving, rungs[0]), *_row(leaving, first, area, current=False)]
        frame += [shape._replace(opacity=0) for shape in shapes if not isinstance(shape, Spot)]
    frame += [_funnel(above, below) for above, below in pairwise(rungs)]
    for ordinal, each in enumerate(rungs, first + 1):
        frame += _row(each, ordinal, area, current=each is rungs[-1])
    frame += _failure_note(shown.run, rungs[-1], area)
    pick = None if shown.found else shown.pick
    if pick:
        frame += [flag for each in rungs[:-1] for flag in pick_flag(each, pick)]
    choose = prediction if shown.asking else shown.guess
    if choose and not shown.printed:
        frame += aim(rungs[-1], pointer, choose, area)
    else:
        frame += markers(rungs[-1], shown.run, pick, area)
    if shown.at_start:
        top = rungs[0].track.bottom + MARKER_HEIGHT + 14
        frame += intro_cards(shown.introduction, Rect(area.x, top, area.w, area.bottom - top))
    return frame


def _true_scale(shown: ShownSearch, strip: Rect, area: Rect) -> Frame:
    n = shown.n
    low, high = (max(1, min(end, n)) for end in shown.rows[-1].left)
    any_left = shown.rows[-1].left[0] <= shown.rows[-1].left[1]
    bar = strip.inset(0, 6)
    left = Rect(
        bar.x + bar.w * ((low - 1) / n), bar.y, max(3, bar.w * ((high - low + 1) / n)), bar.h
    )
    margin = Rect(strip.right + 12, strip.y, area.right - strip.right - 12, strip.h)
    return [
        Box("scale", bar, Role.RULED_OUT, radius=3),
        Box("scale.left", left.kept_in(bar), Role.ACCENT, radius=3, opacity=float(any_left)),
        label("scale.name", "To scale", margin, Font(14), Role.MUTED, Align.LEFT),
    ]


def _failure_note(run: Run, rung: RangeRow, area: Rect) -> Frame:
    notes = {Ending.GAVE_UP: "never tried", Ending.ENDLESS: say("row {row} again", row=run.repeats)}
    if rung.row.mid is not None or run.ending not in notes:
        return []
    margin = Rect(area.right - _RIGHT_MARGIN + 12, rung.track.y, _RIGHT_MARGIN - 12, rung.track.h)
    return [label("failure", notes[run.ending], margin, Font(17, True), Role.BAD, Align.LEFT)]


def _funnel(above: RangeRow, below: RangeRow) -> Poly:
    top, bottom = above.kept(), below.track
    corners = (
        (top.x, top.bottom),
        (top.right, top.bottom),
        (bottom.right, bottom.y),
        (bottom.x, bottom.y),
    )
    return Poly(f"{below.id}.funnel", corners, Role.FUNNEL)


def _row(rung: RangeRow, ordinal: int, area: Rect, current: bool) -> Frame:
    line = Rect(area.x, rung.track.y, area.w, rung.track.h)
    font, ink = Font(17, bold=current), Role.INK if current else Role.MUTED
    frame = rung.shapes()
    frame.append(label(f"{rung.id}.number", str(ordinal), line.cut_left(26)[0], font, ink))
    margin = line.cut_right(_RIGHT_MARGIN - 12)[0]
    if step := rung.row.answered:
        text = _ARROWS[step.reply].format(REPLY_NAMES[step.reply])
        ink = Role.GOOD if step.reply is Reply.CORRECT else ink
        frame.append(label(f"{rung.id}.reply", text, margin, font, ink, Align.LEFT))
    return frame
