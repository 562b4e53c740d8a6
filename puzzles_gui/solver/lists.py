"""Binary search in a list, with indexes from 0."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple, Protocol

from puzzles_gui.solver.search import Reply, SearchStep, middle, narrow, search_between


class Ordered(Protocol):
    def __lt__(self, other: Any, /) -> bool: ...


def search_list(items: Sequence[Ordered], target: Ordered) -> int:
    """An index of `target` in the sorted `items`, or -1. Out of order, it can be missed."""
    steps = list_steps(items, target)
    return steps[-1].mid if steps and steps[-1].reply is Reply.CORRECT else -1


def list_steps(items: Sequence[Ordered], target: Ordered) -> tuple[SearchStep, ...]:
    return tuple(search_between(0, len(items) - 1, lambda mid: compare(items[mid], target)))


def first_position(items: Sequence[Ordered], target: Ordered) -> int:
    """The first index of the sorted `items` whose item is not less than `target`, or the length."""
    steps = boundary_steps(items, target)
    return steps[-1].next_low if steps else 0


def boundary_steps(items: Sequence[Ordered], target: Ordered) -> tuple[SearchStep, ...]:
    """A step's range is the items that are still undecided, so the code's `high` is one more."""
    steps, low, high = [], 0, len(items) - 1
    while low <= high:
        mid = middle(low, high + 1)
        steps.append(narrow(low, high, mid, side_of(items[mid], target)))
        low, high = steps[-1].next_low, steps[-1].next_high
    return tuple(steps)


def side_of(item: Ordered, target: Ordered) -> Reply:
    """Of the boundary. An equal item is past it, like a greater one."""
    return Reply.TOO_LOW if item < target else Reply.TOO_HIGH


def compare(item: Ordered, target: Ordered) -> Reply:
    if item == target:
        return Reply.CORRECT
    return Reply.TOO_HIGH if target < item else Reply.TOO_LOW


class ListCost(NamedTuple):
    """How many targets take each number of looks."""

    found: Counter[int]
    absent: Counter[int]
    """One target stands for each gap: before, between and after the items."""
    missed: int
    """Those that are there, and are not found."""


def list_cost(items: Sequence[Ordered]) -> ListCost:
    """Follows all targets at once. The items have the odd ranks, and the gaps the even ones."""
    ranks = {item: 2 * place + 1 for place, item in enumerate(sorted(set(items)))}
    found, absent = Counter[int](), Counter[int]()

    def follow(low: int, high: int, targets: range, looks: int) -> None:
        if low > high:
            absent.update([looks] * len(targets[targets.start % 2 :: 2]))
        elif targets:
            rank = ranks[items[mid := middle(low, high)]]
            found.update([looks + 1] * (rank in targets))
            follow(low, mid - 1, range(targets.start, min(targets.stop, rank)), looks + 1)
            follow(mid + 1, high, range(max(targets.start, rank + 1), targets.stop), looks + 1)

    follow(0, len(items) - 1, range(2 * len(ranks) + 1), 0)
    return ListCost(found, absent, len(ranks) - found.total())


def misleading_order(items: Sequence[Ordered], target: Ordered, chance: Random) -> list[int]:
    """The indexes, shuffled so that the search misses `target` if any order makes it."""
    order = chance.sample(range(len(items)), len(items))
    decoys = {
        reply: [index for index in order if compare(items[index], target) is reply]
        for reply in (Reply.TOO_LOW, Reply.TOO_HIGH)
    }

    def planted(low: int, high: int) -> dict[int, int] | None:
        """A decoy for each place that the search looks at."""
        if low > high:
            return {}
        mid = middle(low, high)
        for reply in chance.sample(list(decoys), len(decoys)):
            if decoys[reply]:
                decoy = decoys[reply].pop()
                rest = planted(mid + 1, high) if reply is Reply.TOO_LOW else planted(low, mid - 1)
                if rest is not None:
                    return rest | {mid: decoy}
                decoys[reply].append(decoy)
        return None

    places = planted(0, len(items) - 1) or {}
    others = (index for index in order if index not in places.values())
    return [places[place] if place in places else next(others) for place in range(len(items))]
