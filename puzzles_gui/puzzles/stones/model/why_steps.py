"""The steps of the Why view, and the small piles that its tables compare."""

from enum import Enum, auto

from puzzles_gui.solver.stones import Counts


class Topic(Enum):
    VALUES = auto()
    REMAINDERS = auto()
    PASSES = auto()
    ORDERS = auto()
    PASS_BACK = auto()
    NO_PASS = auto()
    ONE_HEAP = auto()
    PASS_TIMING = auto()
    GAPS = auto()
    SMALLER_HEAP = auto()
    OPENINGS = auto()
    RULE = auto()
    CODE = auto()


WhyStep = tuple[Topic, int | None]
"""A topic, and how many of its games are in sight. None stands for all that it has."""

TABLES: dict[Topic, tuple[Counts, ...]] = {
    Topic.NO_PASS: ((0, 1, 2), (0, 2, 2), (0, 3, 2), (0, 5, 2)),
    Topic.ONE_HEAP: ((0, 1, 0), (0, 2, 0), (0, 3, 0)),
    Topic.PASS_TIMING: ((1, 2, 2),) * 3,
    Topic.GAPS: ((1, 1, 1), (1, 2, 1), (1, 3, 1), (1, 4, 1)),
    Topic.SMALLER_HEAP: ((1, 2, 3), (1, 2, 4), (1, 2, 5)),
}
"""Alice opens each of these piles with a 1."""


_ARGUMENT: list[WhyStep] = [
    (Topic.VALUES, None),
    (Topic.REMAINDERS, None),
    (Topic.PASSES, None),
    (Topic.ORDERS, None),
    (Topic.PASS_BACK, None),
    (Topic.NO_PASS, 0),
    (Topic.NO_PASS, 2),
    (Topic.NO_PASS, 4),
    (Topic.ONE_HEAP, None),
    (Topic.PASS_TIMING, None),
    (Topic.GAPS, 0),
    (Topic.GAPS, 3),
    (Topic.GAPS, 4),
    (Topic.SMALLER_HEAP, None),
    (Topic.OPENINGS, None),
]


def why_steps(to_the_rule: bool = True) -> list[WhyStep]:
    return [*_ARGUMENT, (Topic.RULE, None), (Topic.CODE, None)] if to_the_rule else _ARGUMENT


def row_like(counts: Counts) -> tuple[Topic, int] | None:
    """The game of the tables that ends as this pile does, and for the same reason."""
    smaller, larger = sorted(counts[1:])
    if not larger:
        return None
    if counts[0] % 2:
        return Topic.GAPS, min(larger - smaller, 3)
    if not smaller:
        return Topic.ONE_HEAP, min(larger, 3) - 1
    return Topic.NO_PASS, 0 if smaller < larger else 1
