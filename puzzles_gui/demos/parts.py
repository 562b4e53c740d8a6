"""The plain values in which a scene describes itself to the window and the exports."""

from collections.abc import Callable, Iterable, Sequence
from enum import Enum
from typing import Any, NamedTuple

from puzzles_gui.drawing.shapes import Action, action
from puzzles_gui.drawing.theme import Role


class Choice(NamedTuple):
    """A button or a menu item, and what it does."""

    text: str
    action: Action
    on: bool = False


class Prompt(NamedTuple):
    """What the class can do just now, besides stepping."""

    field: str = ""
    """The label of a field to type in, if there is one."""
    read: Callable[[str], Action] | None = None
    choices: tuple[Choice, ...] = ()


class Question(NamedTuple):
    """A prediction for the class to make before the next step."""

    text: str
    how: str
    prompt: Prompt
    answer: str
    """For the teacher's eyes."""
    explanation: str = ""
    """Said when Next reveals the step, unless the step's own caption says it all."""


class Verdict(NamedTuple):
    title: str
    detail: str
    color: Role
    final: bool = False
    """A result, which must look different from a forecast."""

    @property
    def colors(self) -> tuple[Role, Role, Role]:
        """The background, the title and the detail."""
        if self.final:
            return self.color, Role.ON_FILL, Role.ON_FILL
        return self.color.soft, self.color, Role.INK

    @property
    def one_line(self) -> str:
        if self.final:
            return f"Game over: {self.title}"
        return self.title if self.color is Role.MUTED else f"{self.title} with best play"


class Exercise(NamedTuple):
    """A task for a worksheet, with its answers."""

    task: str
    questions: dict[str, str]
    table_task: str
    columns: Sequence[str]
    rows: Sequence[Sequence[str]]
    blank_rows: int
    """May be more than `rows` has, so that the table's length gives nothing away."""


def options(among: Iterable[Enum], chosen: Enum, change: Callable[[Any, Any], Any]) -> list[Choice]:
    return [Choice(each.value, action("View", change, each), each is chosen) for each in among]
