"""The Cost view: how many guesses the picks need, and how slowly that grows with n."""

from puzzles_gui.demos.guess.model.state import GuessState
from puzzles_gui.drawing.fonts import Font, text_width
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Frame, Poly, Spot, action
from puzzles_gui.drawing.text import Align, label, paragraph
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import counted, number
from puzzles_gui.solver import search_steps, worst_case_guesses
from puzzles_gui.solver.cost import pick_needing, picks_by_guesses, total_guesses

_BARS = 8
_CURVE_POINTS = 48
_TITLE = Font(17, bold=True)
_NOTE = Font(14)


def cost_view(state: GuessState, area: Rect) -> Frame:
    n = state.case.n
    foot, charts = area.cut_bottom(40, gap=6)
    bars, growth = charts.cut_left(charts.w * 0.53, gap=24)
    summary = f"Worst case: {counted(worst_case_guesses(n), 'guess')}. Average: {average(n)}."
    return [
        *_histogram(state, bars),
        *_growth(n, growth),
        Box("cost.summary", foot, Role.WINDOW),
        *paragraph(
            "cost.figures", summary, foot.inset(8, 1), Font(18, bold=True), align=Align.CENTER
        ),
    ]


def average(n: int) -> str:
    total = total_guesses(n)
    rounded = f"{total / n:.2f}".rstrip("0").rstrip(".")
    if total * 100 % n == 0:
        return rounded
    return f"about {rounded}, exactly {number(total)} ÷ {number(n)}"


def bar_groups(worst: int, focus: int) -> list[range]:
    """The guess counts of each bar. Where there are too many, those far from `focus` share one."""
    start = max(1, min(focus - _BARS // 2, worst - _BARS + 1))
    stop = min(start + _BARS, worst + 1)
    singles = [range(guesses, guesses + 1) for guesses in range(start, stop)]
    return [group for group in (range(1, start), *singles, range(stop, worst + 1)) if group]


def _histogram(state: GuessState, area: Rect) -> Frame:
    n, picks = state.case.n, picks_by_guesses(state.case.n)
    needed = len(search_steps(n, state.guesses[-1])) if state.found else 0
    groups = bar_groups(len(picks), needed or len(picks))
    counts = [sum(picks[guesses] for guesses in group) for group in groups]
    title, rest = area.cut_top(24, gap=2)
    heads, rest = rest.cut_top(20, gap=2)
    x_name, y_name = heads.cut_left(62, gap=8)
    frame: Frame = [
        label("cost.title", "How many guesses does a pick need?", title, _TITLE, align=Align.LEFT),
        label("cost.x", "Guesses", x_name, _NOTE, Role.MUTED, Align.RIGHT),
        label("cost.y", "Picks that need that many", y_name, _NOTE, Role.MUTED, Align.LEFT),
    ]
    rows = rest.cut_top(min(rest.h, 44 * len(groups)))[0].rows(len(groups))
    tally_font = Font(16 if n < 10**9 else 14)
    tally_width = text_width(number(max(counts)), tally_font) + 8
    for group, count, row in zip(groups, counts, rows, strict=True):
        id, name = f"bar{group[0]}", str(group[0]) if len(group) == 1 else f"{group[0]}–{group[-1]}"
        tick, track = row.cut_left(62, gap=8)
        length = max(2, (track.w - tally_width) * (count / max(counts)))
        bar, tally = track.cut_left(length, gap=6)
        lit = needed in group
        guesses = group[-1] if group[0] == 1 else group[0]
        load = action("Change the pick", GuessState.finding, pick_needing(n, guesses))
        frame += [
            label(f"{id}.name", "▶ " * lit + name, tick, Font(16, lit), align=Align.RIGHT),
            Box(id, bar.inset(0, 3), Role.GOOD if lit else Role.ACCENT, radius=3),
            label(f"{id}.count", number(count), tally, tally_font, align=Align.LEFT),
            Spot(id, row, f"Load a pick that needs {counted(guesses, 'guess')}", load, "bars"),
        ]
    return frame


def _growth(n: int, area: Rect) -> Frame:
    top = max(n, 8)  # Below that, the two lines have not parted yet.
    title, rest = area.cut_top(24, gap=2)
    legend, rest = rest.cut_top(44, gap=6)
    moral, rest = rest.cut_bottom(58, gap=2)
    ticks, plot = rest.cut_bottom(20, gap=2)
    plot = plot.inset(5, 2)

    def point(size: int, guesses: int) -> tuple[float, float]:
        return plot.x + plot.w * (size / top), plot.bottom - plot.h * (guesses / top)

    sizes = (max(1, top * i // _CURVE_POINTS) for i in range(_CURVE_POINTS + 1))
    halving = tuple(point(size, worst_case_guesses(size)) for size in sizes)
    counting_name, halving_name = legend.rows(2)
    axes = ((plot.x, plot.y), (plot.x, plot.bottom), (plot.right, plot.bottom))
    first, last = ticks.cut_left(44)
    text = (
        "Double n, and counting up takes twice as long. Binary search takes one more guess: "
        "that is O(log n)."
    )
    return [
        label("growth.title", "Worst case as n grows", title, _TITLE, align=Align.LEFT),
        label(
            "growth.slow",
            f"- - Counting up: {number(n)}",
            counting_name,
            Font(16, True),
            Role.GUESS,
            Align.LEFT,
        ),
        label(
            "growth.fast",
            f"— Binary search: {worst_case_guesses(n)}",
            halving_name,
            Font(16, True),
            Role.ACCENT,
            Align.LEFT,
        ),
        Poly("growth.axes", axes, Role.MUTED, line=1),
        label(
            "growth.y", "guesses", Rect(plot.x + 6, plot.y, 70, 18), _NOTE, Role.MUTED, Align.LEFT
        ),
        Poly("growth.counting", (point(1, 1), point(top, top)), Role.GUESS, line=3, dashed=True),
        Poly("growth.halving", halving, Role.ACCENT, line=3),
        label("growth.first", "n = 1", first, _NOTE, Role.MUTED, Align.LEFT),
        label("growth.last", f"n = {number(top)}", last, _NOTE, Role.MUTED, Align.RIGHT),
        *paragraph("growth.moral", text, moral, Font(15)),
    ]
