"""A puzzle's side of Your code: its own picture of a case, as a learner's code runs it."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import ClassVar, Self

from puzzles_gui.activities.actions import Action
from puzzles_gui.activities.activity import Activity, HasAnswer, Printable
from puzzles_gui.activities.code_document import CodeRun
from puzzles_gui.activities.lesson_keys.table import Keys
from puzzles_gui.activities.prompts import Choice
from puzzles_gui.activities.your_code.cursor import Cursor
from puzzles_gui.activities.your_code.starters import Starter
from puzzles_gui.checker.problem import Problem
from puzzles_gui.checker.results import Input, Report
from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Frame
from puzzles_gui.loading import load

SMALL_MAP_SIZE = (250, 230)


class Replay(Activity, Printable, HasAnswer):
    problem: ClassVar[Problem]
    starters: ClassVar[Sequence[Starter]]
    view: ClassVar[str]
    """The one in which the code is stepped through."""
    own_views: ClassVar[Mapping[str, str]] = {}
    """The labels of any that the puzzle does not otherwise have."""
    other_stepped_views: ClassVar[Sequence[str]] = ()

    @classmethod
    @abstractmethod
    def keys(cls) -> Keys:
        """How a lesson holds its case."""

    @classmethod
    @abstractmethod
    def from_latest(cls, activities: Sequence[Activity]) -> Self:
        """The case of the latest of them that has one for it."""

    @abstractmethod
    def inputs(self) -> tuple[Input, Sequence[Input]]:
        """Its case for the checker, and any others that its views need."""

    @property
    def has_input(self) -> bool:
        """False while its case is one that the problem never sets."""
        return True

    @abstractmethod
    def with_input(self, given: Input) -> Self: ...

    @abstractmethod
    def with_code(self, known: CodeRun) -> Self: ...

    @abstractmethod
    def synced_to(self, cursor: Cursor) -> Self:
        """So that its own views show the same moment."""

    def failing_step(self, cursor: Cursor) -> int:
        """Where a run that fails is best seen to go wrong."""
        return cursor.last

    @abstractmethod
    def step_view(self, cursor: Cursor, area: Rect) -> Frame: ...

    @abstractmethod
    def leap(self, cursor: Cursor, go_to: Callable[[int], Action]) -> Choice: ...

    @staticmethod
    @abstractmethod
    def smallest_cases(report: Report, area: Rect) -> Frame:
        """A corner of the map of cases, in at least `SMALL_MAP_SIZE`."""

    @abstractmethod
    def cases_view(self, area: Rect, watch: Callable[[Input], Action], printed: bool) -> Frame: ...


def replay_for(problem: Problem) -> type[Replay]:
    replay: type[Replay] = load(problem.replay)
    return replay
