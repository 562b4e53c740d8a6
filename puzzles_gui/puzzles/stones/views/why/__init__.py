"""The Why view: a picture for each step of the rule's derivation."""

from puzzles_gui.activities.page import is_narrow
from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Frame, Pointer
from puzzles_gui.drawing.text import Align, notice, paragraph
from puzzles_gui.puzzles.stones.model.shown import ShownGame
from puzzles_gui.puzzles.stones.model.why_steps import Topic
from puzzles_gui.puzzles.stones.text.argument import TITLES
from puzzles_gui.puzzles.stones.text.phrases import NOTHING_TO_EXPLAIN
from puzzles_gui.puzzles.stones.text.why_rows import (
    opening_row,
    order_rows,
    pass_back_rows,
    pass_rows,
    table_rows,
)
from puzzles_gui.puzzles.stones.views.why.pictures import (
    cancelled_passes,
    remainders,
    rule,
    rule_as_code,
    safe_stones,
    values,
)
from puzzles_gui.puzzles.stones.views.why.rows import stacked_games, table


def why_view(shown: ShownGame, area: Rect, _pointer: Pointer | None) -> Frame:
    if not shown.pile:
        return notice(NOTHING_TO_EXPLAIN, area)
    topic, games = shown.argument[shown.why_step]
    title, body = area.cut_top(52 if is_narrow(area) else 28, gap=6)
    heading = paragraph("why.title", TITLES[topic], title, Font(22, bold=True), align=Align.CENTER)
    return [*heading, *_picture(topic, games, shown, body)]


def _picture(topic: Topic, games: int | None, shown: ShownGame, area: Rect) -> Frame:
    pile, asks = shown.pile, not shown.printed
    match topic:
        case Topic.VALUES:
            return values(pile, area)
        case Topic.REMAINDERS:
            return remainders(pile, area)
        case Topic.PASSES:
            return table("passes", pass_rows(), area)
        case Topic.ORDERS:
            sums, orders = area.cut_top(area.h * 0.36, gap=5)
            return safe_stones(sums) + table("orders", order_rows(), orders)
        case Topic.PASS_BACK:
            heap, examples = area.cut_bottom(min(area.h * 0.27, 110), gap=5)
            return table("back", pass_back_rows(), examples) + cancelled_passes(pile, heap)
        case Topic.OPENINGS:
            rows = [opening_row(pile.counts, stone) for stone in (1, 2)]
            return stacked_games("opening", rows, area)
        case Topic.RULE:
            return rule(pile.counts, area)
        case Topic.CODE:
            return rule_as_code(shown.language, area)
        case _:
            return table(topic.name.lower(), table_rows(topic, pile.counts), area, games, asks)
