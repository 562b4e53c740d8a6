"""Rectangles, and the few ways that views divide them."""

from math import ceil
from typing import NamedTuple

Point = tuple[float, float]


class Rect(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @staticmethod
    def around(x: float, y: float, w: float, h: float) -> "Rect":
        return Rect(x - w / 2, y - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def cx(self) -> float:
        return self.x + self.w / 2

    @property
    def cy(self) -> float:
        return self.y + self.h / 2

    def contains(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def overlaps(self, other: "Rect") -> bool:
        """By more than a line's width, both ways."""
        across = min(self.right, other.right) - max(self.x, other.x)
        return across > 1 and min(self.bottom, other.bottom) - max(self.y, other.y) > 1

    def inset(self, dx: float, dy: float) -> "Rect":
        return Rect(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)

    def moved(self, dx: float, dy: float) -> "Rect":
        return Rect(self.x + dx, self.y + dy, self.w, self.h)

    def kept_in(self, area: "Rect") -> "Rect":
        """This rectangle, moved as little as will put it inside `area`."""
        x = max(area.x, min(self.x, area.right - self.w))
        return Rect(x, max(area.y, min(self.y, area.bottom - self.h)), self.w, self.h)

    def cut_top(self, height: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        """The strip that is cut off, then the rest. The other cuts answer in the same order."""
        x, y, w, h = self
        return Rect(x, y, w, height), Rect(x, y + height + gap, w, h - height - gap)

    def cut_bottom(self, height: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        rest, strip = self.cut_top(self.h - height - gap, gap)
        return strip, rest

    def cut_left(self, width: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        x, y, w, h = self
        return Rect(x, y, width, h), Rect(x + width + gap, y, w - width - gap, h)

    def cut_right(self, width: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        rest, strip = self.cut_left(self.w - width - gap, gap)
        return strip, rest

    def columns(self, count: int, gap: float = 0) -> list["Rect"]:
        width = (self.w - gap * (count - 1)) / count
        return [Rect(self.x + i * (width + gap), self.y, width, self.h) for i in range(count)]

    def rows(self, count: int, gap: float = 0) -> list["Rect"]:
        height = (self.h - gap * (count - 1)) / count
        return [Rect(self.x, self.y + i * (height + gap), self.w, height) for i in range(count)]


def square_cells(count: int, area: Rect, largest: float) -> list[Rect]:
    """`count` squares, as large as they can be, in centred rows."""

    def side_for(rows: int) -> float:
        return min(largest, area.h / rows, area.w / max(1, ceil(count / rows)))

    rows = max(range(1, 7), key=side_for)
    side, across = side_for(rows), ceil(count / rows)
    cells = []
    for index in range(count):
        row, column = divmod(index, across)
        in_row = min(across, count - row * across)
        x, y = area.cx + (column - (in_row - 1) / 2) * side, area.cy + (row - (rows - 1) / 2) * side
        cells.append(Rect.around(x, y, side, side))
    return cells


def fitting_area(least: tuple[float, float], size: tuple[int, int]) -> Rect:
    """The smallest area with the proportions of `size` that has room for `least`."""
    scale = min(size[0] / least[0], size[1] / least[1])
    return Rect(0, 0, size[0] / scale, size[1] / scale)
