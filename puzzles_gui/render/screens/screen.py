"""What every screen of the class's has in common."""

from typing import Protocol

from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Frame, Pointer
from puzzles_gui.drawing.text import Align, label
from puzzles_gui.drawing.theme import Role

PAGE_SIZE = (960, 540)


class Screen(Protocol):
    """None has a field for a teacher's notes, or for an answer that is not yet due."""

    @property
    def least_size(self) -> tuple[float, float]: ...

    @property
    def spoken(self) -> str:
        """What a screen reader says when the screen comes up."""

    def frame(self, area: Rect, pointer: Pointer | None = None) -> Frame: ...


def place_mark(place: str, area: Rect) -> Frame:
    """How far the lesson has got, as in "4 of 7"."""
    corner = area.inset(24, 12).cut_top(22)[0]
    return [label("place", place, corner, Font(17), Role.MUTED, Align.RIGHT)] if place else []
