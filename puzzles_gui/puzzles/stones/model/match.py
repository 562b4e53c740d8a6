"""A moment in a stone game, and the changes that every mode shares."""

from collections.abc import Sequence
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from typing import Self, cast

from puzzles_gui.activities.actions import ActionsOn
from puzzles_gui.activities.display import Disclosed
from puzzles_gui.activities.ids import YOUR_CODE
from puzzles_gui.activities.prompts import Exchange, Tone
from puzzles_gui.puzzles.stones.model.game import Game, GameSoFar
from puzzles_gui.puzzles.stones.model.mode import GameMode
from puzzles_gui.puzzles.stones.model.pile import Pile, Stone
from puzzles_gui.puzzles.stones.model.shown import Fork
from puzzles_gui.solver import Position
from puzzles_gui.solver.stones import Counts

MOST_UNSORTED = 60

PILE = "pile"
STEPS = "steps"
WHY = "why"
RULES = "rules"
OUTCOME_MAP = "outcome map"


@dataclass(frozen=True)
class StonesCase:
    pile: Pile
    mode: GameMode

    @property
    def activity_id(self) -> str:
        return self.mode.id

    @property
    def subject(self) -> object:
        return self.pile.signature, self.mode.id == YOUR_CODE

    @property
    def has_moves(self) -> bool:
        return self.mode != self.mode.restarted()

    @cached_property
    def game(self) -> Game:
        return self.mode.game(self.pile)


@dataclass(frozen=True)
class Match:
    case: StonesCase
    moves_made: int = 0
    why_step: int = 0
    map_flipped: bool = False
    """Whether the outcome map shows the other parity than the pile's."""
    hints: bool = False
    grouped: bool = False
    typing_stone: bool = False
    verdict_told: bool = False
    forks: tuple[Fork, ...] = ()
    """The game tree as clicks have opened it. With none, it follows the game."""
    mode_left: GameMode | None = None
    """Keeps its settings for a return to it."""
    exchange: Exchange = field(default_factory=Exchange)

    @classmethod
    def like(cls, other: "Match") -> Self:
        return cls(*(getattr(other, each.name) for each in fields(Match)))

    @property
    def pile(self) -> Pile:
        return self.case.pile

    @property
    def so_far(self) -> GameSoFar:
        return GameSoFar(self.case.game, self.moves_made)

    @property
    def total(self) -> int:
        return self.case.game.move(self.moves_made).total if self.moves_made else 0

    @cached_property
    def position(self) -> Position | None:
        """None when there is no move to make."""
        if not self.moves_made:
            return Position(self.pile.counts) if self.pile else None
        move = self.case.game.move(self.moves_made)
        return None if move.over else move.after

    @property
    def known(self) -> Disclosed:
        """What this moment discloses, unless something is held back for a question."""
        return self.case.mode.disclosed(self.hints) if self.position else Disclosed.ALL

    @property
    def verdict_untold(self) -> bool:
        """Whether Ask first would start with who wins."""
        return bool(self.pile) and not (self.verdict_told or self.case.mode.played_by_people)

    @property
    def computer_to_move(self) -> bool:
        """It moves only at the end of the line, so that people can look back in peace."""
        at_end = self.moves_made == self.case.game.length
        return bool(
            at_end and self.position and self.position.turn is self.case.mode.computer_plays
        )

    def at_move(self, number: int) -> Self:
        told = self.verdict_told or number > 0
        return replace(self, moves_made=number, verdict_told=told, forks=()).without_question()

    def without_question(self) -> Self:
        """With no question open."""
        return replace(self, typing_stone=False, exchange=Exchange())

    def after_next_move(self) -> Self | None:
        """After the next move, or None at the end."""
        if self.moves_made < self.case.game.length:
            return self.at_move(self.moves_made + 1)
        move = self.case.mode.next_action() if self.position else None
        return cast(Self, move.change(self)) if move else None

    def answered(self, feedback: str, tone: Tone = Tone.PLAIN) -> Self:
        """Show what the question held back."""
        shown = (
            replace(self, verdict_told=True)
            if self.verdict_untold
            else self.after_next_move() or self
        )
        return shown.with_exchange(Exchange(False, feedback, tone))

    def with_exchange(self, exchange: Exchange) -> Self:
        return replace(self, exchange=exchange)

    def rewound(self) -> Self:
        return replace(self, verdict_told=False, why_step=0).at_move(0)

    def at_next_argument(self, feedback: str, tone: Tone) -> Self:
        return replace(self, why_step=self.why_step + 1).with_exchange(
            Exchange(False, feedback, tone)
        )

    def with_map_flipped(self, flipped: bool) -> Self:
        return replace(self, map_flipped=flipped)

    def with_hints(self, hints: bool) -> Self:
        return replace(self, hints=hints, grouped=self.grouped or hints)

    def with_grouping(self, grouped: bool) -> Self:
        return replace(self, grouped=grouped)

    def with_typing(self, typing_stone: bool) -> Self:
        return replace(self, typing_stone=typing_stone)

    def with_forks(self, forks: tuple[Fork, ...]) -> Self:
        return replace(self, forks=forks)

    def with_case(self, case: StonesCase) -> Self:
        """Start again. An equal case is kept, so that there is nothing to undo."""
        case = self.case if case == self.case else case
        return replace(self, case=case, map_flipped=False).rewound()

    def with_mode(self, mode: GameMode) -> Self:
        match, old = self, self.case.mode
        if mode.id != old.id:
            left = old.for_another_pile() if old.played_by_people else self.mode_left
            match = replace(self, hints=False, grouped=False, mode_left=left)
        return match.with_case(replace(self.case, mode=mode))

    def played_again(self) -> Self:
        return self.with_mode(self.case.mode.restarted())

    def with_pile(self, pile: Pile) -> Self:
        return self.with_case(StonesCase(pile, self.case.mode.for_another_pile()))

    def with_stones(self, values: Sequence[int]) -> Self:
        return self.with_pile(Pile.of(values))

    def with_stone(self, value: int) -> Self:
        return self.with_pile(self.pile.plus(value))

    def without_stone(self, stone: Stone) -> Self:
        return self.with_pile(self.pile.minus(stone))

    def with_counts(self, counts: Counts) -> Self:
        return self if counts == self.pile.counts else self.with_pile(self.pile.with_counts(counts))


action = ActionsOn(Match)
