"""Chance that comes out the same on every computer."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

_Item = TypeVar("_Item")


class Dice:
    """It uses only `random()`, the one method whose results Python promises to keep."""

    def __init__(self, *seed: object) -> None:
        self._next = Random(" ".join(map(str, seed))).random

    def between(self, least: int, most: int) -> int:
        return least + int(self._next() * (most - least + 1))

    def toss_coin(self) -> bool:
        return self._next() < 0.5

    def one_of(self, items: Sequence[_Item]) -> _Item:
        return items[self.between(0, len(items) - 1)]

    def shuffled(self, items: Iterable[_Item]) -> list[_Item]:
        return sorted(items, key=lambda _: self._next())
