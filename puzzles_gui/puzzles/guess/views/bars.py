"""A chart of how many searches take each number of steps."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from puzzles_gui.activities.actions import Action
from puzzles_gui.drawing.fonts import Font, text_width
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Frame, Spot
from puzzles_gui.drawing.text import Align, label
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import format_number
from puzzles_gui.translation import tr

CHART_TITLE = Font(17, bold=True)
_BARS = 8
_NOTE = Font(14)


class Chart(NamedTuple):
    title: str
    steps_name: str
    counts_name: str
    counts: Mapping[int, int]
    """By the number of steps."""
    lit: int
    choice: Callable[[int], tuple[str, Action]] | None = None


def bar_chart(id: str, chart: Chart, area: Rect) -> Frame:
    title, rest = area.cut_top(24, gap=2)
    heads, rest = rest.cut_top(20, gap=2)
    x_name, y_name = heads.cut_left(62, gap=8)
    frame: Frame = [
        label(f"{id}.title", chart.title, title, CHART_TITLE, align=Align.LEFT),
        label(f"{id}.x", chart.steps_name, x_name, _NOTE, Role.MUTED, Align.RIGHT),
        label(f"{id}.y", chart.counts_name, y_name, _NOTE, Role.MUTED, Align.LEFT),
    ]
    if not chart.counts:
        return [*frame, label(f"{id}.none", tr("None is found."), rest, Font(18), Role.MUTED)]
    groups = _bar_groups(sorted(chart.counts), chart.lit)
    counts = [sum(chart.counts[steps] for steps in group) for group in groups]
    rows = rest.cut_top(min(rest.h, 60 * len(groups)))[0].rows(len(groups))
    tally_font = Font(16 if max(counts) < 10**8 else 14)
    tally_width = text_width(format_number(max(counts)), tally_font) + 8
    for group, count, row in zip(groups, counts, rows, strict=True):
        key, lit = f"{id}{group[0]}", chart.lit in group
        name = str(group[0]) if len(group) == 1 else f"{group[0]}–{group[-1]}"
        tick, track = row.cut_left(62, gap=8)
        bar, tally = track.cut_left(max(2, (track.w - tally_width) * (count / max(counts))), gap=6)
        frame += [
            label(f"{key}.name", "▶ " * lit + name, tick, Font(16, lit), align=Align.RIGHT),
            Box(key, bar.inset(0, 3), Role.GOOD if lit else Role.ACCENT, radius=3),
            label(f"{key}.count", format_number(count), tally, tally_font, align=Align.LEFT),
        ]
        if chart.choice:
            steps = group[-1] if group is groups[0] else group[0]
            frame.append(Spot(key, row, *chart.choice(steps), "bars"))
    return frame


def _bar_groups(amounts: list[int], focus: int) -> list[list[int]]:
    """The steps of each bar. Where there are too many, those far from `focus` share one."""
    middle = amounts.index(focus) if focus in amounts else len(amounts)
    start = max(0, min(middle - _BARS // 2, len(amounts) - _BARS))
    singles = [[steps] for steps in amounts[start : start + _BARS]]
    return [group for group in (amounts[:start], *singles, amounts[start + _BARS :]) if group]
