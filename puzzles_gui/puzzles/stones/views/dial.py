"""The sum dial: the start, the sum's three remainders, and where each kind of stone leads."""

from math import cos, dist, pi, sin

from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.geometry import Point, Rect
from puzzles_gui.drawing.shapes import Box, Frame, Pointer, Poly
from puzzles_gui.drawing.text import Align, label, paragraph
from puzzles_gui.drawing.theme import Role
from puzzles_gui.puzzles.stones.model.shown import ShownGame
from puzzles_gui.puzzles.stones.views.figures import REMAINDER_COLORS
from puzzles_gui.translation import tr, tr_as

_START = tr_as("a position", "Start")
_RADIUS = 26
_HEAD = 10
_STEP = Font(16, bold=True)
# From where, with which remainder, and on which side of the arrow its label goes.
_EDGES = [(_START, 1, 1), (_START, 2, -1), ("1", 1, -1), ("2", 2, -1), ("1", 2, 1), ("2", 1, -1)]


def dial_view(shown: ShownGame, area: Rect, _pointer: Pointer | None) -> Frame:
    reach_x, reach_y = area.w / 2 - _RADIUS - 50, min(area.h / 2 - _RADIUS - 1, 130)
    centres = {
        _START: (area.cx, area.cy - reach_y),
        "1": (area.cx - reach_x, area.cy),
        "2": (area.cx + reach_x, area.cy),
        "0": (area.cx, area.cy + reach_y),
    }
    move = shown.last_move
    here = str(shown.total % 3) if move else _START
    used = move and (str(move.before.remainder or _START), move.stone.remainder)
    frame: Frame = []
    for start, step, side in _EDGES:
        end = str(step if start == _START else (int(start) + step) % 3)
        ends = centres[start], centres[end]
        frame += _arrow(f"dial.{start}+{step}", ends, step, side, end == "0", used == (start, step))
    for name, side in (("1", -1), ("2", 1)):
        frame += _loop(f"dial.{name}+0", centres[name], side, used == (name, 0))
    circles = {name: Rect.around(*at, 2 * _RADIUS, 2 * _RADIUS) for name, at in centres.items()}
    for name, circle in circles.items():
        fill, stroke = (Role.BAD_SOFT, Role.BAD) if name == "0" else (Role.RULED_OUT, None)
        frame.append(Box(f"dial.{name}", circle, fill, stroke, radius=_RADIUS))
    frame.append(
        Box("dial.sum", circles[here], Role.BAD if here == "0" else Role.ACCENT, radius=_RADIUS)
    )
    for name, circle in circles.items():
        ink = Role.ON_FILL if name == here else Role.BAD if name == "0" else Role.INK
        frame.append(label(f"dial.{name}.name", name, circle.inset(6, 0), Font(26, True), ink))
    for name, text in (
        (_START, tr("Opening with +0 loses at once")),
        ("0", tr("Land here and you lose")),
    ):
        circle = circles[name]
        room = Rect(circle.right + 12, circle.cy - 22, min(120, area.right - circle.right - 12), 44)
        frame += paragraph(f"dial.{name}.note", text, room, Font(14), Role.BAD)
    key = Rect(area.x, circles[_START].cy - 19, circles[_START].x - area.x - 12, 38)
    return [
        *frame,
        *paragraph("dial.key", tr("The sum's\nremainder"), key, Font(14), Role.MUTED, Align.RIGHT),
    ]


def _arrow(
    id: str, ends: tuple[Point, Point], step: int, side: int, fatal: bool, used: bool
) -> Frame:
    (x0, y0), (x1, y1), length = *ends, dist(*ends)
    dx, dy = (x1 - x0) / length, (y1 - y0) / length
    lane = 7 * side if y0 == y1 else 0  # The two level arrows run side by side.

    def at(along: float, across: float) -> Point:
        return x0 + dx * along - dy * (across + lane), y0 + dy * along + dx * (across + lane)

    color, tip = Role.BAD if fatal else REMAINDER_COLORS[step], length - _RADIUS - 3
    return [
        Poly(id, (at(_RADIUS + 4, 0), at(tip - _HEAD, 0)), color, 5 if used else 2, dashed=fatal),
        Poly(f"{id}.head", (at(tip, 0), at(tip - _HEAD - 2, 7), at(tip - _HEAD - 2, -7)), color),
        label(
            f"{id}.step", f"+{step}", Rect.around(*at(length / 2, 16 * side), 30, 18), _STEP, color
        ),
    ]


def _loop(id: str, centre: Point, side: int, used: bool) -> Frame:
    x, y, color = centre[0] + side * (_RADIUS + 5), centre[1], REMAINDER_COLORS[0]
    ring = tuple((x + 15 * cos(i * pi / 10), y + 15 * sin(i * pi / 10)) for i in range(21))
    return [
        Poly(id, ring, color, line=5 if used else 2),
        label(f"{id}.step", "+0", Rect.around(x + side * 31, y, 26, 18), _STEP, color),
    ]
