"""A moment in a search, and every way to change it."""

import random
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

from puzzles_gui.demos.guess.case import GuessCase
from puzzles_gui.demos.scene import State
from puzzles_gui.solver import Reply, SearchStep, worst_case_guesses

REPLY_WORDS = {Reply.TOO_HIGH: "too high", Reply.CORRECT: "correct", Reply.TOO_LOW: "too low"}


class Row(NamedTuple):
    """As much of one guess as the class has seen: the range, then mid, then the reply."""

    low: int
    high: int
    mid: int | None = None
    answered: SearchStep | None = None

    @property
    def left(self) -> tuple[int, int]:
        """The lowest and highest numbers that are still in the running."""
        if self.answered is None:
            return self.low, self.high
        if self.answered.reply is Reply.CORRECT:
            return self.answered.mid, self.answered.mid
        return self.answered.next_low, self.answered.next_high


@dataclass(frozen=True, kw_only=True)
class GuessState(State):
    """Step 0 states the goal. Each guess then takes two steps: mid, and the reply."""

    case: GuessCase
    revealed: bool = False

    @property
    def last_step(self) -> int:
        return 2 * len(self.case.steps)

    @property
    def span(self) -> int:
        return 2 * worst_case_guesses(self.case.n)

    @cached_property
    def rows(self) -> list[Row]:
        """Views draw from these alone, so they cannot leak what is still to come."""
        replies, awaiting = divmod(self.step, 2)
        rows = [Row(s.low, s.high, s.mid, s) for s in self.case.steps[:replies]]
        if awaiting:
            step = self.case.steps[replies]
            rows.append(Row(step.low, step.high, step.mid))
        return rows or [Row(1, self.case.n)]

    @property
    def guesses(self) -> int:
        return sum(row.mid is not None for row in self.rows)

    @property
    def found(self) -> bool:
        last = self.rows[-1].answered
        return last is not None and last.reply is Reply.CORRECT

    @property
    def visible_pick(self) -> int | None:
        return self.case.pick if self.revealed or self.found else None

    def restarted(self) -> Self:
        return self.at(0).revealing(False)

    def revealing(self, revealed: bool) -> Self:
        return replace(self, revealed=revealed)

    def with_numbers(self, n: int | None = None, pick: int | None = None) -> Self:
        """Change n, the pick or both. A pick that a smaller n leaves out is dropped."""
        n = self.case.n if n is None else n
        if pick is None and self.case.pick is not None and self.case.pick <= n:
            pick = self.case.pick
        case = replace(self.case, n=n, pick=pick)
        return self.restarted() if case == self.case else self.with_case(case)

    def with_random_pick(self) -> Self:
        return self.with_numbers(pick=random.randint(1, self.case.n))
