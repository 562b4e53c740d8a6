"""All that is needed to think about a pile: its stones."""

from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.geometry import Rect, square_cells
from puzzles_gui.drawing.shapes import Frame, Spot
from puzzles_gui.drawing.text import label
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import tr_format
from puzzles_gui.puzzles.stones.model.shown import ShownGame
from puzzles_gui.puzzles.stones.modes.play import take_action
from puzzles_gui.puzzles.stones.views.figures import disc, stone_disc, stone_id
from puzzles_gui.solver.stones import REMAINDERS

_MOST_DRAWN = 60
_LARGEST = 150


def given_pile(shown: ShownGame, area: Rect, takes_a_move: bool) -> Frame:
    if len(shown.pile) > _MOST_DRAWN:
        return _counts(shown, area)
    frame: Frame = []
    stones = list(shown.pile)
    for stone, cell in zip(stones, square_cells(len(stones), area, _LARGEST), strict=True):
        rect = cell.inset(cell.w * 0.06, cell.w * 0.06)
        frame.append(stone_disc(stone, rect, shown.in_heaps))
        if takes_a_move:
            take = take_action(stone)
            frame.append(Spot(stone_id(stone), rect, take.label, take, "pile"))
    return frame


def _counts(shown: ShownGame, area: Rect) -> Frame:
    frame: Frame = []
    for remainder, cell in zip(REMAINDERS, area.columns(3, gap=12), strict=True):
        words, seat = Rect.around(cell.cx, cell.cy, cell.w, min(cell.h, 170)).cut_bottom(36, gap=4)
        text = tr_format(
            "{count} of remainder {r}", count=shown.pile.counts[remainder], r=remainder
        )
        frame += [
            disc(f"given{remainder}", remainder, Rect.around(seat.cx, seat.cy, seat.h, seat.h)),
            label(f"given{remainder}.count", text, words, Font(26, bold=True), Role.INK),
        ]
    return frame
