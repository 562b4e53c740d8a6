"""What a learner's code must solve."""

from collections.abc import Callable, Collection, Sequence
from functools import cache
from typing import NamedTuple

from puzzles_gui.checker.mistakes import Diagnosis
from puzzles_gui.checker.protocol import JobCase
from puzzles_gui.checker.results import CaseResult, Input, Report
from puzzles_gui.checker.signature import Signature


class Statement(NamedTuple):
    """What students are told."""

    task: str
    examples: tuple[Input, ...]
    limits: tuple[str, ...] = ()
    """Beyond those on time and memory, which every problem has."""


class Tutor(NamedTuple):
    """What it takes to propose a fix as a teacher of this problem would."""

    proposer: str
    """Refers to a function from a `Code` and its steps on the specimen to some `Proposal`s."""
    specimen: Input
    """A case on which a variable's values give away what it is for."""
    is_sensible: Callable[[Report], bool] = lambda _report: True
    """Whether a pass came about in a way that a teacher could recommend."""


class Problem(NamedTuple):
    id: str
    """As `--puzzle`, lessons and stored classes name it."""
    title: str
    signature: Signature
    replay: str
    """Refers to the class that draws it in Your code, which a check on its own does without."""
    patterns: tuple[str, ...]
    """Patterns that point to it where no function's name does, with the surest first."""
    inputs: Callable[[], Sequence[Input]]
    """What a check tries, smallest first. They are the same every time."""
    praise: Callable[[Report], str]
    """What to say after a pass."""
    diagnose: Callable[[Report], Diagnosis]
    """Names the mistake behind a report's failure, and says what happened in that very case."""
    statement: Statement
    tutor: Tutor | None = None
    review: Callable[[Collection[CaseResult]], CaseResult | None] = lambda _attempts: None
    """Looks at a whole run with no failure, for results that no right solution could have."""
    excuse: Callable[[Input, str], str] = lambda _input, _function: ""
    """For a case that a function of this name may fail, the note that it then passes with."""
    find_notes: Callable[[str, Collection[CaseResult]], list[str]] = lambda _code, _attempts: []
    """What a teacher should know about code that passes."""
    usual_words: tuple[str, ...] = ()
    """Those that solutions to this problem use in their names, beyond what any code does."""
    generality: int = 0
    """Above 0, its function's names are also those of helpers in less general problems."""


class Plan(NamedTuple):
    inputs: Sequence[Input]
    cases: Sequence[JobCase]
    cells: dict[int, tuple[int, ...]]
    """By an input's index, the cell of the map that it fills."""


def case_of(input: Input, wanted: bool = True) -> JobCase:
    return JobCase(input.arguments, input.oracle, input.accepted, wanted, input.most_steps)


@cache
def plan_cases(problem: Problem) -> Plan:
    inputs, first_in = problem.inputs(), dict[tuple[int, ...], int]()
    for index, input in enumerate(inputs):
        if cell := input.cell:
            first_in.setdefault(cell, index)
    cells = {index: cell for cell, index in first_in.items()}
    return Plan(inputs, [case_of(input, i in cells) for i, input in enumerate(inputs)], cells)
