"""The verdicts. They stand apart from the results, which the child need not load."""

from enum import Enum


class Result(Enum):
    PASSED = "passed"
    WRONG_ANSWER = "wrong answer"
    NEVER_ENDS = "never ends"
    TOO_SLOW = "too slow"
    ERROR = "error"
    NOT_A_SOLUTION = "not a solution"
