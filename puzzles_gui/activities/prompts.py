"""The plain values in which an activity talks to the class."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from puzzles_gui.activities.actions import Action
from puzzles_gui.drawing.theme import Role
from puzzles_gui.formatting import join_sentences
from puzzles_gui.translation import tr_as

ANSWERING = tr_as("to undo", "Answer")
ANSWERS = "answers"
"""The group of the spots that answer a question."""
LEADING = "leading"
"""The blue button has a group of its own, so that the keyboard can go straight to it."""


class Tone(Enum):
    PLAIN = auto()
    QUESTION = auto()
    RIGHT = auto()
    WRONG = auto()


class Caption(NamedTuple):
    statement: str
    instruction: str = ""
    """What to press or click, which a picture or a page leaves out."""
    tone: Tone = Tone.PLAIN

    @property
    def text(self) -> str:
        return join_sentences(self.statement, self.instruction)


class Choice(NamedTuple):
    """A button or a menu item, and what it does."""

    text: str
    action: Action
    on: bool = False
    unavailable: str = ""
    """Why it cannot be chosen just now."""
    id: str = ""
    hidden: bool = False
    widest: str = ""
    """Its longest text, for which it keeps room."""


class Prompt(NamedTuple):
    """What the class can do just now, besides stepping."""

    field: str = ""
    """The label of a field to type in, if there is one."""
    read: Callable[[str], Action] | None = None
    choices: tuple[Choice, ...] = ()
    optional: bool = False
    about: object = None
    """What is being asked. A half-typed answer goes when this changes."""

    @property
    def leads(self) -> bool:
        """Whether this is the thing to do next, in place of Next."""
        return bool(self.field or self.choices) and not self.optional


class Menu(NamedTuple):
    text: str
    items: Sequence["Choice | Menu | None"]
    """None draws a line between two groups."""
    arrow: bool = False
    widest: str = ""
    """Its longest text, for which it keeps room."""


class SetupField(NamedTuple):
    label: str
    read: Callable[[str], Action]
    text: str
    of: object
    """What it shows. Half-typed text stays for as long as this and `text` do."""
    stands_for: Callable[[], str] | None = None
    """Gives what Copy should take, if the text is only a mask or a summary."""
    is_number: bool = False
    secret: bool = False
    hidden: bool = False
    placeholder: str = ""


class Verdict(NamedTuple):
    """A result or a forecast, as a card states it."""

    title: str
    detail: str
    color: Role
    one_line: str = ""
    """Stands in for the card where there is no room for it. Empty while there is no news."""
    final: bool = False
    """A result, which must look different from a forecast."""


class Prediction(NamedTuple):
    """What the class is asked to predict before the next step."""

    text: str
    how: str
    prompt: Prompt
    answer: str
    """For the teacher's eyes."""
    explanation: str = ""
    """Said when Next reveals the step, unless the step's own caption says it all."""


class Exchange(NamedTuple):
    """Where Ask first stands: before an answer, after one, or neither."""

    asking: bool = False
    """The next step is being held back behind a question."""
    feedback: str = ""
    tone: Tone = Tone.PLAIN

    def caption(self, of_step: Caption, question: Prediction | None, printed: bool) -> Caption:
        if self.asking and question:
            return Caption(question.text, question.how, Tone.QUESTION)
        statement = join_sentences(self.feedback, of_step.statement)
        return Caption(statement, "" if printed else of_step.instruction, self.tone)
