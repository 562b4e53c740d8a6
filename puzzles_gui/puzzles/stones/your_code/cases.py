"""The Cases view: the two outcome maps, with the piles that a learner's code gets wrong."""

from collections.abc import Callable, Mapping

from puzzles_gui.activities.actions import Action
from puzzles_gui.activities.your_code.verdicts import TITLES
from puzzles_gui.activities.your_code.views import case_cell
from puzzles_gui.checker.results import CaseResult, Input
from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Frame, Spot
from puzzles_gui.drawing.text import Align, label, paragraph
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import format_message
from puzzles_gui.puzzles.stones.text.phrases import NAMES, heap_counts
from puzzles_gui.puzzles.stones.views.outcome_map import counts_grid
from puzzles_gui.puzzles.stones.your_code.problem import MAPPED_HEAP
from puzzles_gui.solver.stones import Counts, counting_rule
from puzzles_gui.translation import tr

_SMALLEST = 5
_TITLES = (tr("No remainder-0 stone"), tr("One remainder-0 stone"))


def cases_view(
    mapped: Mapping[tuple[int, ...], CaseResult],
    on_show: Counts,
    area: Rect,
    watch: Callable[[Input], Action],
) -> Frame:
    def cell(id: str, counts: Counts, rect: Rect) -> Frame:
        attempt = mapped.get(counts)
        frame = case_cell(id, attempt, rect, right=NAMES[counting_rule(counts)][0])
        if attempt:
            name = format_message(
                "{counts}: {result}", counts=heap_counts(counts), result=TITLES[attempt.result]
            )
            frame.append(Spot(id, rect, name, watch(attempt.input), "cases"))
        return frame

    key, maps = area.cut_bottom(22, gap=6)
    words = tr("A or B is the winner that your code rightly names. Grey piles were not tried.")
    frame: Frame = [label("cases.key", words, key, Font(16), Role.MUTED)]
    heaps = range(MAPPED_HEAP + 1)
    for zeros, half in enumerate(maps.columns(2, gap=18)):
        title, grid = half.cut_top(24, gap=6)
        frame.append(label(f"cases{zeros}.title", _TITLES[zeros], title, Font(18, bold=True)))
        frame += counts_grid(f"cases{zeros}", zeros, heaps, heaps, on_show, cell, grid)
    return frame


def smallest_piles(mapped: Mapping[tuple[int, ...], CaseResult], area: Rect) -> Frame:
    key, maps = area.cut_bottom(40, gap=4)
    words = tr("Remainder-1 stones across, and remainder-2 stones down")
    frame: Frame = [*paragraph("cases.key", words, key, Font(14), Role.MUTED, Align.CENTER)]
    for zeros, half in enumerate(maps.columns(2, gap=10)):
        title, grid = half.cut_top(38, gap=2)
        frame += paragraph(
            f"cases{zeros}.title", _TITLES[zeros], title, Font(14, True), align=Align.CENTER
        )
        ticks, *rows = (row.columns(_SMALLEST + 1, 2) for row in grid.rows(_SMALLEST + 1, gap=2))
        for twos, (side, *cells) in enumerate(rows):
            for axis, room in ("x", ticks[twos + 1]), ("y", side):
                frame.append(
                    label(f"cases{zeros}.{axis}{twos}", str(twos), room, Font(14), Role.MUTED)
                )
            for ones, cell in enumerate(cells):
                attempt = mapped.get((zeros, ones, twos))
                frame += case_cell(f"cases{zeros}.{ones}.{twos}", attempt, cell)
    return frame
