"""What a strategy costs over all picks: by formula, by trying each, or else from a sample."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache, partial
from random import Random
from typing import NamedTuple

from puzzles_gui.solver.halving import BINARY_SEARCH
from puzzles_gui.solver.runs import Ending
from puzzles_gui.solver.search import middle, reply_to, worst_case_guesses
from puzzles_gui.solver.strategy import Strategy

MOST_TRIED = 100

_GROWTH_POINTS = 12


class Picks(NamedTuple):
    """The picks that fare alike."""

    many: int
    example: int


class Cost(NamedTuple):
    n: int
    found: dict[int, Picks]
    """By the number of guesses that they need, in order."""
    failed: dict[Ending, Picks]

    @property
    def counted(self) -> int:
        return sum(picks.many for picks in (*self.found.values(), *self.failed.values()))

    @property
    def sampled(self) -> bool:
        return self.counted < self.n

    @property
    def worst(self) -> int:
        return max(self.found, default=0)

    @property
    def total_guesses(self) -> int:
        return sum(guesses * picks.many for guesses, picks in self.found.items())


@lru_cache(maxsize=64)
def cost_of(strategy: Strategy, n: int) -> Cost:
    if strategy == BINARY_SEARCH:
        return Cost(n, _binary_search_levels(n), {})
    runs = ((pick, strategy.run(n, partial(reply_to, pick=pick))) for pick in picks_to_try(n))
    return tally(n, ((pick, run.last_step // 2, run.ending) for pick, run in runs))


def growth_sizes(n: int) -> list[int]:
    """Where the worst case is plotted. Below 8, halving and counting up have not parted yet."""
    top = max(n, 8)
    return [max(1, top * i * i // _GROWTH_POINTS**2) for i in range(_GROWTH_POINTS + 1)]


def tally(n: int, searches: Iterable[tuple[int, int, Ending]]) -> Cost:
    """Each search is a pick, its number of guesses, and how it ended."""
    found: defaultdict[int, list[int]] = defaultdict(list)
    failed: defaultdict[Ending, list[int]] = defaultdict(list)
    for pick, guesses, ending in searches:
        right = ending in (Ending.FOUND, Ending.RETURNED_PICK)
        (found[guesses] if right else failed[ending]).append(pick)
    return Cost(
        n,
        {guesses: Picks(len(picks), picks[0]) for guesses, picks in sorted(found.items())},
        {ending: Picks(len(picks), picks[0]) for ending, picks in failed.items()},
    )


def _binary_search_levels(n: int) -> dict[int, Picks]:
    """Each level of the tree is full, except the last."""
    levels, low = {}, 1
    for guesses in range(1, worst_case_guesses(n) + 1):
        full = 1 << (guesses - 1)
        levels[guesses] = Picks(min(full, n - full + 1), middle(low, n))
        low = middle(low, n) + 1  # The upper half is never the smaller one.
    return levels


def picks_to_try(n: int, most: int = MOST_TRIED) -> list[int]:
    """Both ends, and others at random: evenly spaced picks would be lucky ones for halving."""
    picks, chance = {1, n}, Random(n)
    while len(picks) < min(n, most):
        picks.add(chance.randint(1, n))
    return sorted(picks)
