"""The pile before anyone has grouped it, with nothing to show the remainders."""

from math import ceil

from puzzles_gui.drawing.geometry import Rect, square_cells
from puzzles_gui.drawing.shapes import Box, Frame
from puzzles_gui.drawing.theme import Role
from puzzles_gui.puzzles.stones.model.shown import ShownGame
from puzzles_gui.puzzles.stones.views.pile.heaps import Placed

_WIDEST_PITCH = 112
_TAPPED_PITCH = 46
_MARGIN = 2


def plain_height(shown: ShownGame, width: float) -> float:
    """The least room in which the stones are large enough to tap."""
    across = int((width - 2 * _MARGIN) / _TAPPED_PITCH)
    return ceil(len(shown.pile) / across) * _TAPPED_PITCH + 2 * _MARGIN


def plain_pile(shown: ShownGame, area: Rect) -> tuple[Frame, Placed]:
    """Each stone keeps its place when others are taken."""
    stones, floor = list(shown.pile), area.inset(_MARGIN, _MARGIN)
    taken = {shown.game.move(number + 1).stone for number in range(shown.moves_made)}
    placed: Placed = []
    for stone, cell in zip(stones, square_cells(len(stones), floor, _WIDEST_PITCH), strict=True):
        size = min(cell.w - 0.5, max(_TAPPED_PITCH, cell.w * 0.9))
        if stone not in taken:
            placed.append((stone, Rect.around(cell.cx, cell.cy, size, size)))
    return [Box("heap1", area, Role.WINDOW, radius=10)], placed
