"""The code that Start from offers. No file is read until one is chosen."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from puzzles_gui.demos.guess.text.phrases import BUG_NAMES
from puzzles_gui.demos.listings import Language, load_listing
from puzzles_gui.demos.own_code.solution import shipped_code
from puzzles_gui.solver.bugs import Bug

_EMPTY = "An empty solution"
_WORKING = "The working solution"
_STONE_MISTAKES = {
    "ignores-zeros": "Ignores remainder-0 stones",
    "cannot-move": "Whoever cannot move loses",
    "special-cases": "A thicket of special cases",
    "memoised": "Memoised recursion",
}


class Starter(NamedTuple):
    label: str
    read: Callable[[], str]


def starters(puzzle_id: str) -> list[Starter]:
    if puzzle_id == "guess":
        working = partial(_listing, "search")
        mistakes = [
            Starter(BUG_NAMES[bug], partial(working, bug.name.lower()))
            for bug in Bug
            if bug is not Bug.OVERFLOW  # Python's ints cannot overflow.
        ]
    else:
        working = partial(_listing, "stones")
        mistakes = [
            Starter(label, partial(shipped_code, puzzle_id, name))
            for name, label in _STONE_MISTAKES.items()
        ]
    empty = partial(shipped_code, puzzle_id)
    return [Starter(_EMPTY, empty), Starter(_WORKING, working), *mistakes]


def _listing(name: str, variant: str = "") -> str:
    """A listing is indented by two spaces to fit its panel, and the editor indents by four."""
    lines = (line.code for line in load_listing(name, Language.PYTHON, variant))
    return "".join(f"{' ' * (len(line) - len(line.lstrip()))}{line}\n" for line in lines)
