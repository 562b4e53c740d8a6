"""The code panel: the listing with the lines that just ran, and its variables."""

from puzzles_gui.demos.guess.state import REPLY_WORDS, GuessState
from puzzles_gui.demos.words import number
from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.listing import Language, listing_view, load_listing
from puzzles_gui.drawing.shapes import Box, Frame
from puzzles_gui.drawing.text import Align, label
from puzzles_gui.drawing.theme import Role
from puzzles_gui.solver import Reply

_NAME = Font(14, mono=True)
_VALUE = Font(22, bold=True)


def code_view(state: GuessState, area: Rect) -> Frame:
    long = state.case.n >= 10_000
    variables, code = area.cut_bottom(96 if long else 68, gap=6)
    lit = lit_lines(state)
    listing = load_listing("search", Language.PYTHON)
    return listing_view(listing, Language.PYTHON, lit, code) + _variables(
        state, lit, variables, long
    )


def lit_lines(state: GuessState) -> set[str]:
    row = state.rows[-1]
    if row.mid is None:
        return {"start"}
    if row.answered is None:
        return {"loop", "mid"}
    if row.answered.reply is Reply.CORRECT:
        return {"ask", "correct", "found"}
    moved = "high" if row.answered.reply is Reply.TOO_HIGH else "low"
    return {"ask", f"if-{moved}", moved}


def _variables(state: GuessState, lit: set[str], area: Rect, long: bool) -> Frame:
    row = state.rows[-1]
    step = row.answered
    values = {
        "low": step.next_low if step else row.low,
        "mid": row.mid,
        "high": step.next_high if step else row.high,
        "reply": step.reply.value if step else None,
    }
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
