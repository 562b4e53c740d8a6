"""Joins a search's state to its views and captions."""

from typing import Self

from puzzles_gui.demos.guess import captions, prompts
from puzzles_gui.demos.guess.case import GuessCase, Mode
from puzzles_gui.demos.guess.code import code_view
from puzzles_gui.demos.guess.cost import cost_view
from puzzles_gui.demos.guess.ladder import ladder_view
from puzzles_gui.demos.guess.state import GuessState, View
from puzzles_gui.demos.guess.tree import tree_view
from puzzles_gui.demos.scene import SIDE_WIDTH, Prompt, Scene
from puzzles_gui.demos.words import counted, number
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Frame, Pointer
from puzzles_gui.drawing.theme import Role
from puzzles_gui.solver import worst_case_guesses
from puzzles_gui.solver.traces import Ending

_FAILURES = {
    Ending.GAVE_UP: "Returned −1",
    Ending.ENDLESS: "Endless loop",
    Ending.CANNOT_START: "n does not fit",
}


class GuessScene(GuessState, Scene):
    puzzle = "Guess the Number"

    @property
    def side_size(self) -> tuple[float, float]:
        return SIDE_WIDTH, 360

    def stage(self, area: Rect, pointer: Pointer | None = None) -> Frame:
        if self.shown_view is View.TREE:
            return tree_view(self, area)
        if self.shown_view is View.COST:
            return cost_view(self, area)
        return ladder_view(self, area, pointer)

    def side(self, area: Rect, pointer: Pointer | None = None) -> Frame:
        return code_view(self, area)

    def caption(self) -> str:
        return captions.caption(self)

    def prompt(self) -> Prompt:
        return prompts.prompt(self)

    def progress(self) -> str:
        made = f"Guess {len(self.guesses)}"
        if self.case.bug or self.case.mode is Mode.YOU_GUESS:
            return made
        return f"{made} of at most {worst_case_guesses(self.case.n)}"

    def headline(self) -> tuple[str, Role]:
        if self.found:
            return f"Found in {counted(len(self.guesses), 'guess')}", Role.GOOD
        if self.ending in _FAILURES:
            return _FAILURES[self.ending], Role.BAD
        low, high = self.rows[-1].left
        if low < 1:
            return "low has fallen below 1", Role.BAD
        left, n = high - low + 1, self.case.n
        if n >= 10**9:
            return f"{counted(left, 'number')} left", Role.INK
        return f"{number(left)} of {counted(n, 'number')} left", Role.INK

    def summary(self) -> Self:
        return self.at(self.last_step)


FIRST_SEARCH = GuessScene(case=GuessCase(100, 73))
