"""The latest moves, each with its stone and player, beside the running sum."""

from puzzles_gui.demos.stones.model.game import Move
from puzzles_gui.demos.stones.model.state import StonesState
from puzzles_gui.demos.stones.text.verdict import keeping_stones, latest_mistake
from puzzles_gui.demos.stones.views.figures import PLAYER_COLORS, stone_disc
from puzzles_gui.drawing.fonts import Font, text_width
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Frame, Spot, action
from puzzles_gui.drawing.text import Align, label
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import number

_SUM = Font(42, bold=True)
_SUBTOTAL = Font(15)
_STONE_SIZE = 44


def moves_view(state: StonesState, area: Rect, clickable: bool) -> Frame:
    sum_width = min(max(text_width(f"Sum {number(state.total)}", _SUM), 150), 300)
    title, row = area.cut_top(20, gap=2)
    sum_area, row = row.cut_right(sum_width, gap=10)
    width = _STONE_SIZE + 20 + max(50, text_width(f"sum {number(state.total)}", _SUBTOTAL))
    cells = row.columns(max(1, int((row.w + 5) / (width + 5))), gap=5)
    numbers = range(1, state.moves_made + 1)[-len(cells) :]
    frame = _heading(state, numbers, title) + _sum(state, sum_area)
    for move_number, cell in zip(numbers, cells, strict=False):
        frame += _card(state, state.case.game.move(move_number), cell)
        if clickable:
            back = action("Go back", StonesState.at, move_number - 1)
            frame.append(
                Spot(f"move{move_number}", cell, f"Try move {move_number} again", back, "moves")
            )
    return frame


def _heading(state: StonesState, numbers: range, area: Rect) -> Frame:
    text = "Latest moves" if numbers and numbers[0] > 1 else "Moves"
    color = Role.MUTED
    if mistake := latest_mistake(state):
        kept_by = keeping_stones(state, mistake)
        text, color = (
            f"Move {number(mistake.number)} lost the win: {kept_by} would have kept it.",
            Role.BAD,
        )
    elif state.playing and numbers and not state.printed:
        text += ". Click one to try another stone there."
    return [label("moves", text, area, Font(14, color is Role.BAD), color, Align.LEFT)]


def _sum(state: StonesState, area: Rect) -> Frame:
    note, big = area.cut_bottom(16)
    lost = state.moves_made > 0 and state.total % 3 == 0
    text, color = f"Sum {number(state.total)}", Role.BAD if lost else Role.INK
    frame: Frame = [label("sum", text, big, _SUM, color, Align.RIGHT)]
    if lost or (state.moves_made and state.in_heaps):
        words = "divisible by 3" if lost else f"remainder {state.total % 3}"
        frame.append(label("sum.note", words, note, Font(15, bold=lost), color, Align.RIGHT))
    return frame


def _card(state: StonesState, move: Move, cell: Rect) -> Frame:
    id, color = f"move{move.number}", PLAYER_COLORS[move.player]
    seat, words = cell.inset(5, 5).cut_left(_STONE_SIZE, gap=5)
    name, subtotal = words.rows(2)
    marked = move.lost_the_win and not state.secret
    stone = Rect.around(seat.cx, seat.cy, _STONE_SIZE, _STONE_SIZE)
    return [
        Box(id, cell, color.soft, Role.BAD if marked else None, radius=8, line=2.5),
        label(
            f"{id}.player",
            move.player.value + " ✗" * marked,
            name,
            Font(16, True),
            color,
            Align.LEFT,
        ),
        label(f"{id}.sum", f"sum {number(move.total)}", subtotal, _SUBTOTAL, align=Align.LEFT),
        stone_disc(move.stone, stone, state.in_heaps),
    ]
