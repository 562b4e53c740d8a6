"""The code panel: the listing with the lines that just ran, and its variables."""

from puzzles_gui.activities.listings import Language
from puzzles_gui.activities.views.listing import listing_view
from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Frame
from puzzles_gui.drawing.text import Align, label, paragraph
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import format_number
from puzzles_gui.puzzles.guess.model.shown import ShownSearch
from puzzles_gui.puzzles.guess.text.phrases import REPLY_NAMES
from puzzles_gui.puzzles.guess.views.comparison import comparison, guesses_so_far
from puzzles_gui.solver import Reply
from puzzles_gui.solver.bugs import Bug
from puzzles_gui.solver.runs import Moment
from puzzles_gui.translation import tr

_NAME = Font(14, mono=True)
_VALUE = Font(22, bold=True)
_OVERFLOW_NOTES = {
    Language.PYTHON: tr("Python's ints cannot overflow. The stage shows what Java does."),
    Language.CPP: tr("In C++ this overflow is undefined. The stage shows what Java does."),
}


def code_view(shown: ShownSearch, area: Rect) -> Frame:
    if not (shown.listing and shown.code_run):
        return guesses_so_far(shown, area)
    if shown.code_run is not shown.run:
        foot, code = area.cut_bottom(112, gap=6)
        return listing_view(shown.listing, (), code) + comparison(shown.run, shown.code_run, foot)
    long = shown.n >= 10_000
    variables, code = area.cut_bottom(max(92, area.h * 0.24) if long else 68, gap=6)
    frame = _variables(shown.run.now, variables, long)
    if shown.bug is Bug.OVERFLOW and shown.language in _OVERFLOW_NOTES:
        note, code = code.cut_top(38, gap=2)
        frame += paragraph("note", _OVERFLOW_NOTES[shown.language], note, Font(15), Role.BAD)
    return frame + listing_view(shown.listing, shown.run.now.lines, code)


def _variables(now: Moment, area: Rect, long: bool) -> Frame:
    values = {**now.variables, "reply": None if now.reply is None else now.reply.value}
    changed = ("reply",) if now.reply is Reply.CORRECT else now.assigned
    cells = area.rows(len(values), gap=2) if long else area.columns(len(values), gap=5)
    frame: Frame = []
    for (name, value), cell in zip(values.items(), cells, strict=True):
        id, text = f"variable.{name}", "–" if value is None else format_number(value)
        words = REPLY_NAMES[now.reply] if now.reply is not None and name == "reply" else ""
        frame.append(Box(id, cell, Role.GUESS_SOFT if name in changed else Role.WINDOW))
        if long:
            head, body = cell.inset(7, 0).cut_left(46)
            text = f"{text} ({words})" if words else text
            frame += [
                label(f"{id}.name", name, head, _NAME, Role.MUTED, Align.LEFT),
                label(
                    f"{id}.value",
                    text,
                    body,
                    _VALUE.sized(max(17, cell.h * 0.7)),
                    align=Align.RIGHT,
                ),
            ]
        else:
            head, rest = cell.inset(4, 4).cut_top(17)
            body, foot = rest.cut_top(27)
            frame += [
                label(f"{id}.name", name, head, _NAME, Role.MUTED),
                label(f"{id}.value", text, body, _VALUE),
                label(f"{id}.words", words, foot, Font(14)),
            ]
    return frame
