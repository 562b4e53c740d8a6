"""A pile to be shown, and the game that is played on it."""

from dataclasses import dataclass
from functools import cached_property

from puzzles_gui.demos.stones.game import PerfectGame
from puzzles_gui.demos.stones.pile import Pile


@dataclass(frozen=True)
class StonesCase:
    pile: Pile

    @cached_property
    def game(self) -> PerfectGame:
        return PerfectGame(self.pile)
