"""What the judge and a runner say to each other, and the limits that both keep.

A runner answers a `Job` in lines of JSON, each a `Kind` and its data. A line with a bare index says
that this case begins, so that a crash is put down to the right one.
"""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

CHILDREN = {
    "runner": "puzzles_gui.checker.languages.python.main",
    "parser": "puzzles_gui.checker.parser_child",
}
"""The modules whose `main` is run in a Python process of its own."""
CASE_SECONDS = 1.0
FILE_SECONDS = 5.0
CLOCK_SECONDS = 7.0
VALUES_A_SECOND = 200_000
"""As its cases begin, a run gets one more second for each so many values in them."""
PARSE_SECONDS = 2.0
COMPILE_SECONDS = 30.0
MEMORY_BYTES = 2**30
SCRATCH_BYTES = 2**24
"""How much a run may write into its own folder."""
HALF_OF_AN_INT = 2**30
"""From here on, the sum of two places in a search can overflow."""
MOST_PRINTED = 4000
MOST_GUESSES = 300
"""Of one case, that are reported."""
MOST_REPEATS = 5000
"""This many calls in a row with no new guess are an endless loop."""
MOST_CALLS_SENT = 4
"""With each step. The judge has those further out from the steps before."""


class JobCase(NamedTuple):
    values: Sequence[int]
    """n and the pick, or the stones."""
    expected: int
    """Only so that a runner can stop early. The judge compares for itself."""
    wanted: bool
    """Whether it still runs after another has failed."""


class Signature(NamedTuple):
    """How the solution's function is told, and called."""

    name: str
    stems: tuple[str, ...]
    """How its other usual names start, in lower case and with no underscores."""
    guesses: bool
    """If so it gets a number and calls `guess`. If not, it gets a list."""
    needs_parameter: str
    telltale: str = ""
    """A pattern that any solution's text has. It tells one from a console program's helper."""

    def fits(self, name: str) -> bool:
        return _plain(name).startswith(self.stems)

    def is_usual(self, name: str) -> bool:
        return _plain(name) == _plain(self.name)


def _plain(name: str) -> str:
    return name.replace("_", "").lower()


class BuildOrder(NamedTuple):
    """What a runner is to prepare."""

    codes: tuple[str, ...]
    """One solution, or many changed copies of it."""
    signature: Signature
    if_unnamed: str = ""
    """Why to refuse code with no function of a usual name. Without it, its only function counts."""
    guarded: bool = True
    """Whether the runner itself refuses the language's ways to files, programs and the network."""
    confined: bool = True


class Job(NamedTuple):
    cases: Sequence[JobCase]
    recorded: tuple[int, int] = (0, 0)
    """The range of the last case's steps to report."""
    copies: Sequence[int] = ()
    """If there are any, each is run in turn, and says only how many cases it got right."""
    case_seconds: float = CASE_SECONDS
    file_seconds: float = FILE_SECONDS
    clock_seconds: float = CLOCK_SECONDS


class Kind(StrEnum):
    STARTED = "started"
    PRINTED = "printed"
    REFUSED = "refused"
    RETURNED = "returned"
    HALTED = "halted"
    STEP = "step"
    COUNTED = "counted"
    """How many steps the last case took."""
    REACHED = "reached"
    DONE = "done"


class Cause(StrEnum):
    """Why a call ended with no answer."""

    REPEATS = "repeats"
    TOO_MANY = "too many"
    TIME = "time"
    TIME_IN_ALL = "time in all"
    DEPTH = "depth"
    MEMORY = "memory"
    DIVISION = "division"
    INDEX = "index"
    OVERFLOW = "overflow"
    NULL = "null"
    NO_RETURN = "no return"
    UNSET = "unset"
    """The detail names a variable that has no value yet."""
    MISSING = "missing"
    """The detail names a module that this computer lacks."""
    SCRATCH = "scratch"
    ENDS_EARLY = "ends early"
    TOO_LARGE = "too large"
    CRASH = "crash"
    EXIT = "exit"
    INPUT = "input"
    FILES = "files"
    PROGRAMS = "programs"
    NETWORK = "network"
    RAISED = "raised"
    """The detail names the exception."""
    NAME = "name"
    TYPE = "type"
    KEY = "key"
    EXPLAINED = "explained"
    """For these four, the detail is a sentence in the terms of the code's own language."""


class Halt(NamedTuple):
    cause: Cause
    line: int | None = None
    detail: str = ""


def most_guesses(n: int) -> int:
    """Different ones, from 1 to n. Others cost only time, so a search of every int passes."""
    return 4 * n.bit_length() + 10


def most_steps(values: int) -> int:
    """For a changed copy on one case. Many changes loop for ever."""
    return 2000 + 40 * values
