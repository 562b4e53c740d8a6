"""What every mode of the search supplies. Each one is a file in `modes`."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar, Self

from puzzles_gui.activities.actions import Action
from puzzles_gui.activities.display import Disclosed
from puzzles_gui.activities.listings import Listing, load_listing
from puzzles_gui.activities.prompts import Caption, Choice, Prompt
from puzzles_gui.checker.languages.table import JAVA, CodeLanguage
from puzzles_gui.puzzles.guess.model.shown import ShownSearch
from puzzles_gui.solver import worst_case_guesses
from puzzles_gui.solver.bugs import INT_MAX, Bug
from puzzles_gui.solver.halving import BINARY_SEARCH
from puzzles_gui.solver.runs import Run
from puzzles_gui.solver.strategy import Strategy
from puzzles_gui.translation import tr


@dataclass(frozen=True)
class SearchMode(ABC):
    """Who guesses and who answers, with the moves that people have made."""

    id: ClassVar[str]
    takes_answers: ClassVar[bool] = False
    why_views_wait: ClassVar[str] = tr("It opens once the number is found.")

    @abstractmethod
    def run(self, n: int, pick: int | None) -> Run: ...

    @abstractmethod
    def caption(self, shown: ShownSearch) -> Caption: ...

    @abstractmethod
    def introduction(self, n: int, bug: Bug | None) -> dict[str, str]:
        """The titles and texts of the cards before the first guess."""

    @abstractmethod
    def description(self, n: int, bug: Bug | None) -> str: ...

    def prompt(self, shown: ShownSearch) -> Prompt:
        return Prompt()

    def switches(self) -> list[Choice]:
        return []

    @property
    def strategy(self) -> Strategy:
        """The code that runs, or that people are compared with."""
        return BINARY_SEARCH

    @property
    def bug(self) -> Bug | None:
        return None

    def listing(self, n: int, language: CodeLanguage) -> Listing:
        # At n = INT_MAX even mid + 1 can wrap, so the right code needs 64 bits from there up.
        wide = n >= INT_MAX and self.bug is not Bug.OVERFLOW
        integer = "int" if not wide else "long" if language is JAVA else "int64_t"
        return load_listing("search", language, self.bug.name.lower() if self.bug else "", integer)

    @property
    def uses_pick(self) -> bool:
        return True

    def hardest_pick(self, n: int) -> int | None:
        """The one that stands for the case in an export, where a lucky pick would mislead."""
        return None

    @property
    def guess(self) -> Callable[[int], Action] | None:
        """Makes a guess, if people are the ones to do so."""
        return None

    def most_guesses(self, n: int) -> int | None:
        """A bound that holds whatever happens, if there is one."""
        return worst_case_guesses(n) if self.strategy == BINARY_SEARCH else None

    def disclosed(self, so_far: Run) -> Disclosed:
        return ~Disclosed.PICK

    def next_action(self, shown: ShownSearch) -> Action | None:
        """What Next does once the run is waiting for people."""
        return None

    def restarted(self) -> Self:
        """Without people's moves."""
        return self

    def for_other_numbers(self) -> Self:
        return self.restarted()
