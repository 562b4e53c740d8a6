"""The counting solution, with the line that decides this pile lit."""

from puzzles_gui.activities.listings import load_listing
from puzzles_gui.activities.views.listing import listing_view
from puzzles_gui.checker.languages.table import PYTHON
from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Frame, Pointer
from puzzles_gui.drawing.text import label
from puzzles_gui.formatting import format_message
from puzzles_gui.puzzles.stones.model.shown import ShownGame
from puzzles_gui.puzzles.stones.text.verdict import PLAYER_COLORS
from puzzles_gui.solver.stones import Counts, Player
from puzzles_gui.translation import tr


def deciding_lines(counts: Counts) -> list[str]:
    return ["odd" if counts[0] % 2 else "even"]


def code_view(shown: ShownGame, area: Rect, _pointer: Pointer | None) -> Frame:
    counts = shown.pile.counts
    listing = load_listing("stones", shown.language)
    foot, code = area.cut_bottom(min(max(46, area.h * 0.2), 76), gap=2)
    font = Font(int(foot.h * 0.35), mono=True)
    assert shown.rule
    winner = shown.rule(counts)
    result = str(winner is Player.ALICE)
    result = result if shown.language is PYTHON else result.lower()
    variables, returned = foot.inset(6, 3).rows(2)
    color = PLAYER_COLORS[winner]
    return [
        *listing_view(listing, deciding_lines(counts), code),
        Box("code.result", foot, color.soft),
        label("code.counts", f"c = {list(counts)}", variables, font),
        label(
            "code.returns",
            format_message(
                tr("the whole pile: {result}") if shown.moves_made else tr("returns {result}"),
                result=result,
            ),
            returned,
            font._replace(bold=True),
            color,
        ),
    ]
