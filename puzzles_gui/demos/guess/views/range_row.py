"""One row of the Range view: a range stretched to the full width, as a bar or as numbered tiles."""

from puzzles_gui.demos.guess.model.rows import Row
from puzzles_gui.drawing.fonts import Font, fitted, text_width
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Frame
from puzzles_gui.drawing.text import Align, label
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import number

END_LABEL_HEIGHT = 20

_END = Font(17)
_TILE = Font(24, bold=True)
_SMALLEST_TILE = Font(15, bold=True)
_CHIP = Font(21, bold=True)


def has_long_numbers(row: Row, width: float) -> bool:
    """Whether the two ends must go above the bar, to leave room for the guess between them."""
    widest = max(number(row.low), number(row.high), key=len)
    return 2 * text_width(widest, _END) + text_width(widest, _CHIP) + 70 > width


class RangeRow:
    def __init__(self, index: int, row: Row, rect: Rect, ends_above: bool) -> None:
        self.id = f"row{index}"
        self.row = row
        self._rect = self.track = rect
        self._stray = row.mid is not None and not row.low <= row.mid <= row.high
        if row.mid is not None and self._stray:
            # A guess outside the range sits beside it, on the side where it belongs.
            cut = rect.cut_left if row.mid < row.low else rect.cut_right
            self.track = cut(self._chip_width(row.mid), gap=14)[1]
        self._index = index
        self._count = row.high - row.low + 1
        self.ends_above = ends_above
        self._widest = max(map(self._tile_text, (row.low, row.high)), key=len).replace("1", "0")
        least = max(text_width(self._widest, _SMALLEST_TILE) + 12, 32)
        self.tiled = self._count * least <= self.track.w

    def edge(self, value: int) -> float:
        """The x at which `value` begins. Subtracting first keeps this exact near 10^18."""
        offset = max(0, min(value - self.row.low, self._count))
        return self.track.x + self.track.w * (offset / self._count)

    def centre(self, value: int) -> float:
        return (self.edge(value) + self.edge(value + 1)) / 2

    def kept(self) -> Rect:
        """The part of the row that is still in the running."""
        low, high = self.row.left
        start = self.edge(low)
        return Rect(start, self.track.y, max(0, self.edge(high + 1) - start), self.track.h)

    def chip(self, mid: int) -> Rect:
        """Where the guess is shown."""
        width = self._chip_width(mid)
        if self._stray:
            return (self._rect.cut_left if mid < self.row.low else self._rect.cut_right)(width)[0]
        if self.tiled:
            return self._tile(mid)
        # A wide chip is slim, so that both halves of the bar show around it.
        height = self.track.h * (0.62 if width > self.track.w / 4 else 1)
        return Rect.around(self.centre(mid), self.track.cy, width, height).kept_in(self.track)

    def value_at(self, x: float) -> int:
        offset = int((x - self.track.x) / self.track.w * self._count)
        return self.row.low + max(0, min(offset, self._count - 1))

    def shapes(self) -> Frame:
        frame = (self._tiles() if self.tiled else self._bar()) + self._ends()
        if (mid := self.row.mid) is not None and (self._stray or not self.tiled):
            chip = self.chip(mid)
            frame += [
                Box(f"{self.id}.mid", chip, self._guess_color()),
                label(f"{self.id}.mid.text", number(mid), chip.inset(8, 0), _CHIP, Role.ON_FILL),
            ]
        return frame

    def _chip_width(self, mid: int) -> float:
        widest = self._rect.w * (0.36 if self._stray else 0.5)
        return min(max(text_width(number(mid), _CHIP) + 24, 56), widest)

    def _guess_color(self) -> Role:
        return Role.BAD if self._stray else Role.GOOD if self.row.correct else Role.GUESS

    def _bar(self) -> Frame:
        frame: Frame = []
        if self.row.answered:
            frame.append(Box(f"{self.id}.all", self.track, Role.RULED_OUT))
        if (kept := self.kept()).w >= 1:
            source = f"row{self._index - 1}.kept"
            frame.append(Box(f"{self.id}.kept", kept, Role.ACCENT_SOFT, Role.ACCENT, source=source))
        return frame

    def _tile(self, value: int) -> Rect:
        return Rect(self.edge(value), self.track.y, self.track.w / self._count, self.track.h).inset(
            1.5, 0
        )

    def _tile_text(self, value: int) -> str:
        # Long neighbours differ only in their last digits, and the row's ends give the rest.
        return "…" + str(value)[-3:] if self.ends_above and self._count > 1 else number(value)

    def _tiles(self) -> Frame:
        frame: Frame = []
        low, high = self.row.left
        bold = fitted(self._widest, _TILE, self.track.w / self._count - 12)
        for value in range(self.row.low, self.row.high + 1):
            id, rect, text = f"{self.id}.tile{value}", self._tile(value), self._tile_text(value)
            if value == self.row.mid:
                box, font, ink = Box(id, rect, self._guess_color()), bold, Role.ON_FILL
            elif low <= value <= high:
                box, font, ink = Box(id, rect, Role.ACCENT_SOFT, Role.ACCENT), bold, Role.INK
            else:
                box, font, ink = Box(id, rect, Role.RULED_OUT), Font(bold.size), Role.MUTED
            digits = label(f"{id}.text", text, rect.inset(4, 0), font, ink)
            frame += [
                box._replace(source=f"row{self._index - 1}.tile{value}"),
                digits._replace(struck=ink is Role.MUTED),
            ]
        return frame

    def _ends(self) -> Frame:
        if self._count == 1 or (self.tiled and not self.ends_above):
            return []
        x, y, w, _ = self.track
        above = Rect(x, y - END_LABEL_HEIGHT, w, END_LABEL_HEIGHT)
        room = above.inset(4, 0) if self.ends_above else self.track.inset(9, 0)
        left, right = room.columns(2, gap=8)
        low, high = self.row.left
        font = _END.sized(15) if self.ends_above else _END
        chip = None if self.row.mid is None or self.ends_above else self.chip(self.row.mid)
        frame: Frame = []
        for value, half, align in (
            (self.row.low, left, Align.LEFT),
            (self.row.high, right, Align.RIGHT),
        ):
            alive = low <= value <= high
            ink = Role.INK if alive else Role.MUTED
            end = label(f"{self.id}.{align.name}", number(value), half, font, ink, align)
            if not (chip and chip.x - 4 < end.rect.right and end.rect.x < chip.right + 4):
                frame.append(end._replace(struck=not alive))
        return frame
