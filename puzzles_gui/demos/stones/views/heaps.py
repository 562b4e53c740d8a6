"""The pile as three heaps, one for each remainder."""

from functools import lru_cache

from puzzles_gui.demos.stones.model.pile import Stone
from puzzles_gui.demos.stones.model.shown import ShownGame
from puzzles_gui.demos.stones.views.figures import REMAINDER_COLORS
from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Frame
from puzzles_gui.drawing.text import Align, label
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import number, say

Placed = list[tuple[Stone, Rect]]

_SIZES = (58, 52, 46)
_NESTED_RISE = 0.87
_GAP = 3
_HEADER = 26
_NOTE = 26


def heap_panels(area: Rect) -> list[Rect]:
    return area.columns(3, gap=8)


def note_rect(panel: Rect) -> Rect:
    """Room for a line about the heap, between its name and its stones."""
    return Rect(panel.x + 8, panel.y + _HEADER + 4, panel.w - 16, _NOTE)


def heaps(shown: ShownGame, area: Rect, noted: bool) -> tuple[Frame, Placed]:
    """The panels and where their stones lie. If `noted`, the caller writes the notes."""
    frame: Frame = []
    placed: Placed = []
    panels = heap_panels(area)
    floor = panels[0].inset(5, 5).cut_top(_HEADER + _NOTE)[1]
    fits = (s for s in _SIZES if sum(_courses(floor.w, floor.h, s)) >= max(shown.counts))
    size = next(fits, _SIZES[-1])
    courses = _courses(floor.w, floor.h, size)
    for r, panel in enumerate(panels):
        count = shown.counts[r]
        stones = shown.game.heap(r, sum(courses))[::-1]
        places = _places(len(stones), courses, size, panel.cx, floor.bottom)
        placed += zip(stones, places, strict=True)
        name, tally = panel.inset(10, 3).cut_top(_HEADER)[0].cut_left(104, gap=2)
        frame += [
            Box(f"heap{r}", panel, Role.WINDOW, radius=10),
            label(
                f"heap{r}.name",
                say("Remainder {remainder}", remainder=r),
                name,
                Font(16, True),
                REMAINDER_COLORS[r],
                Align.LEFT,
            ),
            label(f"heap{r}.count", f"× {number(count)}", tally, Font(18, True), align=Align.RIGHT),
        ]
        if count > len(stones) and not noted:
            more = say("these and {stones} more", stones=count - len(stones))
            frame.append(label(f"heap{r}.more", more, note_rect(panel), Font(15), Role.MUTED))
    return frame, placed


@lru_cache(maxsize=16)
def _courses(width: float, height: float, size: int) -> tuple[int, ...]:
    """How many stones each layer holds. Every other layer rests in the gaps of the one below."""
    across = int((width + _GAP) / (size + _GAP))
    layers = max(1, int((height - size) / ((size + _GAP) * _NESTED_RISE)) + 1)
    return tuple(across - layer % 2 for layer in range(layers))


def _places(count: int, courses: tuple[int, ...], size: int, cx: float, floor: float) -> list[Rect]:
    places: list[Rect] = []
    width = min(count, courses[0])
    for layer in range(len(courses)):
        across = width - layer % 2
        y = floor - size / 2 - layer * (size + _GAP) * _NESTED_RISE
        for i in range(min(across, count - len(places))):
            places.append(Rect.around(cx + (i - (across - 1) / 2) * (size + _GAP), y, size, size))
    return places
