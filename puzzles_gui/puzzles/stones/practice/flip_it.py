"""Flip it: add or remove one stone to change the winner."""

from dataclasses import dataclass
from functools import cache
from typing import Self

from puzzles_gui.activities.exercise import Exercise, WrittenQuestion
from puzzles_gui.activities.practice.dice import Dice
from puzzles_gui.activities.practice.question import Graded, Look, Offer
from puzzles_gui.formatting import format_message, join_alternatives, join_sentences, tr_format
from puzzles_gui.puzzles.stones.practice.piles import (
    PileQuestion,
    pile,
    reason,
    stones_text,
    winner_of,
)
from puzzles_gui.puzzles.stones.text.phrases import NAMES, RULES, TURNS
from puzzles_gui.solver.stones import REMAINDERS, Counts, count_remainders
from puzzles_gui.translation import tr

_MOST_FLIPS = 3
"""Of the six kinds of change, so that a blind click usually fails."""


@cache
def _flips(counts: Counts) -> list[tuple[int, int]]:
    """Each remainder, with +1 or -1, whose change gives the pile to the other player."""

    def changed(remainder: int, by: int) -> Counts:
        c0, c1, c2 = (count + by * (r == remainder) for r, count in enumerate(counts))
        return c0, c1, c2

    changes = [(r, by) for by in (1, -1) for r in REMAINDERS if counts[r] + by >= 0]
    return [change for change in changes if winner_of(changed(*change)) is not winner_of(counts)]


@dataclass(frozen=True, kw_only=True)
class FlipIt(PileQuestion):
    """An answer is a stone of the pile, which is removed, or a spare, which is added."""

    spares: tuple[int, ...]

    name = tr("Flip it")
    how = tr("Click a stone to remove it, or a spare to add it.")
    advice = tr("In Build, open the Outcome map, and change one stone at a time.")
    tip = tr("Count the stones of each remainder, and see which count would change the winner.")

    @classmethod
    def generate(cls, dice: Dice, tier: int) -> Self:
        # A multiple of 3 flips most piles, and would be a safe bet if it were left to chance.
        by_a_pass = dice.toss_coin()

        def fits(counts: Counts) -> bool:
            flips = _flips(counts)
            return 0 < len(flips) <= _MOST_FLIPS and ((0, 1) in flips) == by_a_pass

        stones = pile(dice, tier, fits)
        unused = dice.shuffled(sorted(set(range(1, max(stones) + 4)) - set(stones)))
        spares = (next(value for value in unused if value % 3 == r) for r in REMAINDERS)
        return cls(tier=tier, stones=stones, spares=tuple(sorted(spares)))

    def pile_after(self, answer: int) -> tuple[int, ...]:
        if answer in self.spares:
            return (*self.stones, answer)
        return tuple(stone for stone in self.stones if stone != answer)

    @property
    def task(self) -> str:
        winner = winner_of(self.counts)
        template = (
            tr("Now {loser} wins.")
            if self.finished
            else tr("{winner} wins. Add or remove one stone so that {loser} does.")
        )
        return format_message(template, winner=NAMES[winner], loser=NAMES[winner.other])

    @property
    def facts(self) -> str:
        if self.finished:
            return stones_text(self.pile_after(*self.answers))
        return join_sentences(
            super().facts, tr_format("You can add {spares}.", spares=join_alternatives(self.spares))
        )

    def change(self, answer: int) -> str:
        return format_message(
            tr("With {stone}:") if answer in self.spares else tr("Without {stone}:"), stone=answer
        )

    def _works(self, answer: int) -> bool:
        return winner_of(count_remainders(self.pile_after(answer))) is not winner_of(self.counts)

    def solution(self) -> int:
        return next(filter(self._works, (*self.spares, *self.stones)))

    def offers(self) -> list[Offer]:
        pile = [
            Offer(s, Look.STONE, str(s), tr_format("Remove stone {stone}", stone=s))
            for s in self.stones
        ]
        return pile + [
            Offer(
                s,
                Look.WORD,
                tr_format("Add {stone}", stone=s),
                tr_format("Add stone {stone}", stone=s),
            )
            for s in self.spares
        ]

    def grade(self, answer: int) -> Graded:
        result = join_sentences(
            self.change(answer), reason(count_remainders(self.pile_after(answer)))
        )
        return self.right(answer, result) if self._works(answer) else self.wrong(result)

    @property
    def key(self) -> str:
        added = [remainder for remainder, by in _flips(self.counts) if by > 0]
        removed = sorted(filter(self._works, self.stones))
        if not removed:
            template = tr("Add a stone of remainder {added}")
        elif not added:
            template = tr("Remove {removed}")
        else:
            template = tr("Add a stone of remainder {added}, or remove {removed}")
        return format_message(
            template,
            added=added and join_alternatives(added),
            removed=removed and join_alternatives(removed),
        )

    def exercise(self) -> Exercise:
        return Exercise(
            stones_text(self.stones),
            [WrittenQuestion(self.task, self.key)],
            name=self.name,
            rules=join_sentences(TURNS, RULES),
        )
