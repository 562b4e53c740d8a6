"""The side panel: the listing with the lines that just ran, or how well each guess did."""

from puzzles_gui.activities.views.listing import listing_view
from puzzles_gui.checker.languages.table import CPP, PYTHON
from puzzles_gui.drawing.fonts import Font, text_width
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Frame
from puzzles_gui.drawing.text import Align, label, paragraph
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import format_number, tr_format_count
from puzzles_gui.puzzles.guess.model.shown import ShownSearch
from puzzles_gui.puzzles.guess.text.phrases import REPLY_NAMES
from puzzles_gui.solver import Reply, SearchStep
from puzzles_gui.solver.bugs import Bug
from puzzles_gui.solver.runs import Moment, Run
from puzzles_gui.translation import plural, tr

_NAME = Font(14, mono=True)
_VALUE = Font(22, bold=True)
_OVERFLOW_NOTES = {
    PYTHON: tr("Python's ints cannot overflow. The stage shows what Java does."),
    CPP: tr("In C++ this overflow is undefined. The stage shows what Java does."),
}
_LINE = 48
_LONGEST_LIST = 64


def code_view(shown: ShownSearch, area: Rect) -> Frame:
    if not (shown.listing and shown.code_run):
        return _guesses_so_far(shown, area)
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
    cells = area.rows(len(values), gap=2) if long else _cells_in_a_row(len(values), area)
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


def _cells_in_a_row(count: int, area: Rect) -> list[Rect]:
    """The last holds the reply, whose name is long in some languages."""
    cells = area.columns(count, gap=5)
    needed = max(text_width(name, Font(12)) for name in REPLY_NAMES.values()) + 8
    if needed <= cells[-1].w:
        return cells
    last, rest = area.cut_right(needed, gap=5)
    return [*rest.columns(count - 1, gap=5), last]


def _guesses_so_far(shown: ShownSearch, area: Rect) -> Frame:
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
