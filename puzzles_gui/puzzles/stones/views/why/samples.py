"""Some of the pile's own stones: as values, as remainders, and with the passes paired off."""

from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.geometry import Rect, square_cells
from puzzles_gui.drawing.shapes import Box, Frame
from puzzles_gui.drawing.text import Align, label, paragraph
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import tr_format
from puzzles_gui.puzzles.stones.model.pile import Pile, Stone
from puzzles_gui.puzzles.stones.text.phrases import stone_count
from puzzles_gui.puzzles.stones.views.figures import REMAINDER_COLORS, stone_disc
from puzzles_gui.solver.stones import REMAINDERS
from puzzles_gui.translation import tr

_SAMPLE = 8
_LARGEST_STONE = 140
_LARGEST_NAMED = 999


def values(pile: Pile, area: Rect) -> Frame:
    stones = sorted(stone for r in REMAINDERS for stone in _sample(pile, r))
    frame: Frame = [Box("heap1", area, Role.WINDOW, radius=10)]
    if hidden := len(pile) - len(stones):
        more, area = area.cut_bottom(40)
        text = tr_format("and {stones} more", stones=hidden)
        frame.append(label("values.more", text, more, Font(18), Role.MUTED))
    cells = square_cells(len(stones), area.inset(12, 8), _LARGEST_STONE)
    for stone, cell in zip(stones, cells, strict=True):
        frame.append(stone_disc(stone, cell.inset(cell.w * 0.07, cell.w * 0.07), False))
    return frame


def remainders(pile: Pile, area: Rect) -> Frame:
    frame: Frame = []
    for r, card in zip(REMAINDERS, area.rows(3, gap=6), strict=True):
        name = tr_format("Remainder {remainder}", remainder=r)
        shapes, placed = _heap(pile, r, name, card)
        frame += shapes
        for stone, words in placed:
            if stone.value <= _LARGEST_NAMED:
                text = tr_format("was {value}", value=stone.value)
                frame.append(label(f"was{stone.id}", text, words, Font(15), Role.MUTED))
    return frame


def cancelled_passes(pile: Pile, card: Rect) -> Frame:
    frame, placed = _heap(pile, 0, tr("This pile's 0s"), card)
    rooms = [words for _, words in placed]
    for index, (first, second) in enumerate(zip(rooms[::2], rooms[1::2], strict=False)):
        words = first._replace(w=second.right - first.x)
        pair = Rect(words.x, card.y + 3, words.w, card.h - 6).inset(1, 0)
        frame += [
            Box(f"pair{index}", pair, None, Role.MUTED, radius=12, dashed=True),
            label(f"pair{index}.text", tr("cancel"), words, Font(15), Role.MUTED),
        ]
    if len(rooms) % 2:
        frame.append(label("unpaired", tr("stays"), rooms[-1], Font(15, bold=True)))
    return frame


def _sample(pile: Pile, remainder: int) -> list[Stone]:
    """Some of a heap. An even number is left out, so that pairing them off stays true."""
    count = pile.counts[remainder]
    shown = count if count <= _SAMPLE else _SAMPLE - count % 2
    return [pile.from_top(remainder, depth) for depth in reversed(range(shown))]


def _heap(pile: Pile, r: int, name: str, card: Rect) -> tuple[Frame, list[tuple[Stone, Rect]]]:
    """A heap on its card, and the room for words under each of its stones."""
    id, stones = f"heap{r}", _sample(pile, r)
    head, body = card.inset(10, 6).cut_left(126, gap=8)
    title, tally = Rect.around(head.cx, head.cy, head.w, 50).rows(2)
    count = stone_count(pile.counts[r])
    frame: Frame = [
        Box(id, card, Role.WINDOW, radius=10),
        label(f"{id}.name", name, title, Font(19, bold=True), REMAINDER_COLORS[r], Align.LEFT),
        label(f"{id}.count", count, tally, Font(17), align=Align.LEFT),
    ]
    if hidden := pile.counts[r] - len(stones):
        more, body = body.cut_right(70, gap=6)
        text = tr_format("{stones} more", stones=hidden)
        frame += paragraph(f"{id}.more", text, more, Font(15), Role.MUTED, Align.CENTER)
    pitch = min(body.w / max(len(stones), 1), body.h)
    size = min(pitch - 8, body.h - 20)
    placed = []
    for index, stone in enumerate(stones):
        cell = Rect.around(body.x + (index + 0.5) * pitch, body.cy, pitch, size + 20)
        words, seat = cell.cut_bottom(18, gap=2)
        shape = stone_disc(stone, Rect.around(seat.cx, seat.cy, size, size))
        frame.append(shape._replace(text=str(r)))
        placed.append((stone, words))
    return frame, placed
