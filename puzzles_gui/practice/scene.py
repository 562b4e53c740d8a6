"""Joins a round to its screens. Show me hands the screen to a demonstration."""

from dataclasses import dataclass, replace
from typing import Self

from puzzles_gui.demos.exercise import Exercise
from puzzles_gui.demos.listings import Listing
from puzzles_gui.demos.prompts import Caption, Choice, Prompt, SetupField
from puzzles_gui.demos.scene import SIDE_WIDTH, STAGE_SIZE, Scene
from puzzles_gui.drawing.actions import Action, action
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Frame, Pointer
from puzzles_gui.drawing.theme import Role
from puzzles_gui.drawing.tween import visible
from puzzles_gui.formatting import say
from puzzles_gui.parsing import InputError, parse_number
from puzzles_gui.practice import words
from puzzles_gui.practice.attempt import Attempt
from puzzles_gui.practice.case import LEVELS, PRACTICE
from puzzles_gui.practice.state import PracticeState
from puzzles_gui.practice.views.pictures import picture
from puzzles_gui.practice.views.screen import SCREEN_SIZE, practice_view
from puzzles_gui.practice.worked import worked_through


def _typed_round(text: str) -> Action:
    return action("Change the round", PracticeState.with_round, parse_number(text))


def _typed_answer(text: str) -> Action:
    try:
        return action("Answer", PracticeState.answering, parse_number(text))
    except InputError:
        raise InputError("Type a whole number, such as 12. A half is rounded down.") from None


ROUND_FIELD = SetupField("Round", _typed_round)


class PracticeScene(PracticeState, Scene):
    fields = (ROUND_FIELD,)

    @property
    def subject(self) -> object:
        return self.puzzle_id, PRACTICE, self.case.level

    @property
    def stands_alone(self) -> bool:
        return not self.showing

    @property
    def stage_size(self) -> tuple[float, float]:
        return SCREEN_SIZE if self.stands_alone else STAGE_SIZE

    @property
    def side_size(self) -> tuple[float, float]:
        return self.showing.side_size if self.showing else (SIDE_WIDTH, STAGE_SIZE[1])

    @property
    def leans_on_side(self) -> bool:
        return not self.wide

    @property
    def wide(self) -> bool:
        return self.listing() is None

    def listing(self) -> Listing | None:
        return self.showing.listing() if self.showing else None

    def stage(self, area: Rect, pointer: Pointer | None = None) -> Frame:
        if not self.showing:
            return practice_view(self, area)
        # A demonstration's own spots would act on a scene of its kind.
        return [*visible(self.showing.with_side_in_sight(self.side_in_sight).stage(area))]

    def side(self, area: Rect, pointer: Pointer | None = None) -> Frame:
        return [*visible(self.showing.side(area))] if self.showing else []

    def step_caption(self) -> Caption:
        if self.showing and self.moral and self.step == self.last_step:
            return Caption(self.moral)
        if self.showing:
            return Caption(self.showing.with_side_in_sight(self.side_in_sight).caption())
        return Caption(f"{words.question_text(self)} {words.feedback_text(self)}".strip())

    def step_prompt(self) -> Prompt:
        if self.showing:
            back = Choice("Back to the question", action("Back", PracticeState.back_to_question))
            return Prompt(choices=(back,), optional=self.step < self.last_step)
        typing = self.takes_answers and not self.attempts[self.place].question.finished
        return Prompt("Your answer", _typed_answer) if typing else Prompt()

    @property
    def takes_answers(self) -> bool:
        return bool(not self.showing and self.attempt and self.attempt.question.typed)

    @property
    def waits_for_people(self) -> bool:
        return not self.showing or self.step == self.last_step

    @property
    def holds_auto_play(self) -> bool:
        return self.waits_for_people

    def progress(self) -> str:
        return self.showing.progress() if self.showing else words.progress(self)

    def headline(self) -> tuple[str, Role]:
        return self.showing.headline() if self.showing else ("", Role.INK)

    def description(self) -> str:
        template = (
            "Practice: level {level}, round {round}"
            if self.case.number
            else "Practice: level {level}"
        )
        return say(template, level=self.case.level, round=str(self.case.number))

    def secrets(self) -> str:
        return say("The answer: {key}.", key=self.attempt.question.key) if self.attempt else ""

    def stage_views(self) -> list[Choice]:
        return [
            Choice(
                say("Level {level}", level=level),
                action("Change the level", PracticeState.with_level, level),
                level == self.case.level,
            )
            for level in LEVELS
        ]

    def given(self, area: Rect, with_code: bool) -> Frame:
        return []

    def given_rules(self) -> str:
        return self.description()

    def exercises(self) -> list[Exercise]:
        return [question.exercise() for question in self.round.questions]

    @property
    def left_to_chance(self) -> bool:
        return self.case.number is None

    @property
    def was_drawn(self) -> bool:
        return self.case.was_drawn

    def leaving_to_chance(self) -> Self:
        return self.with_round(None)

    def opened(self) -> Self:
        return self if self.case.number else self.with_new_round()

    def summary(self) -> Self:
        return self.rewound()

    def played_out(self) -> "Walkthrough":
        return Walkthrough(puzzle_id=self.puzzle_id, puzzle=self.puzzle, case=self.opened().case)


@dataclass(frozen=True, kw_only=True)
class Walkthrough(PracticeScene):
    """A round for an export: each question, and then its answer, under a caption."""

    beat: int = 0

    @property
    def stands_alone(self) -> bool:
        return False

    @property
    def step(self) -> int:
        return self.beat

    @property
    def last_step(self) -> int:
        return len(worked_through(self.round)) - 1

    def _stepped(self, step: int) -> Self:
        return replace(self, beat=step, place=worked_through(self.round)[step].place)

    def stage(self, area: Rect, pointer: Pointer | None = None) -> Frame:
        question = worked_through(self.round)[self.beat].question
        return [*visible(picture(Attempt(question), area))]

    def step_caption(self) -> Caption:
        return Caption(worked_through(self.round)[self.beat].caption)
