"""The Cases view: how a learner's search fares for each short list and each place of the target."""

from collections.abc import Callable, Mapping

from puzzles_gui.activities.actions import Action
from puzzles_gui.activities.your_code.views import case_cell, count_rows
from puzzles_gui.checker.results import TITLES, CaseResult, Input
from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Frame, Spot
from puzzles_gui.drawing.text import Align, label, paragraph
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import format_message, join_sentences
from puzzles_gui.puzzles.guess.list_search.inputs import MAPPED_ITEMS
from puzzles_gui.translation import tr

Mapped = Mapping[tuple[int, ...], CaseResult]
_TICK, _AXIS = Font(14), Font(16, bold=True)
_LONGEST_IN_A_CORNER, _FEWEST = 5, 8


def cases_view(
    mapped: Mapped, on_show: Input, area: Rect, watch: Callable[[Input], Action], printed: bool
) -> Frame:
    axis, area = area.cut_bottom(20)
    words = tr("The target's index, or the gap that it falls in")
    key = tr("Each square will be one run of the code.")
    if mapped:
        key = join_sentences(
            tr("Each row is a list of that length."),
            not printed and tr("Click a square to watch it."),
        )
    note = Rect(area.cx + 10, area.y + 4, area.w / 2 - 10, area.h * 0.33)
    frame, cells = _grid(
        mapped,
        count_rows(area, (on_show.cell or (0,))[0] + 1, _FEWEST, len(MAPPED_ITEMS) + 1) - 1,
        area,
    )
    frame += [
        label("cases.axis", words, axis, _AXIS, Role.MUTED),
        *paragraph("cases.key", key, note, Font(19), Role.MUTED, Align.RIGHT, True),
    ]
    for cell, attempt in ((cell, each) for cell, each in mapped.items() if cell in cells):
        case, result = attempt.input.text(), TITLES[attempt.result]
        name = format_message("{case}: {result}", case=case, result=result)
        frame.append(Spot(_id(cell), cells[cell], name, watch(attempt.input), "cases"))
    if on_show.cell and on_show.cell in mapped:
        ring = cells[on_show.cell].inset(-1, -1)
        frame.append(Box("cases.ring", ring, None, Role.INK, radius=4, line=2.5))
    return frame


def smallest_lists(mapped: Mapped, area: Rect) -> Frame:
    note, words = Rect(area.cx, area.y, area.w / 2, 44), tr("length down,\nindex across")
    key = paragraph("cases.key", words, note, _TICK, Role.MUTED, Align.RIGHT, True)
    return [*_grid(mapped, _LONGEST_IN_A_CORNER, area)[0], *key]


def _grid(mapped: Mapped, longest: int, area: Rect) -> tuple[Frame, dict[tuple[int, ...], Rect]]:
    lengths, area = area.cut_left(20, gap=4)
    ticks, grid = area.cut_bottom(18)
    frame, cells = Frame(), dict[tuple[int, ...], Rect]()
    for index, tick in enumerate(ticks.columns(2 * longest + 1, gap=2)[1::2]):
        frame.append(label(f"cases.index{index}", str(index), tick, _TICK, Role.MUTED))
    for size, row in enumerate(grid.rows(longest + 1, gap=2)):
        side = lengths._replace(y=row.y, h=row.h)
        frame.append(label(f"cases.size{size}", str(size), side, _TICK, Role.MUTED, Align.RIGHT))
        for place, rect in enumerate(row.columns(2 * longest + 1, gap=2)[: 2 * size + 1]):
            cells[size, place] = rect
            frame += case_cell(_id((size, place)), mapped.get((size, place)), rect, "·✓"[place % 2])
    return frame, cells


def _id(cell: tuple[int, ...]) -> str:
    return f"case{cell[0]}.{cell[1]}"
