"""Which of a learner's variables hold a place in the range, told by their values alone."""

from collections import defaultdict
from typing import NamedTuple

from puzzles_gui.activities.your_code.cursor import Cursor
from puzzles_gui.checker.results import Call, Trace

_NEAR = 2
_REPLIES = {-1, 0, 1}


class Places(NamedTuple):
    names: frozenset[str]
    guesses: frozenset[str]
    """Those of them that hold the guess."""

    def in_call(self, call: Call) -> dict[str, int]:
        return {name: value for name, value in call.numbers.items() if name in self.names}

    def bounds(self, call: Call) -> tuple[int, int] | None:
        """In the order in which the code names them, if it has just two."""
        values = [value for name, value in self.in_call(call).items() if name not in self.guesses]
        return (values[0], values[1]) if len(values) == 2 else None


def places_in(trace: Trace) -> Places:
    n, values = trace.attempt.input.size, defaultdict[str, set[int]](set)
    early, at_a_guess, not_guesses = set[str](), set[str](), set[str]()
    for index, step in enumerate(trace.steps):
        numbers = step.calls[0].numbers
        early |= set() if step.asked else numbers.keys()
        if step.guess is not None:
            then = trace.call_at_guess(index).numbers
            at_a_guess |= then.keys()
            not_guesses |= {name for name in then if then[name] != step.guess}
        for name, value in numbers.items():
            values[name].add(value)
    given = [*trace.steps[0].calls[0].numbers][:1] if trace.steps else []
    landmarks, like_guesses = {1, n, *trace.attempt.guesses}, at_a_guess - not_guesses

    def is_a_place(name: str, held: set[int]) -> bool:
        if (name not in early and held <= _REPLIES) or (name in given and held == {n}):
            return False
        are_near = all(any(abs(value - each) <= _NEAR for each in landmarks) for value in held)
        return are_near or name in like_guesses

    names = [name for name, held in values.items() if is_a_place(name, held)]
    # A bound can equal every guess too, and the guess is worked out last.
    return Places(
        frozenset(names), frozenset([name for name in names if name in like_guesses][-1:])
    )


def leaves_out_the_pick(cursor: Cursor, places: Places) -> bool:
    attempt = cursor.trace.attempt
    bounds = next(filter(None, map(places.bounds, cursor.calls)), None)
    first = next(filter(None, (places.bounds(step.calls[0]) for step in cursor.trace.steps)), None)
    if not (bounds and first) or attempt.passed or attempt.input.expected in cursor.guesses:
        return False
    low, high = bounds if first[0] <= first[1] else bounds[::-1]
    return not low <= attempt.input.expected <= high
