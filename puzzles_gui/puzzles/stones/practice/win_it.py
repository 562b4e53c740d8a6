"""Win it: beat the computer from a pile with only one winning kind of opening."""

from dataclasses import dataclass
from functools import cache
from typing import Self

from puzzles_gui.activities.exercise import Exercise, WrittenQuestion
from puzzles_gui.activities.practice.dice import Dice
from puzzles_gui.activities.practice.question import Graded, Look, Offer
from puzzles_gui.activities.prompts import Tone
from puzzles_gui.formatting import format_message, join_alternatives, join_sentences, tr_format
from puzzles_gui.puzzles.stones.practice.piles import PileQuestion, pile, stones_text
from puzzles_gui.puzzles.stones.text.phrases import RULES, TURNS
from puzzles_gui.solver import Player, Position
from puzzles_gui.solver.stones import Counts, GameOver
from puzzles_gui.translation import tr

_LEAST_MOVES = (2, 2, 4, 4, 4)
"""For each tier, in the game that Alice wins."""


@cache
def _has_a_trap(counts: Counts) -> bool:
    start = Position(counts)
    return len(start.winning_moves()) == 1 and len(start.safe_moves()) == 2


@dataclass(frozen=True, kw_only=True)
class WinIt(PileQuestion):
    """`answers` holds the stones that both players have taken."""

    name = tr("Win it")
    how = tr("Click a stone to take it.")
    advice = tr("In Play, turn on Hints, and see which heap Alice opens from.")
    tip = tr(
        "Only the opening is a real choice. Count the stones of each remainder before you make it."
    )

    @classmethod
    def generate(cls, dice: Dice, tier: int) -> Self:
        least = _LEAST_MOVES[tier]
        stones = pile(dice, tier, lambda c: _has_a_trap(c) and Position(c).outcome().moves >= least)
        return cls(tier=tier, stones=stones)

    @property
    def left(self) -> list[int]:
        left = list(self.stones)
        for stone in self.answers:
            left.remove(stone)
        return left

    def _position_after(self, moves: int) -> Position:
        position: Position | None = Position(self.counts)
        for stone in self.answers[:moves]:
            position = position and position.after(stone % 3)
        assert position
        return position

    @property
    def _over(self) -> GameOver | None:
        if not self.answers:
            return None
        return self._position_after(len(self.answers) - 1).game_over_after(self.answers[-1] % 3)

    @property
    def finished(self) -> bool:
        return self._over is not None

    @property
    def task(self) -> str:
        if self._over:
            return tr("Alice has won.") if self._over.winner is Player.ALICE else tr("Bob has won.")
        if not self.answers:
            return tr("You are Alice, and can win. Which stone do you take?")
        template = tr("Bob takes {stone}, and the sum is {total}. Your move.")
        return format_message(template, stone=self.answers[-1], total=sum(self.answers))

    @property
    def facts(self) -> str:
        return stones_text(self.left) if self.left else ""

    def solution(self) -> int:
        move = self._position_after(len(self.answers)).best_move()
        return next(stone for stone in self.left if stone % 3 == move)

    def offers(self) -> list[Offer]:
        return [
            Offer(s, Look.STONE, str(s), tr_format("Take stone {stone}", stone=s))
            for s in self.left
        ]

    def grade(self, answer: int) -> Graded:
        game = self.taking(answer)
        if not game.finished:
            game = game.taking(game.solution())
        if not game._over:
            return Graded(game, Tone.PLAIN)
        if game._over.winner is Player.BOB:
            return Graded(game, Tone.WRONG, game._hint())
        template = tr(
            "Bob had no safe stone left. Only an opening of remainder {remainder} wins here."
        )
        reason = format_message(template, remainder=game.answers[0] % 3)
        return Graded(game, Tone.RIGHT, reason)

    def _hint(self) -> str:
        opening = self.answers[0]
        if opening % 3 == 0:
            template = tr(
                "{opening} is divisible by 3, so it loses at once. Sort by remainder first."
            )
        elif opening in self._openings:
            template = tr(
                "Your opening was right, but {last} made {total}. There was a safe stone."
            )
        elif self.counts[0] % 2:
            template = tr(
                "After {opening}, Bob could not lose. With an odd number of multiples of 3, "
                "should Alice open with the rarer remainder, or the commoner?"
            )
        else:
            template = tr(
                "After {opening}, Bob could not lose. Only the opening is a real choice: "
                "count the stones of remainder 1 and of remainder 2."
            )
        return format_message(
            template, opening=opening, last=self.answers[-1], total=sum(self.answers)
        )

    @property
    def _openings(self) -> list[int]:
        winning = Position(self.counts).winning_moves()
        return sorted(stone for stone in self.stones if stone % 3 in winning)

    @property
    def key(self) -> str:
        return tr_format("Open with {stones}", stones=join_alternatives(self._openings))

    def exercise(self) -> Exercise:
        question = WrittenQuestion(
            tr("Alice can win. Name a stone that she should open with."), self.key
        )
        return Exercise(
            stones_text(self.stones), [question], name=self.name, rules=join_sentences(TURNS, RULES)
        )
