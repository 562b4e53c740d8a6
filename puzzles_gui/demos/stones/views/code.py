"""The counting solution, with the line that decides this pile lit."""

from puzzles_gui.demos.stones.model.state import StonesState
from puzzles_gui.demos.stones.views.figures import PLAYER_COLORS
from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.listing import Language, listing_view, load_listing
from puzzles_gui.drawing.shapes import Box, Frame
from puzzles_gui.drawing.text import label
from puzzles_gui.solver.stones import Player, counting_rule


def code_view(state: StonesState, area: Rect) -> Frame:
    counts = state.pile.counts
    foot, code = area.cut_bottom(46, gap=2)
    winner = counting_rule(counts)
    result = str(winner is Player.ALICE)
    result = result if state.language is Language.PYTHON else result.lower()
    variables, returned = foot.inset(6, 3).rows(2)
    color = PLAYER_COLORS[winner]
    return [
        *listing_view(
            load_listing("stones", state.language), {"odd" if counts[0] % 2 else "even"}, code
        ),
        Box("code.result", foot, color.soft),
        label("code.counts", f"c = {list(counts)}", variables, Font(16, mono=True)),
        label(
            "code.returns",
            f"the whole pile: {result}" if state.moves_made else f"returns {result}",
            returned,
            Font(16, True, True),
            color,
        ),
    ]
