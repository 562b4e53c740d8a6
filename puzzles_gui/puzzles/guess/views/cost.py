"""The Cost view: how many guesses the code needs for its picks, or how it fails them."""

from puzzles_gui.activities.page import is_narrow
from puzzles_gui.drawing.fonts import Font, text_width
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Frame, Pointer, Spot
from puzzles_gui.drawing.text import Align, label, notice, paragraph
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import number, say, say_count
from puzzles_gui.puzzles.guess.model.shown import ShownSearch
from puzzles_gui.puzzles.guess.modes.watch import finding
from puzzles_gui.puzzles.guess.text.cost import FAILURES, summary
from puzzles_gui.puzzles.guess.views.growth import growth
from puzzles_gui.solver.cost import Cost
from puzzles_gui.solver.runs import Ending

_BARS = 8
_TITLE = Font(17, bold=True)
_NOTE = Font(14)


def cost_view(shown: ShownSearch, area: Rect, _pointer: Pointer | None) -> Frame:
    assert shown.cost_of
    assert shown.code_run
    cost, run = shown.cost_of(shown.n), shown.code_run
    foot, charts = area.cut_bottom(48, gap=6)
    bars, beside = charts.rows(2, 16) if is_narrow(area) else charts.cut_left(charts.w * 0.53, 24)
    frame = _histogram(cost, len(run.steps) if run.ending is Ending.FOUND else 0, bars)
    if cost.failed:
        frame += _failures(cost, run.ending, beside)
    elif shown.explains:
        frame += growth(shown.n, shown.cost_of, shown.textbook, beside)
    else:
        return frame + notice("How the worst case grows with n waits for the answer.", beside)
    words = paragraph(
        "cost.figures", summary(cost), foot.inset(8, 1), Font(18, bold=True), align=Align.CENTER
    )
    return [*frame, Box("cost.summary", foot, Role.WINDOW), *words]


def _bar_groups(amounts: list[int], focus: int) -> list[list[int]]:
    """The guess counts of each bar. Where there are too many, those far from `focus` share one."""
    middle = amounts.index(focus) if focus in amounts else len(amounts)
    start = max(0, min(middle - _BARS // 2, len(amounts) - _BARS))
    singles = [[guesses] for guesses in amounts[start : start + _BARS]]
    return [group for group in (amounts[:start], *singles, amounts[start + _BARS :]) if group]


def _histogram(cost: Cost, needed: int, area: Rect) -> Frame:
    title, rest = area.cut_top(24, gap=2)
    heads, rest = rest.cut_top(20, gap=2)
    x_name, y_name = heads.cut_left(62, gap=8)
    picks_name = (
        "Sampled picks that need that many" if cost.sampled else "Picks that need that many"
    )
    frame: Frame = [
        label("cost.title", "How many guesses does a pick need?", title, _TITLE, align=Align.LEFT),
        label("cost.x", "Guesses", x_name, _NOTE, Role.MUTED, Align.RIGHT),
        label("cost.y", picks_name, y_name, _NOTE, Role.MUTED, Align.LEFT),
    ]
    if not cost.found:
        return [*frame, label("cost.none", "None is found.", rest, Font(18), Role.MUTED)]
    groups = _bar_groups(list(cost.found), needed)
    counts = [sum(cost.found[guesses].many for guesses in group) for group in groups]
    rows = rest.cut_top(min(rest.h, 60 * len(groups)))[0].rows(len(groups))
    tally_font = Font(16 if max(counts) < 10**8 else 14)
    tally_width = text_width(number(max(counts)), tally_font) + 8
    for group, count, row in zip(groups, counts, rows, strict=True):
        id, name = f"bar{group[0]}", str(group[0]) if len(group) == 1 else f"{group[0]}–{group[-1]}"
        tick, track = row.cut_left(62, gap=8)
        length = max(2, (track.w - tally_width) * (count / max(counts)))
        bar, tally = track.cut_left(length, gap=6)
        lit = needed in group
        guesses = group[-1] if group is groups[0] else group[0]
        load = finding(cost.found[guesses].example)
        offer = say_count(
            "Load a pick that needs {count} guess",
            "Load a pick that needs {count} guesses",
            guesses,
        )
        frame += [
            label(f"{id}.name", "▶ " * lit + name, tick, Font(16, lit), align=Align.RIGHT),
            Box(id, bar.inset(0, 3), Role.GOOD if lit else Role.ACCENT, radius=3),
            label(f"{id}.count", number(count), tally, tally_font, align=Align.LEFT),
            Spot(id, row, offer, load, "bars"),
        ]
    return frame


def _failures(cost: Cost, met: Ending, area: Rect) -> Frame:
    title, rest = area.cut_top(24, gap=8)
    frame: Frame = [label("failed", "Picks that are not found", title, _TITLE, align=Align.LEFT)]
    height = min(124, rest.h / len(cost.failed) - 8)
    for ending, picks in cost.failed.items():
        card, rest = rest.cut_top(height, gap=8)
        figure, words = card.inset(12, 8).cut_top(height * 0.37)
        id, load = f"failed.{ending.name}", finding(picks.example)
        share = say("{failed} of {tried}", failed=picks.many, tried=cost.counted)
        frame += [
            Box(id, card, Role.BAD_SOFT, Role.BAD if ending is met else None, radius=10, line=2),
            label(f"{id}.count", share, figure, Font(36, bold=True), Role.BAD, Align.LEFT),
            *paragraph(f"{id}.text", FAILURES[ending], words, Font(18), top=True),
            Spot(id, card, "Load a pick that is not found", load, "bars"),
        ]
    return frame
