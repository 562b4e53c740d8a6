"""What points at the newest row: the code's variables, the pick, or the mouse."""

from collections.abc import Callable

from puzzles_gui.activities.actions import Action
from puzzles_gui.drawing.fonts import Font, text_width
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Frame, Gesture, Pointer, Poly, Spot
from puzzles_gui.drawing.text import label
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import format_number, tr_format
from puzzles_gui.puzzles.guess.views.range_row import RangeRow
from puzzles_gui.solver.runs import Run
from puzzles_gui.solver.search import middle
from puzzles_gui.translation import tr

MARKER_HEIGHT = 34

FAINT = 0.3
"""The opacity of a marker in the place that it has just left."""
_WIDTH = 48
_NEAR_MID = 34
_WORDS = {"pick": tr("pick")}
"""The other markers are variables."""
_NAME = Font(16, bold=True, mono=True)


def markers(shown_row: RangeRow, run: Run, pick: int | None, area: Rect) -> Frame:
    """Point at the code's variables, keeping their names apart where they crowd together."""
    row, guess = shown_row.row, run.guess_variable
    values = {name: value for name, value in run.now.variables.items() if value is not None}
    places = {name: shown_row.centre(value) for name, value in values.items()}
    if row.mid is None:
        places.pop(guess, None)
    else:
        mid = shown_row.chip(row.mid).cx
        for name, value in values.items():
            if value == row.mid or (value < row.low and row.mid < row.low):
                places[name] = mid
            elif not shown_row.tiled and abs(places[name] - mid) < _NEAR_MID:
                places[name] = mid + (_NEAR_MID if value > row.mid else -_NEAR_MID)
    if pick and row.low <= pick <= row.high:
        places["pick"] = shown_row.centre(pick)
    names = sorted(places, key=places.__getitem__)
    widths = [max(_WIDTH, text_width(_WORDS.get(name, name), _NAME) + 16) for name in names]
    centres = spread([places[name] for name in names], max(widths, default=0), area.x)
    frame: Frame = []
    for name, centre, width in zip(names, centres, widths, strict=True):
        room = Rect.around(centre, shown_row.track.bottom + 24, width, 18)
        color = {guess: Role.GUESS, "pick": Role.GOOD}.get(name, Role.ACCENT)
        frame += [
            arrowhead(f"marker.{name}", places[name], shown_row.track.bottom + 4, color),
            label(f"marker.{name}.text", _WORDS.get(name, name), room, _NAME, color),
        ]
    return frame


def pick_flag(id: str, x: float, bottom: float) -> Poly:
    """Where a shown pick lies in an earlier row, which is how a class sees it thrown away."""
    return arrowhead(id, x, bottom - 4, Role.GOOD)


def make_clickable(
    shown_row: RangeRow, pointer: Pointer | None, choose: Callable[[int], Action], area: Rect
) -> Frame:
    """Make the row clickable, and show the number that a click would give."""
    track, row = shown_row.track, shown_row.row
    if shown_row.tiled:
        tiles = ((value, shown_row.chip(value)) for value in range(row.low, row.high + 1))
        spots = [
            Spot(
                f"aim{v}",
                r,
                tr_format("Choose {number}", number=str(v)),
                choose(v),
                "range",
                Gesture.AIM,
            )
            for v, r in tiles
        ]
    else:
        value = shown_row.value_at(pointer.x) if pointer else middle(row.low, row.high)
        name = tr_format("Range from {low} to {high}", low=str(row.low), high=str(row.high))
        spots = [Spot("aim", track, name, choose(value), "range", Gesture.AIM)]
    below = Rect(track.x, track.bottom + 8, track.w, MARKER_HEIGHT - 8)
    if not (pointer and track.contains(pointer.x, pointer.y)):
        return [
            *spots,
            label("aim.hint", tr("Click a number in this row"), below, Font(15), Role.MUTED),
        ]
    value, font = shown_row.value_at(pointer.x), Font(19, bold=True)
    x = shown_row.centre(value)
    tag = Rect.around(x, below.cy, text_width(format_number(value), font) + 20, below.h).kept_in(
        area
    )
    return [
        *spots,
        arrowhead("aim.tip", x, track.bottom, Role.GUESS),
        Box("aim.tag", tag, Role.GUESS),
        label("aim.number", format_number(value), tag, font, Role.ON_FILL),
    ]


def arrowhead(id: str, x: float, y: float, color: Role) -> Poly:
    return Poly(id, ((x, y), (x + 6, y + 9), (x - 6, y + 9)), color)


def spread(wanted: list[float], width: float, left: float) -> list[float]:
    centres = list(wanted)
    for _ in range(30 if centres else 0):
        centres[0] = max(centres[0], left + width / 2)
        for i in range(len(centres) - 1):
            overlap = max(0, width - (centres[i + 1] - centres[i])) / 2
            centres[i] -= overlap
            centres[i + 1] += overlap
    return centres
