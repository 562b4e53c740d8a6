"""What every mode of the stone game supplies. Each one is a file in `modes`."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar, Self

from puzzles_gui.activities.actions import Action
from puzzles_gui.activities.display import Disclosed
from puzzles_gui.activities.prompts import Caption, Choice, Prompt
from puzzles_gui.puzzles.stones.model.game import Game
from puzzles_gui.puzzles.stones.model.pile import Pile
from puzzles_gui.puzzles.stones.model.shown import ShownGame
from puzzles_gui.solver import Player


@dataclass(frozen=True)
class GameMode(ABC):
    id: ClassVar[str]
    played_by_people: ClassVar[bool] = False
    starts_plain: ClassVar[bool] = False
    """If so, the pile is fixed, and nothing shows its remainders until that is asked for."""

    @abstractmethod
    def game(self, pile: Pile) -> Game: ...

    @abstractmethod
    def opening_caption(self, shown: ShownGame) -> Caption: ...

    @abstractmethod
    def prompt(self, shown: ShownGame) -> Prompt: ...

    @abstractmethod
    def description(self, stones: str) -> str: ...

    def closing_remark(self, shown: ShownGame) -> str:
        return ""

    def switches(self, shown: ShownGame) -> list[Choice]:
        return []

    def opponents(self) -> list[Choice]:
        return []

    @property
    def computer_plays(self) -> Player | None:
        return None

    @property
    def remark(self) -> str:
        """What to notice about this pile."""
        return ""

    def disclosed(self, hints: bool) -> Disclosed:
        """While the game is still open."""
        return Disclosed.ALL

    def next_action(self) -> Action | None:
        """What Next does once the game is waiting for a move."""
        return None

    def restarted(self) -> Self:
        """Without people's moves."""
        return self

    def for_another_pile(self) -> Self:
        return self.restarted()
