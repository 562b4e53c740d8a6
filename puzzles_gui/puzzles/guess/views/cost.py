"""The Cost view: how many guesses the code needs, and how the worst case grows with n."""

from collections.abc import Callable

from puzzles_gui.activities.actions import Action
from puzzles_gui.activities.page import is_narrow
from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Frame, Pointer, Poly, Spot
from puzzles_gui.drawing.text import Align, label, notice, paragraph
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import format_message, tr_format, tr_format_count
from puzzles_gui.puzzles.guess.model.shown import ShownSearch
from puzzles_gui.puzzles.guess.modes.watch import find_pick_action
from puzzles_gui.puzzles.guess.text.cost import FAILURES, summary
from puzzles_gui.puzzles.guess.views.bars import CHART_TITLE, Chart, bar_chart
from puzzles_gui.solver.cost import Cost, growth_sizes
from puzzles_gui.solver.runs import Ending
from puzzles_gui.translation import tr

_LEGEND = Font(16, bold=True)
_NOTE = Font(14)
_MORAL = tr(
    "Double n, and counting up takes twice as long. Binary search takes one more guess: "
    "that is O(log n)."
)


def cost_view(shown: ShownSearch, area: Rect, _pointer: Pointer | None) -> Frame:
    assert shown.cost_of
    assert shown.code_run
    cost, run = shown.cost_of(shown.n), shown.code_run
    foot, charts = area.cut_bottom(48, gap=6)
    if is_narrow(area):
        bars, beside = charts.cut_top(charts.h * 0.44, gap=16)
    else:
        bars, beside = charts.cut_left(charts.w * 0.53, gap=24)
    frame = _histogram(cost, len(run.steps) if run.ending is Ending.FOUND else 0, bars)
    if cost.failed:
        frame += _failures(cost, run.ending, beside)
    elif shown.explains:
        frame += growth(shown.n, shown.cost_of, shown.textbook, beside)
    else:
        return frame + notice(
            tr("How the worst case grows with n appears with the answer."), beside
        )
    words = paragraph(
        "cost.figures", summary(cost), foot.inset(8, 1), Font(18, bold=True), align=Align.CENTER
    )
    return [*frame, Box("cost.summary", foot, Role.WINDOW), *words]


def _histogram(cost: Cost, needed: int, area: Rect) -> Frame:
    def loading(guesses: int) -> tuple[str, Action]:
        offer = tr_format_count(
            "Load a pick that needs {count} guess",
            "Load a pick that needs {count} guesses",
            guesses,
        )
        return offer, find_pick_action(cost.found[guesses].example)

    chart = Chart(
        tr("How many guesses does a pick need?"),
        tr("Guesses"),
        tr("Sampled picks that need that many")
        if cost.sampled
        else tr("Picks that need that many"),
        {guesses: picks.many for guesses, picks in cost.found.items()},
        needed,
        loading,
    )
    return bar_chart("bar", chart, area)


def _failures(cost: Cost, met: Ending, area: Rect) -> Frame:
    title, rest = area.cut_top(24, gap=8)
    frame: Frame = [
        label("failed", tr("Picks that are not found"), title, CHART_TITLE, align=Align.LEFT)
    ]
    height = min(124, rest.h / len(cost.failed) - 8)
    for ending, picks in cost.failed.items():
        card, rest = rest.cut_top(height, gap=8)
        figure, words = card.inset(12, 8).cut_top(height * 0.37)
        id, load = f"failed.{ending.name}", find_pick_action(picks.example)
        share = tr_format("{failed} of {tried}", failed=picks.many, tried=cost.counted)
        frame += [
            Box(id, card, Role.BAD_SOFT, Role.BAD if ending is met else None, radius=10, line=2),
            label(f"{id}.count", share, figure, Font(36, bold=True), Role.BAD, Align.LEFT),
            *paragraph(f"{id}.text", FAILURES[ending], words, Font(18), top=True),
            Spot(id, card, tr("Load a pick that is not found"), load, "bars"),
        ]
    return frame


def growth(n: int, cost_of: Callable[[int], Cost], textbook: bool, area: Rect) -> Frame:
    sizes, cost = growth_sizes(n), cost_of(n)
    top = sizes[-1]
    title, rest = area.cut_top(24, gap=2)
    legend, rest = rest.cut_top(44, gap=6)
    moral, rest = rest.cut_bottom(58 if textbook else 0, gap=2)
    ticks, plot = rest.cut_bottom(20, gap=2)
    plot = plot.inset(5, 2)

    def point(size: int, guesses: int) -> tuple[float, float]:
        return plot.x + plot.w * (size / top), plot.bottom - plot.h * min(1, guesses / top)

    curve = tuple(point(size, cost_of(size).worst) for size in sizes)
    slow, fast = legend.rows(2)
    axes = ((plot.x, plot.y), (plot.x, plot.bottom), (plot.right, plot.bottom))
    first, last = ticks.cut_left(44)
    other = tr("— This code: at least {worst}") if cost.sampled else tr("— This code: {worst}")
    ours = format_message(tr("— Binary search: {worst}") if textbook else other, worst=cost.worst)
    counting, unit = tr_format("- - Counting up: {n}", n=n), Rect(plot.x + 6, plot.y, 70, 18)
    return [
        label("growth.title", tr("Worst case as n grows"), title, Font(17, True), align=Align.LEFT),
        label("growth.slow", counting, slow, _LEGEND, Role.GUESS, Align.LEFT),
        label("growth.fast", ours, fast, _LEGEND, Role.ACCENT, Align.LEFT),
        Poly("growth.axes", axes, Role.MUTED, line=1),
        label("growth.y", tr("guesses"), unit, _NOTE, Role.MUTED, Align.LEFT),
        Poly("growth.counting", (point(1, 1), point(top, top)), Role.GUESS, line=3, dashed=True),
        Poly("growth.code", curve, Role.ACCENT, line=3),
        label("growth.first", "n = 1", first, _NOTE, Role.MUTED, Align.LEFT),
        label(
            "growth.last", format_message("n = {n}", n=top), last, _NOTE, Role.MUTED, Align.RIGHT
        ),
        *(paragraph("growth.moral", _MORAL, moral, Font(15)) if textbook else ()),
    ]
