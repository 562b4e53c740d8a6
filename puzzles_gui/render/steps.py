"""The steps of a case that an export shows."""

from collections.abc import Callable
from math import ceil
from typing import NamedTuple

from puzzles_gui.activities.board import AnyBoard
from puzzles_gui.formatting import format_message
from puzzles_gui.render.printable import for_print, play_out
from puzzles_gui.translation import tr

Progress = Callable[[float], None]
"""Is told how much of an export is done, from 0 to 1. It cancels by raising."""

QUICK_MS = 280
_MOST_QUICK = 10


def sample_steps(steps: range) -> list[int]:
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
    start = for_print(play_out(board.with_audience(ask_first=False)))
    steps = range(start.last_step + 1)
    if skip_after is not None and skip_after + 2 < min(len(steps), most_steps + 1):
        quick = steps[skip_after + 1 : -1]
        return Steps(
            [*map(start.at, (*steps[: quick.start], *sample_steps(quick), steps[-1]))], "", quick
        )
    if len(steps) <= most_steps:
        return Steps([*map(start.at, steps)])
    first, last = steps[: most_steps * 2 // 3], steps[-(most_steps // 3) :]
    template = (
        tr("Shortened: step {first} is left out")
        if first.stop == last.start - 1
        else tr("Shortened: steps {first} to {last} are left out")
    )
    note = format_message(template, first=first.stop, last=last.start - 1)
    return Steps([*map(start.at, (*first, *last))], note)
