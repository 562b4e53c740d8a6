"""The Cases view: how a learner's search fares for every small n and pick."""

from collections.abc import Callable, Mapping

from puzzles_gui.activities.actions import Action
from puzzles_gui.activities.your_code.views import case_cell, count_rows
from puzzles_gui.checker.results import TITLES, CaseResult, Input
from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Frame, Spot
from puzzles_gui.drawing.text import Align, label, paragraph
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import join_sentences, tr_format
from puzzles_gui.puzzles.guess.your_code.problem import MAPPED_N, SearchInput
from puzzles_gui.translation import tr

_SMALLEST, _FEWEST = 8, 10
_TICK = Font(14)
_AXIS = Font(16, bold=True)


def cases_view(
    mapped: Mapping[tuple[int, ...], CaseResult],
    on_show: Input,
    area: Rect,
    watch: Callable[[Input], Action],
    printed: bool,
) -> Frame:
    y_name, rest = area.cut_left(20)
    y_ticks, rest = rest.cut_left(22, gap=5)
    x_name, rest = rest.cut_bottom(18)
    x_ticks, grid = rest.cut_bottom(18)
    note = Rect(grid.cx + 10, grid.y + 4, grid.w / 2 - 10, grid.h * 0.36)
    frame: Frame = [
        label("cases.n", "n", y_name, _AXIS, Role.MUTED),
        label("cases.pick", tr("pick"), x_name, _AXIS, Role.MUTED),
        *paragraph(
            "cases.key", _key(len(mapped), printed), note, Font(19), Role.MUTED, Align.RIGHT, True
        ),
    ]
    ring: Frame = []
    most = count_rows(grid, (on_show.cell or (0,))[0], _FEWEST, MAPPED_N)
    ticks = x_ticks.columns(most, gap=2)
    for n, row in enumerate(grid.rows(most, gap=2), 1):
        side = y_ticks._replace(y=row.y, h=row.h)
        frame += [
            label(f"cases.n{n}", str(n), side, _TICK, Role.MUTED, Align.RIGHT),
            label(f"cases.pick{n}", str(n), ticks[n - 1], _TICK, Role.MUTED),
        ]
        for pick, cell in enumerate(row.columns(most, gap=2)[:n], 1):
            id, attempt = f"case{n}.{pick}", mapped.get((n, pick))
            frame += case_cell(id, attempt, cell)
            if mapped:
                result = TITLES[attempt.result] if attempt else tr("Not tried")
                name = tr_format("n = {n}, pick = {pick}: {result}", n=n, pick=pick, result=result)
                frame.append(Spot(id, cell, name, watch(SearchInput(n, pick)), "cases"))
            if mapped and (n, pick) == on_show.oracle:
                ring = [Box("cases.ring", cell.inset(-1, -1), None, Role.INK, radius=4, line=2.5)]
    return frame + ring


def smallest_searches(mapped: Mapping[tuple[int, ...], CaseResult], area: Rect) -> Frame:
    note = Rect(area.cx, area.y, area.w / 2, 44)
    frame: Frame = [
        *paragraph(
            "cases.key", tr("n down,\npick across"), note, _TICK, Role.MUTED, Align.RIGHT, True
        )
    ]
    *rows, ticks = (row.columns(_SMALLEST + 1, gap=2) for row in area.rows(_SMALLEST + 1, gap=2))
    for n, (side, *cells) in enumerate(rows, 1):
        frame += [
            label(f"cases.n{n}", str(n), side, _TICK, Role.MUTED),
            label(f"cases.pick{n}", str(n), ticks[n], _TICK, Role.MUTED),
        ]
        for pick, cell in enumerate(cells[:n], 1):
            frame += case_cell(f"case{n}.{pick}", mapped.get((n, pick)), cell)
    return frame


def _key(tried: int, printed: bool) -> str:
    if not tried:
        return tr("Each square will be one run of the code.")
    return join_sentences(
        tr("Each square is one run of the code."),
        tried < MAPPED_N * (MAPPED_N + 1) // 2 and tr("Grey ones were not tried."),
        not printed and tr("Click one to watch it."),
    )
