"""Where Next stops for a class. Each press is a whole turn of a loop, and a long run is folded."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from puzzles_gui.activities.your_code.cursor import Cursor
from puzzles_gui.checker.results import Step

_FIRST_TURNS, _LAST_TURNS, _LAST_LINES = 4, 2, 3


class Stops(NamedTuple):
    places: Sequence[int]
    """In the trace, from its first step to its last."""
    after_a_fold: frozenset[int]


def find_stops(cursor: Cursor, telling: int) -> Stops:
    """`telling` is a step that must not be left out."""
    turns, last = _find_turns(cursor.trace.steps), cursor.last
    kept = {0, *turns[:_FIRST_TURNS], *turns[-_LAST_TURNS:], telling, last}
    if len(turns) <= _FIRST_TURNS + _LAST_TURNS + 1:
        kept.update(turns)
    if not cursor.trace.attempt.guesses:  # The answer is then worked out after the loop.
        rest = range(max(turns, default=0) + 1, last)
        kept.update([i for i in rest if cursor.trace.steps[i].returned is None][-_LAST_LINES:])
    places = sorted(each for each in kept if each <= last)
    folded = (end for start, end in pairwise(places) if any(start < each < end for each in turns))
    return Stops(places, frozenset(folded))


@lru_cache(maxsize=2)
def _find_turns(steps: tuple[Step, ...]) -> list[int]:
    """The steps at which a loop has come round, or a function has called itself."""
    turns, asked = [], 0
    for index, (before, step) in enumerate(pairwise(steps), 1):
        is_again = step.depth > before.depth and step.calls[0].name == before.calls[0].name
        comes_round = step.depth == before.depth and step.line <= before.line
        is_a_turn = step.returned is None and before.returned is None and (is_again or comes_round)
        if is_a_turn and (step.asked > asked or not step.asked or index == len(steps) - 1):
            turns.append(index)
            asked = step.asked
    return turns
