"""The Pile view: the stones, and under them the tray or the game's moves."""

from puzzles_gui.demos.stones.model.shown import ShownGame
from puzzles_gui.demos.stones.views.pile.building import building_view
from puzzles_gui.demos.stones.views.pile.playing import playing_view
from puzzles_gui.demos.stones.views.rules import rules_line
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Frame, Pointer


def pile_view(shown: ShownGame, area: Rect, pointer: Pointer | None) -> Frame:
    rules, body = rules_line(shown, area)
    return rules + (building_view if shown.editable else playing_view)(shown, body, pointer)
