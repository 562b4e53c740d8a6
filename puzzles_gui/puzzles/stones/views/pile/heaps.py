"""The pile as three heaps, one for each remainder."""

from functools import lru_cache
from math import ceil

from puzzles_gui.activities.page import is_narrow
from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Frame
from puzzles_gui.drawing.text import Align, label
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import format_number, tr_format
from puzzles_gui.puzzles.stones.model.pile import Stone
from puzzles_gui.puzzles.stones.model.shown import ShownGame
from puzzles_gui.puzzles.stones.views.figures import REMAINDER_COLORS

Placed = list[tuple[Stone, Rect]]

_SIZES = range(118, 45, -4)
_NESTED_RISE = 0.87
_GAP = 3
_HEADER = 26
_NOTE = 26
_MARGIN = 5


def heap_panels(area: Rect) -> list[Rect]:
    return area.columns(3, gap=8)


def note_rect(panel: Rect) -> Rect:
    """Room for a line about the heap, between its name and its stones."""
    return Rect(panel.x + 8, panel.y + _HEADER + 4, panel.w - 16, _NOTE)


def heaps_height(shown: ShownGame, width: float) -> float:
    """The least room in which all the stones that the game began with are large enough to tap."""
    floor, size = _floor(Rect(0, 0, width, 0)), _SIZES[-1]
    layers = ceil(max(shown.pile.counts) / (_across(floor.w, size) - 0.5))
    return _HEADER + _NOTE + 2 * _MARGIN + size + max(0, layers - 1) * (size + _GAP) * _NESTED_RISE


def heaps(shown: ShownGame, area: Rect, noted: bool) -> tuple[Frame, Placed]:
    """The panels and where their stones lie. If `noted`, the caller writes the notes."""
    frame: Frame = []
    placed: Placed = []
    floor = _floor(area)
    size, courses = _stacking(floor.w, floor.h, max(shown.pile.counts))
    for r, panel in enumerate(heap_panels(area)):
        count, stones = shown.counts[r], shown.game.heap(r, sum(courses))
        # In a heap that is all in sight, each stone keeps its place when others are taken.
        whole = shown.pile.counts[r] <= sum(courses)
        laid = (shown.game.until(0).heap(r, sum(courses)) if whole else stones)[::-1]
        places = _places(len(laid), courses, size, panel.cx, floor.bottom)
        placed += [pair for pair in zip(laid, places, strict=True) if pair[0] in stones]
        name, tally = (
            panel.inset(3 if is_narrow(area) else 10, 3)
            .cut_top(_HEADER)[0]
            .cut_left(min(104, panel.w * 0.68), gap=2)
        )
        frame += [
            Box(f"heap{r}", panel, Role.WINDOW, radius=10),
            label(
                f"heap{r}.name",
                tr_format("Remainder {remainder}", remainder=r),
                name,
                Font(16, True),
                REMAINDER_COLORS[r],
                Align.LEFT,
            ),
            label(
                f"heap{r}.count",
                f"× {format_number(count)}",
                tally,
                Font(18, True),
                align=Align.RIGHT,
            ),
        ]
        if count > len(stones) and not noted:
            more = tr_format("these and {stones} more", stones=count - len(stones))
            frame.append(label(f"heap{r}.more", more, note_rect(panel), Font(15), Role.MUTED))
    return frame, placed


def _floor(area: Rect) -> Rect:
    return heap_panels(area)[0].inset(_MARGIN, _MARGIN).cut_top(_HEADER + _NOTE)[1]


def _across(width: float, size: int) -> int:
    return int((width + _GAP) / (size + _GAP))


@lru_cache(maxsize=16)
def _stacking(width: float, height: float, count: int) -> tuple[int, tuple[int, ...]]:
    """The largest size at which `count` stones fit, or else the smallest, and its courses."""
    sizes = (size for size in _SIZES if size <= height and _across(width, size) > 1)
    size = next((s for s in sizes if sum(_courses(width, height, s)) >= count), _SIZES[-1])
    return size, _courses(width, height, size)


def _courses(width: float, height: float, size: int) -> tuple[int, ...]:
    """How many stones each layer holds. Every other layer rests in the gaps of the one below."""
    across = _across(width, size)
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
