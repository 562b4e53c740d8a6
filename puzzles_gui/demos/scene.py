"""What the window and the exports need from either demo, and from Practice."""

from abc import abstractmethod
from dataclasses import replace
from typing import ClassVar, Self

from puzzles_gui.demos.exercise import Exercise
from puzzles_gui.demos.listings import LANGUAGE_NAMES, Listing
from puzzles_gui.demos.own_code.solution import shipped_code
from puzzles_gui.demos.prompts import Caption, Choice, Prompt, Question, SetupField, Tone
from puzzles_gui.demos.state import Case, State
from puzzles_gui.demos.verdict import Verdict
from puzzles_gui.drawing.actions import action
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Frame, Pointer
from puzzles_gui.drawing.theme import Role

# Views lay out in at least this much room. Whatever shows them scales it to fit.
STAGE_SIZE = (640, 360)
SIDE_WIDTH = 300


class Scene(State[Case]):
    """A state that can show and explain itself."""

    puzzle_id: str
    puzzle: str
    fields: ClassVar[tuple[SetupField, ...]]
    given_is_code: ClassVar[bool] = False
    """Whether a question about the case can show its code."""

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
    def step_caption(self) -> Caption: ...

    @abstractmethod
    def step_prompt(self) -> Prompt: ...

    def next_question(self) -> Question | None:
        """What Ask first would ask before the next step."""
        return None

    @abstractmethod
    def progress(self) -> str: ...

    @abstractmethod
    def headline(self) -> tuple[str, Role]:
        """A few words for the stage's corner."""

    @abstractmethod
    def description(self) -> str:
        """The case in a line, with nothing that is hidden."""

    @abstractmethod
    def secrets(self) -> str:
        """What is hidden, for the teacher's eyes."""

    @abstractmethod
    def stage_views(self) -> list[Choice]: ...

    def side_views(self) -> list[Choice]:
        return []

    def switches(self) -> list[Choice]:
        """The toggles that this mode needs within the presenter's reach."""
        return []

    @abstractmethod
    def summary(self) -> Self:
        """The one moment that best stands for the case in a picture."""

    @abstractmethod
    def exercises(self) -> list[Exercise]: ...

    @abstractmethod
    def played_out(self) -> "Scene":
        """For an export. Where people have made no move yet, the algorithm plays instead."""

    @abstractmethod
    def listing(self) -> Listing | None:
        """The code in the side view, if there is any."""

    @abstractmethod
    def given(self, area: Rect, with_code: bool) -> Frame:
        """Only what is needed to think about the case, with nothing worked out."""

    @abstractmethod
    def given_rules(self) -> str: ...

    def votes(self) -> list[tuple[Choice, Role]]:
        """What the class can vote for at a lesson's question."""
        return []

    def vote_feedback(self) -> tuple[str, Tone] | None:
        return None

    def past_opening_question(self) -> Self:
        """So that Ask first does not ask what the lesson has just asked."""
        return self

    @property
    def is_mystery(self) -> bool:
        return False

    def open_fields(self) -> tuple[SetupField, ...]:
        return self.fields

    @property
    def takes_answers(self) -> bool:
        """Whether people answer questions, now or at another step."""
        return self.asks

    @property
    def waits_for_people(self) -> bool:
        return self.prompt().leads

    @property
    def wide(self) -> bool:
        """Whether the stage takes the room of the side panel and the verdict."""
        return False

    @property
    def stands_alone(self) -> bool:
        """Whether the stage says all that there is to say, with no title or caption around it."""
        return False

    @property
    def stage_size(self) -> tuple[float, float]:
        return STAGE_SIZE

    @property
    def holds_auto_play(self) -> bool:
        return self.asking

    def verdict(self) -> Verdict | None:
        return None

    @property
    def left_to_chance(self) -> bool:
        """Whether its pick or its round has yet to be drawn."""
        return False

    @property
    def was_drawn(self) -> bool:
        """Whether chance has filled that in, and nobody has chosen since."""
        return False

    def leaving_to_chance(self) -> Self:
        return self

    def as_drawn(self, drawn: bool) -> Self:
        return self

    def opened(self) -> Self:
        """Ready to show, with whatever a lesson left to chance filled in."""
        return self

    def languages(self) -> list[Choice]:
        return [
            Choice(name, action("Language", Scene.with_language, each), each is self.language)
            for each, name in LANGUAGE_NAMES.items()
        ]

    def views(self) -> list[Choice]:
        """Every view that is open just now, for the presenter's menu."""
        return [view for view in self.stage_views() + self.side_views() if not view.unavailable]

    @property
    def question(self) -> Question | None:
        return self.next_question() if self.asking else None

    def caption(self) -> str:
        if question := self.question:
            return f"{question.text} {question.how}"
        statement, instruction = self.step_caption()
        return " ".join(
            filter(None, (self.feedback, statement, "" if self.printed else instruction))
        )

    def prompt(self) -> Prompt:
        return self.question.prompt if self.question else self.step_prompt()

    @property
    def code(self) -> str:
        code = self.solution.code
        return shipped_code(self.puzzle_id) if code is None else code

    def advanced(self) -> Self | None:
        """What Next leads to: a question, its answer or just the next step. None at the end."""
        question = self.next_question() if self.asks else None
        if not question:
            return self.forward()
        if self.asking:
            return self.answered(question.explanation)
        return replace(self, asking=True, feedback="")
