"""A strategy's decision tree, grown only where it is looked at."""

from collections.abc import Hashable
from typing import NamedTuple

from puzzles_gui.solver.runs import Ending, Moment
from puzzles_gui.solver.search import Reply
from puzzles_gui.solver.strategy import Strategy


class Decision(NamedTuple):
    """What the code does next for the picks from `first` to `last`, which all lead here."""

    strategy: Strategy
    first: int
    last: int
    chosen: Moment
    ending: Ending
    """OPEN if it makes a guess, and otherwise how it fails."""
    memories: tuple[Hashable, ...]

    @staticmethod
    def root(strategy: Strategy, n: int) -> "Decision":
        root = _decide(strategy, 1, n, strategy.start(n), ())
        assert root
        return root if strategy.accepts(n) else root._replace(ending=Ending.CANNOT_START)

    @property
    def guess(self) -> int | None:
        return self.chosen.guess if self.ending is Ending.OPEN else None

    @property
    def depth(self) -> int:
        return len(self.memories) - 1

    @property
    def size(self) -> int:
        return self.last - self.first + 1

    @property
    def finds_a_pick(self) -> bool:
        return self.guess is not None and self.first <= self.guess <= self.last

    def after(self, reply: Reply) -> "Decision | None":
        """None if the search is over, if no pick gives that reply, or if the rest is unknown."""
        if self.guess is None or reply is Reply.CORRECT:
            return None
        first = max(self.first, self.guess + 1) if reply is Reply.TOO_LOW else self.first
        last = min(self.last, self.guess - 1) if reply is Reply.TOO_HIGH else self.last
        if first > last:
            return None
        now = self.strategy.react(self.chosen, reply)
        return _decide(self.strategy, first, last, now, self.memories)

    @property
    def children(self) -> tuple["Decision | None", "Decision | None"]:
        return self.after(Reply.TOO_HIGH), self.after(Reply.TOO_LOW)

    def height(self, most: int) -> int:
        """The levels from here down, counted no further than `most`."""
        tallest = 0
        for child in self.children if most > 1 else ():
            if child and tallest < most - 1:
                tallest = max(tallest, child.height(most - 1))
        return 1 + tallest


def _decide(
    strategy: Strategy, first: int, last: int, now: Moment, memories: tuple[Hashable, ...]
) -> Decision | None:
    chosen, memory = strategy.choose(now), strategy.memory(now)
    ending = strategy.ending(chosen) if chosen.guess is None else Ending.OPEN
    ending = Ending.ENDLESS if memory in memories else ending
    return ending and Decision(strategy, first, last, chosen, ending, (*memories, memory))
