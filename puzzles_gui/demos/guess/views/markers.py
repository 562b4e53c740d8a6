"""What points at the newest row: the code's variables, the pick, or the mouse."""

from collections.abc import Callable

from puzzles_gui.demos.guess.views.range_row import RangeRow
from puzzles_gui.drawing.actions import Action
from puzzles_gui.drawing.fonts import Font, text_width
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Frame, Gesture, Pointer, Poly, Spot
from puzzles_gui.drawing.text import label
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import number, say
from puzzles_gui.solver.runs import Run
from puzzles_gui.solver.search import middle

MARKER_HEIGHT = 34

_WIDTH = 48
_NEAR_MID = 34
_NAME = Font(16, bold=True, mono=True)


def markers(rung: RangeRow, run: Run, pick: int | None, area: Rect) -> Frame:
    """Point at the code's variables, keeping their names apart where they crowd together."""
    row, guess = rung.row, run.guess_variable
    values = {name: value for name, value in run.now.variables.items() if value is not None}
    places = {name: rung.centre(value) for name, value in values.items()}
    if row.mid is None:
        places.pop(guess, None)
    else:
        mid = rung.chip(row.mid).cx
        for name, value in values.items():
            if value == row.mid or (value < row.low and row.mid < row.low):
                places[name] = mid
            elif not rung.tiled and abs(places[name] - mid) < _NEAR_MID:
                places[name] = mid + (_NEAR_MID if value > row.mid else -_NEAR_MID)
    if pick and row.low <= pick <= row.high:
        places["pick"] = rung.centre(pick)
    names = sorted(places, key=places.__getitem__)
    widths = [max(_WIDTH, text_width(name, _NAME) + 8) for name in names]
    centres = _spread([places[name] for name in names], max(widths, default=0), area.x)
    frame: Frame = []
    for name, centre, width in zip(names, centres, widths, strict=True):
        room = Rect.around(centre, rung.track.bottom + 24, width, 18)
        color = {guess: Role.GUESS, "pick": Role.GOOD}.get(name, Role.ACCENT)
        frame += [
            _arrowhead(f"marker.{name}", places[name], rung.track.bottom + 4, color),
            label(f"marker.{name}.text", name, room, _NAME, color),
        ]
    return frame


def pick_flag(rung: RangeRow, pick: int) -> Frame:
    """Where a shown pick lies in an earlier row, which is how a class sees it thrown away."""
    if not rung.row.low <= pick <= rung.row.high:
        return []
    x, y = rung.centre(pick), rung.track.bottom + 1
    frame: Frame = [_arrowhead(f"{rung.id}.pick", x, y, Role.GOOD)]
    low, high = rung.row.left
    if not low <= pick <= high and not rung.ends_above:
        room = Rect.around(x, y + 18, 80, 15)
        frame.append(label(f"{rung.id}.lost", "pick lost", room, Font(14, bold=True), Role.BAD))
    return frame


def aim(
    rung: RangeRow, pointer: Pointer | None, choose: Callable[[int], Action], area: Rect
) -> Frame:
    """Make the row clickable, and show the number that a click would give."""
    track, row = rung.track, rung.row
    if rung.tiled:
        tiles = ((value, rung.chip(value)) for value in range(row.low, row.high + 1))
        spots = [
            Spot(
                f"aim{v}", r, say("Choose {number}", number=str(v)), choose(v), "range", Gesture.AIM
            )
            for v, r in tiles
        ]
    else:
        value = rung.value_at(pointer.x) if pointer else middle(row.low, row.high)
        name = say("Range from {low} to {high}", low=str(row.low), high=str(row.high))
        spots = [Spot("aim", track, name, choose(value), "range", Gesture.AIM)]
    below = Rect(track.x, track.bottom + 8, track.w, MARKER_HEIGHT - 8)
    if not (pointer and track.contains(pointer.x, pointer.y)):
        return [
            *spots,
            label("aim.hint", "Click a number in this row", below, Font(15), Role.MUTED),
        ]
    value, font = rung.value_at(pointer.x), Font(19, bold=True)
    x = rung.centre(value)
    tag = Rect.around(x, below.cy, text_width(number(value), font) + 20, below.h).kept_in(area)
    return [
        *spots,
        _arrowhead("aim.tip", x, track.bottom, Role.GUESS),
        Box("aim.tag", tag, Role.GUESS),
        label("aim.number", number(value), tag, font, Role.ON_FILL),
    ]


def _arrowhead(id: str, x: float, y: float, color: Role) -> Poly:
    return Poly(id, ((x, y), (x + 6, y + 9), (x - 6, y + 9)), color)


def _spread(wanted: list[float], width: float, left: float) -> list[float]:
    centres = list(wanted)
    for _ in range(30 if centres else 0):
        centres[0] = max(centres[0], left + width / 2)
        for i in range(len(centres) - 1):
            overlap = max(0, width - (centres[i + 1] - centres[i])) / 2
            centres[i] -= overlap
            centres[i + 1] += overlap
    return centres
