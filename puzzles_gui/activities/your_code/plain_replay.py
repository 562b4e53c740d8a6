"""The usual part of a replay, for a problem that has no demonstration of its own to borrow."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from types import MappingProxyType
from typing import ClassVar, Self

from puzzles_gui.activities.actions import Action
from puzzles_gui.activities.activity import Activity
from puzzles_gui.activities.board import inner_activity
from puzzles_gui.activities.code_document import CodeRun
from puzzles_gui.activities.display import Audience, Display
from puzzles_gui.activities.exercise import Exercise
from puzzles_gui.activities.ids import YOUR_CODE
from puzzles_gui.activities.page import Given, Page, Place, Setup, Stage
from puzzles_gui.activities.prompts import Choice
from puzzles_gui.activities.your_code.captions import waiting_caption
from puzzles_gui.activities.your_code.cursor import Cursor
from puzzles_gui.activities.your_code.replay import Replay
from puzzles_gui.checker.results import Input
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Frame
from puzzles_gui.formatting import format_message, tr_format
from puzzles_gui.translation import tr

STEPS = "steps"


@dataclass(frozen=True)
class CodeCase:
    subject: Input

    activity_id = YOUR_CODE
    has_moves = False


@dataclass(frozen=True)
class PlainReplay(Replay):
    case: CodeCase
    code: CodeRun | None = field(default=None, compare=False)

    first_input: ClassVar[Input]
    view = STEPS
    own_views = MappingProxyType({STEPS: tr("Steps")})

    @abstractmethod
    def draw_input(self, area: Rect) -> Frame:
        """The case, before any code has run on it."""

    @abstractmethod
    def setup(self) -> Setup:
        """The fields that change the case."""

    @classmethod
    def from_latest(cls, activities: Sequence[Activity]) -> Self:
        own = (each for each in map(inner_activity, activities) if isinstance(each, cls))
        return next(own, None) or cls(CodeCase(cls.first_input))

    def inputs(self) -> tuple[Input, Sequence[Input]]:
        return self.case.subject, ()

    def with_input(self, given: Input) -> Self:
        return self if given == self.case.subject else replace(self, case=CodeCase(given))

    def with_code(self, known: CodeRun) -> Self:
        return replace(self, code=known)

    def synced_to(self, cursor: Cursor) -> Self:
        return self

    def leap(self, cursor: Cursor, go_to: Callable[[int], Action]) -> Choice:
        return Choice(tr("To the end"), go_to(cursor.last))

    def present(self, display: Display, audience: Audience) -> Page:
        assert self.code
        return Page(
            stage=Stage(self.problem.title, lambda area, _: self.draw_input(area), STEPS),
            caption=waiting_caption(self.code.document),
            place=Place(0, 0, 0, ""),
            setup=self.setup(),
            given=Given(self.problem.statement.task, self.draw_input),
        )

    def description(self, audience: Audience) -> str:
        title, case = self.problem.title, self.case.subject.text()
        return format_message("{problem}: {case}", problem=title, case=case)

    def at(self, step: int, display: Display, audience: Audience) -> Self:
        return self

    def played_out(self, display: Display) -> tuple[Activity, Display]:
        return self, display

    def summary(self, display: Display) -> Self:
        return self

    def exercises(self) -> list[Exercise]:
        return []

    def teachers_answer(self, display: Display, audience: Audience) -> str:
        given = self.case.subject
        return tr_format(
            "For {case} it should return {right}.", case=given.text(), right=given.expected
        )
