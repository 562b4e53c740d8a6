"""The side panel in You guess: how well each guess did, and at the end how binary search does."""

from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Frame
from puzzles_gui.drawing.text import Align, label, paragraph
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import format_number, tr_format_count
from puzzles_gui.puzzles.guess.model.shown import ShownSearch
from puzzles_gui.solver import SearchStep
from puzzles_gui.solver.runs import Run
from puzzles_gui.translation import plural, tr

_LINE = 48
_LONGEST_LIST = 64


def guesses_so_far(shown: ShownSearch, area: Rect) -> Frame:
    title, rest = area.inset(6, 0).cut_top(34, gap=4)
    frame: Frame = [
        label("tally", tr("What each guess ruled out"), title, Font(19, True), align=Align.LEFT)
    ]
    steps = list(enumerate(shown.run.steps, 1))
    if not steps:
        text = tr(
            "Your guesses will be listed here. The code appears once you have found the number."
        )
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
    percent = (
        f"{share:.0%}"
        if 0.01 <= share <= 0.99
        else tr("over 99%")
        if share > 0.5
        else tr("under 1%")
    )
    text, color = (percent, Role.INK) if share else (tr("nothing"), Role.BAD)
    return [
        label(
            f"{id}.guess",
            format_number(step.mid),
            guess,
            Font(18, bold=True),
            Role.GUESS,
            Align.LEFT,
        ),
        label(f"{id}.share", text, result, Font(17), color, Align.RIGHT),
        Box(f"{id}.all", bar, Role.RULED_OUT, radius=3),
        Box(f"{id}.bar", bar._replace(w=bar.w * share), Role.GUESS, radius=3),
    ]


def comparison(yours: Run, halving: Run, area: Rect) -> Frame:
    lanes = [
        ("you", yours, plural("You: {count} guess", "You: {count} guesses"), Role.GUESS),
        (
            "code",
            halving,
            plural("Binary search: {count} guess", "Binary search: {count} guesses"),
            Role.ACCENT,
        ),
    ]
    frame: Frame = []
    for (who, run, titles, color), lane in zip(lanes, area.rows(2, gap=4), strict=True):
        head, body = lane.inset(8, 3).cut_top(22)
        guesses = [step.mid for step in run.steps]
        title = tr_format_count(*titles, len(guesses))
        frame += [
            Box(who, lane, color.soft),
            label(f"{who}.count", title, head, Font(17, bold=True), color, Align.LEFT),
            *paragraph(f"{who}.guesses", _opening_guesses(guesses), body, Font(15)),
        ]
    return frame


def _opening_guesses(guesses: list[int]) -> str:
    text = " → ".join(map(format_number, guesses[:_LONGEST_LIST]))
    return (
        text if len(text) <= _LONGEST_LIST else text[:_LONGEST_LIST].rpartition(" → ")[0] + " → …"
    )
