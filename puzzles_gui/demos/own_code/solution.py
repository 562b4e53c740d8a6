"""A learner's code, and what is known about it so far."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from puzzles_gui.checker.results import Report, Trace

YOUR_CODE = "your code"
CASES = "cases"


@dataclass(frozen=True)
class Solution:
    code: str | None = None
    """None until someone has written or opened some."""
    from_file: bool = False
    typed: bool = field(default=False, compare=False)
    """Whether it holds work that no file or starter would bring back."""
    checked: str | None = field(default=None, compare=False)
    """The text that Run was pressed on. No other text is ever run, and this is never stored."""
    report: Report | None = field(default=None, compare=False)
    trace: Trace | None = field(default=None, compare=False)
    traced: Hashable = field(default=None, compare=False)
    """The case that `trace` is of."""
    plays_when_traced: bool = field(default=False, compare=False)

    @property
    def running(self) -> bool:
        return self.checked is not None and self.report is None

    @property
    def out_of_date(self) -> bool:
        return self.report is not None and self.checked != self.code

    def trace_of(self, case: Hashable) -> Trace | None:
        return self.trace if self.traced == case else None


def is_solution(path: Path) -> bool:
    return path.suffix.lower() == ".py"


class CodeMarks(NamedTuple):
    """What the code shows at one step."""

    lit: tuple[int, ...] = ()
    error: int | None = None
    variables: tuple[tuple[str, str], ...] = ()
