"""What the window and the exports need from either demo."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, ClassVar, NamedTuple, Self

from puzzles_gui.drawing.geometry import Rect
from puzzles_gui.drawing.shapes import Action, Frame, Pointer
from puzzles_gui.drawing.theme import Role

# Views lay out in at least this much room. Whatever shows them scales it to fit.
STAGE_SIZE = (640, 360)
SIDE_WIDTH = 300


class Choice(NamedTuple):
    """A button or a menu item, and what it does."""

    text: str
    action: Action


class Prompt(NamedTuple):
    """What the class can do just now, besides stepping."""

    field: str = ""
    """The label of a field to type in, if there is one."""
    read: Callable[[str], Action] | None = None
    choices: tuple[Choice, ...] = ()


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


@dataclass(frozen=True, kw_only=True)
class State(ABC):
    """A case, and a moment in it. Undo keeps track of the case, and not of the moment."""

    case: Any
    step: int = 0

    @property
    @abstractmethod
    def last_step(self) -> int: ...

    @property
    def span(self) -> int:
        """The length of the slider, which must not give away the ending."""
        return self.last_step

    @property
    def computer_to_move(self) -> bool:
        """Whether the next step should take itself, after a pause."""
        return False

    def at(self, step: int) -> Self:
        return replace(self, step=max(0, min(step, self.last_step)))

    def forward(self) -> Self | None:
        """What Next leads to, or None at the end."""
        return self.at(self.step + 1) if self.step < self.last_step else None

    def back(self) -> Self | None:
        return self.at(self.step - 1) if self.step else None

    def rewound(self) -> Self:
        """The first step, with everything hidden that starts hidden."""
        return self.at(0)

    def restarted(self) -> Self:
        """What Restart leads to: it also forgets the moves that people made."""
        return self.rewound()

    def with_case(self, case: Any) -> Self:
        return replace(self, case=case).rewound()

    def restored(self, earlier: Self) -> Self:
        """Go back to an earlier scene's case, keeping the present choice of views."""
        return self.with_case(earlier.case).at(earlier.step)


class Scene(State):
    """A state that can show and explain itself."""

    puzzle: ClassVar[str]

    @property
    @abstractmethod
    def side_size(self) -> tuple[float, float]: ...

    @abstractmethod
    def stage(self, area: Rect, pointer: Pointer | None = None) -> Frame: ...

    @abstractmethod
    def side(self, area: Rect, pointer: Pointer | None = None) -> Frame: ...

    @abstractmethod
    def caption(self) -> str: ...

    @abstractmethod
    def progress(self) -> str: ...

    @abstractmethod
    def headline(self) -> tuple[str, Role]:
        """A few words for the stage's corner."""

    @abstractmethod
    def summary(self) -> Self:
        """The one moment that best stands for the case in a picture."""

    def prompt(self) -> Prompt:
        return Prompt()

    def verdict(self) -> Verdict | None:
        return None
