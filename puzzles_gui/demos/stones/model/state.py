"""A moment in a stone game, what it discloses, and the changes that every mode shares."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from puzzles_gui.demos.disclosure import Disclosed
from puzzles_gui.demos.own_code.solution import CASES, YOUR_CODE
from puzzles_gui.demos.state import State
from puzzles_gui.demos.stones.model.case import StonesCase
from puzzles_gui.demos.stones.model.game import GameSoFar, Move
from puzzles_gui.demos.stones.model.mode import Mode
from puzzles_gui.demos.stones.model.pile import Pile, Stone
from puzzles_gui.demos.stones.model.shown import Fork, Mistake, ShownGame
from puzzles_gui.demos.stones.model.why_steps import why_steps
from puzzles_gui.solver import Position
from puzzles_gui.solver.stones import Counts, counting_rule

MOST_UNSORTED = 60

PILE = "pile"
WHY = "why"
RULES = "rules"
OUTCOME_MAP = "outcome map"


@dataclass(frozen=True, kw_only=True)
class StonesState(State[StonesCase]):
    view: str = PILE
    side_view: str = RULES
    map_flipped: bool = False
    """Whether the outcome map shows the other parity than the pile's."""
    moves_made: int = 0
    why_step: int = 0
    hints: bool = False
    grouped: bool = False
    typing_stone: bool = False
    verdict_told: bool = False
    forks: tuple[Fork, ...] = ()
    """The game tree as clicks have opened it. With none, it follows the game."""
    mode_left: Mode | None = None
    """Keeps its settings for a return to it."""

    @property
    def explaining(self) -> bool:
        """Whether Next steps through the argument, while the game stands still."""
        return self.view == WHY

    @property
    def step(self) -> int:
        return self.why_step if self.explaining else self.moves_made

    @property
    def last_step(self) -> int:
        if self.explaining:
            return len(why_steps(self.pile.counts)) - 1 if self.pile else 0
        return self.case.game.length

    @property
    def span(self) -> int:
        return 1 if self.verdict_awaited else self.last_step

    @property
    def pile(self) -> Pile:
        return self.case.pile

    @property
    def traced_case(self) -> Hashable:
        return self.pile

    @cached_property
    def position(self) -> Position | None:
        """None when there is no move to make."""
        if not self.moves_made:
            return Position(self.pile.counts) if self.pile else None
        move = self.case.game.move(self.moves_made)
        return None if move.over else move.after

    @property
    def predicting(self) -> bool:
        """Whether Ask first is at work. The other views are explanations, and ask nothing."""
        return self.asks and self.view == PILE

    @property
    def verdict_awaited(self) -> bool:
        untold = not (self.verdict_told or self.case.mode.played_by_people)
        return self.predicting and untold and bool(self.pile)

    @cached_property
    def disclosed(self) -> Disclosed:
        if self.moves_made and not self.position:
            return Disclosed.ALL
        if self.verdict_awaited:
            return Disclosed.NOTHING
        disclosed = self.case.mode.disclosed(self.hints) if self.pile else Disclosed.ALL
        return disclosed & ~Disclosed.MOVES if self.predicting else disclosed

    @cached_property
    def shown(self) -> ShownGame:
        position, disclosed, people = self.position, self.disclosed, self.case.mode.played_by_people
        verdict, moves = Disclosed.VERDICT in disclosed, Disclosed.MOVES in disclosed
        return ShownGame(
            pile=self.pile,
            game=GameSoFar(self.case.game, self.moves_made),
            turn=position.turn if position else None,
            forecast=position.outcome() if position and verdict else None,
            mistake=self._latest_mistake() if verdict else None,
            safe=(position.safe_moves() if position else ()) if moves else None,
            outcomes=position.outcomes() if position and verdict and moves else None,
            rule=counting_rule if Disclosed.RULE in disclosed else None,
            solution=self.solution,
            attempt=self.trace.attempt if self.trace else None,
            remark=self.case.mode.remark if verdict and moves else "",
            in_heaps=not people or self.grouped or self.hints or len(self.pile) > MOST_UNSORTED,
            hints=people and self.hints,
            editable=not (people or self.moves_made or (self.asking and verdict)),
            played_by_people=people,
            can_take=people and position is not None and not self.computer_to_move,
            why_step=self.why_step,
            forks=self.forks,
            map_zeros=self.pile.counts[0] ^ self.map_flipped,
            rules_in_sight=self.side_in_sight and not self.in_code_mode and self.side_view == RULES,
            scroll=self.scroll,
            language=self.language,
            asking=self.asking,
            printed=self.printed,
        )

    def _latest_mistake(self) -> Mistake | None:
        """Only the opening and a needless losing move can throw away a win."""
        moves = map(self.case.game.move, (self.moves_made, 1) if self.moves_made else ())
        return next(filter(None, map(_mistake_in, moves)), None)

    @property
    def computer_to_move(self) -> bool:
        """It moves only at the end of the line, so that people can look back in peace."""
        turn = self.position and self.position.turn
        return self._awaits_move and turn is self.case.mode.computer_plays

    @property
    def _awaits_move(self) -> bool:
        return bool(self.position) and not self.explaining and self.step == self.last_step

    def _stepped(self, step: int) -> Self:
        moved = replace(self, why_step=step) if self.explaining else replace(self, moves_made=step)
        told = self.verdict_told or step > 0
        return replace(moved, typing_stone=False, verdict_told=told, forks=())._keeping_secrets()

    def forward(self) -> Self | None:
        if self.verdict_awaited:
            return replace(self, verdict_told=True)
        action = self.case.mode.next_action() if self._awaits_move else None
        return action.change(self) if action else super().forward()

    def back(self) -> Self | None:
        if (
            not (self.step or self.asking or self.verdict_awaited)
            and self.rewound().verdict_awaited
        ):
            return self.rewound()
        return super().back()

    def rewound(self) -> Self:
        return replace(self, moves_made=0, vote="", verdict_told=False).at(0)

    def restarted(self) -> Self:
        if self.explaining:
            return self.at(0)
        return self.with_mode(self.case.mode.restarted())

    def restored(self, earlier: Self) -> Self:
        state = self.with_case(earlier.case).with_view(PILE).at(earlier.moves_made)
        return state.with_view(self.view)

    def with_view(self, view: str) -> Self:
        if view == self.view or (view == CASES and not self.in_code_mode):
            return self
        return replace(self, view=view, why_step=0, asking=False, feedback="")._keeping_secrets()

    def with_side_view(self, side_view: str) -> Self:
        return replace(self, side_view=side_view)

    def with_map_flipped(self, flipped: bool) -> Self:
        return replace(self, map_flipped=flipped)

    def with_hints(self, hints: bool) -> Self:
        return replace(self, hints=hints, grouped=self.grouped or hints)._keeping_secrets()

    def grouping(self, grouped: bool) -> Self:
        return replace(self, grouped=grouped)

    def typing(self, typing_stone: bool) -> Self:
        return replace(self, typing_stone=typing_stone)

    def with_forks(self, forks: tuple[Fork, ...]) -> Self:
        return replace(self, forks=forks)

    def with_case(self, case: StonesCase) -> Self:
        """Start again. An equal case is kept, so that there is nothing to undo."""
        case = self.case if case == self.case else case
        return replace(self, case=case, map_flipped=False).rewound()

    def with_mode(self, mode: Mode) -> Self:
        state = self
        if mode.id != self.case.mode.id:
            left = (
                self.case.mode.for_another_pile()
                if self.case.mode.played_by_people
                else self.mode_left
            )
            state = replace(
                self,
                hints=False,
                grouped=False,
                view=CASES if mode.id == YOUR_CODE else PILE,
                mode_left=left,
            )
        return state.with_case(replace(self.case, mode=mode))

    def with_pile(self, pile: Pile) -> Self:
        return self.with_case(StonesCase(pile, self.case.mode.for_another_pile()))

    def with_stones(self, values: Sequence[int]) -> Self:
        return self.with_pile(Pile.of(values))

    def adding(self, value: int) -> Self:
        return self.with_pile(self.pile.plus(value))

    def removing(self, stone: Stone) -> Self:
        return self.with_pile(self.pile.minus(stone))

    def with_counts(self, counts: Counts) -> Self:
        return self if counts == self.pile.counts else self.with_pile(self.pile.with_counts(counts))

    def _keeping_secrets(self) -> Self:
        """Every other view names the winner."""
        return self if Disclosed.VERDICT in self.disclosed else self.with_view(PILE)


def _mistake_in(move: Move) -> Mistake | None:
    winning = move.before.winning_moves()
    return Mistake(move, winning) if winning and move.stone.remainder not in winning else None
