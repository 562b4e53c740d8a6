"""The latest moves, each with its stone and player, beside the running sum."""

from puzzles_gui.demos.stones.model.game import Move
from puzzles_gui.demos.stones.model.shown import ShownGame
from puzzles_gui.demos.stones.model.state import StonesState
from puzzles_gui.demos.stones.text.phrases import NAMES
from puzzles_gui.demos.stones.text.verdict import PLAYER_COLORS, keeping_stones
from puzzles_gui.demos.stones.views.figures import stone_disc
from puzzles_gui.drawing.actions import action
from puzzles_gui.drawing.fonts import Font, text_width
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Frame, Spot
from puzzles_gui.drawing.text import Align, label
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import number, say

_SUM = Font(42, bold=True)
_SUBTOTAL = Font(15)
_STONE_SIZE = 44


def moves_view(shown: ShownGame, area: Rect, clickable: bool) -> Frame:
    sum_width = min(max(text_width(f"Sum {number(shown.total)}", _SUM), 150), 300)
    title, row = area.cut_top(20, gap=2)
    sum_area, row = row.cut_right(sum_width, gap=10)
    width = _STONE_SIZE + 20 + max(50, text_width(f"sum {number(shown.total)}", _SUBTOTAL))
    cells = row.columns(max(1, int((row.w + 5) / (width + 5))), gap=5)
    numbers = range(1, shown.moves_made + 1)[-len(cells) :]
    frame = _heading(shown, numbers, title) + _sum(shown, sum_area)
    for move_number, cell in zip(numbers, cells, strict=False):
        frame += _card(shown, shown.game.move(move_number), cell)
        if clickable:
            back = action("Go back", StonesState.at, move_number - 1)
            frame.append(
                Spot(
                    f"move{move_number}",
                    cell,
                    say("Try move {move} again", move=move_number),
                    back,
                    "moves",
                )
            )
    return frame


def _heading(shown: ShownGame, numbers: range, area: Rect) -> Frame:
    text = "Latest moves" if numbers and numbers[0] > 1 else "Moves"
    color = Role.MUTED
    if mistake := shown.mistake:
        kept_by = keeping_stones(shown, mistake)
        text, color = (
            say(
                "Move {move} lost the win: {stones} would have kept it.",
                move=mistake.move.number,
                stones=kept_by,
            ),
            Role.BAD,
        )
    elif shown.played_by_people and numbers and not shown.printed:
        text += ". Click one to try another stone there."
    return [label("moves", text, area, Font(14, color is Role.BAD), color, Align.LEFT)]


def _sum(shown: ShownGame, area: Rect) -> Frame:
    note, big = area.cut_bottom(16)
    lost = shown.last_move is not None and shown.last_move.loses_at_once
    text, color = f"Sum {number(shown.total)}", Role.BAD if lost else Role.INK
    frame: Frame = [label("sum", text, big, _SUM, color, Align.RIGHT)]
    if lost or (shown.moves_made and shown.in_heaps):
        words = "divisible by 3" if lost else f"remainder {shown.total % 3}"
        frame.append(label("sum.note", words, note, Font(15, bold=lost), color, Align.RIGHT))
    return frame


def _card(shown: ShownGame, move: Move, cell: Rect) -> Frame:
    id, color = f"move{move.number}", PLAYER_COLORS[move.player]
    seat, words = cell.inset(5, 5).cut_left(_STONE_SIZE, gap=5)
    name, subtotal = words.rows(2)
    marked = shown.mistake is not None and shown.mistake.move == move
    stone = Rect.around(seat.cx, seat.cy, _STONE_SIZE, _STONE_SIZE)
    return [
        Box(id, cell, color.soft, Role.BAD if marked else None, radius=8, line=2.5),
        label(
            f"{id}.player",
            NAMES[move.player] + " ✗" * marked,
            name,
            Font(16, True),
            color,
            Align.LEFT,
        ),
        label(f"{id}.sum", f"sum {number(move.total)}", subtotal, _SUBTOTAL, align=Align.LEFT),
        stone_disc(move.stone, stone, shown.in_heaps),
    ]
