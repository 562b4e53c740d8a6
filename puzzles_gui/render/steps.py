"""The steps of a case that an export shows."""

from collections.abc import Callable
from typing import NamedTuple

from puzzles_gui.demos.scene import Scene
from puzzles_gui.formatting import number

Progress = Callable[[float], None]
"""Is told how much of an export is done, from 0 to 1. It cancels by raising."""


class Run(NamedTuple):
    scenes: list[Scene]
    note: str
    """Says what was left out, if anything was."""


def run_of(scene: Scene, most_steps: int) -> Run:
    """Every step, or the first and last ones of a run that is too long."""
    start = scene.with_ask_first(False).played_out().for_print()
    steps = range(start.last_step + 1)
    if len(steps) <= most_steps:
        return Run([start.at(step) for step in steps], "")
    first, last = steps[: most_steps * 2 // 3], steps[-(most_steps // 3) :]
    note = f"Shortened: steps {number(first.stop)} to {number(last.start - 1)} are left out"
    return Run([start.at(step) for step in (*first, *last)], note)
