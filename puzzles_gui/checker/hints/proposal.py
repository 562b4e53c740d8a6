"""One change that might mend one mistake, and the ways to make several at once."""

from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import NamedTuple

from puzzles_gui.checker.mistakes import Mistake

USUAL, UNUSUAL = 1.0, 2.0
"""What it costs to suppose a mistake of each kind."""
_NAMED_DISCOUNT = 0.3
_MOST_AT_ONCE, _HIGHEST_COST, _MOST_COMBINED = 4, 4.3, 40


class Edit(NamedTuple):
    start: int
    end: int
    """Both in bytes."""
    text: str

    def overlaps(self, other: "Edit") -> bool:
        return self == other or (self.start < other.end and other.start < self.end)


class Proposal(NamedTuple):
    edits: Sequence[Edit]
    reason: str
    cost: float = USUAL
    mends: Sequence[Mistake] = ()
    """The named mistakes that happen at its line."""

    def cost_for(self, mistake: Mistake | None) -> float:
        return self.cost - _NAMED_DISCOUNT * (mistake in self.mends)


def apply_edits(code: str, edits: Iterable[Edit]) -> str:
    """Insertions at one place keep their order."""
    source, pieces, done = code.encode(errors="replace"), list[bytes](), 0
    for start, end, text in sorted(edits, key=lambda edit: edit[:2]):
        pieces += source[done:start], text.encode()
        done = end
    return b"".join([*pieces, source[done:]]).decode()


def combine(proposals: Sequence[Proposal], mistake: Mistake | None) -> list[tuple[Proposal, ...]]:
    """The sets that can be made together, likeliest first. A set comes after all of its parts."""
    costs = [each.cost_for(mistake) for each in proposals]
    likeliest = sorted(sorted(range(len(costs)), key=costs.__getitem__)[:_MOST_COMBINED])
    clashes = {
        (one, other)
        for one, other in combinations(likeliest, 2)
        if any(a.overlaps(b) for a in proposals[one].edits for b in proposals[other].edits)
    }
    sets = [(costs[index], 1, (index,)) for index in range(len(costs))] + [
        (cost, count, indexes)
        for count in range(2, _MOST_AT_ONCE + 1)
        for indexes in combinations(likeliest, count)
        if (cost := sum(map(costs.__getitem__, indexes))) <= _HIGHEST_COST
        and clashes.isdisjoint(combinations(indexes, 2))
    ]
    return [tuple(proposals[index] for index in indexes) for *_, indexes in sorted(sets)]
