"""What running a learner's code comes to, as plain values."""

from collections.abc import Mapping
from typing import NamedTuple

from puzzles_gui.checker.verdicts import Result as Result

MAX_SOLUTION_BYTES = 100_000
MOST_STEPS = 200
MAPPED_N = 16
"""Cases maps every pick of every n up to this."""
MAPPED_HEAP = 6
"""Cases maps every pile with 0 or 1 stones of remainder 0, and up to this many of the others."""


class SearchInput(NamedTuple):
    n: int
    pick: int


class PileInput(NamedTuple):
    stones: tuple[int, ...]


Input = SearchInput | PileInput


class Attempt(NamedTuple):
    """How the code did on one input."""

    input: Input
    result: Result
    expected: str = ""
    returned: str = ""
    """Both as Python writes them, cut short if they are long."""
    line: int | None = None
    problem: str = ""
    """For any failure but a wrong answer: whole sentences, in plain words."""
    guesses: tuple[int, ...] = ()
    """The different guesses, in order."""


class Report(NamedTuple):
    result: Result
    tried: int = 0
    failure: Attempt | None = None
    """The smallest failing input. None after a pass, or if the code could not be started."""
    to_watch: Input | None = None
    """The smallest failing search with at least two guesses, or else the failure's input."""
    line: int | None = None
    problem: str = ""
    """These two are for code that could not be started."""
    mapped: Mapping[tuple[int, ...], Attempt] = {}
    """By (n, pick), or by the three counts. An input that is absent was not tried."""
    largest: int = 0
    """The largest n, or the most stones, that was tried."""
    costliest: Attempt | None = None
    """After a search passes: where its guesses most exceed the best worst case for that n."""
    printed: str = ""


class Step(NamedTuple):
    """A stretch of one run."""

    lines: tuple[int, ...]
    variables: tuple[tuple[str, str], ...]
    """Each name with its value as Python writes it, as they stand at the stretch's end."""
    guess: int | None = None
    reply: int | None = None


class Trace(NamedTuple):
    """One run in detail.

    A search has two steps for each different guess: up to the call, with no reply, and then its
    reaction, up to where a loop turns or the next call begins. One last step with no guess holds
    whatever is left, such as the return. A pile has that last step alone.
    """

    attempt: Attempt
    steps: tuple[Step, ...]
    repeats: int = 0
    """In an endless loop that guesses: the number of the guess that it comes back to."""
    cut: bool = False
    printed: str = ""
    others: Mapping[Input, Attempt] = {}
    """The further inputs that were asked for, as far as there was time."""
