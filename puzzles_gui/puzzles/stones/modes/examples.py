"""Piles worth showing, and random ones."""

import random
from collections.abc import Callable
from typing import NamedTuple

from puzzles_gui.activities.actions import Action
from puzzles_gui.activities.ids import YOUR_CODE
from puzzles_gui.activities.prompts import Choice, Menu
from puzzles_gui.activities.your_code.starters import starter_reader
from puzzles_gui.puzzles.stones.model.match import PILE, STEPS, Match, action
from puzzles_gui.puzzles.stones.modes.build import Build
from puzzles_gui.solver import Position
from puzzles_gui.solver.stones import count_remainders
from puzzles_gui.translation import tr


class Example(NamedTuple):
    title: str
    stones: list[int]
    notice: str


class Slip(NamedTuple):
    """A common mistake, with its code and a pile that breaks it."""

    title: str
    code: str
    stones: list[int]


_EXAMPLES = [
    Example(
        tr("Even, and both heaps: the smallest win"),
        [2, 1],
        tr("Whichever stone Alice takes, Bob must make 3."),
    ),
    Example(
        tr("Even, and both heaps: one good opening"),
        [1, 1, 2],
        tr("Alice must open from the smaller heap."),
    ),
    Example(tr("Even, and an empty heap"), [1, 1], tr("The stones run out on Alice's turn.")),
    Example(tr("Odd, with a gap of 3"), [3, 1, 1, 1], tr("The 3 passes the losing move to Bob.")),
    Example(tr("Odd, with a gap of only 2"), [1, 1, 1, 2, 3], tr("Every stone gets taken safely.")),
    Example(tr("Only remainder 0"), [3, 6, 9], tr("The game ends on its first move.")),
    Example(tr("Two passes cancel"), [1, 2, 3, 3], tr("It ends as the pile 1, 2 does.")),
]
_SLIPS = [
    Slip(tr("Mistake: searching when counting is enough"), "searches", [1, 2] * 2000 + [3] * 2001),
    Slip(tr("Mistake: ignoring remainder-0 stones"), "ignores-zeros", [1, 2, 3]),
    Slip(tr("Mistake: whoever cannot move loses"), "cannot-move", [2]),
    Slip(tr("Mistake: too many special cases"), "special-cases", [1, 2, 2, 2, 2, 3]),
]


def new_pile_menu(played_by_people: bool) -> Menu:
    """Where people play, nothing here says who wins."""
    if played_by_people:
        return Menu(tr("New pile"), [_ANY_PILE, None, *_PLAIN_EXAMPLES], arrow=True)
    return Menu(
        tr("New pile"),
        [_ANY_PILE, _BY_WINNER, None, *_TITLED_EXAMPLES, None, *_MISTAKES],
        arrow=True,
    )


def _load_action(example: Example) -> Action:
    def load(match: Match) -> Match:
        return match.with_stones(example.stones).with_mode(Build(example.notice))

    return action(tr("Load an example"), load)._replace(opens=Build.id).with_display(view=PILE)


def _opening(slip: Slip) -> Action:
    load = action(tr("Load a mistake"), Match.with_stones, slip.stones).with_display(view=STEPS)
    return load._replace(opens=YOUR_CODE, code=starter_reader("stones", slip.code), runs_code=True)


def _random_pile(match: Match, wanted: Callable[[Position], object]) -> Match:
    while True:  # Each kind is common, so this takes a few tries.
        stones = random.sample(range(1, 21), random.randint(4, 10))
        if wanted(Position(count_remainders(stones))):
            return match.with_stones(stones)


def _is_trap(start: Position) -> bool:
    return 0 < len(start.winning_moves()) < len(start.safe_moves())


_TITLED_EXAMPLES = [Choice(each.title, _load_action(each)) for each in _EXAMPLES]
_MISTAKES = [Choice(each.title, _opening(each)) for each in _SLIPS]
_PLAIN_EXAMPLES = [
    Choice(str(each.stones)[1:-1], action(tr("Load an example"), Match.with_stones, each.stones))
    for each in _EXAMPLES
]
_ANY_PILE = Choice(tr("Random"), action(tr("Random pile"), _random_pile, lambda start: True))
_WANTED: dict[str, Callable[[Position], object]] = {
    tr("Alice wins"): Position.winning_moves,
    tr("Bob wins"): lambda start: not start.winning_moves(),
    tr("A trap: one safe opening loses"): _is_trap,
}
_BY_WINNER = Menu(
    tr("By winner"),
    [
        Choice(text, action(tr("Random pile"), _random_pile, wanted))
        for text, wanted in _WANTED.items()
    ],
)
