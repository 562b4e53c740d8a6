"""Joins a search's state to its modes, views and captions."""

from typing import Self

from puzzles_gui.checker.results import Input, SearchInput
from puzzles_gui.demos.demo import Demo
from puzzles_gui.demos.disclosure import Disclosed
from puzzles_gui.demos.exercise import Exercise
from puzzles_gui.demos.guess.model.case import GuessCase
from puzzles_gui.demos.guess.model.followed import further_inputs
from puzzles_gui.demos.guess.model.mode import Mode
from puzzles_gui.demos.guess.model.shown import ShownSearch
from puzzles_gui.demos.guess.model.state import COST, RANGE, GuessState
from puzzles_gui.demos.guess.model.typed import N_FIELD, PICK_FIELD
from puzzles_gui.demos.guess.modes.computer_guesses import ComputerGuesses
from puzzles_gui.demos.guess.modes.watch import Watch
from puzzles_gui.demos.guess.modes.you_guess import YouGuess
from puzzles_gui.demos.guess.modes.your_code import YourCode, watching
from puzzles_gui.demos.guess.text.cost import cost_caption
from puzzles_gui.demos.guess.text.exercise import exercise
from puzzles_gui.demos.guess.text.headline import headline
from puzzles_gui.demos.guess.text.question import next_question
from puzzles_gui.demos.guess.views.cases import cases_view
from puzzles_gui.demos.guess.views.code import code_view
from puzzles_gui.demos.guess.views.cost import cost_view
from puzzles_gui.demos.guess.views.given import given_search
from puzzles_gui.demos.guess.views.range import range_view
from puzzles_gui.demos.guess.views.tree import tree_caption, tree_view
from puzzles_gui.demos.listings import Listing
from puzzles_gui.demos.own_code.exercise import code_exercise
from puzzles_gui.demos.own_code.solution import CASES, CodeMarks
from puzzles_gui.demos.own_code.verdicts import code_verdict
from puzzles_gui.demos.own_code.views import own_code_view, own_listing
from puzzles_gui.demos.prompts import Caption, Choice, Prompt, Question, SetupField
from puzzles_gui.demos.scene import SIDE_WIDTH
from puzzles_gui.demos.verdict import Verdict
from puzzles_gui.demos.view_table import View, view_choices
from puzzles_gui.drawing.actions import action
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Frame, Pointer
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import say
from puzzles_gui.solver.runs import Ending

MODES: dict[str, Mode] = {
    mode.id: mode for mode in (Watch(), YouGuess(), ComputerGuesses(), YourCode())
}

VIEWS: dict[str, View[ShownSearch]] = {
    CASES: View("Cases", cases_view),
    RANGE: View("Range", range_view),
    "tree": View("Tree", tree_view, Disclosed.RULE | Disclosed.MOVES, tree_caption),
    COST: View("Cost", cost_view, Disclosed.RULE | Disclosed.VERDICT, cost_caption),
}


class GuessScene(GuessState, Demo):
    puzzle_id = "guess"
    puzzle = "Guess the Number"
    fields = N_FIELD, PICK_FIELD
    given_is_code = True

    @property
    def side_size(self) -> tuple[float, float]:
        return SIDE_WIDTH, 360

    @property
    def subject(self) -> object:
        return self.case.n, self.case.mode.strategy, self.in_code_mode

    @property
    def leans_on_side(self) -> bool:
        return not self.shown.textbook

    @property
    def shown_view(self) -> str:
        return self.view if VIEWS[self.view].needs in self.disclosed else RANGE

    def stage(self, area: Rect, pointer: Pointer | None = None) -> Frame:
        return VIEWS[self.shown_view].draw(self.shown, area, pointer)

    def side(self, area: Rect, pointer: Pointer | None = None) -> Frame:
        if self.in_code_mode:
            return own_code_view(self.code, self.code_marks(), area)
        return code_view(self.shown, area)

    def step_caption(self) -> Caption:
        return VIEWS[self.shown_view].caption(self.shown) or self.case.mode.caption(self.shown)

    def step_prompt(self) -> Prompt:
        return self.case.mode.prompt(self.shown)

    def next_question(self) -> Question | None:
        return None if self.charting else next_question(self)

    def given(self, area: Rect, with_code: bool) -> Frame:
        if with_code and self.in_code_mode:
            return own_code_view(self.code, CodeMarks(), area)
        return given_search(self.shown, area, with_code)

    def given_rules(self) -> str:
        template = "One number from 1 to {n} is hidden. Each guess is too low, too high or correct."
        return say(template, n=self.case.n)

    @property
    def is_mystery(self) -> bool:
        return isinstance(self.case.mode, Watch) and self.case.mode.mystery

    @property
    def hides_bug(self) -> bool:
        return self.is_mystery and not self.shown.bug

    def open_fields(self) -> tuple[SetupField, ...]:
        return self.fields if self.case.mode.uses_pick else (N_FIELD,)

    def listing(self) -> Listing | None:
        return own_listing(self.code) if self.in_code_mode else self.shown.listing

    @property
    def takes_answers(self) -> bool:
        return self.asks or self.case.mode.takes_answers

    def progress(self) -> str:
        if self.charting:
            return "All picks at once"
        most = self.case.mode.most_guesses(self.case.n)
        template = "Guess {made} of at most {most}" if most else "Guess {made}"
        return say(template, made=len(self.shown.guesses) + self.asking, most=most)

    def headline(self) -> tuple[str, Role]:
        if self.view == CASES:
            return "", Role.INK
        if self.charting and self.shown.run.ending is Ending.OPEN:
            return say("Picks from 1 to {n}", n=self.case.n), Role.INK
        return headline(self.shown)

    def description(self) -> str:
        return self.case.mode.description(self.case.n, self.shown.bug)

    def secrets(self) -> str:
        if self.case.pick and self.case.mode.uses_pick:
            return say("The pick is {pick}.", pick=self.case.pick)
        return "There is no fixed pick."

    def in_mode(self, id: str) -> Self:
        if id == self.case.mode.id:
            return self
        scene = self.with_mode(MODES[id]).with_fresh_secret()
        # The other views have no place for people's guesses and answers.
        return scene.with_view(RANGE) if MODES[id].takes_answers else scene

    def mode_labels(self) -> dict[str, str]:
        return {id: mode.label for id, mode in MODES.items()}

    def stage_views(self) -> list[Choice]:
        def why_waiting(view: View[ShownSearch]) -> str:
            if view.needs in self.disclosed:
                return ""
            return (
                "It opens once the code has run."
                if self.in_code_mode
                else "It opens once the number is found."
            )

        return view_choices(
            VIEWS, self.shown_view, GuessScene.with_view, why_waiting, self.in_code_mode
        )

    def side_views(self) -> list[Choice]:
        return [] if self.in_code_mode else self.languages()

    def verdict(self) -> Verdict | None:
        return code_verdict(self.solution) if self.in_code_mode else None

    def trace_inputs(self) -> tuple[Input, list[Input]]:
        n, pick = self.case.n, self.case.pick or 1
        return SearchInput(n, pick), further_inputs(n, pick)

    def watching(self, given: Input) -> Self:
        return watching(self, given)

    def trace_marks(self) -> CodeMarks:
        run = self.shown.run
        error = self.trace.attempt.line if self.trace and run.ending is Ending.ERROR else None
        return CodeMarks(tuple(map(int, run.now.lines)), error, run.now.watched)

    def switches(self) -> list[Choice]:
        if self.in_code_mode:
            return [self.run_choice()]
        show = action("Show", GuessScene.revealing, not self.revealed)
        hidden = self.shown.has_pick and not self.shown.pick
        return [Choice("Show", show, self.revealed)] if hidden or self.revealed else []

    def exercises(self) -> list[Exercise]:
        if self.in_code_mode:
            pick = self.case.pick or 1
            return [code_exercise(self.code, SearchInput(self.case.n, pick), pick)]
        return [exercise(self.case, self.is_mystery)]

    @property
    def left_to_chance(self) -> bool:
        return self.case.pick is None

    @property
    def was_drawn(self) -> bool:
        return self.case.pick_was_drawn

    def opened(self) -> Self:
        return self.with_random_pick() if self.case.awaits_pick else self

    def played_out(self) -> Self:
        if self.case.has_moves:
            return self
        scene = (self if self.case.mode.plays_itself else self.with_mode(Watch())).opened()
        while following := scene.forward():
            scene = following
        return scene

    def summary(self) -> Self:
        return self.at(self.last_step)


FIRST_SEARCH = GuessScene(case=GuessCase(100, 73, Watch()))
