"""A further activity for the toy puzzle: the same numbers, from 1 back to the start."""

from puzzles_gui.activities.puzzle import ActivityEntry, ActivityKind, Puzzle
from tests.toy.hailstones import Fall, Start, kind_of


class Climb(Fall):
    def numbers(self) -> list[int]:
        return super().numbers()[::-1]


def make_kind(_puzzle: Puzzle, _id: str) -> ActivityKind:
    return kind_of(Climb(Start(6, "climb")))


CLIMB = ActivityEntry("climb", "Climb", __name__)
