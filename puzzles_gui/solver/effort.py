"""How much work it is to search the stone game, worked out without searching it.

Both searches try every safe move in every position. The start counts as a position, and a
move that loses at once leads to none.
"""

from puzzles_gui.solver.line import Line
from puzzles_gui.solver.stones import Counts

COUNTING_LIMIT = 10**15


def plain_visits(counts: Counts) -> int | None:
    """Calls of a recursion over the stones themselves. None means more than COUNTING_LIMIT."""
    visits = 1
    for line in _openings(counts):
        orders = 1
        for forced in range(line.forced + 1):
            orders *= line.left_after(forced)[line.move(forced + 1)]
            mixed = orders
            for zeros in range(counts[0] + 1):
                # The terms grow like factorials, so a large pile leaves after a few of them.
                if (visits := visits + mixed) > COUNTING_LIMIT:
                    return None
                mixed = mixed * (counts[0] - zeros) * (forced + zeros + 1) // (zeros + 1)
    return visits


def memoised_visits(counts: Counts) -> int:
    """Positions of a recursion that remembers each set of three counts it has solved."""
    return 1 + sum((counts[0] + 1) * (line.forced + 1) for line in _openings(counts))


def _openings(counts: Counts) -> list[Line]:
    return [Line.opened_with(counts, opening) for opening in (1, 2) if counts[opening]]
