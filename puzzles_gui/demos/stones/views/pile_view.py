"""The Pile view: the rules, the stones, and under them the tray or the game's moves."""

from puzzles_gui.demos.stones.model.state import StonesState, View
from puzzles_gui.demos.stones.text.verdict import ending
from puzzles_gui.demos.stones.views.building import building_view
from puzzles_gui.demos.stones.views.figures import PLAYER_COLORS, stone_disc
from puzzles_gui.demos.stones.views.heaps import heaps
from puzzles_gui.demos.stones.views.playing import playing_view
from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Box, Frame, Pointer
from puzzles_gui.drawing.text import Align, label, paragraph
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import number

TURNS = "Alice and Bob take turns adding a stone to the sum. Alice goes first."
RULES = "Make the sum divisible by 3 and you lose. If the stones run out, Bob wins."


def rules_line(state: StonesState, area: Rect) -> Frame:
    """Keeps the rules and the sum in sight above the other views."""
    if not state.moves_made or state.view is View.WHY:
        return [label("rules.1", RULES, area, Font(15), Role.MUTED, Align.LEFT)]
    total, rules = area.cut_right(area.w * 0.24, gap=8)
    return [
        label("rules.1", RULES, rules, Font(15), Role.MUTED, Align.LEFT),
        label("sum", f"Sum {number(state.total)}", total, Font(22, bold=True), align=Align.RIGHT),
    ]


def pile_view(state: StonesState, area: Rect, pointer: Pointer | None) -> Frame:
    rules, rest = area.cut_top(42, gap=4)
    foot, pile = rest.cut_bottom(76, gap=4)
    frame: Frame = [*paragraph("rules", f"{TURNS}\n{RULES}", rules, Font(16))]
    if state.building and state.printed:
        panels, placed = heaps(state, rest, noted=False)
        return [*frame, *panels, *(stone_disc(stone, rect) for stone, rect in placed)]
    if state.building and (state.verdict_awaited or not state.asking):
        return frame + building_view(state, pile, foot, pointer)
    game = playing_view(state, pile, foot, pointer)
    if not (state.last_move and state.winner):
        return frame + game
    # The result takes the empty pile's place, or else that of the rules, one of which it names.
    title, color = f"Game over: {state.winner.value} wins", PLAYER_COLORS[state.winner]
    if any(state.counts):
        text = f"{title}. {ending(state.last_move)}"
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
        label("result.rule", ending(state.last_move), below, Font(22), Role.ON_FILL),
    ]
