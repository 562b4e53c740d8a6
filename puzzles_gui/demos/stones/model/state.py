"""A moment in a stone game, and every way to change it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, IntEnum
from functools import cached_property
from typing import NamedTuple, Self

from puzzles_gui.demos.state import State
from puzzles_gui.demos.stones.model.case import Computer, Mode, StonesCase
from puzzles_gui.demos.stones.model.game import Move
from puzzles_gui.demos.stones.model.pile import Pile, Stone
from puzzles_gui.drawing.listing import Language
from puzzles_gui.solver import Player, Position
from puzzles_gui.solver.stones import Counts

MOST_UNSORTED = 60


class View(Enum):
    PILE = "Pile"
    WHY = "Why"
    GAME_TREE = "Game tree"


class SideView(Enum):
    OUTCOME_MAP = "Outcome map"
    SUM_DIAL = "Sum dial"
    CODE = "Code"


class WhyStep(IntEnum):
    """The steps of the Why view."""

    VALUES = 0
    REMAINDERS = 1
    PASSES = 2
    ORDERS = 3
    OPENING_1 = 4
    OPENING_2 = 5
    MAPS = 6


class Fork(NamedTuple):
    """A level of the game tree, and the choice that is open in it."""

    number: int
    position: Position
    opened: int | None = None


@dataclass(frozen=True, kw_only=True)
class StonesState(State):
    """A step is a move, except in the Why view, where it is a stage of the argument."""

    case: StonesCase
    view: View = View.PILE
    side_view: SideView = SideView.OUTCOME_MAP
    language: Language = Language.PYTHON
    hints: bool = False
    grouped: bool = False
    typing_stone: bool = False
    verdict_told: bool = False
    parked_move: int = 0
    """Where the game stands while Why has the steps."""
    forks: tuple[Fork, ...] = ()
    """The game tree as clicks have opened it. With none, it follows the game."""

    @property
    def last_step(self) -> int:
        if self.view is View.WHY:
            return WhyStep.MAPS.value if self.pile else 0
        return self.case.game.length

    @property
    def pile(self) -> Pile:
        return self.case.pile

    @property
    def playing(self) -> bool:
        return self.case.mode is Mode.PLAY

    @property
    def building(self) -> bool:
        """Whether the tray is out, and stones can be added and removed."""
        return not self.playing and self.moves_made == 0

    @property
    def moves_made(self) -> int:
        return self.parked_move if self.view is View.WHY else self.step

    @cached_property
    def last_move(self) -> Move | None:
        return self.case.game.move(self.moves_made) if self.moves_made else None

    @property
    def counts(self) -> Counts:
        """The stones that are still in the pile."""
        return self.last_move.left if self.last_move else self.pile.counts

    @property
    def total(self) -> int:
        return self.last_move.total if self.last_move else 0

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
    def secret(self) -> bool:
        """Whether everything that names the winner must wait."""
        return self.verdict_awaited or self._playing_blind

    @property
    def _playing_blind(self) -> bool:
        return self.playing and not self.hints and self.position is not None

    @property
    def predicting(self) -> bool:
        """Whether everything that suggests a move must wait. The other views are explanations."""
        return self.ask_first and self.view is View.PILE and self.position is not None

    @property
    def verdict_awaited(self) -> bool:
        return self.predicting and self.building and not self.verdict_told

    @property
    def span(self) -> int:
        return 1 if self.verdict_awaited else self.last_step

    @property
    def must_group(self) -> bool:
        return not self.playing or self.hints or len(self.pile) > MOST_UNSORTED

    @property
    def in_heaps(self) -> bool:
        return self.grouped or self.must_group

    @property
    def computer_to_move(self) -> bool:
        """It moves only at the end of the line, so that people can look back in peace."""
        turn = self.position and self.position.turn.value
        return self._at_end_of_line and turn == self.case.computer.value

    @property
    def _at_end_of_line(self) -> bool:
        return self.playing and self.view is not View.WHY and self.step == self.last_step

    def at(self, step: int) -> Self:
        moved = super().at(step)
        told = self.verdict_told or moved.step > 0
        return replace(moved, typing_stone=False, verdict_told=told, forks=())._keeping_secrets()

    def forward(self) -> Self | None:
        if self.verdict_awaited:
            return replace(self, verdict_told=True)
        if not (self._at_end_of_line and self.position):
            return super().forward()
        return self.taking(self.case.game.heap(self.step, self.position.best_move(), 1)[0])

    def back(self) -> Self | None:
        if self.predicting and self.building and self.verdict_told and not self.asking:
            return self.rewound()
        return super().back()

    def rewound(self) -> Self:
        return replace(self, parked_move=0, verdict_told=False).at(0)

    def restarted(self) -> Self:
        if self.view is View.WHY:
            return self.at(0)
        return self.with_case(replace(self.case, moves=()) if self.case.moves else self.case)

    def restored(self, earlier: Self) -> Self:
        state = self.with_case(earlier.case).with_view(View.PILE).at(earlier.moves_made)
        return state.with_view(self.view)

    def with_view(self, view: View) -> Self:
        if view is self.view:
            return self
        step = 0 if view is View.WHY else self.moves_made
        return replace(
            self, view=view, step=step, asking=False, feedback="", parked_move=self.moves_made
        )._keeping_secrets()

    def with_side_view(self, side_view: SideView) -> Self:
        return replace(self, side_view=side_view)

    def with_language(self, language: Language) -> Self:
        return replace(self, language=language)

    def with_hints(self, hints: bool) -> Self:
        return replace(self, hints=hints, grouped=self.grouped or hints)._keeping_secrets()

    def grouping(self, grouped: bool) -> Self:
        return replace(self, grouped=grouped)

    def typing(self, typing_stone: bool) -> Self:
        return replace(self, typing_stone=typing_stone)

    def with_forks(self, forks: tuple[Fork, ...]) -> Self:
        return replace(self, forks=forks)

    def with_mode(self, mode: Mode) -> Self:
        if mode is self.case.mode:
            return self
        plain = replace(self, hints=False, grouped=False, view=View.PILE)
        return plain.with_case(replace(self.case, mode=mode, moves=()))

    def with_computer(self, computer: Computer) -> Self:
        same = computer is self.case.computer
        return self if same else replace(self, case=replace(self.case, computer=computer))

    def with_pile(self, pile: Pile, notice: str = "") -> Self:
        return self.with_case(replace(self.case, pile=pile, moves=(), notice=notice))

    def with_stones(self, values: Sequence[int]) -> Self:
        return self.with_pile(Pile.of(values))

    def adding(self, value: int) -> Self:
        return self.with_pile(self.pile.plus(value))

    def removing(self, stone: Stone) -> Self:
        return self.with_pile(self.pile.minus(stone))

    def with_counts(self, counts: Counts) -> Self:
        return self if counts == self.pile.counts else self.with_pile(self.pile.with_counts(counts))

    def taking(self, stone: Stone) -> Self:
        """Play `stone` now, in place of any moves that came later."""
        assert self.position
        move = Move(self.step + 1, stone, self.total + stone.value, self.position)
        case = replace(self.case, moves=(*self.case.moves[: self.step], move))
        return replace(self, case=case).at(move.number)

    def _keeping_secrets(self) -> Self:
        return self.with_view(View.PILE) if self._playing_blind else self
