"""The stone game as a problem for a learner's code."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from random import Random

from puzzles_gui.checker.problem import Problem, Statement, Tutor
from puzzles_gui.checker.results import Input, Report
from puzzles_gui.checker.signature import Parameter, Signature, Type, size_parameter
from puzzles_gui.formatting import format_message, tr_format
from puzzles_gui.puzzles.stones.text.phrases import heap_counts
from puzzles_gui.puzzles.stones.your_code.diagnosis import diagnose
from puzzles_gui.solver.stones import Counts, alice_wins, count_remainders
from puzzles_gui.translation import tr

MAPPED_HEAP = 6
"""Cases maps every pile with 0 or 1 stones of remainder 0, and up to this many of the others."""
SPECIMEN_COUNTS = 7, 5, 9
"""No sum, difference or remainder of these can be taken for one of them."""

_MOST_LISTED, _MOST_LISTED_BRIEFLY = 20, 10
_EVERY_PILE_UP_TO = 2 * MAPPED_HEAP + 2
_SMALL_PILE = 6
"""Even trying every order of this many stones takes no time."""
_ROUND_HEAPS = 10, 16, 32, 50, 64, 100, 128, 256, 1000, 1024
_LARGEST_PILE = 100_000
_OVERFLOWING_HEAPS = 0, 2**16, 1
_EDGE_PILES = (1,), (2,), (3,), (2, 1), (10_000, 9998), (3, 1, 1, 1), (5, 1, 2, 4, 3)


@dataclass(frozen=True)
class PileInput(Input):
    values: tuple[int, ...]

    def __hash__(self) -> int:
        return hash((self.size, self.values[:_MOST_LISTED]))  # A large pile is slow to hash.

    @property
    def arguments(self) -> tuple[tuple[int, ...], int]:
        return self.values, len(self.values)

    @cached_property
    def expected(self) -> bool:
        return alice_wins(self.values)

    @property
    def size(self) -> int:
        return len(self.values)

    @property
    def small(self) -> bool:
        return self.size <= _SMALL_PILE

    @property
    def cell(self) -> Counts | None:
        if self.size > _EVERY_PILE_UP_TO:
            return None
        counts = count_remainders(self.values)
        return counts if counts[0] <= 1 and max(counts) <= MAPPED_HEAP else None

    def simplify(self) -> list["PileInput"]:
        """A pile that is short enough to read, as the same game in the values 1, 2 and 3."""
        if self.size > _EVERY_PILE_UP_TO:
            return []
        plain = [stone % 3 or 3 for stone in self.values]
        return [PileInput(tuple(sorted(plain))), PileInput(tuple(plain))]

    def text(self, briefly: bool = True) -> str:
        if self.size <= (_MOST_LISTED_BRIEFLY if briefly else _MOST_LISTED):
            return format_message("stones = {stones}", stones=list(self.values))
        if briefly:
            return tr_format("a pile of {count} stones", count=self.size)
        heaps = heap_counts(count_remainders(self.values))
        return tr_format("{count} stones ({heaps})", count=self.size, heaps=heaps)


def _piles() -> Iterator[PileInput]:
    chance = Random(0)
    for c0, c1, c2 in product(range(_EVERY_PILE_UP_TO + 1), repeat=3):
        if 0 < c0 + c1 + c2 <= _EVERY_PILE_UP_TO:
            yield _pile((c0, c1, c2), 20, chance)
    yield from map(PileInput, _EDGE_PILES)
    for heap in _ROUND_HEAPS:
        for counts in _around(heap):
            yield _pile(counts, 10_000, chance)
    yield _pile(_OVERFLOWING_HEAPS, 10_000, chance)
    size = _LARGEST_PILE
    while size > _EVERY_PILE_UP_TO:  # No range whose top is 1.5 times its bottom is left out.
        yield from (_pile(counts, 10_000, chance) for counts in _of_each_outcome(size))
        size = min(size - 1, 2 * size // 3 + 4)


def _of_each_outcome(size: int) -> list[Counts]:
    """A win for each player, with even and with odd passes. None has more stones than `size`."""
    half, third = size // 2, (size - 4) // 3
    passes = 2 * (third // 2)
    return [
        (0, half, size - half),  # At the largest size, the product of these overflows an int.
        (passes, size - passes, 0),
        (passes + 1, third + 3, third),
        (passes + 1, third, third + 2),
    ]


def _around(heap: int) -> Iterator[Counts]:
    """Piles on both sides of the rule's boundaries, with each heap in turn of this size."""
    for c0, other in (0, 0), (0, 1), (0, heap), (1, 0), (1, heap - 2), (1, heap - 3):
        yield from dict.fromkeys([(c0, heap, other), (c0, other, heap)])
    yield from ((heap, 1, 1), (heap + 1, 1, 1), (heap, 3, 0), (heap + 1, 0, 3))


def _pile(counts: Counts, highest: int, chance: Random) -> PileInput:
    """Values above 3 and in no order, so that code cannot take a stone for its remainder."""
    stones: list[int] = []
    for lowest, count in zip((6, 4, 5), counts, strict=True):
        values = chance.choices(range(lowest, highest + 1, 3), k=min(count, 101))
        stones += (values * (count // 101 + 1))[:count]
    # Shuffling whole hands is as good a mix, and far quicker for a large pile.
    hands = [stones[first::97] for first in range(min(len(stones), 97))]
    chance.shuffle(hands)
    return PileInput(tuple(stone for hand in hands for stone in hand))


def _praise(report: Report) -> str:
    template = tr("All {tried} cases, from the smallest piles up to {largest} stones.")
    return format_message(template, tried=report.tried, largest=report.largest)


STONES_PROBLEM = Problem(
    "stones",
    tr("Stone Game IX"),
    Signature(
        "stoneGameIX",
        "^(stones?game|alicewins)",
        (Parameter("stones", Type.LIST), size_parameter("size")),
        Type.TRUTH,
        tr("The function {name} must have one parameter, which is the list of stones."),
        combinations=((0,), (0, 1)),
        telltale=r"%\s*3\b",
    ),
    f"{__package__}.replay:MatchReplay",
    (r"\bstones\b|%\s*3\b",),
    lambda: sorted(_piles(), key=lambda pile: pile.size),
    _praise,
    diagnose,
    Statement(
        tr(
            "Alice and Bob take turns to remove a stone, and Alice starts. Whoever makes the sum "
            "of the removed stones a multiple of 3 loses. If the stones run out, Bob wins. "
            "Return true if Alice wins when both play perfectly."
        ),
        tuple(map(PileInput, ((2, 1), (2,), (5, 1, 2, 4, 3), (3, 1, 1, 1), (1, 4, 7)))),
        (
            tr_format(
                "There are 1 to {most} stones, with values from 1 to {largest}.",
                most=_LARGEST_PILE,
                largest=10_000,
            ),
        ),
    ),
    Tutor(f"{__package__}.repairs:propose", _pile(SPECIMEN_COUNTS, 999, Random(0))),
    usual_words=("alice", "bob", "stone", "stones", "stonegame", "stonegameix", "alicewins", "ix"),
)
