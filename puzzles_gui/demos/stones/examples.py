"""Piles worth showing, and random ones."""

import random

from puzzles_gui.demos.scene import Choice
from puzzles_gui.demos.stones.state import StonesState
from puzzles_gui.drawing.shapes import action

_PILES = [
    ("The smallest win", [2, 1]),
    ("The stones run out", [1, 1]),
    ("Only one opening wins", [1, 1, 2]),
    ("A remainder-0 stone flips the result", [1, 2, 3]),
    ("A second one flips it back", [1, 2, 3, 3]),
    ("A gap of 3", [3, 1, 1, 1]),
]

EXAMPLES = [
    Choice(title, action("Load an example", StonesState.with_stones, stones))
    for title, stones in _PILES
]


def random_pile(state: StonesState) -> StonesState:
    return state.with_stones(random.sample(range(1, 21), random.randint(4, 10)))
