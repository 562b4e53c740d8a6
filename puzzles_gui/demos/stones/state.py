"""A moment in a stone game, and every way to change it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from puzzles_gui.demos.scene import State
from puzzles_gui.demos.stones.case import StonesCase
from puzzles_gui.demos.stones.game import Move
from puzzles_gui.demos.stones.pile import Pile, Stone
from puzzles_gui.solver import Player, Position
from puzzles_gui.solver.stones import Counts


@dataclass(frozen=True, kw_only=True)
class StonesState(State):
    case: StonesCase
    typing_stone: bool = False

    @property
    def last_step(self) -> int:
        return self.case.game.length

    @property
    def pile(self) -> Pile:
        return self.case.pile

    @property
    def moves_made(self) -> int:
        return self.step

    @cached_property
    def last_move(self) -> Move | None:
        return self.case.game.move(self.moves_made) if self.moves_made else None

    @property
    def counts(self) -> Counts:
        """The stones that are still in the pile."""
        return self.last_move.left if self.last_move else self.pile.counts

    @property
    def winner(self) -> Player | None:
        """Who has won, once the game is over."""
        return self.last_move.winner if self.last_move else None

    @cached_property
    def position(self) -> Position | None:
        """None when there is no move to make."""
        if self.winner or not self.pile:
            return None
        return self.last_move.after if self.last_move else Position(self.pile.counts)

    @property
    def building(self) -> bool:
        """Whether the tray is out, and stones can be added and removed."""
        return self.moves_made == 0

    def at(self, step: int) -> Self:
        return super().at(step).typing(False)

    def typing(self, typing_stone: bool) -> Self:
        return replace(self, typing_stone=typing_stone)

    def with_pile(self, pile: Pile) -> Self:
        return self.with_case(replace(self.case, pile=pile))

    def with_stones(self, values: Sequence[int]) -> Self:
        return self.with_pile(Pile.of(values))

    def adding(self, value: int) -> Self:
        return self.with_pile(self.pile.plus(value))

    def removing(self, stone: Stone) -> Self:
        return self.with_pile(self.pile.minus(stone))

    def with_counts(self, counts: Counts) -> Self:
        return self if counts == self.pile.counts else self.with_pile(self.pile.with_counts(counts))
