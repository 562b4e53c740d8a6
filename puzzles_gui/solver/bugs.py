"""Binary search with one of the classic mistakes in it."""

from enum import Enum

from puzzles_gui.solver.search import Reply, SearchStep, check_pick, middle, reply_to
from puzzles_gui.solver.traces import Ending, Trace

INT_MAX = 2**31 - 1


class Bug(Enum):
    OVERFLOW = "32-bit overflow"
    STOPS_EARLY = "Stops too early"
    NEVER_ADVANCES = "Never advances"
    SWAPPED = "Swapped replies"


EXPOSING_CASES = {
    Bug.OVERFLOW: (2_126_753_390, 1_702_766_719),
    Bug.STOPS_EARLY: (10, 7),
    Bug.NEVER_ADVANCES: (10, 10),
    Bug.SWAPPED: (10, 6),
}
"""An n and a pick on which each bug fails."""


def wrapped(value: int) -> int:
    """`value` as Java's 32-bit int holds it."""
    return (value + 2**31) % 2**32 - 2**31


def overflows(low: int, high: int) -> bool:
    return wrapped(low + high) != low + high


def trace_bug(n: int, pick: int, bug: Bug) -> Trace:
    """Run the faulty search until it ends, or until a repeated range proves that it never will."""
    check_pick(n, pick)
    if bug is Bug.OVERFLOW and n > INT_MAX:
        return Trace((), Ending.CANNOT_START)
    steps: dict[tuple[int, int], SearchStep] = {}
    low, high = 1, n
    while low < high or (low == high and bug is not Bug.STOPS_EARLY):
        if (low, high) in steps:
            return Trace(tuple(steps.values()), Ending.ENDLESS)
        step = steps[low, high] = _faulty_step(low, high, pick, bug)
        if step.reply is Reply.CORRECT:
            return Trace(tuple(steps.values()), Ending.FOUND)
        low, high = step.next_low, step.next_high
    return Trace(tuple(steps.values()), Ending.GAVE_UP)


def _faulty_step(low: int, high: int, pick: int, bug: Bug) -> SearchStep:
    # Java divides toward zero, as int() does. A float holds any 32-bit value exactly.
    mid = int(wrapped(low + high) / 2) if bug is Bug.OVERFLOW else middle(low, high)
    reply = reply_to(mid, pick)
    if reply is Reply.CORRECT:
        return SearchStep(low, high, mid, reply, low, high)
    if reply is (Reply.TOO_LOW if bug is Bug.SWAPPED else Reply.TOO_HIGH):
        return SearchStep(low, high, mid, reply, low, mid - 1)
    return SearchStep(low, high, mid, reply, mid if bug is Bug.NEVER_ADVANCES else mid + 1, high)
