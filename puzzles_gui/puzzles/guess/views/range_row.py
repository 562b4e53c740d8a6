"""One row of the Range view: a range stretched to the full width, as a bar or as numbered tiles."""

from puzzles_gui.drawing.fonts import Font, fit_font, text_width
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Frame
from puzzles_gui.drawing.text import Align, label
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import format_number
from puzzles_gui.puzzles.guess.model.rows import Row
from puzzles_gui.puzzles.guess.views.digits import dimmed_number
from puzzles_gui.puzzles.guess.views.staircase import MARKER_WIDTH

LABEL_HEIGHT = 20

_END = Font(19)
_TILE = Font(28, bold=True)
_SMALLEST_TILE = Font(15, bold=True)
_CHIP = Font(24, bold=True)


class RangeRow:
    def __init__(self, index: int, row: Row, rect: Rect, long: bool) -> None:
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
        self.long = long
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
        width = MARKER_WIDTH if self.long else width
        return Rect.around(self.centre(mid), self.track.cy, width, self.track.h).kept_in(self.track)

    def value_at(self, x: float) -> int:
        offset = int((x - self.track.x) / self.track.w * self._count)
        return self.row.low + max(0, min(offset, self._count - 1))

    def shapes(self) -> Frame:
        frame = (self._tiles() if self.tiled else self._bar()) + self._ends()
        if (mid := self.row.mid) is None or (self.tiled and not self._stray):
            return frame
        id, chip, color = f"{self.id}.mid", self.chip(mid), self._guess_color()
        if self._stray or not self.long:
            text = label(f"{id}.text", format_number(mid), chip.inset(8, 0), _CHIP, Role.ON_FILL)
            return [*frame, Box(id, chip, color), text]
        above = self._above()
        width = min(above.w, text_width(format_number(mid), _END._replace(bold=True)))
        room = Rect.around(chip.cx, above.cy, width, above.h).kept_in(above)
        digits = dimmed_number(f"{id}.text", mid, self._bounds, room, _END, color, Align.CENTER)
        return [*frame, Box(id, chip, color, radius=2), *digits]

    @property
    def _bounds(self) -> tuple[int, int]:
        return self.row.low, self.row.high

    def _above(self) -> Rect:
        return self.track._replace(y=self.track.y - LABEL_HEIGHT, h=LABEL_HEIGHT)

    def _chip_width(self, mid: int) -> float:
        widest = self._rect.w * (0.36 if self._stray else 0.5)
        return min(max(text_width(format_number(mid), _CHIP) + 24, 56), widest)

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
        shortened = self.long and self._count > 1 and value >= 1000
        return "…" + str(value)[-3:] if shortened else format_number(value)

    def _tiles(self) -> Frame:
        frame: Frame = []
        low, high = self.row.left
        bold = fit_font(self._widest, _TILE, self.track.w / self._count - 12)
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
        if self._count == 1 or (self.tiled and not self.long):
            return []
        left, right = (self._above() if self.tiled else self.track).inset(9, 0).columns(2, gap=24)
        low, high = self.row.left
        font = _END.sized(16) if self.long else _END
        chip = None if self.row.mid is None or self.tiled else self.chip(self.row.mid)
        frame: Frame = []
        for value, half, align in zip(
            self._bounds, (left, right), (Align.LEFT, Align.RIGHT), strict=True
        ):
            id, alive = f"{self.id}.{align.name}", low <= value <= high
            ink = Role.INK if alive else Role.MUTED
            if self.long:
                parts = dimmed_number(id, value, self._bounds, half, font, ink, align)
            else:
                parts = [
                    label(id, format_number(value), half, font, ink, align)._replace(
                        struck=not alive
                    )
                ]
            if not (
                chip and chip.x - 4 < parts[-1].rect.right and parts[0].rect.x < chip.right + 4
            ):
                frame += parts
        return frame
