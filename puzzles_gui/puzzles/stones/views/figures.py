"""How stones and players look, in every view."""

from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Disc
from puzzles_gui.drawing.theme import Role
from puzzles_gui.puzzles.stones.model.pile import Stone

REMAINDER_COLORS = (Role.REMAINDER_0, Role.REMAINDER_1, Role.REMAINDER_2)


def disc(id: str, value: int, rect: Rect) -> Disc:
    return Disc(id, rect, REMAINDER_COLORS[value % 3], str(value), pips=value % 3)


def stone_id(stone: Stone) -> str:
    return f"stone{stone.id}"


def stone_disc(stone: Stone, rect: Rect, colored: bool = True) -> Disc:
    """A stone of the pile. A new one flies in from its twin in the tray."""
    shape = disc(stone_id(stone), stone.value, rect)._replace(source=f"tray{stone.value}")
    return shape if colored else shape._replace(fill=Role.INK, pips=0)
