"""The search as a problem for a learner's code."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import pairwise
from random import Random

from puzzles_gui.checker.problem import Problem, Statement, Tutor
from puzzles_gui.checker.protocol import most_guesses
from puzzles_gui.checker.results import CaseResult, Input, Report, Result
from puzzles_gui.checker.signature import Parameter, Signature, Type
from puzzles_gui.formatting import format_message, join_sentences, tr_format, tr_format_count
from puzzles_gui.puzzles.guess.repairs import PICKS
from puzzles_gui.puzzles.guess.your_code.diagnosis import diagnose, still_possible
from puzzles_gui.solver.bugs import EXPOSING_CASES, INT_MAX, Bug
from puzzles_gui.translation import plural, tr

MAPPED_N = 16
"""Cases maps every pick of every n up to this."""

_EVERY_PICK_UP_TO, _CLOSELY_UP_TO = 64, 1000
_BEYOND_LUCK = 32
_LEAP = 1000
"""One guess that shrinks the range this many times is luck, unless it always happens."""
_LARGE_N = 100, 127, 128, 255, 256, 257, 1000, 1024, 10**4, 2**16, 10**6, 10**9, 2**30, INT_MAX


@dataclass(frozen=True, order=True)
class SearchInput(Input):
    n: int
    pick: int

    @property
    def arguments(self) -> tuple[int]:
        return (self.n,)

    @property
    def oracle(self) -> tuple[int, int]:
        return self.n, self.pick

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
        return self.oracle if self.n <= MAPPED_N else None

    def find_objection(self, answer: int, guesses: Sequence[int]) -> str:
        if answer != self.pick or self.pick in guesses:
            return ""
        low, high = still_possible(*self.oracle, guesses)
        template = tr(
            "It returned {pick} by luck, since the pick could still be any of {low} to {high}."
        )
        return format_message(template, pick=self.pick, low=low, high=high) if low < high else ""

    def text(self, briefly: bool = True) -> str:
        return tr_format("n = {n}, pick = {pick}", n=self.n, pick=self.pick)


def _searches() -> list[SearchInput]:
    sizes, chance = range(1, _EVERY_PICK_UP_TO + 1), Random(0)
    large = {SearchInput(*EXPOSING_CASES[Bug.OVERFLOW])}
    for n in _LARGE_N:
        picks = 1, 2, n // 2, n // 2 + 1, n - 1, n, *chance.sample(range(1, n), 4)
        large.update(SearchInput(n, pick) for pick in picks)
    n = _EVERY_PICK_UP_TO + 1
    while n < INT_MAX:  # No range of sizes whose top is 1.5 times its bottom is left out.
        large.update(SearchInput(n, pick) for pick in (1, n, *chance.sample(range(2, n), 2)))
        n += n // 12 if n < _CLOSELY_UP_TO else 9 * n // 20
    return [SearchInput(n, pick) for n in sizes for pick in range(1, n + 1)] + sorted(large)


def _find_cheating(attempts: Collection[CaseResult]) -> CaseResult | None:
    """Luck can beat the best search for one pick, but not for every pick."""
    by_size = defaultdict[int, list[CaseResult]](list)
    for each in attempts:
        by_size[each.input.size].append(each)
    for n, tried in by_size.items():
        # The last number that is left need not be guessed.
        is_too_quick = all(len(each.guesses) < n.bit_length() - 1 for each in tried)
        if len(tried) == n >= _BEYOND_LUCK and is_too_quick:
            return _as_cheating(tried[-1])
    large = [each for each in attempts if each.input.size > _LEAP**2]
    return _as_cheating(large[-1]) if all(map(_leaps_to_the_pick, large)) else None


def _leaps_to_the_pick(attempt: CaseResult) -> bool:
    (n, pick), guesses = attempt.input.oracle, attempt.guesses
    ranges = (still_possible(n, pick, guesses[:count]) for count in range(len(guesses) + 1))
    sizes = (high - low + 1 for low, high in ranges)
    return any(before > _LEAP * after for before, after in pairwise(sizes))


def _as_cheating(attempt: CaseResult) -> CaseResult:
    problem = tr(
        "No search can find every pick with so few guesses, so the code has read the pick."
    )
    return attempt._replace(result=Result.WRONG_ANSWER, problem=problem)


def _heeds_replies(report: Report) -> bool:
    """Whether no guess is one that the replies before it had ruled out."""
    return all(
        low <= guess <= high
        for each in report.mapped.values()
        for place, guess in enumerate(each.guesses)
        for low, high in [still_possible(*each.input.oracle, each.guesses[:place])]
    )


def _praise(report: Report) -> str:
    assert report.costliest
    template = tr("All {tried} cases, up to n = {largest}.")
    tried = format_message(template, tried=report.tried, largest=report.largest)
    n, calls = report.costliest.input.size, report.costliest.calls or 0
    if calls <= n.bit_length():
        return join_sentences(tried, tr("Its worst case is the best possible."))
    forms = plural(
        "For n = {n} it can take {guesses} guesses, where {count} is enough.",
        "For n = {n} it can take {guesses} guesses, where {count} are enough.",
    )
    advice = tr("It asks about a number more than once, so keep each reply in a variable.")
    repeats = calls > len(report.costliest.guesses)
    return join_sentences(
        tried, tr_format_count(*forms, n.bit_length(), n=n, guesses=calls), repeats and advice
    )


SEARCH_PROBLEM = Problem(
    "guess",
    tr("Guess the Number"),
    Signature(
        "guessNumber",
        "^guess(the)?num",
        (Parameter("n", Type.NUMBER),),
        Type.NUMBER,
        tr("The function {name} must have one parameter, which is n."),
        has_oracle=True,
        telltale=r"\bguess\s*\(",
    ),
    f"{__package__}.replay:SearchReplay",
    (r"\bguess\s*\(", r"\bdef\s+\w+\(\s*(self\s*,\s*)?n\b"),
    _searches,
    _praise,
    diagnose,
    Statement(
        tr(
            "A number from 1 to n has been picked. Find it, and return it. guess(num) returns 1 if "
            "num is too low, −1 if it is too high, and 0 if it is the pick."
        ),
        tuple(
            SearchInput(*each) for each in ((10, 6), (1, 1), (2, 2), (100, 1), (INT_MAX, INT_MAX))
        ),
        (
            tr_format(
                "n is from 1 to {largest}, which is the most that an int holds.", largest=INT_MAX
            ),
            tr_format(
                "It may try 10 different numbers, and 4 more for each binary digit of n. "
                "For n = {n} that is {most}.",
                n=100,
                most=most_guesses(100),
            ),
            tr("The replies to its guesses must leave only the number that it returns."),
        ),
    ),
    Tutor(
        "puzzles_gui.puzzles.guess.repairs.proposers:for_a_pick",
        SearchInput(PICKS, 73),
        _heeds_replies,
    ),
    review=_find_cheating,
)
