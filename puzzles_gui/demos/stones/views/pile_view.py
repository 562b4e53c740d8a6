"""The Pile view: the rules, the stones, and under them the tray or the game's moves."""

from collections.abc import Callable

from puzzles_gui.demos.stones.model.shown import ShownGame
from puzzles_gui.demos.stones.text.phrases import RULES, TURNS
from puzzles_gui.demos.stones.text.verdict import PLAYER_COLORS, ending, game_over
from puzzles_gui.demos.stones.views.building import building_view
from puzzles_gui.demos.stones.views.figures import stone_disc
from puzzles_gui.demos.stones.views.heaps import heaps
from puzzles_gui.demos.stones.views.playing import playing_view
from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Frame, Pointer
from puzzles_gui.drawing.text import Align, label, notice, paragraph
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import number


def under_the_rules(
    view: Callable[[ShownGame, Rect], Frame], with_sum: bool = True
) -> Callable[[ShownGame, Rect, Pointer | None], Frame]:
    """Keeps the rules and the sum in sight above another view."""

    def draw(shown: ShownGame, area: Rect, _pointer: Pointer | None) -> Frame:
        if not shown.pile:
            return notice("There is nothing to explain until the pile has a stone.", area)
        rules, body = area.cut_top(22, gap=2)
        return _rules_line(shown, rules, with_sum) + view(shown, body)

    return draw


def _rules_line(shown: ShownGame, area: Rect, with_sum: bool) -> Frame:
    if not (shown.moves_made and with_sum):
        return [label("rules.1", RULES, area, Font(15), Role.MUTED, Align.LEFT)]
    total, rules = area.cut_right(area.w * 0.24, gap=8)
    return [
        label("rules.1", RULES, rules, Font(15), Role.MUTED, Align.LEFT),
        label("sum", f"Sum {number(shown.total)}", total, Font(22, bold=True), align=Align.RIGHT),
    ]


def pile_view(shown: ShownGame, area: Rect, pointer: Pointer | None) -> Frame:
    rules, rest = area.cut_top(42, gap=4)
    foot, pile = rest.cut_bottom(76, gap=4)
    frame: Frame = [*paragraph("rules", f"{TURNS}\n{RULES}", rules, Font(16))]
    if shown.editable and shown.printed:
        panels, placed = heaps(shown, rest, noted=False)
        return [*frame, *panels, *(stone_disc(stone, rect) for stone, rect in placed)]
    if shown.editable:
        return frame + building_view(shown, pile, foot, pointer)
    game = playing_view(shown, pile, foot, pointer)
    if not (shown.last_move and shown.over):
        return frame + game
    # The result takes the empty pile's place, or else that of the rules, one of which it names.
    title, color = game_over(shown.over.winner), PLAYER_COLORS[shown.over.winner]
    if any(shown.counts):
        text = f"{title}. {ending(shown.last_move)}"
        return [
            *game,
            Box("result", rules, color, radius=10),
            label("result.text", text, rules.inset(10, 0), Font(22, bold=True), Role.ON_FILL),
        ]
    card = Rect.around(pile.cx, pile.cy + 14, 480, 120)
    above, below = card.inset(14, 12).cut_top(58)
    return [
        *frame,
        *game,
        Box("result", card, color, radius=14),
        label("result.title", title, above, Font(40, bold=True), Role.ON_FILL),
        label("result.rule", ending(shown.last_move), below, Font(22), Role.ON_FILL),
    ]
