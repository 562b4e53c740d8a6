"""The pile before anyone has grouped it, with nothing to show the remainders."""

from math import ceil
from random import Random

from puzzles_gui.demos.stones.model.shown import ShownGame
from puzzles_gui.demos.stones.views.pile.heaps import Placed
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Frame
from puzzles_gui.drawing.theme import Role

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
    Random(len(stones)).shuffle(stones)  # People often type a pile in order of remainder.

    def pitch_for(rows: int) -> float:
        return min(_WIDEST_PITCH, floor.h / rows, floor.w / max(1, ceil(len(stones) / rows)))

    rows = max(range(1, 7), key=pitch_for)
    pitch, across = pitch_for(rows), ceil(len(stones) / rows)
    size = min(pitch - 0.5, max(_TAPPED_PITCH, pitch * 0.9))
    taken = {shown.game.move(number + 1).stone for number in range(shown.moves_made)}
    placed: Placed = []
    for index, stone in enumerate(stones):
        row, column = divmod(index, across)
        in_row = min(across, len(stones) - row * across)
        x = floor.cx + (column - (in_row - 1) / 2) * pitch
        y = floor.cy + (row - (rows - 1) / 2) * pitch
        if stone not in taken:
            placed.append((stone, Rect.around(x, y, size, size)))
    return [Box("heap1", area, Role.WINDOW, radius=10)], placed
