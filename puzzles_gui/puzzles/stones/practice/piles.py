"""Piles for questions, and the hint that fits each kind of pile."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from itertools import product

from puzzles_gui.activities.practice.dice import Dice
from puzzles_gui.activities.practice.question import Question
from puzzles_gui.formatting import format_message, join_sentences, tr_format
from puzzles_gui.puzzles.stones.text.phrases import RULES_IN_A_LINE
from puzzles_gui.solver import Player, Position
from puzzles_gui.solver.stones import REMAINDERS, Counts, count_remainders
from puzzles_gui.translation import tr

_TALLEST_HEAP = 6
# For each tier: the fewest stones, the most stones, and the largest value.
_SIZES = ((2, 4, 15), (3, 5, 18), (4, 6, 21), (6, 8, 45), (8, 10, 150))


@dataclass(frozen=True, kw_only=True)
class PileQuestion(Question):
    stones: tuple[int, ...]
    """In a round no two are equal, so a value names a stone."""

    picture_key = tr("A stone's dots are its remainder after dividing by 3.")

    @property
    def counts(self) -> Counts:
        return count_remainders(self.stones)

    @property
    def gist(self) -> object:
        return self.name, self.counts

    @property
    def rules(self) -> str:
        return RULES_IN_A_LINE

    @property
    def facts(self) -> str:
        return stones_text(self.stones)


def stones_text(stones: Iterable[int]) -> str:
    return tr_format("Stones: {stones}.", stones=", ".join(map(str, stones)))


@cache
def winner_of(counts: Counts) -> Player:
    return Position(counts).outcome().winner


def pile(dice: Dice, tier: int, wanted: Callable[[Counts], object]) -> tuple[int, ...]:
    """Each fitting mix of remainders is as likely as another, so lopsided ones are common."""
    fewest, most, largest = _SIZES[tier]
    mixes = (
        (c0, c1, c2)
        for c0, c1, c2 in product(range(most + 1), repeat=3)
        if fewest <= c0 + c1 + c2 <= most and c0 <= (most + 1) // 2 and max(c1, c2) <= _TALLEST_HEAP
    )
    counts = dice.one_of([counts for counts in mixes if wanted(counts)])
    heaps = (dice.shuffled(range(r or 3, largest + 1, 3))[: counts[r]] for r in REMAINDERS)
    return tuple(dice.shuffled(stone for heap in heaps for stone in heap))


def reason(counts: Counts) -> str:
    """Why the pile goes to its winner, for someone who has not met the rule."""
    c0, c1, c2 = counts
    alice_wins = winner_of(counts) is Player.ALICE
    if not (c1 or c2):
        template = tr("Every stone is a multiple of 3, so Alice loses with her first move.")
    elif c0 % 2 and alice_wins:
        template = tr(
            "The multiples of 3 are odd in number, so Alice needs the counts of remainders 1 and 2 "
            "to differ by 3 or more. They differ by {gap}, so she wins."
        )
    elif c0 % 2:
        template = tr(
            "The multiples of 3 are odd in number, so Alice needs the counts of remainders 1 and 2 "
            "to differ by 3 or more. They differ by {gap}, so Bob wins."
        )
    elif alice_wins:
        template = tr("Remainders 1 and 2 are both there, so Alice can leave Bob stuck, and wins.")
    else:
        template = tr("No stone has remainder {missing}, so Bob is never stuck, and he wins.")
    cancelling = tr("The multiples of 3 cancel in pairs.") if c0 and c0 % 2 == 0 and c1 + c2 else ""
    return join_sentences(
        cancelling, format_message(template, gap=abs(c1 - c2), missing=2 if c1 else 1)
    ).strip()


def counting_hint(counts: Counts) -> str:
    """What decides this pile, short of who wins it."""
    c0, c1, c2 = counts
    if not (c1 or c2):
        return tr("Look at Alice's first move. Does she have a safe stone at all?")
    if c0 % 2:
        return tr("Count the multiples of 3 first: odd or even? Then compare remainders 1 and 2.")
    if not (c1 and c2):
        return tr(
            "Play it out. With these remainders, is Bob ever stuck, or do the stones run out?"
        )
    if c0:
        return tr("A multiple of 3 only passes the turn, so two cancel. Who wins without them?")
    if c1 == c2:
        return tr("Let Alice open with any stone. Which remainder is safe after each move?")
    return tr("Let Alice open with the rarer remainder. Which remainder is safe after each move?")
