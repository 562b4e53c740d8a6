"""What running a learner's code comes to, as plain values."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from enum import Enum
from typing import NamedTuple

from puzzles_gui.checker.protocol import TRUE, Cause, Ranges, Value
from puzzles_gui.translation import tr

MAX_SOLUTION_BYTES = 100_000
MOST_STEPS = 2000


class Result(Enum):
    PASSED = "passed"
    WRONG_ANSWER = "wrong answer"
    NEVER_ENDS = "never ends"
    TOO_SLOW = "too slow"
    ERROR = "error"
    NOT_A_SOLUTION = "not a solution"
    NOT_CHECKED = "not checked"
    """Through no fault of the code's."""

    @property
    def label(self) -> str:
        return _LABELS[self]


_LABELS = {
    Result.PASSED: tr("passed"),
    Result.WRONG_ANSWER: tr("wrong answer"),
    Result.NEVER_ENDS: tr("never ends"),
    Result.TOO_SLOW: tr("too slow"),
    Result.ERROR: tr("error"),
    Result.NOT_A_SOLUTION: tr("not a solution"),
    Result.NOT_CHECKED: tr("not checked"),
}
TITLES = {
    Result.PASSED: tr("Passed"),
    Result.WRONG_ANSWER: tr("Wrong answer"),
    Result.NEVER_ENDS: tr("Never ends"),
    Result.TOO_SLOW: tr("Too slow"),
    Result.ERROR: tr("Error"),
    Result.NOT_A_SOLUTION: tr("Not a solution"),
    Result.NOT_CHECKED: tr("Not checked"),
}


class Fault(NamedTuple):
    result: Result
    problem: str
    line: int | None = None


class Refusal(Exception):
    """The code cannot be started."""

    def __init__(self, result: Result, problem: str, line: int | None = None) -> None:
        self.fault = Fault(result, problem, line)


class Input(ABC):
    """One case of a problem, as a frozen dataclass."""

    @property
    @abstractmethod
    def arguments(self) -> tuple[Value, ...]:
        """One for each of the signature's parameters."""

    @property
    @abstractmethod
    def expected(self) -> int:
        """A right answer, to show."""

    @property
    @abstractmethod
    def size(self) -> int: ...

    @property
    @abstractmethod
    def small(self) -> bool:
        """Whether even the slowest method takes no time on it."""

    @abstractmethod
    def text(self, briefly: bool = True) -> str: ...

    @property
    def accepted(self) -> Ranges:
        """Every right answer."""
        return ((int(self.expected), int(self.expected)),)

    @property
    def oracle(self) -> tuple[int, int]:
        """The highest number to guess and the pick, if the code can call `guess`."""
        return 0, 0

    @property
    def most_steps(self) -> int:
        """How many lines the code may run. With 0, only time limits it."""
        return 0

    @property
    def cell(self) -> tuple[int, ...] | None:
        """Its place on the map of cases, if it has one."""
        return None

    @property
    def is_worth_watching(self) -> bool:
        """Whether it is large enough for a method to show."""
        return False

    def simplify(self) -> Sequence["Input"]:
        """The same case in values that are easier to read, with the easiest first."""
        return ()

    def find_objection(self, answer: int, guesses: Sequence[int]) -> str:
        """Why an answer fails, where that takes more than comparing it with the right one."""
        return ""


class CaseResult(NamedTuple):
    """How the code did on one input."""

    input: Input
    result: Result
    expected: str = ""
    returned: str = ""
    """Both as the language writes them, cut short if they are long."""
    line: int | None = None
    problem: str = ""
    """Whole sentences, in plain words. A wrong answer has none, unless it only looks right."""
    guesses: tuple[int, ...] = ()
    """The different guesses, in order."""
    answer: int | None = None
    """What it returned, as the runner reports it. None if it did not return."""
    cause: Cause | None = None
    calls: int | None = None
    """Of `guess`, with repeats. A verdict that was stored in format 1 does not say."""

    @property
    def passed(self) -> bool:
        return self.result is Result.PASSED

    @property
    def returned_no_number(self) -> bool:
        return self.answer is not None and self.answer <= TRUE


class Report(NamedTuple):
    result: Result
    failure: CaseResult | None = None
    """The smallest failing input. None after a pass, or if the code could not be started."""
    longer: Input | None = None
    """The smallest failing input with something to see, if the failure has too little."""
    line: int | None = None
    problem: str = ""
    """These two are for code that could not be started."""
    mapped: Mapping[tuple[int, ...], CaseResult] = {}
    """By cell. An input that is absent was not tried."""
    largest: int = 0
    """The largest n, or the most stones, that was tried."""
    costliest: CaseResult | None = None
    """After a search passes: where its guesses most exceed the best worst case for that n."""
    printed: str = ""
    ran: tuple[Input, ...] = ()
    """Every input that was tried, in order, all in one process."""
    remembers: bool = False
    """Whether the failure is right when it is run alone."""
    overflows_on: int | None = None
    """The line of a sum that wrapped round, in a language in which that is no error."""
    needs_trust: bool = False
    """Whether it was not checked because it is from a file, and confinement does not hold."""
    form: int = 0
    """Which way of calling the code was used."""
    called_as: str = ""
    """That call, written out, for a problem that has several."""
    notes: tuple[str, ...] = ()
    """Sentences about a pass that a teacher may not want to give full marks."""

    @property
    def tried(self) -> int:
        return len(self.ran)

    def before(self, given: Input) -> tuple[Input, ...]:
        """If it failed in this check, the inputs that ran before it and may have spoilt it."""
        failures = (self.failure, *self.mapped.values())
        failed = any(a and a.input == given and not a.passed for a in failures)
        return self.ran[: self.ran.index(given)] if failed and given in self.ran else ()


class Call(NamedTuple):
    name: str
    line: int
    variables: tuple[tuple[str, str], ...]
    """Each name with its value as the language writes it."""

    @property
    def numbers(self) -> dict[str, int]:
        """Those of its variables that hold a whole number."""
        pairs = self.variables
        return {name: int(value) for name, value in pairs if re.fullmatch(r"-?\d{1,99}", value)}


class Step(NamedTuple):
    """A line is about to run, or a call is about to hand its value back."""

    calls: tuple[Call, ...]
    """Innermost first. In a deep recursion the outermost are left out."""
    depth: int
    asked: int
    """How many different guesses there have been."""
    guess: int | None = None
    """The one that was made since the step before."""
    returned: str | None = None

    @property
    def line(self) -> int:
        return self.calls[0].line


class Trace(NamedTuple):
    """One run in detail."""

    attempt: CaseResult
    steps: tuple[Step, ...]
    cut_at: int = 0
    """If steps are left out, the index of the one that follows them."""
    left_out: int = 0
    repeats: int | None = None
    """In an endless loop, the index of the step that the last one is the same as."""
    printed: str = ""
    others: Mapping[Input, CaseResult] = {}
    """The further inputs that were asked for, as far as there was time."""
    after: tuple[Input, ...] = ()
    """The earlier calls that it takes to make this one fail, if it is right alone."""

    def call_at_guess(self, index: int) -> Call:
        """The variables as guess saw them, for a step that follows a guess."""
        now, before = self.steps[index], self.steps[max(0, index - 1)]
        call = before.calls[min(before.returned is not None, len(before.calls) - 1)]
        # The same line can also work the guess out.
        is_known = (
            now.guess in call.numbers.values() or now.guess not in now.calls[0].numbers.values()
        )
        return call if is_known else now.calls[0]
