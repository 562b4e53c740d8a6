"""The plain values in which a scene talks to the class."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from puzzles_gui.drawing.actions import Action


class Tone(Enum):
    PLAIN = auto()
    QUESTION = auto()
    RIGHT = auto()
    WRONG = auto()


class Caption(NamedTuple):
    statement: str
    instruction: str = ""
    """What to press or click, which a picture or a page leaves out."""


class Choice(NamedTuple):
    """A button or a menu item, and what it does."""

    text: str
    action: Action
    on: bool = False
    unavailable: str = ""
    """Why it cannot be chosen just now."""
    id: str = ""


class Prompt(NamedTuple):
    """What the class can do just now, besides stepping."""

    field: str = ""
    """The label of a field to type in, if there is one."""
    read: Callable[[str], Action] | None = None
    choices: tuple[Choice, ...] = ()
    optional: bool = False

    @property
    def leads(self) -> bool:
        """Whether this is the thing to do next, in place of Next."""
        return bool(self.field or self.choices) and not self.optional


class SetupField(NamedTuple):
    label: str
    read: Callable[[str], Action]
    secret: bool = False


class Question(NamedTuple):
    """A prediction for the class to make before the next step."""

    text: str
    how: str
    prompt: Prompt
    answer: str
    """For the teacher's eyes."""
    explanation: str = ""
    """Said when Next reveals the step, unless the step's own caption says it all."""
