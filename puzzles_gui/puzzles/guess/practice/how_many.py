"""How many? The worst case for an n, or the largest n for so many guesses."""

from dataclasses import dataclass
from typing import Self

from puzzles_gui.activities.exercise import Exercise, WrittenQuestion
from puzzles_gui.activities.practice.dice import Dice
from puzzles_gui.activities.practice.question import Graded, Question
from puzzles_gui.formatting import format_message, tr_format, tr_format_count
from puzzles_gui.solver import worst_case_guesses
from puzzles_gui.translation import tr

_GUESSES = ((3, 4), (3, 5), (4, 7), (6, 11), (10, 20))
"""The least and the most, for each tier."""
_FIRST_WITH_TRAPS = 2
_LARGEST_POWER = 50


@dataclass(frozen=True, kw_only=True)
class HowMany(Question):
    n: int
    asks_for_n: bool
    """If so, n is the largest that its worst case covers."""

    name = tr("How many?")
    how = tr("Type the number, and press Enter.")
    advice = tr("In Watch, open Cost, and see what doubling n does.")
    tip = tr("Halve n, rounding down, until nothing is left, and count the halvings.")
    typed = True

    @classmethod
    def generate(cls, dice: Dice, tier: int) -> Self:
        return cls._asking(dice, tier, asks_for_n=tier > 0 and dice.between(1, 3) == 1)

    def similar(self, dice: Dice) -> Self:
        return self._asking(dice, self.tier, self.asks_for_n)

    @classmethod
    def _asking(cls, dice: Dice, tier: int, asks_for_n: bool) -> Self:
        guesses = dice.between(*_GUESSES[tier])
        least, most = 2 ** (guesses - 1), 2**guesses - 1
        n = dice.between(least + 1, most)
        if tier >= _FIRST_WITH_TRAPS:
            n = dice.one_of((n, n, least, most))  # A power of two needs one guess more.
        return cls(tier=tier, n=most if asks_for_n else n, asks_for_n=asks_for_n)

    @property
    def guesses(self) -> int:
        return worst_case_guesses(self.n)

    @property
    def sizes(self) -> list[int]:
        """The most numbers that can be left before each guess."""
        return [self.n >> made for made in range(self.guesses)]

    @property
    def task(self) -> str:
        if self.asks_for_n:
            template = tr("What is the largest n for which {guesses} guesses are always enough?")
            return format_message(template, guesses=self.guesses)
        return tr_format("How many guesses can binary search need for 1 to {n}?", n=self.n)

    @property
    def rules(self) -> str:
        return tr("Think of the worst pick from 1 to n. The guess that finds it counts too.")

    @property
    def gist(self) -> object:
        return self.n

    def solution(self) -> int:
        return self.n if self.asks_for_n else self.guesses

    def hint_boundaries(self) -> list[int]:
        if self.asks_for_n:
            return [2**power for power in range(_LARGEST_POWER)]
        return list(range(2 * self.guesses + 1))

    def grade(self, answer: int) -> Graded:
        if answer != self.solution():
            return self.wrong((self._size_hint if self.asks_for_n else self._guess_hint)(answer))
        template = (
            tr("Each further guess covers twice as many and one more, so {guesses} cover {n}.")
            if self.asks_for_n
            else tr("A miss leaves half at most, rounded down, so {n} numbers can take {guesses}.")
        )
        return self.right(answer, format_message(template, n=self.n, guesses=self.guesses))

    def _guess_hint(self, answer: int) -> str:
        if answer == self.guesses - 1:
            return tr("That many misses can leave a number untried. Has it been found yet?")
        if answer > 2 * self.guesses:
            return tr("Far fewer will do. A miss rules out half of the numbers, and not just one.")
        if answer > self.guesses:
            return tr("Fewer will do. A miss rules out the guess too, so round each half down.")
        return tr_format_count(
            "After {count} guess, {left} numbers can still be left. Keep halving.",
            "After {count} guesses, {left} numbers can still be left. Keep halving.",
            answer,
            left=self.n >> answer,
        )

    def _size_hint(self, answer: int) -> str:
        if answer == self.n + 1:
            return tr("Doubling is the idea, but try it small: are 2 guesses always enough for 4?")
        if answer > self.n:
            template = tr("n = {answer} can need {needed} guesses. Start small: what do 2 cover?")
            return format_message(template, answer=answer, needed=worst_case_guesses(answer))
        return tr("n can be larger. The first guess covers itself, and leaves a half on each side.")

    @property
    def key(self) -> str:
        if self.asks_for_n:
            return format_message("n = {n}", n=self.n)
        return tr_format_count("{count} guess", "{count} guesses", self.guesses)

    def exercise(self) -> Exercise:
        return Exercise(
            f"{self.task}\n{self.rules}", [WrittenQuestion("", self.key)], name=self.name
        )
