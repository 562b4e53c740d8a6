"""All that the views and captions of a stone game get. What is not disclosed is absent."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from puzzles_gui.activities.code_document import CodeRun
from puzzles_gui.checker.languages.table import CodeLanguage
from puzzles_gui.puzzles.stones.model.game import GameSoFar, Move
from puzzles_gui.puzzles.stones.model.pile import Pile
from puzzles_gui.puzzles.stones.model.why_steps import WhyStep, why_steps
from puzzles_gui.solver import Outcome, Player, Position
from puzzles_gui.solver.stones import Counts, GameOver


class LostWin(NamedTuple):
    """A move that threw away a win."""

    move: Move
    kept_by: tuple[int, ...]
    """The remainders that would have kept it."""


class Fork(NamedTuple):
    """A level of the game tree, and the choice that is open in it."""

    number: int
    position: Position
    opened: int | None = None


@dataclass(frozen=True, kw_only=True)
class ShownGame:
    pile: Pile
    game: GameSoFar
    turn: Player | None
    """None when there is no move to make."""
    forecast: Outcome | None
    mistake: LostWin | None
    safe: tuple[int, ...] | None
    """The remainders that do not lose at once."""
    outcomes: Mapping[int, Outcome] | None
    """Where each remainder leads with best play."""
    rule: Callable[[Counts], Player] | None
    remark: str
    explains: bool
    """Whether general results may be told."""
    in_heaps: bool
    hints: bool
    editable: bool
    """Whether the tray is out, and stones can be added and removed."""
    played_by_people: bool
    can_take: bool
    why_step: int
    forks: tuple[Fork, ...]
    map_zeros: int
    """How many remainder-0 stones the outcome map's piles have."""
    rules_in_sight: bool
    scroll: int
    language: CodeLanguage
    asking: bool
    printed: bool
    code: CodeRun | None = None
    """A learner's own, if it is being tried on this pile."""

    @property
    def moves_made(self) -> int:
        return self.game.length

    @property
    def argument(self) -> list[WhyStep]:
        return why_steps(self.explains)

    @cached_property
    def last_move(self) -> Move | None:
        return self.game.move(self.moves_made) if self.moves_made else None

    @property
    def counts(self) -> Counts:
        """The stones that are still in the pile."""
        return self.last_move.left if self.last_move else self.pile.counts

    @property
    def total(self) -> int:
        return self.last_move.total if self.last_move else 0

    @property
    def over(self) -> GameOver | None:
        return self.last_move.over if self.last_move else None
