"""The steps of a case that an export shows."""

from collections.abc import Callable
from math import ceil
from typing import NamedTuple

from puzzles_gui.activities.board import AnyBoard
from puzzles_gui.formatting import filled_in
from puzzles_gui.render.printable import for_print, played_out
from puzzles_gui.translation import tr

Progress = Callable[[float], None]
"""Is told how much of an export is done, from 0 to 1. It cancels by raising."""

QUICK_MS = 280
_MOST_QUICK = 10


def a_few_of(steps: range) -> list[int]:
    """Of those that a lesson leaves out, the ones that are played quickly."""
    return list(steps[:: ceil(len(steps) / _MOST_QUICK) or 1])


def part_of(progress: Progress, start: float, end: float) -> Progress:
    return lambda done: progress(start + done * (end - start))


class Steps(NamedTuple):
    boards: list[AnyBoard]
    note: str = ""
    """Says what was left out of a run that is too long."""
    quick: range = range(0)
    """The steps that the lesson passes over, of which `boards` has a few."""


def steps_of(board: AnyBoard, most_steps: int, skip_after: int | None = None) -> Steps:
    """Every step, or the first and last ones of a run that is too long."""
    start = for_print(played_out(board.facing(ask_first=False)))
    steps = range(start.last_step + 1)
    if skip_after is not None and skip_after + 2 < min(len(steps), most_steps + 1):
        quick = steps[skip_after + 1 : -1]
        return Steps(
            [*map(start.at, (*steps[: quick.start], *a_few_of(quick), steps[-1]))], "", quick
        )
    if len(steps) <= most_steps:
        return Steps([*map(start.at, steps)])
    first, last = steps[: most_steps * 2 // 3], steps[-(most_steps // 3) :]
    template = (
        tr("Shortened: step {first} is left out")
        if first.stop == last.start - 1
        else tr("Shortened: steps {first} to {last} are left out")
    )
    note = filled_in(template, first=first.stop, last=last.start - 1)
    return Steps([*map(start.at, (*first, *last))], note)
