"""Who wins? Answer for a plain pile."""

from dataclasses import dataclass
from typing import Self

from puzzles_gui.activities.exercise import Exercise, WrittenQuestion
from puzzles_gui.activities.practice.dice import Dice
from puzzles_gui.activities.practice.question import Graded, Look, Offer
from puzzles_gui.formatting import as_sentence, join_sentences
from puzzles_gui.puzzles.stones.practice.piles import (
    PileQuestion,
    counting_hint,
    pile,
    reason,
    winner_of,
)
from puzzles_gui.puzzles.stones.text.phrases import NAMES, RULES, TURNS
from puzzles_gui.solver import Player
from puzzles_gui.translation import tr

PLAYERS = list(Player)
"""An answer is a place in this list."""


@dataclass(frozen=True, kw_only=True)
class WhoWins(PileQuestion):
    name = tr("Who wins?")
    how = tr("Choose Alice or Bob.")
    advice = tr("In Build, open Why, and see how the remainders decide.")
    tip = tr("Are the multiples of 3 even or odd in number? Then compare remainders 1 and 2.")

    @classmethod
    def generate(cls, dice: Dice, tier: int) -> Self:
        return cls._with_parity(dice, tier, odd=tier > 0 and dice.toss_coin())

    def similar(self, dice: Dice) -> Self:
        return self._with_parity(dice, self.tier, odd=self.counts[0] % 2 == 1)

    @classmethod
    def _with_parity(cls, dice: Dice, tier: int, odd: bool) -> Self:
        """The winner is drawn apart from the parity, so neither gives the other away."""
        winner = dice.one_of(PLAYERS)
        stones = pile(dice, tier, lambda c: c[0] % 2 == odd and winner_of(c) is winner)
        return cls(tier=tier, stones=stones)

    @property
    def task(self) -> str:
        return tr("Who wins this pile with best play?")

    def solution(self) -> int:
        return PLAYERS.index(winner_of(self.counts))

    def offers(self) -> list[Offer]:
        players = (Offer(index, Look.WORD, NAMES[each]) for index, each in enumerate(PLAYERS))
        return [*(Offer(None, Look.STONE, str(stone)) for stone in self.stones), *players]

    def grade(self, answer: int) -> Graded:
        if answer == self.solution():
            return self.right(answer, reason(self.counts))
        return self.wrong(counting_hint(self.counts))

    @property
    def key(self) -> str:
        return NAMES[winner_of(self.counts)]

    def exercise(self) -> Exercise:
        answer = join_sentences(as_sentence(self.key), reason(self.counts))
        question = WrittenQuestion(tr("Who wins with best play, and why?"), answer, lines=2)
        return Exercise(self.facts, [question], name=self.name, rules=join_sentences(TURNS, RULES))
