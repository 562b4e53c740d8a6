"""The search as a problem for a learner's code."""

from random import Random
from typing import NamedTuple

from puzzles_gui.checker.problem import Problem
from puzzles_gui.checker.protocol import Signature
from puzzles_gui.checker.results import Report
from puzzles_gui.formatting import filled_in, say_count, sentences
from puzzles_gui.puzzles.guess.your_code.diagnosis import diagnose
from puzzles_gui.solver.bugs import EXPOSING_CASES, INT_MAX, Bug
from puzzles_gui.translation import plural, tr

MAPPED_N = 16
"""Cases maps every pick of every n up to this."""

_EVERY_PICK_UP_TO = 64
_LARGE_N = 100, 127, 128, 255, 256, 257, 1000, 1024, 10**4, 2**16, 10**6, 10**9, 2**30, INT_MAX


class SearchInput(NamedTuple):
    n: int
    pick: int

    @property
    def values(self) -> tuple[int, ...]:
        return tuple(self)

    @property
    def expected(self) -> int:
        return self.pick

    @property
    def size(self) -> int:
        return self.n

    @property
    def small(self) -> bool:
        return self.n <= _EVERY_PICK_UP_TO

    @property
    def cell(self) -> tuple[int, ...] | None:
        return self.values if self.n <= MAPPED_N else None

    def simplest(self) -> "SearchInput":
        return self

    def text(self, briefly: bool = True) -> str:
        return filled_in("n = {n}, pick = {pick}", n=self.n, pick=self.pick)


def _searches() -> list[SearchInput]:
    sizes, chance = range(1, _EVERY_PICK_UP_TO + 1), Random(0)
    large = {SearchInput(*EXPOSING_CASES[Bug.OVERFLOW])}
    for n in _LARGE_N:
        picks = 1, 2, n // 2, n // 2 + 1, n - 1, n, *chance.sample(range(1, n), 4)
        large.update(SearchInput(n, pick) for pick in picks)
    return [SearchInput(n, pick) for n in sizes for pick in range(1, n + 1)] + sorted(large)


def _praise(report: Report) -> str:
    assert report.costliest
    template = tr("All {tried} cases, up to n = {largest}.")
    tried = filled_in(template, tried=report.tried, largest=report.largest)
    n, guesses = report.costliest.input.size, len(report.costliest.guesses)
    if guesses <= n.bit_length():
        return sentences(tried, tr("Its worst case is the best possible."))
    forms = plural(
        "For n = {n} it can take {guesses} guesses, where {count} is enough.",
        "For n = {n} it can take {guesses} guesses, where {count} are enough.",
    )
    return sentences(tried, say_count(*forms, n.bit_length(), n=n, guesses=guesses))


SEARCH_PROBLEM = Problem(
    tr("Guess the Number"),
    Signature(
        "guessNumber",
        ("guessnum", "guessthenum"),
        guesses=True,
        needs_parameter=tr("The function {name} must have one parameter, which is n."),
    ),
    (r"\bguess\s*\(", r"\bdef\s+\w+\(\s*(self\s*,\s*)?n\b"),
    _searches,
    _praise,
    diagnose,
)
