"""Looks for one small change, or else two, with which the code passes every case."""

import time
from collections.abc import Iterator, Sequence
from functools import partial
from threading import Event

from puzzles_gui.checker.checking import check
from puzzles_gui.checker.hints.changes import make_changed_copies
from puzzles_gui.checker.hints.fix import Fix
from puzzles_gui.checker.languages.table import PYTHON, Solution
from puzzles_gui.checker.parser import parse_each_in_child
from puzzles_gui.checker.problem import Problem, case_of, plan_cases
from puzzles_gui.checker.results import Report, Result
from puzzles_gui.checker.runner import Runner

_SECONDS = 15
_LINES_AT_ONCE = 5000
_PYTHON_COPIES_AT_ONCE, _COMPILED_COPIES_AT_ONCE = 30, 60
"""Few enough that the likeliest changes have their answer soon."""
_LARGEST_LIST, _EVERY_NTH = 300, 7
_FIRST_CASES = 60
_MOST_HALVES = 6


def search_for_fix(
    solution: Solution, problem: Problem, report: Report, stop: Event | None = None
) -> Fix:
    """`report` is the code's own failure. Whatever is found has passed a whole check."""
    if not report.failure:
        return Fix()
    search, code = _Search(solution, problem, report, stop), solution.code
    singles = search.changes_to(code)
    if fixed := next(search.passing(singles), None):
        return Fix.between(code, fixed)
    # A change that gets further than the rest is the likeliest half of a pair.
    for single in sorted(search.reached, key=search.reached.__getitem__, reverse=True)[
        :_MOST_HALVES
    ]:
        if search.is_over:
            break
        if fixed := next(search.passing(search.changes_to(single)), None):
            return Fix.between(code, fixed, single)
    return Fix()


class _Search:
    def __init__(
        self, solution: Solution, problem: Problem, report: Report, stop: Event | None
    ) -> None:
        assert report.failure
        self._solution, self._problem, self._stop = solution, problem, stop
        self._form = report.form
        self._deadline = time.monotonic() + _SECONDS
        name, inputs = report.called_as.partition("(")[0], plan_cases(problem).inputs
        counted = (each for each in inputs if not problem.excuse(each, name))
        quick = [each for each in counted if case_of(each).size <= _LARGEST_LIST]
        sample = [*quick[:_FIRST_CASES], report.failure.input, *quick[_FIRST_CASES::_EVERY_NTH]]
        self._sample = [*sample, quick[-1]]
        self.reached = {solution.code: -1}
        """How many cases of the sample each copy gets right before its first failure."""

    @property
    def is_over(self) -> bool:
        return time.monotonic() > self._deadline

    def changes_to(self, code: str) -> list[str]:
        task = partial(make_changed_copies, code, self._solution.language)
        return next((e for e in parse_each_in_child([task], self._stop) if isinstance(e, list)), [])

    def passing(self, copies: Sequence[str]) -> Iterator[str]:
        """They are sifted on a sample, many in one program, and only then checked one by one."""
        code, language = self._solution
        copies = [copy for copy in copies if copy not in self.reached]
        size = _PYTHON_COPIES_AT_ONCE if language is PYTHON else _COMPILED_COPIES_AT_ONCE
        size = max(2, min(size, _LINES_AT_ONCE // (code.count("\n") + 1)))
        for start in range(0, len(copies), size):
            if self.is_over:
                return
            runs = Runner(self._solution, self._problem.signature, self._stop, form=self._form)
            reached = runs.screen_copies(copies[start : start + size], self._sample)
            self.reached |= reached
            for copy in (each for each in reached if reached[each] == len(self._sample)):
                report = check(Solution(copy, language), self._problem, stop=self._stop)
                if report.result is Result.PASSED:
                    yield copy
                if self.is_over:
                    return
