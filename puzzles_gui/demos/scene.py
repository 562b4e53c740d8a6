"""What the window and the exports need from either demo."""

import re
from abc import abstractmethod
from dataclasses import replace
from typing import ClassVar, Self

from puzzles_gui.demos.parts import Choice, Exercise, Prompt, Question, Verdict
from puzzles_gui.demos.state import State
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Frame, Pointer
from puzzles_gui.drawing.theme import Role

# Views lay out in at least this much room. Whatever shows them scales it to fit.
STAGE_SIZE = (640, 360)
SIDE_WIDTH = 300

_INSTRUCTION = r" (?:Press|Click|Type|Drag) [^.]*\."


class Scene(State):
    """A state that can show and explain itself."""

    puzzle: ClassVar[str]

    @property
    @abstractmethod
    def side_size(self) -> tuple[float, float]: ...

    @property
    @abstractmethod
    def subject(self) -> object:
        """What the case is about. A lesson's title holds for as long as this stays the same."""

    @property
    @abstractmethod
    def leans_on_side(self) -> bool:
        """Whether the case makes its point in the side view."""

    @abstractmethod
    def stage(self, area: Rect, pointer: Pointer | None = None) -> Frame: ...

    @abstractmethod
    def side(self, area: Rect, pointer: Pointer | None = None) -> Frame: ...

    @abstractmethod
    def step_caption(self) -> str: ...

    @abstractmethod
    def step_prompt(self) -> Prompt: ...

    @abstractmethod
    def next_question(self) -> Question | None:
        """What Ask first would ask before the next step."""

    @abstractmethod
    def progress(self) -> str: ...

    @abstractmethod
    def headline(self) -> tuple[str, Role]:
        """A few words for the stage's corner."""

    @abstractmethod
    def description(self) -> str:
        """The case in a line, with nothing that is hidden."""

    @abstractmethod
    def solution(self) -> str:
        """What is hidden, for the teacher's eyes."""

    @abstractmethod
    def views(self) -> list[Choice]:
        """The views that are open just now, for the presenter's menu."""

    @abstractmethod
    def switches(self) -> list[Choice]:
        """The toggles that this mode needs within the presenter's reach."""

    @abstractmethod
    def summary(self) -> Self:
        """The one moment that best stands for the case in a picture."""

    @abstractmethod
    def exercise(self) -> Exercise: ...

    @abstractmethod
    def played_out(self) -> Self:
        """For an export. Where people have made no move yet, the algorithm plays instead."""

    def verdict(self) -> Verdict | None:
        return None

    def opened(self) -> Self:
        """Ready to show, with whatever a lesson left to chance filled in."""
        return self

    @property
    def question(self) -> Question | None:
        return self.next_question() if self.asking else None

    def caption(self) -> str:
        if question := self.question:
            return f"{question.text} {question.how}"
        text = f"{self.feedback} {self.step_caption()}".strip()
        return re.sub(_INSTRUCTION, "", text) if self.printed else text

    def prompt(self) -> Prompt:
        return self.question.prompt if self.question else self.step_prompt()

    def advanced(self) -> Self | None:
        """What Next leads to: a question, its answer or just the next step. None at the end."""
        question = self.next_question() if self.ask_first else None
        if not question:
            return self.forward()
        if self.asking:
            return self.answered(question.explanation)
        return replace(self, asking=True, feedback="")
