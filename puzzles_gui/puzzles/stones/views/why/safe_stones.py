"""What a 1 and a 2 do to each remainder that the sum can have."""

from puzzles_gui.activities.page import is_narrow
from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Frame
from puzzles_gui.drawing.text import Align, label
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import tr_format
from puzzles_gui.puzzles.stones.views.figures import disc
from puzzles_gui.puzzles.stones.views.why.strip import sum_label
from puzzles_gui.solver.stones import Position
from puzzles_gui.translation import tr


def safe_stones(area: Rect) -> Frame:
    frame: Frame = []
    cards = (area.rows if is_narrow(area) else area.columns)(2, gap=5)
    for total, card in zip((1, 2), cards, strict=True):
        title, body = card.inset(10, 5).cut_top(24, gap=2)
        text = tr_format("When the sum's remainder is {total}", total=total)
        frame += [
            Box(f"sum{total}", card, Role.WINDOW, radius=10),
            label(f"sum{total}.title", text, title, Font(17, bold=True)),
        ]
        for stone, line in zip((1, 2), body.rows(2, gap=4), strict=True):
            frame += _addition(total, stone, Rect.around(line.cx, line.cy, 270, min(line.h, 48)))
    return frame


def _addition(total: int, stone: int, line: Rect) -> Frame:
    id, after = f"sum{total}.{stone}", Position((0, 1, 1), total).after(stone)
    before, rest = line.cut_left(36, gap=4)
    seat, rest = rest.cut_left(line.h, gap=8)
    leaves, rest = rest.cut_left(62, gap=2)
    result, verdict = rest.cut_left(44, gap=6)
    text, color = (tr("safe"), Role.GOOD) if after else (tr("loses"), Role.BAD)
    return [
        label(f"{id}.before", f"{total} +", before, Font(20, bold=True)),
        disc(f"{id}.stone", stone, seat),
        label(f"{id}.leaves", tr("leaves"), leaves, Font(18), Role.MUTED),
        sum_label(
            f"{id}.sum", after.remainder if after else 0, result.inset(0, result.h / 2 - 10.5)
        ),
        label(f"{id}.verdict", text, verdict, Font(18, bold=True), color, Align.LEFT),
    ]
