"""Joins a search's state to its views and captions."""

from typing import Self

from puzzles_gui.demos.guess import captions
from puzzles_gui.demos.guess.case import GuessCase
from puzzles_gui.demos.guess.code import code_view
from puzzles_gui.demos.guess.ladder import ladder_view
from puzzles_gui.demos.guess.state import GuessState
from puzzles_gui.demos.scene import SIDE_WIDTH, Scene
from puzzles_gui.demos.words import counted, number
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Frame, Pointer
from puzzles_gui.drawing.theme import Role
from puzzles_gui.solver import worst_case_guesses


class GuessScene(GuessState, Scene):
    puzzle = "Guess the Number"
    side_size = (SIDE_WIDTH, 360)

    def stage(self, area: Rect, pointer: Pointer | None = None) -> Frame:
        return ladder_view(self, area)

    def side(self, area: Rect, pointer: Pointer | None = None) -> Frame:
        return code_view(self, area)

    def caption(self) -> str:
        return captions.caption(self)

    def progress(self) -> str:
        return f"Guess {self.guesses} of at most {worst_case_guesses(self.case.n)}"

    def headline(self) -> tuple[str, Role]:
        if self.found:
            return f"Found in {counted(self.guesses, 'guess')}", Role.GOOD
        low, high = self.rows[-1].left
        left, n = high - low + 1, self.case.n
        if n >= 10**9:
            return f"{counted(left, 'number')} left", Role.INK
        return f"{number(left)} of {counted(n, 'number')} left", Role.INK

    def summary(self) -> Self:
        return self.at(self.last_step)


FIRST_SEARCH = GuessScene(case=GuessCase(100, 73))
