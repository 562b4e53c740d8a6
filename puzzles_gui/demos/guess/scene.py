"""Joins a search's state to its views and captions."""

from typing import Self

from puzzles_gui.demos.guess import prompts
from puzzles_gui.demos.guess.model.case import GuessCase, Mode
from puzzles_gui.demos.guess.model.state import GuessState, View
from puzzles_gui.demos.guess.text import watching as captions
from puzzles_gui.demos.guess.text.exercise import exercise
from puzzles_gui.demos.guess.text.question import next_question
from puzzles_gui.demos.guess.views.code import code_view
from puzzles_gui.demos.guess.views.cost import cost_view
from puzzles_gui.demos.guess.views.range import range_view
from puzzles_gui.demos.guess.views.tree import tree_view
from puzzles_gui.demos.parts import Choice, Exercise, Prompt, Question, options
from puzzles_gui.demos.scene import SIDE_WIDTH, Scene
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.listing import Language
from puzzles_gui.drawing.shapes import Frame, Pointer, action
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import counted, number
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

    @property
    def subject(self) -> object:
        return self.case.n, self.case.bug

    @property
    def leans_on_side(self) -> bool:
        return self.case.bug is not None

    def stage(self, area: Rect, pointer: Pointer | None = None) -> Frame:
        if self.shown_view is View.TREE:
            return tree_view(self, area)
        if self.shown_view is View.COST:
            return cost_view(self, area)
        return range_view(self, area, pointer)

    def side(self, area: Rect, pointer: Pointer | None = None) -> Frame:
        return code_view(self, area)

    def step_caption(self) -> str:
        return captions.caption(self)

    def step_prompt(self) -> Prompt:
        return prompts.prompt(self)

    def next_question(self) -> Question | None:
        return next_question(self)

    def progress(self) -> str:
        made = f"Guess {len(self.guesses) + self.asking}"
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

    def description(self) -> str:
        case = self.case
        kind = case.bug.value if case.bug else "Adversary" if case.adversary else case.mode.value
        return f"{'Binary search' if kind == Mode.WATCH.value else kind}: 1 to {number(case.n)}"

    def solution(self) -> str:
        pick = self.case.pick
        return (
            f"The pick is {number(pick)}."
            if pick and self.case.uses_pick
            else "There is no fixed pick."
        )

    def views(self) -> list[Choice]:
        stage = [view for view in View if view not in self.waiting_views]
        return options(stage, self.shown_view, GuessScene.with_view) + options(
            Language, self.language, GuessScene.with_language
        )

    def switches(self) -> list[Choice]:
        show = Choice(
            "Show", action("Show", GuessScene.revealing, not self.revealed), self.revealed
        )
        return [show] if self.case.uses_pick and (self.revealed or not self.visible_pick) else []

    def exercise(self) -> Exercise:
        return exercise(self.case)

    def opened(self) -> Self:
        return self.with_random_pick() if self.case.awaits_pick else self

    def played_out(self) -> Self:
        if self.case.moves:
            return self
        if not self.case.adversary:
            return self.with_mode(Mode.WATCH).opened()
        scene = self  # In Watch a lucky pick would beat the bound that the adversary proves.
        while following := scene.forward():
            scene = following
        return scene

    def summary(self) -> Self:
        return self.at(self.last_step)


FIRST_SEARCH = GuessScene(case=GuessCase(100, 73))
