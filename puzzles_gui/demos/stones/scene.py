"""Joins a stone game's state to its views and captions."""

from typing import Self

from puzzles_gui.demos.scene import SIDE_WIDTH, Prompt, Scene, Verdict
from puzzles_gui.demos.stones import captions
from puzzles_gui.demos.stones.building import other_stone_prompt
from puzzles_gui.demos.stones.case import StonesCase
from puzzles_gui.demos.stones.figures import PLAYER_COLORS
from puzzles_gui.demos.stones.outcome_map import outcome_map
from puzzles_gui.demos.stones.pile import Pile
from puzzles_gui.demos.stones.state import StonesState
from puzzles_gui.demos.stones.table import table_view
from puzzles_gui.demos.stones.verdict import verdict
from puzzles_gui.demos.words import counted, number
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Frame, Pointer
from puzzles_gui.drawing.theme import Role


class StonesScene(StonesState, Scene):
    puzzle = "Stone Game IX"
    side_size = (SIDE_WIDTH, 250)

    def stage(self, area: Rect, pointer: Pointer | None = None) -> Frame:
        return table_view(self, area, pointer)

    def side(self, area: Rect, pointer: Pointer | None = None) -> Frame:
        return outcome_map(self.pile.counts, self.pile.counts[0], area)

    def caption(self) -> str:
        return captions.caption(self)

    def progress(self) -> str:
        return f"Move {number(self.step)} of {number(self.last_step)}"

    def headline(self) -> tuple[str, Role]:
        if self.winner:
            return "Game over", Role.INK
        if self.building or not self.position:
            return counted(len(self.pile), "stone"), Role.INK
        return f"{self.position.turn.value} to move", PLAYER_COLORS[self.position.turn]

    def prompt(self) -> Prompt:
        return other_stone_prompt() if self.typing_stone else Prompt()

    def verdict(self) -> Verdict:
        return verdict(self)

    def summary(self) -> Self:
        return self.at(0)


FIRST_PILE = StonesScene(case=StonesCase(Pile.of([3, 6, 1, 4, 7, 2, 5, 8, 11, 14])))
