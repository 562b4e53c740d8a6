"""The outcome map: who wins each pile near this one."""

from puzzles_gui.demos.stones.model.shown import ShownGame
from puzzles_gui.demos.stones.model.state import StonesState
from puzzles_gui.demos.stones.text.phrases import NAMES, wins
from puzzles_gui.demos.stones.text.verdict import PLAYER_COLORS
from puzzles_gui.drawing.actions import action
from puzzles_gui.drawing.fonts import Font, text_width
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Frame, Label, Pointer, Spot
from puzzles_gui.drawing.text import Align, label
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import number, say
from puzzles_gui.solver.stones import Counts, counting_rule

_CELLS = 7
_AXIS = Font(14, bold=True)
_TICK = Font(13)


def outcome_map_view(shown: ShownGame, area: Rect, _pointer: Pointer | None) -> Frame:
    return outcome_map(shown.pile.counts, shown.pile.counts[0], area)


def outcome_map(pile: Counts, zeros: int, area: Rect, id: str = "map") -> Frame:
    """The piles with `zeros` remainder-0 stones. `pile` is ringed if it is one of them."""
    ones, twos = _window(pile[1]), _window(pile[2])
    title, rest = area.cut_top(20, gap=4)
    x_name, rest = rest.cut_bottom(18)
    y_name, rest = rest.cut_left(18)
    y_ticks, rest = rest.cut_left(text_width(number(twos[-1]), _TICK) + 4, gap=5)
    x_ticks, grid = rest.cut_bottom(19)
    heading = (
        "With an odd number of remainder-0 stones"
        if zeros % 2
        else "With an even number of remainder-0 stones"
    )
    frame: Frame = [
        label(f"{id}.title", heading, title, _AXIS),
        label(
            f"{id}.x",
            "Remainder-1 stones",
            x_name._replace(x=grid.x, w=grid.w),
            _AXIS,
            Role.REMAINDER_1,
        ),
        _upright(f"{id}.y", "Remainder-2 stones", y_name._replace(h=grid.h)),
    ]
    # Long counts are written under every third column, where they have room.
    every = 1 if ones[-1] < 1000 else 3
    for column, tick in list(enumerate(x_ticks.columns(_CELLS, gap=2)))[every // 3 :: every]:
        room = Rect.around(tick.cx, tick.cy, tick.w * every, tick.h)
        frame.append(label(f"{id}.x{column}", number(ones[column]), room, _TICK, Role.MUTED))
    ring: Frame = []
    for row, (c2, strip) in enumerate(zip(reversed(twos), grid.rows(_CELLS, gap=2), strict=True)):
        tick = y_ticks._replace(y=strip.y, h=strip.h)
        frame.append(label(f"{id}.y{row}", number(c2), tick, _TICK, Role.MUTED, Align.RIGHT))
        for column, (c1, cell) in enumerate(zip(ones, strip.columns(_CELLS, gap=2), strict=True)):
            frame += _cell(f"{id}.{row}.{column}", (zeros, c1, c2), cell, id)
            if (zeros, c1, c2) == pile:
                ring = [Box(f"{id}.ring", cell.inset(-1, -1), None, Role.INK, radius=5, line=2.5)]
    return frame + ring


def _window(count: int) -> range:
    start = 0 if count < _CELLS - 1 else count - _CELLS // 2
    return range(start, start + _CELLS)


def _upright(id: str, text: str, room: Rect) -> Label:
    flat = label(id, text, Rect.around(room.cx, room.cy, room.h, room.w), _AXIS, Role.REMAINDER_2)
    return flat._replace(rect=Rect.around(room.cx, room.cy, flat.rect.h, flat.rect.w), turned=True)


def _cell(id: str, counts: Counts, rect: Rect, group: str) -> Frame:
    winner = counting_rule(counts)
    color = PLAYER_COLORS[winner] if any(counts) else Role.MUTED
    letter, result = (NAMES[winner][0], wins(winner)) if any(counts) else ("–", "no stones")
    name = say(
        "{ones} of remainder 1 and {twos} of remainder 2: {result}",
        ones=counts[1],
        twos=counts[2],
        result=result,
    )
    return [
        Box(id, rect, color.soft, radius=4),
        label(f"{id}.letter", letter, rect, _AXIS, color),
        Spot(id, rect, name, action("Build a pile", StonesState.with_counts, counts), group),
    ]
