"""A task for a worksheet, with its answers."""

from collections.abc import Sequence
from typing import NamedTuple


class WrittenQuestion(NamedTuple):
    text: str
    answer: str
    lines: int = 1
    """How many ruled lines the answer needs."""


class Exercise(NamedTuple):
    task: str
    questions: Sequence[WrittenQuestion]
    table_task: str
    columns: Sequence[str]
    rows: Sequence[Sequence[str]]
    blank_rows: int
    """May be more than `rows` has, so that the table's length gives nothing away."""
    code: str = ""
    """A listing that the task refers to."""
