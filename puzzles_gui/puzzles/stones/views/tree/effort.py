"""What it costs to search a pile's whole game, beside the rule's one pass."""

from math import log

from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Frame
from puzzles_gui.drawing.text import Align, label, paragraph
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import tr_format_count
from puzzles_gui.puzzles.stones.model.shown import ShownGame
from puzzles_gui.solver import Position
from puzzles_gui.solver.effort import COUNTING_LIMIT, memoised_visits, plain_visits
from puzzles_gui.translation import plural, tr


def effort_view(shown: ShownGame, drawn: int | None, area: Rect) -> Frame:
    """`drawn` counts the positions of a tree that is shown whole."""
    counts, stones = shown.pile.counts, len(shown.pile)
    plain = _stone_by_stone(Position(counts)) if drawn else plain_visits(counts)
    memoised = memoised_visits(counts)
    methods = [
        (
            tr("A tree of every stone") if drawn else tr("Plain recursion"),
            plain or COUNTING_LIMIT,
            plural("{count} position", "{count} positions"),
            Role.BAD,
        ),
        (
            tr("This tree, by remainder") if drawn else tr("Memoised on the counts"),
            drawn or memoised,
            plural("{count} position", "{count} positions"),
            Role.GUESS,
        ),
        (tr("The counting rule"), stones, plural("{count} stone", "{count} stones"), Role.GOOD),
    ]
    title, rest = area.inset(10, 8).cut_top(24, gap=6)
    foot, rest = rest.cut_bottom(18)
    frame: Frame = [
        Box("effort", area, Role.WINDOW, radius=10),
        label(
            "effort.title", tr("Work to find the winner"), title, Font(17, True), align=Align.LEFT
        ),
        label(
            "effort.scale", tr("Bars are on a log scale."), foot, Font(13), Role.MUTED, Align.LEFT
        ),
    ]
    most = max(amount for _, amount, _, _ in methods)
    for (method, amount, unit, color), cell in zip(methods, rest.rows(3, gap=8), strict=True):
        name, cell = cell.cut_top(20, gap=2)
        bar, figure = cell.cut_top(12, gap=4)
        beyond = plain is None and amount == COUNTING_LIMIT
        text = tr("more than 10^15 positions") if beyond else tr_format_count(*unit, amount)
        frame += [
            label(method, method, name, Font(15), align=Align.LEFT),
            Box(
                f"{method}.bar", bar._replace(w=bar.w * log(amount + 1, most + 1)), color, radius=3
            ),
            *paragraph(f"{method}.count", text, figure, Font(18, bold=True), color, top=True),
        ]
    return frame


def _stone_by_stone(position: Position | None) -> int:
    """With the positions in which a move has just lost, as the tree has them."""
    if not position:
        return 1
    choices = position.legal_moves() if any(position.counts) else ()
    return 1 + sum(position.counts[r] * _stone_by_stone(position.after(r)) for r in choices)
