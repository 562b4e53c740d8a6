"""The Steps view: the pile as the code is given it, and the code's short lists as cells."""

import re
from itertools import islice

from puzzles_gui.activities.your_code.cursor import Cursor
from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.geometry import Rect, square_cells
from puzzles_gui.drawing.shapes import Box, Frame
from puzzles_gui.drawing.text import Align, label
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import format_message
from puzzles_gui.puzzles.stones.model.pile import Pile
from puzzles_gui.puzzles.stones.text.phrases import heap_counts
from puzzles_gui.puzzles.stones.views.figures import stone_disc
from puzzles_gui.translation import tr

_MOST_STONES, _MOST_CELLS, _MOST_LISTS = 14, 8, 2
_LONGEST_NAME, _ROW = 12, 110
_ITEM = r"(?:(-?\d{1,9}): )?(-?\d{1,9}|[Tt]rue|[Ff]alse)"


def values_view(pile: Pile, cursor: Cursor, area: Rect) -> Frame:
    head, area = area.cut_top(22, gap=4)
    seats, area = area.cut_top(min(84, area.h * 0.28), gap=10)
    template = (
        tr("The pile has {counts}.")
        if len(pile) <= _MOST_STONES
        else tr("The pile has {counts}, and starts:")
    )
    words = format_message(template, counts=heap_counts(pile.counts))
    frame: Frame = [label("values.pile", words, head, Font(18), Role.MUTED, Align.LEFT)]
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
