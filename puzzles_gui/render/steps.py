"""The steps of a case that an export shows."""

from collections.abc import Callable
from typing import NamedTuple

from puzzles_gui.demos.scene import Scene
from puzzles_gui.formatting import say

Progress = Callable[[float], None]
"""Is told how much of an export is done, from 0 to 1. It cancels by raising."""


class Steps(NamedTuple):
    scenes: list[Scene]
    note: str
    """Says what was left out, if anything was."""


def steps_of(scene: Scene, most_steps: int) -> Steps:
    """Every step, or the first and last ones of a run that is too long."""
    start = scene.with_ask_first(False).played_out().for_print()
    steps = range(start.last_step + 1)
    if len(steps) <= most_steps:
        return Steps([start.at(step) for step in steps], "")
    first, last = steps[: most_steps * 2 // 3], steps[-(most_steps // 3) :]
    note = say(
        "Shortened: steps {first} to {last} are left out", first=first.stop, last=last.start - 1
    )
    return Steps([start.at(step) for step in (*first, *last)], note)
