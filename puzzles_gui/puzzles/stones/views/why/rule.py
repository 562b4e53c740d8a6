"""The two halves of the rule, each over its map, and the rule as code."""

from puzzles_gui.activities.listings import Language, load_listing
from puzzles_gui.activities.page import is_narrow
from puzzles_gui.activities.views.listing import listing_view
from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Frame
from puzzles_gui.drawing.text import Align, label, paragraph, pill
from puzzles_gui.drawing.theme import Role
from puzzles_gui.puzzles.stones.views.outcome_map import outcome_map
from puzzles_gui.solver.stones import Counts
from puzzles_gui.translation import tr

_HALVES = (
    (tr("No pass: Alice needs both 1s and 2s."), tr("She opens from the smaller heap.")),
    (tr("One pass: Alice needs a gap of 3 or more."), tr("She opens from the larger heap.")),
)
_COST = tr("The rule reads each stone once and keeps three counts: O(n) time and O(1) space.")


def rule(counts: Counts, area: Rect) -> Frame:
    frame: Frame = []
    for odd, half in enumerate(area.rows(2, 12) if is_narrow(area) else area.columns(2, gap=20)):
        (needs, opens), (words, rest) = _HALVES[odd], half.cut_top(30, gap=3)
        how, grid = rest.cut_top(22, gap=3)
        frame += pill(f"rule.half{odd}", needs, words, Role.ALICE, size=18)
        frame.append(label(f"rule.opening{odd}", opens, how, Font(17)))
        frame += outcome_map(counts, counts[0] - counts[0] % 2 + odd, grid, id=f"map{odd}")
    return frame


def rule_as_code(language: Language, area: Rect) -> Frame:
    """The two lines that decide are lit."""
    cost, code = area.cut_bottom(46, gap=6)
    code = Rect.around(code.cx, code.cy, min(code.w, 620), code.h)
    listing = load_listing("stones", language)
    return [
        Box("rule.code", code, Role.WINDOW, radius=10),
        *listing_view(listing, ("even", "odd"), code.inset(8, 8)),
        *paragraph("rule.cost", _COST, cost, Font(18), align=Align.CENTER),
    ]
