"""Tries what a teacher would propose, likeliest first, until the code passes every case.

Its effort is counted in copies and never in seconds, so a busy computer finds the same fix.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from operator import ne
from threading import Event
from typing import NamedTuple

from puzzles_gui.checker.checking import check
from puzzles_gui.checker.hints.blind import propose_blindly
from puzzles_gui.checker.hints.code import Code
from puzzles_gui.checker.hints.dead_code import make_constant_copies
from puzzles_gui.checker.hints.fix import Fix, compare_lines
from puzzles_gui.checker.hints.proposal import Proposal, apply_edits, combine
from puzzles_gui.checker.hints.slips import propose_for_slips
from puzzles_gui.checker.languages.table import Solution
from puzzles_gui.checker.parser import parse_each_in_child
from puzzles_gui.checker.problem import Problem, case_of, plan_cases
from puzzles_gui.checker.protocol import Job
from puzzles_gui.checker.results import Fault, Input, Report, Result, Step
from puzzles_gui.checker.runner import MOST_TIMEOUTS, Runner
from puzzles_gui.checker.signature import Form
from puzzles_gui.loading import load

_FIRST_BATCH, _LATER_BATCHES = 12, 80
"""Most fixes are among the first few, which then have their answer soon."""
_MOST_SETS, _MOST_BLIND, _MOST_HALVES, _MOST_AFTER_A_HALF = 170, 50, 2, 30
_MOST_CHARACTERS = 150_000
"""Of the copies that are compiled together. Longer code has fewer tried."""
_MOST_CHECKS = 6
_FIRST_CASES, _EVERY_NTH, _SHORT_LIST, _LONG_LIST = 60, 7, 300, 2000
_STEPS_WATCHED = 400


class _Copy(NamedTuple):
    code: str
    made: tuple[Proposal, ...]
    before: str
    """The code that the last of those was made to."""
    is_blind: bool = False


def search_for_fix(
    solution: Solution, problem: Problem, report: Report, stop: Event | None = None
) -> Fix:
    """`report` is the code's own failure. Whatever is found has passed a whole check."""
    if not report.failure:
        return Fix()
    found = next(_Search(solution, problem, report, stop).find_passing(), None)
    if not found:
        return Fix()
    code, made = solution.code, found.made
    halves = (
        [apply_edits(code, each.edits) for each in made] if found.before == code else [found.before]
    )
    reasons = dict.fromkeys(each.reason for each in sorted(made, key=lambda e: min(e.edits)))
    return Fix(compare_lines(code, found.code), tuple(reasons), tuple(halves * (len(made) == 2)))


def propose_changes(
    solution: Solution, proposer: str, steps: Sequence[Step]
) -> tuple[list[Proposal], list[Proposal]]:
    """A teacher's, and then the blind ones. It parses, so it is for the parser's process."""
    code = Code(*solution)
    taught = [*(load(proposer)(code, steps) if proposer else ()), *propose_for_slips(code)]
    seen = {_without_inner_spaces(solution.code)}

    def keep_new(proposals: Iterable[Proposal]) -> list[Proposal]:
        kept = []
        for each in proposals:
            if (words := _without_inner_spaces(apply_edits(solution.code, each.edits))) not in seen:
                seen.add(words)
                kept.append(each)
        return kept

    return keep_new(sorted(taught, key=lambda each: each.cost)), keep_new(propose_blindly(code))


def _without_inner_spaces(code: str) -> str:
    return re.sub(r"(?<=\S) +", "", code)


class _Search:
    def __init__(
        self, solution: Solution, problem: Problem, report: Report, stop: Event | None
    ) -> None:
        self._solution, self._problem, self._stop = solution, problem, stop
        self._runs = Runner(solution, problem.signature, stop, form=report.form)
        self._mistake, self._sample = (
            problem.diagnose(report).mistake,
            _take_sample(problem, report),
        )
        self._reached: dict[str, int] = {}
        """How many cases of the sample each copy gets right before its first failure."""
        self._checks, self._forms = 0, [report.form]

    def find_passing(self) -> Iterator[_Copy]:
        whole = _Copy(self._solution.code, (), self._solution.code)
        taught, blind = self._make_copies(whole)
        yield from self._sift([whole, *taught[:_MOST_SETS], *blind[:_MOST_BLIND]])
        # One mistake can hide another. A change that gets further is the likeliest first half.
        singles = [each for each in taught if len(each.made) == 1]
        singles.sort(key=lambda each: -self._reached.get(each.code, -1))
        for half in singles[:_MOST_HALVES]:
            if self._reached.get(half.code, -1) >= self._reached.get(whole.code, 0):
                taught, blind = self._make_copies(half)
                yield from self._sift(taught[:_MOST_AFTER_A_HALF] + blind[:_MOST_AFTER_A_HALF])

    def _make_copies(self, start: _Copy) -> tuple[list[_Copy], list[_Copy]]:
        solution, tutor = self._solution._replace(code=start.code), self._problem.tutor
        steps = self._watch(solution, tutor.specimen) if tutor else ()
        task = partial(propose_changes, solution, tutor.proposer if tutor else "", steps)
        found = next(parse_each_in_child([task], self._stop), None)
        taught, blind = found if found and not isinstance(found, Fault) else ([], [])

        def copy(made: tuple[Proposal, ...], is_blind: bool = False) -> _Copy:
            code = apply_edits(start.code, (edit for each in made for edit in each.edits))
            return _Copy(code, start.made + made, start.code, is_blind)

        sets = combine(taught, self._mistake)[:_MOST_SETS]
        return [*map(copy, sets)], [copy((each,), is_blind=True) for each in blind[:_MOST_BLIND]]

    def _watch(self, solution: Solution, specimen: Input) -> list[Step]:
        runs = Runner(solution, self._problem.signature, self._stop, form=self._runs.form)
        case = case_of(specimen)._replace(most_steps=2 * _STEPS_WATCHED)
        answers = runs.run([specimen], Job([case], (0, _STEPS_WATCHED)))
        if answers.entry:
            self._forms = _find_near_forms(answers.entry.forms, runs.form)
        return answers.steps

    def _sift(self, copies: Sequence[_Copy]) -> Iterator[_Copy]:
        """On a sample, many in one program. Only one that passes that is checked in full."""
        most = max(2, min(_LATER_BATCHES, _MOST_CHARACTERS // (len(self._solution.code) + 1)))
        left = [each for each in copies if each.code not in self._reached][: 3 * most]
        size = most if self._reached else min(most, _FIRST_BATCH)
        while left and self._checks < _MOST_CHECKS and self._runs.timeouts < MOST_TIMEOUTS:
            batch, left, size = left[:size], left[size:], most
            self._reached |= self._screen([each.code for each in batch])
            for each in batch:
                if (
                    each.made
                    and self._reached.get(each.code) == len(self._sample)
                    and self._holds(each)
                ):
                    yield each

    def _screen(self, codes: Sequence[str]) -> dict[str, int]:
        return self._runs.screen_copies(codes, self._sample, self._forms) if codes else {}

    def _holds(self, copy: _Copy) -> bool:
        if self._checks == _MOST_CHECKS:
            return False
        self._checks += 1
        task = partial(
            make_constant_copies, self._solution._replace(code=copy.code), self._solution.code
        )
        has_new_tests = any(
            re.search(r"[<>]|[=!]=|\b\d\b", "".join(e.text for e in each.edits))
            for each in copy.made
        )
        constants = next(parse_each_in_child([task], self._stop), None) if has_new_tests else None
        if isinstance(constants, list) and len(self._sample) in self._screen(constants).values():
            return False
        report = check(self._solution._replace(code=copy.code), self._problem, stop=self._stop)
        tutor = self._problem.tutor
        is_silly = copy.is_blind and tutor and not tutor.is_sensible(report)
        return report.result is Result.PASSED and not is_silly


def _find_near_forms(forms: Sequence[Form], used: int) -> list[int]:
    """Code that is wrong does not show whether its `high` was meant as an index or a length."""
    alike = (index for index, form in enumerate(forms) if len(form) == len(forms[used]))
    return [i for i in alike if sum(map(ne, forms[i], forms[used])) <= 1]


def _take_sample(problem: Problem, report: Report) -> list[Input]:
    assert report.failure
    name, inputs = report.called_as.partition("(")[0], plan_cases(problem).inputs
    sizes = {each: case_of(each).size for each in inputs if not problem.excuse(each, name)}
    short = [each for each, size in sizes.items() if size <= _SHORT_LIST]
    long = [each for each, size in sizes.items() if _SHORT_LIST < size <= _LONG_LIST]
    first, rest = short[:_FIRST_CASES], short[_FIRST_CASES::_EVERY_NTH]
    return [*first, report.failure.input, *rest, *short[-3:], *long[-6:]]
