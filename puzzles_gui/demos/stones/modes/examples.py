"""Piles worth showing, and random ones."""

import random
from collections.abc import Callable
from typing import NamedTuple

from puzzles_gui.demos.prompts import Choice
from puzzles_gui.demos.stones.model.state import PILE, StonesState
from puzzles_gui.demos.stones.modes.build import Build
from puzzles_gui.drawing.actions import action
from puzzles_gui.solver import Position
from puzzles_gui.solver.stones import count_remainders


class Example(NamedTuple):
    title: str
    stones: list[int]
    notice: str
    view: str = PILE
    side_view: str = ""
    """The one that makes its point, if any."""


class NewPiles(NamedTuple):
    random: Choice
    by_winner: list[Choice]
    examples: list[Choice]


_MOST_NAMED = 6


_EXAMPLES = [
    Example(
        "Even, and both heaps: the smallest win",
        [2, 1],
        "Whichever stone Alice takes, Bob must make 3.",
    ),
    Example(
        "Even, and both heaps: one good opening",
        [1, 1, 2],
        "Alice must open from the smaller heap.",
    ),
    Example("Even, and an empty heap", [1, 1], "The stones run out on Alice's turn."),
    Example("Odd, with a gap of 3", [3, 1, 1, 1], "The 3 passes the losing move to Bob."),
    Example("Odd, with a gap of only 2", [1, 1, 1, 2, 3], "Every stone gets taken safely."),
    Example("Only remainder 0", [3, 6, 9], "The game ends on its first move."),
    Example("Two passes cancel", [1, 2, 3, 3], "It ends as the pile 1, 2 does."),
    Example(
        "Mistake: searching when counting is enough",
        list(range(1, 19)),
        "Compare the work of a search with the rule's one pass.",
        view="game tree",
    ),
    Example(
        "Mistake: ignoring remainder-0 stones", [1, 2, 3], "Drag out the 3, and the winner changes."
    ),
    Example("Mistake: whoever cannot move loses", [2], "Bob never gets a move, and he still wins."),
    Example(
        "Mistake: a thicket of special cases",
        [5, 1, 2, 4, 3],
        "Two lines of code decide every pile.",
        side_view="code",
    ),
]


def new_pile_choices(state: StonesState) -> NewPiles:
    """Where people play, nothing here says who wins."""
    any_pile = Choice("Random", ANY_RANDOM_PILE)
    if not state.case.mode.played_by_people:
        return NewPiles(any_pile, RANDOM_PILES, EXAMPLES)
    plain = [
        Choice(_named(each.stones), action("Load an example", StonesState.with_stones, each.stones))
        for each in _EXAMPLES
    ]
    return NewPiles(any_pile, [], plain)


def _named(stones: list[int]) -> str:
    named = stones if len(stones) <= _MOST_NAMED else [*stones[:3], "…", stones[-1]]
    return ", ".join(map(str, named))


def _load(state: StonesState, example: Example) -> StonesState:
    built = state.with_stones(example.stones).with_mode(Build(example.notice))
    return built.with_view(example.view).with_side_view(example.side_view or state.side_view)


def _random_pile(state: StonesState, wanted: Callable[[Position], object]) -> StonesState:
    while True:  # Each kind is common, so this takes a few tries.
        stones = random.sample(range(1, 21), random.randint(4, 10))
        if wanted(Position(count_remainders(stones))):
            return state.with_stones(stones)


def _is_trap(start: Position) -> bool:
    return 0 < len(start.winning_moves()) < len(start.safe_moves())


EXAMPLES = [Choice(each.title, action("Load an example", _load, each)) for each in _EXAMPLES]
ANY_RANDOM_PILE = action("Random pile", _random_pile, lambda start: True)
RANDOM_PILES = [
    Choice("Alice wins", action("Random pile", _random_pile, Position.winning_moves)),
    Choice(
        "Bob wins", action("Random pile", _random_pile, lambda start: not start.winning_moves())
    ),
    Choice("A trap: one safe opening loses", action("Random pile", _random_pile, _is_trap)),
]
