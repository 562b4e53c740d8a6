"""The side panel in You guess: how well each guess did, and at the end how binary search does."""

from puzzles_gui.demos.guess.model.state import GuessState
from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Frame
from puzzles_gui.drawing.text import Align, label, paragraph
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import counted, number
from puzzles_gui.solver import SearchStep, search_steps

_LINE = 48
_LONGEST_LIST = 64


def guesses_so_far(state: GuessState, area: Rect) -> Frame:
    title, rest = area.inset(6, 0).cut_top(34, gap=4)
    frame: Frame = [
        label("tally", "What each guess ruled out", title, Font(19, True), align=Align.LEFT)
    ]
    steps = list(enumerate((row.answered for row in state.rows if row.answered), 1))
    if not steps:
        text = "Your guesses will be listed here. The code appears once you have found the number."
        return [*frame, *paragraph("tally.none", text, rest, Font(18), Role.MUTED, top=True)]
    for ordinal, step in steps[-int(rest.h / _LINE) :]:
        line, rest = rest.cut_top(_LINE)
        frame += _share_ruled_out(f"tally{ordinal}", step, line)
    return frame


def _share_ruled_out(id: str, step: SearchStep, line: Rect) -> Frame:
    before = step.high - step.low + 1
    share = (before - (step.next_high - step.next_low + 1)) / before
    words, bar = line.cut_top(26)
    bar = bar.cut_top(10)[0]
    result, guess = words.cut_right(84, gap=4)
    percent = f"{share:.0%}" if 0.01 <= share <= 0.99 else "over 99%" if share > 0.5 else "under 1%"
    text, color = (percent, Role.INK) if share else ("nothing", Role.BAD)
    return [
        label(f"{id}.guess", number(step.mid), guess, Font(18, bold=True), Role.GUESS, Align.LEFT),
        label(f"{id}.share", text, result, Font(17), color, Align.RIGHT),
        Box(f"{id}.all", bar, Role.RULED_OUT, radius=3),
        Box(f"{id}.bar", bar._replace(w=bar.w * share), Role.GUESS, radius=3),
    ]


def comparison(state: GuessState, area: Rect) -> Frame:
    halving = [step.mid for step in search_steps(state.case.n, state.guesses[-1])]
    lanes = [("You", state.guesses, Role.GUESS), ("Binary search", halving, Role.ACCENT)]
    frame: Frame = []
    for (who, guesses, color), lane in zip(lanes, area.rows(2, gap=4), strict=True):
        head, body = lane.inset(8, 3).cut_top(22)
        title = f"{who}: {counted(len(guesses), 'guess')}"
        frame += [
            Box(who, lane, color.soft),
            label(f"{who}.count", title, head, Font(17, bold=True), color, Align.LEFT),
            *paragraph(f"{who}.guesses", _opening_guesses(guesses), body, Font(15)),
        ]
    return frame


def _opening_guesses(guesses: list[int]) -> str:
    text = " → ".join(map(number, guesses[:_LONGEST_LIST]))
    return (
        text if len(text) <= _LONGEST_LIST else text[:_LONGEST_LIST].rpartition(" → ")[0] + " → …"
    )
