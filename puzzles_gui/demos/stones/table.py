"""The Pile view: the rules, the stones, and under them the tray or the game's moves."""

from puzzles_gui.demos.stones.building import building_view
from puzzles_gui.demos.stones.figures import stone_disc
from puzzles_gui.demos.stones.heaps import heaps
from puzzles_gui.demos.stones.playing import playing_view
from puzzles_gui.demos.stones.state import StonesState
from puzzles_gui.demos.words import number
from puzzles_gui.drawing.fonts import Font
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Frame, Pointer
from puzzles_gui.drawing.text import Align, label, paragraph
from puzzles_gui.drawing.theme import Role

TURNS = "Alice and Bob take turns adding a stone to the sum. Alice goes first."
RULES = "Make the sum divisible by 3 and you lose. If the stones run out, Bob wins."


def rules_line(state: StonesState, area: Rect) -> Frame:
    """Keeps the rules and the sum in sight above the other views."""
    if not state.moves_made:
        return [label("rules.1", RULES, area, Font(15), Role.MUTED, Align.LEFT)]
    total, rules = area.cut_right(area.w * 0.24, gap=8)
    return [
        label("rules.1", RULES, rules, Font(15), Role.MUTED, Align.LEFT),
        label("sum", f"Sum {number(state.total)}", total, Font(22, bold=True), align=Align.RIGHT),
    ]


def table_view(state: StonesState, area: Rect, pointer: Pointer | None) -> Frame:
    rules, rest = area.cut_top(42, gap=4)
    foot, pile = rest.cut_bottom(76, gap=4)
    frame: Frame = [*paragraph("rules", f"{TURNS}\n{RULES}", rules, Font(16))]
    if state.building and state.printed:
        panels, placed = heaps(state, rest, noted=False)
        return [*frame, *panels, *(stone_disc(stone, rect) for stone, rect in placed)]
    if state.building and (state.verdict_awaited or not state.asking):
        return frame + building_view(state, pile, foot, pointer)
    return frame + playing_view(state, pile, foot, pointer)
