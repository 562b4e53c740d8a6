"""The Game tree view: the choices by remainder, beside what it costs to search them all."""

from puzzles_gui.activities.page import is_narrow
from puzzles_gui.activities.prompts import Caption
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Frame
from puzzles_gui.formatting import join_sentences
from puzzles_gui.puzzles.stones.model.shown import ShownGame
from puzzles_gui.puzzles.stones.views.tree.effort import effort_view
from puzzles_gui.puzzles.stones.views.tree.forks import forks_view
from puzzles_gui.puzzles.stones.views.tree.whole import fits_whole, positions_in, whole_tree_view
from puzzles_gui.translation import tr


def game_tree_caption(shown: ShownGame) -> Caption | None:
    if shown.moves_made:
        return None
    alike = tr("Stones of one remainder are alike, so there are at most three choices.")
    choosing = tr("A player wins if any one of their choices wins.")
    if fits_whole(shown.pile.counts):
        arrows = tr("The arrows are the best choices.")
        return Caption(join_sentences(alike, shown.remark or join_sentences(choosing, arrows)))
    return Caption(
        join_sentences(alike, shown.remark or choosing), tr("Click a choice to open it.")
    )


def game_tree_view(shown: ShownGame, area: Rect) -> Frame:
    effort, tree = (
        area.cut_bottom(270, 12) if is_narrow(area) else area.cut_right(area.w * 0.28, 12)
    )
    if not fits_whole(shown.pile.counts):
        return forks_view(shown, tree) + effort_view(shown, None, effort)
    return whole_tree_view(shown, tree) + effort_view(
        shown, positions_in(shown.pile.counts), effort
    )
