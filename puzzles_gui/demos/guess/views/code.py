"""The code panel: the listing with the lines that just ran, and its variables."""

from puzzles_gui.demos.guess.model.case import GuessCase, Mode
from puzzles_gui.demos.guess.model.rows import REPLY_WORDS
from puzzles_gui.demos.guess.model.state import GuessState
from puzzles_gui.demos.guess.views.comparison import comparison, guesses_so_far
from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.listing import Language, Listing, listing_view, load_listing
from puzzles_gui.drawing.shapes import Box, Frame
from puzzles_gui.drawing.text import Align, label, paragraph
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import number
from puzzles_gui.solver.bugs import INT_MAX, Bug
from puzzles_gui.solver.traces import Ending

_NAME = Font(14, mono=True)
_VALUE = Font(22, bold=True)
_OVERFLOW_NOTES = {
    Language.PYTHON: "Python's ints cannot overflow. The stage shows what Java does.",
    Language.CPP: "In C++ this overflow is undefined. The stage shows what Java does.",
}


def search_listing(case: GuessCase, language: Language) -> Listing:
    # At n = INT_MAX even mid + 1 can wrap, so the right code needs 64 bits from there up.
    wide = case.n >= INT_MAX and case.bug is not Bug.OVERFLOW
    integer = "int" if not wide else "long" if language is Language.JAVA else "int64_t"
    return load_listing("search", language, case.bug.name.lower() if case.bug else "", integer)


def code_view(state: GuessState, area: Rect) -> Frame:
    if state.people_are_guessing:
        return guesses_so_far(state, area)
    listing = search_listing(state.case, state.language)
    if state.case.mode is Mode.YOU_GUESS:
        foot, code = area.cut_bottom(112, gap=6)
        return listing_view(listing, (), code) + comparison(state, foot)
    long = state.case.n >= 10_000
    variables, code = area.cut_bottom(92 if long else 68, gap=6)
    lit = lit_lines(state)
    frame = _variables(state, lit, variables, long)
    if state.case.bug is Bug.OVERFLOW and state.language in _OVERFLOW_NOTES:
        note, code = code.cut_top(38, gap=2)
        frame += paragraph("note", _OVERFLOW_NOTES[state.language], note, Font(15), Role.BAD)
    return frame + listing_view(listing, lit, code)


def lit_lines(state: GuessState) -> set[str]:
    row = state.rows[-1]
    if state.ending is Ending.GAVE_UP:
        return {"loop", "fail"}
    if row.mid is None:
        return {"loop" if state.step else "start"}
    if row.answered is None:
        return {"loop", "mid"}
    if row.correct:
        return {"ask", "correct", "found"}
    moved = "high" if row.answered.next_high == row.mid - 1 else "low"
    return {"ask", f"if-{moved}", moved}


def _variables(state: GuessState, lit: set[str], area: Rect, long: bool) -> Frame:
    row = state.rows[-1]
    step, (low, high) = row.answered, row.bounds
    values = {"low": low, "mid": row.mid, "high": high, "reply": step.reply.value if step else None}
    changed = {"low", "high"} if "start" in lit else {"reply"} if "found" in lit else lit
    cells = area.rows(4, gap=2) if long else area.columns(4, gap=5)
    frame: Frame = []
    for (name, value), cell in zip(values.items(), cells, strict=True):
        id, text = f"variable.{name}", "–" if value is None else number(value)
        words = REPLY_WORDS[step.reply] if step and name == "reply" else ""
        frame.append(Box(id, cell, Role.GUESS_SOFT if name in changed else Role.WINDOW))
        if long:
            head, body = cell.inset(7, 0).cut_left(46)
            text = f"{text} ({words})" if words else text
            frame += [
                label(f"{id}.name", name, head, _NAME, Role.MUTED, Align.LEFT),
                label(f"{id}.value", text, body, _VALUE.sized(17), align=Align.RIGHT),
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
