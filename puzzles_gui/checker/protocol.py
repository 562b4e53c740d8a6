"""What the judge and a runner say to each other, and the limits that both keep.

A runner answers a `Job` in lines of JSON, each a `Kind` and its data. A line with a bare index says
that this case begins, so that a crash is put down to the right one.
"""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from puzzles_gui.checker.signature import Form, Signature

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


NOTHING, NOT_A_NUMBER, FALSE, TRUE = range(-(2**62), -(2**62) + 4)
"""What stands for each of these answers where a number is wanted."""
LARGEST_ANSWER = 2**61

Value = int | tuple[int, ...]
Ranges = tuple[tuple[int, int], ...]
"""Each is its first and its last number."""


class JobCase(NamedTuple):
    arguments: tuple[Value, ...]
    """One for each of the signature's parameters."""
    oracle: tuple[int, int]
    """The highest number to guess and the pick, if the code can call `guess`."""
    accepted: Ranges
    """Only so that a runner can stop early. The judge compares for itself."""
    wanted: bool = True
    """Whether it still runs after another has failed."""
    most_steps: int = 0
    """With 0, only time limits it."""

    @property
    def size(self) -> int:
        """How many items its lists have."""
        return sum(len(each) for each in self.arguments if isinstance(each, tuple))

    @property
    def most_steps_for_a_copy(self) -> int:
        """Many changed copies loop for ever."""
        return self.most_steps or 2000 + 40 * self.size


def is_among(answer: int, ranges: Ranges) -> bool:
    return any(first <= answer <= last for first, last in ranges)


class EntryFunction(NamedTuple):
    """The function that was taken for the solution."""

    name: str
    forms: Sequence[Form]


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
    form: int = 0
    """Which of the entry's ways of calling to use."""
    case_seconds: float = CASE_SECONDS
    file_seconds: float = FILE_SECONDS
    clock_seconds: float = CLOCK_SECONDS


class Kind(StrEnum):
    STARTED = "started"
    ENTRY = "entry"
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
    STEPS = "steps"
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
