"""The latest moves, each with its stone and player, beside the running sum."""

from puzzles_gui.demos.stones.figures import PLAYER_COLORS, stone_disc
from puzzles_gui.demos.stones.game import Move
from puzzles_gui.demos.stones.state import StonesState
from puzzles_gui.demos.words import number
from puzzles_gui.drawing.fonts import Font, text_width
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Frame
from puzzles_gui.drawing.text import Align, label
from puzzles_gui.drawing.theme import Role

_SUM = Font(42, bold=True)
_SUBTOTAL = Font(15)
_STONE_SIZE = 44


def moves_view(state: StonesState, area: Rect) -> Frame:
    total = state.last_move.total if state.last_move else 0
    text = f"Sum {number(total)}"
    sum_area, strip = area.cut_right(min(max(text_width(text, _SUM), 170), 300), gap=10)
    note, big = sum_area.cut_bottom(20)
    lost = state.moves_made > 0 and total % 3 == 0
    frame: Frame = [label("sum", text, big, _SUM, Role.BAD if lost else Role.INK, Align.RIGHT)]
    if state.moves_made:
        words, color = (
            ("divisible by 3", Role.BAD) if lost else (f"remainder {total % 3}", Role.MUTED)
        )
        frame.append(label("sum.note", words, note, Font(16, bold=lost), color, Align.RIGHT))

    title, row = strip.cut_top(20, gap=2)
    width = _STONE_SIZE + 22 + max(54, text_width(f"sum {number(total)}", _SUBTOTAL))
    cells = row.columns(max(1, int((row.w + 6) / (width + 6))), gap=6)
    numbers = range(1, state.moves_made + 1)[-len(cells) :]
    heading = f"Moves from {number(numbers[0])}" if numbers and numbers[0] > 1 else "Moves"
    frame.append(label("moves", heading, title, Font(14), Role.MUTED, Align.LEFT))
    for move_number, cell in zip(numbers, cells, strict=False):
        frame += _card(state.case.game.move(move_number), cell)
    return frame


def _card(move: Move, cell: Rect) -> Frame:
    id, color = f"move{move.number}", PLAYER_COLORS[move.player]
    seat, words = cell.inset(6, 5).cut_left(_STONE_SIZE, gap=6)
    name, subtotal = words.rows(2)
    return [
        Box(id, cell, color.soft, radius=8),
        label(f"{id}.player", move.player.value, name, Font(16, bold=True), color, Align.LEFT),
        label(f"{id}.sum", f"sum {number(move.total)}", subtotal, _SUBTOTAL, align=Align.LEFT),
        stone_disc(move.stone, Rect.around(seat.cx, seat.cy, _STONE_SIZE, _STONE_SIZE)),
    ]
