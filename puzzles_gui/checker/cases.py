"""The inputs that a check tries, smallest first. They are the same every time."""

from collections.abc import Iterator
from functools import cache
from itertools import product
from random import Random

from puzzles_gui.checker.protocol import Case
from puzzles_gui.checker.results import MAPPED_HEAP, MAPPED_N, Input, PileInput, SearchInput
from puzzles_gui.solver.bugs import EXPOSING_CASES, INT_MAX, Bug
from puzzles_gui.solver.stones import Counts, alice_wins, count_remainders

_EVERY_PICK_UP_TO = 64
_LARGE_N = 100, 127, 128, 255, 256, 257, 1000, 1024, 10**4, 2**16, 10**6, 10**9, 2**30, INT_MAX
_EVERY_PILE_UP_TO = 2 * MAPPED_HEAP + 2
_SMALL_PILE = 6
"""Even trying every order of this many stones takes no time."""
_ROUND_HEAPS = 10, 16, 32, 50, 64, 100, 128, 256, 1000, 1024
_LARGEST_PILES = (0, 2**16, 1), (33_333, 33_335, 33_332), (33_333, 33_333, 33_334)
_EDGE_PILES = (1,), (2,), (3,), (2, 1), (10_000, 9998), (3, 1, 1, 1), (5, 1, 2, 4, 3)


def case_of(input: Input, wanted: bool = True) -> Case:
    if isinstance(input, SearchInput):
        return Case(tuple(input), input.pick, input.n <= _EVERY_PICK_UP_TO, wanted)
    return Case(input.stones, alice_wins(input.stones), len(input.stones) <= _SMALL_PILE, wanted)


@cache
def plan(puzzle: str) -> tuple[list[Input], list[Case], dict[int, tuple[int, ...]]]:
    """The inputs, a case for each, and by index the cells of the map that they fill."""
    inputs: list[Input] = [*(_searches() if puzzle == "guess" else sorted(_piles(), key=size))]
    cells: dict[tuple[int, ...], int] = {}
    for index, input in enumerate(inputs):
        if cell := _cell(input):
            cells.setdefault(cell, index)
    mapped = {index: cell for cell, index in cells.items()}
    return inputs, [case_of(input, i in mapped) for i, input in enumerate(inputs)], mapped


def size(input: Input) -> int:
    return input.n if isinstance(input, SearchInput) else len(input.stones)


def simplest(input: Input) -> Input:
    """A pile that is short enough to read, as the same game in the values 1, 2 and 3."""
    if isinstance(input, SearchInput) or size(input) > _EVERY_PILE_UP_TO:
        return input
    return PileInput(tuple(sorted(stone % 3 or 3 for stone in input.stones)))


def _cell(input: Input) -> tuple[int, ...] | None:
    if isinstance(input, SearchInput):
        return tuple(input) if input.n <= MAPPED_N else None
    if size(input) > _EVERY_PILE_UP_TO:
        return None
    counts = count_remainders(input.stones)
    return counts if counts[0] <= 1 and max(counts) <= MAPPED_HEAP else None


def _searches() -> Iterator[SearchInput]:
    for n in range(1, _EVERY_PICK_UP_TO + 1):
        yield from (SearchInput(n, pick) for pick in range(1, n + 1))
    chance = Random(0)
    large = {SearchInput(*EXPOSING_CASES[Bug.OVERFLOW])}
    for n in _LARGE_N:
        picks = 1, 2, n // 2, n // 2 + 1, n - 1, n, *chance.sample(range(1, n), 4)
        large.update(SearchInput(n, pick) for pick in picks)
    yield from sorted(large)


def _piles() -> Iterator[PileInput]:
    chance = Random(0)
    for c0, c1, c2 in product(range(_EVERY_PILE_UP_TO + 1), repeat=3):
        if 0 < c0 + c1 + c2 <= _EVERY_PILE_UP_TO:
            yield _pile((c0, c1, c2), 20, chance)
    yield from map(PileInput, _EDGE_PILES)
    for heap in _ROUND_HEAPS:
        for counts in _around(heap):
            yield _pile(counts, 10_000, chance)
    for counts in _LARGEST_PILES:
        yield _pile(counts, 10_000, chance)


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
