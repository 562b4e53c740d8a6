"""The outcome map: who wins each pile near this one."""

from collections.abc import Callable

from puzzles_gui.drawing.fonts import Font, text_width
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Frame, Label, Pointer, Spot
from puzzles_gui.drawing.text import Align, label, paragraph
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import format_number, tr_format
from puzzles_gui.puzzles.stones.model.match import Match, action
from puzzles_gui.puzzles.stones.model.shown import ShownGame
from puzzles_gui.puzzles.stones.text.phrases import NAMES, wins
from puzzles_gui.puzzles.stones.text.verdict import PLAYER_COLORS
from puzzles_gui.solver.stones import Counts, counting_rule
from puzzles_gui.translation import tr, tr_as

_FEWEST_CELLS, _MOST_CELLS = 5, 7
_TAPPED, _AXES = 40, 38
_KEY = tr("A: Alice wins. B: Bob wins.")
_KEY_AND_HOW = tr("A: Alice wins. B: Bob wins. Click one to build it.")
_AXIS = Font(14, bold=True)
_TICK = Font(13)


def outcome_map_view(shown: ShownGame, area: Rect, _pointer: Pointer | None) -> Frame:
    counts, zeros = shown.pile.counts, shown.map_zeros
    header, body = area.cut_top(36, gap=5)
    switch, title = header.cut_right(104, gap=6)
    frame: Frame = [
        *paragraph(
            "map.title", tr("Starting piles where the remainder-0 count is"), title, Font(14)
        ),
        Box("map.switch", switch, Role.RULED_OUT, radius=8),
    ]
    for parity, (name, half) in enumerate(
        zip((tr("even"), tr("odd")), switch.columns(2), strict=True)
    ):
        id, chosen = f"map.parity{parity}", parity == zeros % 2
        if chosen:
            frame.append(Box("map.chosen", half.inset(2, 2), Role.CARD, Role.ACCENT, line=1.5))
        showing = action(tr("View"), Match.with_map_flipped, parity != counts[0] % 2)
        frame += [
            label(id, name, half, Font(15, chosen), Role.ACCENT if chosen else Role.MUTED),
            Spot(id, half, name, showing, "map.switch"),
        ]
    key, body = body.cut_bottom(16)
    frame.append(label("map.key", _KEY if shown.printed else _KEY_AND_HOW, key, _TICK, Role.MUTED))
    return frame + _grid(counts, zeros, body, "map", under_way=shown.moves_made > 0)


def outcome_map(pile: Counts, zeros: int, area: Rect, id: str) -> Frame:
    """The piles with `zeros` remainder-0 stones. `pile` is ringed if it is one of them."""
    key, rest = area.cut_bottom(16)
    return [label(f"{id}.key", _KEY, key, _TICK, Role.MUTED), *_grid(pile, zeros, rest, id)]


def _grid(pile: Counts, zeros: int, area: Rect, id: str, under_way: bool = False) -> Frame:
    def cell(cell_id: str, counts: Counts, rect: Rect) -> Frame:
        return _cell(cell_id, counts, rect, id, start=under_way and counts == pile)

    ones, twos = _window(pile[1], area.w), _window(pile[2], area.h)
    return counts_grid(id, zeros, ones, twos, pile, cell, area)


def counts_grid(
    id: str,
    zeros: int,
    ones: range,
    twos: range,
    ringed: Counts,
    draw_cell: Callable[[str, Counts, Rect], Frame],
    area: Rect,
) -> Frame:
    x_name, rest = area.cut_bottom(18)
    y_name, rest = rest.cut_left(18)
    y_ticks, rest = rest.cut_left(text_width(format_number(twos[-1]), _TICK) + 4, gap=5)
    x_ticks, grid = rest.cut_bottom(19)
    frame: Frame = [
        label(
            f"{id}.x",
            tr("Remainder-1 stones"),
            x_name._replace(x=grid.x, w=grid.w),
            _AXIS,
            Role.REMAINDER_1,
        ),
        _upright(f"{id}.y", tr("Remainder-2 stones"), y_name),
    ]
    # Long counts are written under every third column, where they have room.
    every = 1 if ones[-1] < 1000 else 3
    for column, tick in list(enumerate(x_ticks.columns(len(ones), gap=2)))[every // 3 :: every]:
        room = Rect.around(tick.cx, tick.cy, tick.w * every, tick.h)
        frame.append(label(f"{id}.x{column}", format_number(ones[column]), room, _TICK, Role.MUTED))
    ring: Frame = []
    for row, (c2, strip) in enumerate(
        zip(reversed(twos), grid.rows(len(twos), gap=2), strict=True)
    ):
        tick = y_ticks._replace(y=strip.y, h=strip.h)
        frame.append(label(f"{id}.y{row}", format_number(c2), tick, _TICK, Role.MUTED, Align.RIGHT))
        for column, (c1, cell) in enumerate(
            zip(ones, strip.columns(len(ones), gap=2), strict=True)
        ):
            frame += draw_cell(f"{id}.{row}.{column}", (zeros, c1, c2), cell)
            if (zeros, c1, c2) == ringed:
                ring = [Box(f"{id}.ring", cell.inset(-1, -1), None, Role.INK, radius=5, line=2.5)]
    return frame + ring


def _window(count: int, room: float) -> range:
    """As many counts as leave their cells large enough to tap."""
    cells = max(_FEWEST_CELLS, min(int((room - _AXES) / _TAPPED), _MOST_CELLS))
    start = 0 if count < cells else count - cells // 2
    return range(start, start + cells)


def _upright(id: str, text: str, room: Rect) -> Label:
    flat = label(id, text, Rect.around(room.cx, room.cy, room.h, room.w), _AXIS, Role.REMAINDER_2)
    return flat._replace(rect=Rect.around(room.cx, room.cy, flat.rect.h, flat.rect.w), turned=True)


def _cell(id: str, counts: Counts, rect: Rect, group: str, start: bool) -> Frame:
    winner = counting_rule(counts)
    color = PLAYER_COLORS[winner] if any(counts) else Role.MUTED
    letter, result = (NAMES[winner][0], wins(winner)) if any(counts) else ("–", tr("no stones"))
    name = tr_format(
        "{ones} of remainder 1 and {twos} of remainder 2: {result}",
        ones=counts[1],
        twos=counts[2],
        result=result,
    )
    return [
        Box(id, rect, color.soft, color, radius=5, line=0.7),
        label(
            f"{id}.letter",
            tr_as("a position", "Start") if start else letter,
            rect.inset(1, 0),
            _AXIS,
            color,
        ),
        Spot(id, rect, name, action(tr("Build a pile"), Match.with_counts, counts), group),
    ]
