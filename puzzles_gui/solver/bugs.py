"""The classic mistakes in binary search."""

from enum import Enum

INT_MAX = 2**31 - 1


class Bug(Enum):
    OVERFLOW = "32-bit overflow"
    STOPS_EARLY = "stops too early"
    NEVER_ADVANCES = "never advances"
    SWAPPED = "swapped replies"


EXPOSING_CASES = {
    Bug.OVERFLOW: (2_126_753_390, 1_702_766_719),
    Bug.STOPS_EARLY: (10, 7),
    Bug.NEVER_ADVANCES: (10, 10),
    Bug.SWAPPED: (10, 6),
}
"""An n and a pick on which each bug fails."""


def wrap_int32(value: int) -> int:
    """`value` as Java's 32-bit int holds it."""
    return (value + 2**31) % 2**32 - 2**31


def overflows(low: int, high: int) -> bool:
    return wrap_int32(low + high) != low + high
