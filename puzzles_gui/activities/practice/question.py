"""What every kind of question supplies."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import ClassVar, NamedTuple, Self

from puzzles_gui.activities.exercise import Exercise
from puzzles_gui.activities.practice.dice import Dice
from puzzles_gui.activities.prompts import Tone


class Graded(NamedTuple):
    question: "Question"
    """As it stands after the answer."""
    tone: Tone
    """PLAIN for a move in a game that goes on."""
    text: str = ""
    """The reason for a right answer, or a hint that fits a wrong one."""


class Look(StrEnum):
    WORD = auto()
    STONE = auto()
    LINE = auto()


class Offer(NamedTuple):
    """Something to click, for a page that has buttons and no canvas."""

    answer: int | None
    """None if it is only to be looked at."""
    look: Look
    text: str
    name: str = ""
    """For a screen reader, where the text does not say what a click does."""


@dataclass(frozen=True, kw_only=True)
class Question(ABC):
    """Every answer is a whole number, and some questions take several in turn."""

    name: ClassVar[str]
    how: ClassVar[str]
    """What to click or type."""
    advice: ClassVar[str]
    """What to look at again after missing one."""
    tip: ClassVar[str]
    """The same for a page that is read away from the app."""
    typed: ClassVar[bool] = False
    pictures: ClassVar[int] = 1
    """With two, the second has the screen's whole height, so that its lines can be tapped."""
    picture_key: ClassVar[str] = ""
    """How to read the picture once an answer has changed it."""

    tier: int
    """How hard it is, from 0 to 4. Level 1 climbs through the first three."""
    answers: tuple[int, ...] = ()
    """Those that have been taken so far."""

    @classmethod
    @abstractmethod
    def generate(cls, dice: Dice, tier: int) -> Self: ...

    def similar(self, dice: Dice) -> Self:
        return self.generate(dice, self.tier)

    @property
    def finished(self) -> bool:
        return bool(self.answers)

    @property
    @abstractmethod
    def task(self) -> str: ...

    @property
    @abstractmethod
    def rules(self) -> str: ...

    @property
    def facts(self) -> str:
        """What only the picture says, for someone who cannot see it."""
        return ""

    @property
    @abstractmethod
    def gist(self) -> object:
        """Two questions with the same gist are one question in other words."""

    def offers(self) -> Sequence[Offer]:
        return ()

    def hint_boundaries(self) -> Iterable[int]:
        """For a typed answer: those next to which the hint may change. Between them it cannot."""
        return ()

    @abstractmethod
    def grade(self, answer: int) -> Graded: ...

    @abstractmethod
    def solution(self) -> int:
        """An answer that is right just now."""

    @property
    @abstractmethod
    def key(self) -> str:
        """Every right answer, in a few words."""

    @abstractmethod
    def exercise(self) -> Exercise: ...

    def taking(self, *answers: int) -> Self:
        return replace(self, answers=(*self.answers, *answers))

    def right(self, answer: int, reason: str) -> Graded:
        return Graded(self.taking(answer), Tone.RIGHT, reason)

    def wrong(self, hint: str) -> Graded:
        return Graded(self, Tone.WRONG, hint)
