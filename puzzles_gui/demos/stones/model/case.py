"""A pile to be shown, and the game that is played on it."""

from dataclasses import dataclass
from enum import Enum
from functools import cached_property

from puzzles_gui.demos.stones.model.game import Move, PerfectGame, PlayedGame
from puzzles_gui.demos.stones.model.pile import Pile


class Mode(Enum):
    BUILD = "Build"
    PLAY = "Play"


class Computer(Enum):
    BOB = "Bob"
    ALICE = "Alice"
    NOBODY = "Nobody"


@dataclass(frozen=True)
class StonesCase:
    pile: Pile
    mode: Mode = Mode.BUILD
    computer: Computer = Computer.BOB
    moves: tuple[Move, ...] = ()
    notice: str = ""
    """What to notice in an example. Any change to the pile clears it."""

    @cached_property
    def game(self) -> PerfectGame | PlayedGame:
        return (
            PlayedGame(self.pile, self.moves) if self.mode is Mode.PLAY else PerfectGame(self.pile)
        )
