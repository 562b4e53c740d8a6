"""A place in a trace."""

from typing import NamedTuple

from puzzles_gui.activities.code_document import CodeDocument
from puzzles_gui.checker.conditions import ShownTest, work_out_test
from puzzles_gui.checker.results import Call, Step, Trace


class Cursor(NamedTuple):
    trace: Trace
    place: int

    @property
    def last(self) -> int:
        """A run that neither returned nor came round again has one more step, for its failure."""
        steps = self.trace.steps
        has_its_end = steps and (steps[-1].returned is not None or self.trace.repeats is not None)
        return len(steps) - bool(has_its_end)

    @property
    def is_at_end(self) -> bool:
        return self.place >= self.last

    @property
    def so_far(self) -> tuple[Step, ...]:
        return self.trace.steps[: self.place + 1]

    @property
    def calls(self) -> tuple[Call, ...]:
        return self.so_far[-1].calls if self.so_far else ()

    @property
    def guesses(self) -> tuple[int, ...]:
        """The different ones so far."""
        guesses = self.trace.attempt.guesses
        return guesses if self.is_at_end else guesses[: self.so_far[-1].asked]

    @property
    def earlier_values(self) -> dict[str, str] | None:
        """This call's variables at its step before, or None if it has only just begun."""
        if self.place >= len(self.trace.steps):
            return dict(self.calls[0].variables) if self.calls else None
        *before, now = self.so_far
        same = next((step for step in reversed(before) if step.depth <= now.depth), None)
        is_same_call = same and same.depth == now.depth and same.returned is None
        return dict(same.calls[0].variables) if same and is_same_call else None

    @property
    def changed(self) -> list[tuple[str, str]]:
        if (earlier := self.earlier_values) is None:
            return []
        return [
            (name, value) for name, value in self.calls[0].variables if earlier.get(name) != value
        ]

    def next_test(self, document: CodeDocument) -> ShownTest | None:
        """If the line that is about to run has one."""
        if self.place >= len(self.trace.steps) or self.so_far[-1].returned is not None:
            return None
        pick = self.trace.attempt.input.oracle[1]
        return work_out_test(document.code, document.language, self.calls[0], pick)
