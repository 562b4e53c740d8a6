"""A game from left to right: who takes each stone above it, and the sum's remainder below."""

from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Frame, Label
from puzzles_gui.drawing.text import label
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import format_message, tr_format
from puzzles_gui.puzzles.stones.model.strips import Slot
from puzzles_gui.puzzles.stones.text.phrases import NAMES
from puzzles_gui.puzzles.stones.text.verdict import PLAYER_COLORS
from puzzles_gui.puzzles.stones.views.figures import REMAINDER_COLORS, disc
from puzzles_gui.translation import tr

_LARGEST_STONE = 84
_WIDE_SLOT = 1.9


def span(slots: list[Slot]) -> float:
    """The strip's width, in plain slots."""
    return sum(map(_width, slots))


def bands(area: Rect, slots_across: float) -> tuple[Rect, Rect, Rect]:
    """Where the players, the stones and the sums go."""
    text = min(22, max(16, area.h * 0.19))
    stone = min(area.h - 2 * text - 2, area.w / slots_across * 0.84, _LARGEST_STONE)
    above, rest = Rect.around(area.cx, area.cy, area.w, stone + 2 * text + 2).cut_top(text, gap=1)
    below, middle = rest.cut_bottom(text, gap=1)
    return above, middle, below


def strip(id: str, slots: list[Slot], area: Rect, slots_across: float) -> Frame:
    above, middle, below = bands(area, slots_across)
    pitch, x = min(area.w / slots_across, middle.h * 1.7), area.x
    # Every name is as large as the tightest one can be.
    font = Font(int(min(above.h - 3, max(12, pitch * 0.26))), bold=True)
    frame: Frame = []
    for index, slot in enumerate(slots):
        width = pitch * _width(slot)
        top, bottom = (band._replace(x=x, w=width) for band in (above, below))
        seat = Rect.around(top.cx, middle.cy, middle.h, middle.h)
        text, color = _heading(slot)
        frame.append(label(f"{id}.{index}.who", text, top, font, color))
        frame += _stone(f"{id}.{index}", slot, seat)
        if slot.kind == "taken":
            frame.append(sum_label(f"{id}.{index}.sum", slot.total, bottom))
        x += width
    return frame


def sum_label(id: str, remainder: int, room: Rect) -> Label:
    text, color = (str(remainder), Role.INK) if remainder else ("0 ✗", Role.BAD)
    return label(id, text, room, Font(int(room.h - 1), bold=True), color)


def _width(slot: Slot) -> float:
    if slot.kind == "folded":
        return 2
    if slot.kind == "needed":
        return 1.3
    is_pass = slot.kind == "taken" and not slot.stone
    return _WIDE_SLOT if is_pass or slot.stones > 9 else 1


def _heading(slot: Slot) -> tuple[str, Role]:
    if slot.player:
        name = NAMES[slot.player]
        return name if slot.stone else tr_format("{player} passes", player=name), PLAYER_COLORS[
            slot.player
        ]
    template = {"folded": tr("{stones} more"), "needed": tr("needed"), "left": tr("{stones} left")}[
        slot.kind
    ]
    return format_message(template, stones=slot.stones), Role.MUTED


def _stone(id: str, slot: Slot, seat: Rect) -> Frame:
    color, font = REMAINDER_COLORS[slot.stone], Font(int(seat.h * 0.46), bold=True)
    match slot.kind:
        case "folded":
            return [label(f"{id}.fold", "· · ·", seat, font, Role.MUTED)]
        case "needed":
            return [
                Box(f"{id}.outline", seat, None, color, seat.h / 2, line=2, dashed=True),
                label(f"{id}.ghost", str(slot.stone), seat, font, color),
            ]
        case "left":
            return [disc(f"{id}.left", slot.stone, seat.inset(seat.h * 0.12, seat.h * 0.12))]
        case "taken" if slot.spare:
            return [
                Box(f"{id}.spare", seat.inset(-2, -2), None, Role.INK, seat.h / 2 + 2, line=2),
                disc(f"{id}.stone", slot.stone, seat.inset(2.5, 2.5)),
            ]
        case "taken":
            return [disc(f"{id}.stone", slot.stone, seat)]
