"""The Cost view's second chart: how the worst case grows with n."""

from collections.abc import Callable

from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Frame, Poly
from puzzles_gui.drawing.text import Align, label, paragraph
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import format_message, tr_format
from puzzles_gui.solver.cost import Cost, growth_sizes
from puzzles_gui.translation import tr

_LEGEND = Font(16, bold=True)
_NOTE = Font(14)
_MORAL = tr(
    "Double n, and counting up takes twice as long. Binary search takes one more guess: "
    "that is O(log n)."
)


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
