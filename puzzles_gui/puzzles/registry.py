"""Every puzzle, in the order of the tabs, and every problem."""

from typing import TYPE_CHECKING

from puzzles_gui.activities.ids import PRACTICE
from puzzles_gui.activities.puzzle import Puzzle
from puzzles_gui.puzzles.guess.puzzle import GUESS
from puzzles_gui.puzzles.stones.puzzle import STONES

if TYPE_CHECKING:
    from puzzles_gui.activities.board import AnyBoard
    from puzzles_gui.checker.problem import Problem

PUZZLES: dict[str, Puzzle] = {puzzle.id: puzzle for puzzle in (GUESS, STONES)}


def problem_ids() -> list[str]:
    return [id for puzzle in PUZZLES.values() for id in puzzle.problems]


def puzzle_with_problem(id: str) -> Puzzle:
    return {each: puzzle for puzzle in PUZZLES.values() for each in puzzle.problems}[id]


def problem_with_id(id: str) -> "Problem":
    return puzzle_with_problem(id).problem(id)


def problems() -> list["Problem"]:
    return [*map(problem_with_id, problem_ids())]


def practised_puzzles() -> list[str]:
    """The ids of those that have Practice."""
    return [id for id, each in PUZZLES.items() if PRACTICE in (kind.id for kind in each.activities)]


def title_of(board: "AnyBoard") -> str:
    return PUZZLES[board.puzzle_id].title
