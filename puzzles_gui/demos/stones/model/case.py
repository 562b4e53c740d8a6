"""A pile to be shown, and the game that is played on it."""

from dataclasses import dataclass
from functools import cached_property

from puzzles_gui.demos.state import CaseWithMode
from puzzles_gui.demos.stones.model.game import Game
from puzzles_gui.demos.stones.model.mode import Mode
from puzzles_gui.demos.stones.model.pile import Pile


@dataclass(frozen=True)
class StonesCase(CaseWithMode):
    pile: Pile
    mode: Mode

    @cached_property
    def game(self) -> Game:
        return self.mode.game(self.pile)
