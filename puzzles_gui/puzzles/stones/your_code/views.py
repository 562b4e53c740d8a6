"""Draws a learner's stone solution: its variables at a step, and the map of cases."""

import re
from collections.abc import Callable, Mapping
from itertools import islice

from puzzles_gui.activities.actions import Action
from puzzles_gui.activities.page import is_narrow
from puzzles_gui.activities.your_code.cursor import Cursor
from puzzles_gui.activities.your_code.views import case_cell
from puzzles_gui.checker.results import TITLES, CaseResult, Input
from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.geometry import Rect, square_cells
from puzzles_gui.drawing.shapes import Box, Frame, Spot
from puzzles_gui.drawing.text import Align, label, paragraph
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import format_message
from puzzles_gui.puzzles.stones.model.pile import Pile
from puzzles_gui.puzzles.stones.text.phrases import NAMES, heap_counts
from puzzles_gui.puzzles.stones.views.figures import stone_disc
from puzzles_gui.puzzles.stones.views.outcome_map import counts_grid
from puzzles_gui.puzzles.stones.your_code.problem import MAPPED_HEAP
from puzzles_gui.solver.stones import Counts, counting_rule
from puzzles_gui.translation import tr

_MOST_STONES, _MOST_CELLS, _MOST_LISTS = 14, 8, 2
_LONGEST_NAME, _ROW = 12, 110
_ITEM = r"(?:(-?\d++): )?(-?\d++|\?|[Tt]rue|[Ff]alse)"
_SMALLEST = 5
_TITLES = (tr("No remainder-0 stone"), tr("One remainder-0 stone"))


def values_view(pile: Pile, cursor: Cursor, area: Rect) -> Frame:
    head, area = area.cut_top(44 if is_narrow(area) else 22, gap=4)
    seats, area = area.cut_top(min(84, area.h * 0.28), gap=10)
    template = (
        tr("The pile has {counts}.")
        if len(pile) <= _MOST_STONES
        else tr("The pile has {counts}, and starts:")
    )
    words = format_message(template, counts=heap_counts(pile.counts))
    frame: Frame = [*paragraph("values.pile", words, head, Font(18), Role.MUTED)]
    stones = list(islice(pile, _MOST_STONES))
    for stone, cell in zip(stones, square_cells(len(stones), seats, seats.h), strict=True):
        frame.append(stone_disc(stone, cell.inset(2, 2), True))
    rows = _rows(cursor)[: max(1, int(area.h / 56))]
    area = area._replace(h=min(area.h, _ROW * len(rows)))
    for (name, cells), row in zip(rows, area.rows(len(rows), gap=6) if rows else (), strict=True):
        title, row = row.cut_left(120, gap=10)
        font = Font(24, bold=True, mono=True)
        frame.append(
            label(
                f"values.{name}",
                name[-_LONGEST_NAME:],
                title.cut_bottom(18)[1],
                font,
                align=Align.RIGHT,
            )
        )
        for (key, value, is_new), cell in zip(
            cells, row.columns(max(4, len(cells)), gap=5), strict=False
        ):
            id, (foot, box) = f"values.{name}.{key}", cell.cut_bottom(18)
            frame += [
                Box(
                    id,
                    box,
                    Role.GUESS_SOFT if is_new else Role.WINDOW,
                    Role.GUESS if is_new else Role.LINE,
                ),
                label(f"{id}.text", value, box.inset(4, 2), Font(38, bold=True)),
                label(f"{id}.key", key[-_LONGEST_NAME:], foot, Font(16, mono=True), Role.MUTED),
            ]
    return frame


def _rows(cursor: Cursor) -> list[tuple[str, list[tuple[str, str, bool]]]]:
    """Each list and then the single values, as cells: a key, a value, and whether it is new."""
    if not cursor.calls:
        return []
    given = [name for name, _ in cursor.trace.steps[0].calls[0].variables[:1]]
    own, earlier = (
        dict(cursor.calls[0].variables),
        cursor.earlier_values or dict(cursor.calls[0].variables),
    )
    known = {name: value for call in reversed(cursor.calls) for name, value in call.variables}
    rows = []
    for name, value in known.items():
        if name not in given and (cells := _cells(value)):
            old = _cells(earlier.get(name, "")) if name in own else cells
            rows.append((name, [(key, item, old.get(key) != item) for key, item in cells.items()]))
    single = [
        (name, value, earlier.get(name) != value)
        for name, value in own.items()
        if re.fullmatch(_ITEM, value)
    ]
    return rows[-_MOST_LISTS:] + ([("", single[-_MOST_CELLS + 2 :])] if single else [])


def _cells(value: str) -> dict[str, str]:
    """Of a short list or map of numbers, as any of the languages writes it."""
    if not re.fullmatch(rf"[\w<>\' ,(]*?[\[({{]({_ITEM}(, )?){{1,{_MOST_CELLS}}}[\])}}]+", value):
        return {}
    items = enumerate(re.findall(_ITEM, value))
    return dict(sorted((key or str(index), item) for index, (key, item) in items))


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

    key, maps = area.cut_bottom(44 if is_narrow(area) else 22, gap=6)
    words = tr("A or B: the code names the right winner. Grey piles were not tried.")
    frame: Frame = [*paragraph("cases.key", words, key, Font(16), Role.MUTED, Align.CENTER)]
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
