"""A list, a target, and the looks that find it or fail to."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property
from random import Random
from typing import Self

from puzzles_gui.parsing.items import Item, format_item
from puzzles_gui.solver import Reply, SearchStep
from puzzles_gui.solver.lists import (
    ListCost,
    boundary_steps,
    compare,
    first_position,
    list_cost,
    list_steps,
    misleading_order,
    side_of,
)
from puzzles_gui.solver.search import narrow

LIST = "list"


def sort_key(item: Item) -> Item:
    """A word's has no case and no accents."""
    if isinstance(item, Decimal):
        return item
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", item.casefold()))


def item_text(item: Item) -> str:
    return item if isinstance(item, str) else format_item(item).replace("-", "−")


@dataclass(frozen=True)
class ItemList:
    """What takes a pass over the items is worked out here, once."""

    values: tuple[Item, ...]

    @classmethod
    def in_order(cls, values: Iterable[Item]) -> Self:
        return cls(tuple(sorted(values, key=sort_key)))

    def __len__(self) -> int:
        return len(self.values)

    @property
    def has_words(self) -> bool:
        return bool(self.values) and isinstance(self.values[0], str)

    @cached_property
    def keys(self) -> list[Item]:
        return list(map(sort_key, self.values))

    @cached_property
    def is_sorted(self) -> bool:
        return self.keys == sorted(self.keys)

    @cached_property
    def text(self) -> str:
        return ", ".join(map(format_item, self.values))

    @cached_property
    def longest(self) -> str:
        return max(map(item_text, self.values), key=lambda text: len(text.encode()), default="")

    @cached_property
    def number_type(self) -> str:
        """In Java and C++."""
        numbers = [each for each in self.values if isinstance(each, Decimal)]
        if any(each != int(each) or abs(each) >= 2**63 for each in numbers):
            return "double"
        return "int" if all(abs(each) < 2**31 for each in numbers) else "long"

    @cached_property
    def cost(self) -> ListCost:
        return list_cost(self.keys)


@dataclass(frozen=True)
class ListCase:
    items: ItemList
    target: Item
    shuffled: bool = False
    looks: tuple[int, ...] = ()
    """The indexes that people have chosen. With none, the code searches."""
    finds_first: bool = False
    """Whether it looks for the first item that is not less than the target."""

    activity_id = LIST

    @property
    def subject(self) -> object:
        return LIST, self.items

    @property
    def has_moves(self) -> bool:
        return bool(self.looks)

    @cached_property
    def places(self) -> list[int]:
        """Wherever the target is."""
        key = sort_key(self.target)
        return [index for index, each in enumerate(self.items.keys) if each == key]

    @cached_property
    def halving(self) -> tuple[SearchStep, ...]:
        search = boundary_steps if self.finds_first else list_steps
        return search(self.items.keys, sort_key(self.target))

    @property
    def boundary(self) -> int:
        return first_position(self.items.keys, sort_key(self.target))

    @cached_property
    def steps(self) -> tuple[SearchStep, ...]:
        """People know that a look into a shuffled list rules out nothing else."""
        steps, low, high = [], 0, len(self.items) - 1
        for index in self.looks:
            step = narrow(low, high, index, self.reply_at(index))
            steps.append(
                step if self.items.is_sorted else replace(step, next_low=low, next_high=high)
            )
            low, high = steps[-1].next_low, steps[-1].next_high
        return tuple(steps) or self.halving

    @property
    def is_found(self) -> bool:
        return bool(self.steps) and self.steps[-1].reply is Reply.CORRECT

    @cached_property
    def is_over(self) -> bool:
        if self.is_found or not self.looks:
            return True
        last = self.steps[-1]
        return last.next_low > last.next_high or len(set(self.looks)) == len(self.items)

    @property
    def last_step(self) -> int:
        """One step for each look, and one for the result."""
        return len(self.steps) + self.is_over

    @property
    def scan_looks(self) -> int:
        return len(self.items) if self.scan_stops_at is None else self.scan_stops_at + 1

    @property
    def scan_stops_at(self) -> int | None:
        if self.finds_first:
            return self.boundary if self.boundary < len(self.items) else None
        return next(iter(self.places), None)

    @property
    def mistake(self) -> int | None:
        """The number of the look with which the code threw the last of the targets away."""
        if self.is_found or self.looks or self.finds_first or not self.places:
            return None
        return next(
            ordinal
            for ordinal, step in enumerate(self.steps, 1)
            if not any(step.next_low <= place <= step.next_high for place in self.places)
        )

    def reply_at(self, index: int) -> Reply:
        return (side_of if self.finds_first else compare)(
            self.items.keys[index], sort_key(self.target)
        )

    def with_items(self, values: Iterable[Item]) -> "ListCase":
        """The target stays if it is of their kind."""
        items = ItemList(tuple(values)) if self.shuffled else ItemList.in_order(values)
        suits = not items or items.has_words == isinstance(self.target, str)
        target = self.target if suits else items.values[len(items) * 5 // 6]
        return replace(self, items=items, target=target, looks=())

    def with_shuffle(self, shuffled: bool) -> "ListCase":
        items = ItemList.in_order(self.items.values)
        if shuffled:
            order = misleading_order(items.keys, sort_key(self.target), Random(items.text))
            items = ItemList(tuple(items.values[index] for index in order))
        return ListCase(items, self.target, shuffled)

    def with_finding_first(self, finds_first: bool) -> "ListCase":
        """Only a sorted list has a boundary."""
        case = self.with_shuffle(False) if finds_first and self.shuffled else self
        return replace(case, looks=(), finds_first=finds_first)
