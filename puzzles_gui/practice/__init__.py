"""Practice: generated questions, their grading, and the scene that asks them.

The first screen needs only `case` and this door, behind which the rest loads on first use.
"""

from typing import TYPE_CHECKING

from puzzles_gui.demos.scene import Scene
from puzzles_gui.practice.case import PRACTICE

if TYPE_CHECKING:
    from puzzles_gui.practice.scene import PracticeScene


def is_practice(scene: Scene) -> bool:
    return scene.case.mode_id == PRACTICE


def practice_of(scene: Scene) -> "PracticeScene":
    """Level 1 of the puzzle that `scene` shows, with its round left to chance."""
    from puzzles_gui.practice.scene import PracticeScene  # noqa: PLC0415

    return PracticeScene(puzzle_id=scene.puzzle_id, puzzle=scene.puzzle)
