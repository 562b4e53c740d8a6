"""A trace of a learner's search, as the run, the tree and the costs that the views draw."""

from collections import defaultdict
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from puzzles_gui.checker.results import CaseResult, Input, Result, Trace
from puzzles_gui.puzzles.guess.your_code.diagnosis import still_possible
from puzzles_gui.puzzles.guess.your_code.problem import SearchInput
from puzzles_gui.solver.cost import Cost, growth_sizes, picks_to_try, tally
from puzzles_gui.solver.decisions import Decision
from puzzles_gui.solver.runs import Ending, Moment, Run
from puzzles_gui.solver.search import reply_to
from puzzles_gui.solver.strategy import Recorded

_NEIGHBOURS = 16
_MOST_GUESSES = 100
_PICKS_A_SIZE = 32
_ENDINGS = {
    Result.PASSED: Ending.RETURNED_PICK,
    Result.WRONG_ANSWER: Ending.RETURNED_OTHER,
    Result.NEVER_ENDS: Ending.ENDLESS,
    Result.TOO_SLOW: Ending.CUT,
}


class TracedSearch(NamedTuple):
    run: Run
    tree: Decision
    cost_of: Callable[[int], Cost]


@lru_cache(maxsize=2)
def inputs_for_charts(n: int, pick: int) -> tuple[Input, ...]:
    """What Tree and Cost need: a spread of picks, the pick's neighbours, and smaller sizes."""
    near = range(max(1, pick - _NEIGHBOURS), min(n, pick + _NEIGHBOURS) + 1)
    inputs = [SearchInput(n, each) for each in (*picks_to_try(n), *near)]
    for size in growth_sizes(n):
        inputs += [SearchInput(size, each) for each in picks_to_try(size, _PICKS_A_SIZE)]
    return tuple(dict.fromkeys(inputs))


def search_from_trace(trace: Trace) -> TracedSearch:
    by_size: defaultdict[int, dict[int, CaseResult]] = defaultdict(dict)
    for attempt in (*trace.others.values(), trace.attempt):
        by_size[attempt.input.size][attempt.input.expected] = attempt
    n = trace.attempt.input.size

    @lru_cache
    def cost_of(size: int) -> Cost:
        # The pick's neighbours would tilt a sample.
        fair = picks_to_try(size) if size == n else by_size[size]
        tried = ((pick, by_size[size][pick]) for pick in fair if pick in by_size[size])
        return tally(size, ((pick, each.calls or 0, _ending(each)) for pick, each in tried))

    recorded = Recorded((pick, each.guesses, _ending(each)) for pick, each in by_size[n].items())
    return TracedSearch(_run(trace.attempt), Decision.root(recorded, n), cost_of)


def _ending(attempt: CaseResult) -> Ending:
    return _ENDINGS.get(attempt.result, Ending.ERROR)


def _run(attempt: CaseResult) -> Run:
    """Two moments for each guess. The range comes from the replies, and not from any variable."""
    n, pick = attempt.input.oracle
    moments, guesses = [Moment(1, n)], attempt.guesses[:_MOST_GUESSES]
    for count, guess in enumerate(guesses, 1):
        moments.append(Moment(*moments[-1][:2], guess))
        moments.append(
            Moment(*still_possible(n, pick, guesses[:count]), guess, reply_to(guess, pick))
        )
    if attempt.passed and guesses[-1:] == (pick,):
        return Run(tuple(moments), Ending.FOUND)
    ending = _ending(attempt) if guesses == attempt.guesses else Ending.CUT
    return Run((*moments, Moment(*moments[-1][:2])), ending)
