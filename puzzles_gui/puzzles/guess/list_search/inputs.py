"""A sorted list and a target, and the cases that a check tries."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, product
from random import Random

from puzzles_gui.checker.protocol import (
    FALSE,
    LARGEST_ANSWER,
    NOT_A_NUMBER,
    NOTHING,
    TRUE,
    Ranges,
    Value,
)
from puzzles_gui.checker.results import Input
from puzzles_gui.formatting import format_message, tr_format
from puzzles_gui.translation import tr

MAPPED_ITEMS = 3, 8, 12, 17, 21, 30, 44, 50, 58, 63, 71, 86
"""Cases maps every target in each beginning of this list."""
LONGEST_LIST, LARGEST_ITEM = 100_000, 1_000_000
MOST_STEPS = 1000
"""Halving the longest list takes about 100, and scanning it 200,000."""

_STEPS_WHEN_SMALL = 5000
_MOST_WITH_REPEATS = 6
_ABSENT: Ranges = (-LARGEST_ANSWER, -1), (NOTHING, NOTHING), (FALSE, FALSE)


@dataclass(frozen=True)
class ListInput(Input):
    """Any index of the target is right, and so is any usual way to say that it is absent."""

    items: tuple[int, ...]
    target: int

    def __hash__(self) -> int:
        return hash((self.size, self.items[:20], self.target))  # A long list is slow to hash.

    @cached_property
    def places(self) -> range:
        """The indexes that hold the target. If there are none, it starts where that would go."""
        return range(bisect_left(self.items, self.target), bisect_right(self.items, self.target))

    @property
    def arguments(self) -> tuple[Value, ...]:
        return self.items, self.target, self.size, 0, self.size - 1, self.size

    @property
    def expected(self) -> int:
        return self.places.start if self.places else -1

    @property
    def accepted(self) -> Ranges:
        return ((self.places[0], self.places[-1]), (TRUE, TRUE)) if self.places else _ABSENT

    @property
    def size(self) -> int:
        return len(self.items)

    @property
    def small(self) -> bool:
        return self.size <= len(MAPPED_ITEMS)

    @property
    def most_steps(self) -> int:
        return _STEPS_WHEN_SMALL if self.small else MOST_STEPS

    @property
    def cell(self) -> tuple[int, int] | None:
        """Its length and the target's place, which is odd on an item and even in a gap."""
        if self.items != MAPPED_ITEMS[: self.size]:
            return None
        return self.size, 2 * self.places.start + bool(self.places)

    @property
    def has_repeats(self) -> bool:
        return len(set(self.items)) < self.size

    @property
    def is_worth_watching(self) -> bool:
        return self.size >= 5

    def find_objection(self, answer: int, guesses: Sequence[int]) -> str:
        if answer == NOT_A_NUMBER:
            return tr("It must return a number: the target's index, or −1 if it is not there.")
        if answer == NOTHING and self.places:
            return tr_format("It returned no index. It should return {index}.", index=self.expected)
        return ""

    def text(self, briefly: bool = True) -> str:
        if self.size <= len(MAPPED_ITEMS):
            template = tr("items = {items}, target = {target}")
            return format_message(template, items=list(self.items), target=str(self.target))
        return tr_format(
            "target = {target} among {count} items", target=self.target, count=self.size
        )


class FirstInput(ListInput):
    """The one right answer is the first index whose item is not less than the target."""

    @property
    def expected(self) -> int:
        return self.places.start

    @property
    def accepted(self) -> Ranges:
        return ((self.expected, self.expected),)

    def find_objection(self, answer: int, guesses: Sequence[int]) -> str:
        if answer in (NOTHING, NOT_A_NUMBER):
            return tr_format("It returned no index. It should return {index}.", index=self.expected)
        return ""


def make_inputs(kind: type[ListInput]) -> list[ListInput]:
    """Those that the online judge never tries come last, so that all others run before them."""
    cases = (*_without_repeats(), *_with_repeats(), ((), MAPPED_ITEMS[0]))
    return [kind(items, target) for items, target in cases]


def _without_repeats() -> Iterator[tuple[tuple[int, ...], int]]:
    for size in range(1, len(MAPPED_ITEMS) + 1):
        yield from _every_target(MAPPED_ITEMS[:size])
    for signed in (0,), (-9, -4), (-7, -1, 0, 2, 5), (-LARGEST_ITEM + 1, 0, LARGEST_ITEM - 1):
        yield from _every_target(signed)
    chance, sizes = Random(0), [LONGEST_LIST]
    while sizes[-1] > len(MAPPED_ITEMS) + 1:  # No size is 1.5 times the one before.
        sizes.append(7 * sizes[-1] // 10)
    longest = [*accumulate(chance.choices(range(2, 10), k=LONGEST_LIST - 1), initial=-50)]
    for size in reversed(sizes):
        items = tuple(longest[:size])
        ends = items[0], items[-1], items[0] - 1, items[-1] + 1
        yield from (
            (items, each) for each in (*ends, chance.choice(items), chance.choice(items) + 1)
        )


def _with_repeats() -> Iterator[tuple[tuple[int, ...], int]]:
    for size in range(2, _MOST_WITH_REPEATS + 1):
        for rises in product((0, 3), repeat=size - 1):
            yield from _every_target(tuple(accumulate(rises, initial=4))) if 0 in rises else ()
    for size in 40, LONGEST_LIST:
        yield from _every_target((2,) + (5,) * (size - 2) + (9,))


def _every_target(items: tuple[int, ...]) -> Iterator[tuple[tuple[int, ...], int]]:
    """Each item, and a number in each gap."""
    targets = {*items, *(each - 1 for each in set(items)), items[-1] + 1}
    return ((items, target) for target in sorted(targets))
