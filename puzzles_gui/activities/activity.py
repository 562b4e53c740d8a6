"""What every activity supplies, and what only some do."""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from enum import Enum, auto
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, Self, cast

from puzzles_gui.activities.actions import Action
from puzzles_gui.activities.display import Audience, Display
from puzzles_gui.activities.exercise import Exercise
from puzzles_gui.activities.page import Page

if TYPE_CHECKING:
    from puzzles_gui.activities.code_document import CodeDocument


class Case(Hashable, Protocol):
    """The part of an activity that lessons keep, as a frozen dataclass. A new one is an edit."""

    @property
    def activity_id(self) -> str: ...

    @property
    def subject(self) -> object:
        """What it is about. A lesson's title holds for as long as this stays the same."""

    @property
    def has_moves(self) -> bool:
        """Whether people have played in it."""


class Activity(Protocol):
    """A frozen value with a case, and a step in it."""

    if TYPE_CHECKING:  # At run time this property would hide a dataclass's own field.

        @property
        def case(self) -> Case: ...

    def present(self, display: Display, audience: Audience) -> Page: ...

    def description(self, audience: Audience) -> str:
        """The case in a line, with nothing that is hidden."""

    def at(self, step: int, display: Display, audience: Audience) -> Self:
        """`step` is never past the last."""

    def forward(self, display: Display, audience: Audience) -> Self | None:
        """What Next leads to, or None at the end."""
        place = self.present(display, audience).place
        return self.at(place.step + 1, display, audience) if place.step < place.last_step else None

    def back(self, display: Display, audience: Audience) -> Self | None:
        step = self.present(display, audience).place.step
        return self.at(step - 1, display, audience) if step else None

    def rewound(self) -> Self:
        """The first step, with everything hidden that starts hidden."""
        return self.at(0, Display(), Audience())

    def restarted(self, display: Display) -> Self:
        """What Restart leads to: it also forgets the moves that people made."""
        return self.rewound()

    def restored(self, earlier: "Activity") -> "Activity":
        """What Undo leads to. Choices that are no part of the case can stay as they are now."""
        return earlier

    def after(self, action: Action) -> "Activity":
        return cast(Activity, action.change(self))


class Printable(ABC):
    """Goes on paper as more than a row of its steps."""

    @abstractmethod
    def played_out(self, display: Display) -> tuple[Activity, Display]:
        """For an export. Where people have made no move yet, the algorithm plays instead."""

    @abstractmethod
    def summary(self, display: Display) -> Self:
        """The one moment that best stands for the case in a picture."""

    @abstractmethod
    def exercises(self) -> list[Exercise]: ...


class HasAnswer(ABC):
    """Has an answer that the teacher's own screen can show."""

    @abstractmethod
    def teachers_answer(self, display: Display, audience: Audience) -> str: ...


class Chance(Enum):
    OPEN = auto()
    """Each showing draws its own."""
    DRAWN = auto()
    """Chance has filled it in, and nobody has chosen since."""
    CHOSEN = auto()


class ChanceOption(NamedTuple):
    """As the lesson editor offers it."""

    label: str
    tip: str
    edit: str


class Randomised(ABC):
    """Has a part, such as a pick, that a lesson can leave to chance."""

    @property
    @abstractmethod
    def chance(self) -> Chance: ...

    @property
    @abstractmethod
    def chance_option(self) -> ChanceOption | None: ...

    @abstractmethod
    def with_chance(self, chance: Chance) -> Self: ...

    @abstractmethod
    def with_chance_drawn(self, like: Activity | None = None) -> Self:
        """With whatever is open filled in: as in `like` if that fits, and otherwise at random."""


class Mystery(NamedTuple):
    is_on: bool
    warning: str = ""


class HasHiddenBug(ABC):
    """May have a bug, whose name and line can wait for the last step."""

    @property
    @abstractmethod
    def mystery(self) -> Mystery | None:
        """None while there is no bug."""

    @abstractmethod
    def with_mystery(self, is_on: bool) -> Self: ...


class HasCode(ABC):
    """Runs a learner's code on the case of another activity."""

    if TYPE_CHECKING:  # At run time these would hide a dataclass's own fields.

        @property
        def document(self) -> "CodeDocument": ...

        @property
        def replay(self) -> Activity: ...

    @property
    @abstractmethod
    def problem_id(self) -> str: ...

    @property
    @abstractmethod
    def awaits_trace(self) -> bool:
        """Whether the code has been checked, and has yet to be run step by step on this case."""

    @abstractmethod
    def with_document(self, document: "CodeDocument") -> Self: ...


class HasProgress(ABC):
    """Has answers that are no part of its case, and are restored at the next start."""

    @property
    @abstractmethod
    def progress(self) -> object:
        """As plain data for JSON."""

    @abstractmethod
    def with_progress(self, progress: Any) -> Self: ...
