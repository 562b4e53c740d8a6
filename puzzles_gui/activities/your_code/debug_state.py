"""Where a learner is with their code: its case, its trace, the step and the hint."""

from dataclasses import dataclass, field, replace
from typing import Self

from puzzles_gui.activities.actions import ActionsOn
from puzzles_gui.activities.code_document import CodeDocument, CodeRun
from puzzles_gui.activities.display import CASES, Audience, Display
from puzzles_gui.activities.your_code.cursor import Cursor
from puzzles_gui.activities.your_code.replay import Replay
from puzzles_gui.activities.your_code.stops import Stops, find_stops
from puzzles_gui.checker.results import Input, Trace
from puzzles_gui.formatting import tr_format
from puzzles_gui.parsing import InputError


def is_only_watched(display: Display, audience: Audience) -> bool:
    """On the projector or in an export, where nobody steps line by line."""
    return audience.watches or display.printed


@dataclass(frozen=True)
class DebugState:
    replay: Replay
    document: CodeDocument
    trace: Trace | None = field(default=None, compare=False)
    step: int = 0
    hint: int = 0
    """The stage that is on show, if any."""
    wants_map: bool = False
    """Whether Cases has been chosen since the last step."""

    @property
    def cursor(self) -> Cursor | None:
        return Cursor(self.trace, self.step) if self.trace else None

    def cursor_in(self, display: Display) -> Cursor | None:
        """None where the view has steps of its own."""
        stepped = CASES, self.replay.view, *self.replay.other_stepped_views
        return self.cursor if display.view in stepped else None

    def with_document(self, document: CodeDocument) -> Self:
        """A trace and a hint last as long as the check that they followed."""
        if document.report and document.report is self.document.report:
            return replace(self, document=document)._telling(self.replay)
        return replace(self, document=document, hint=0).with_trace(None)

    def with_trace(self, trace: Trace | None) -> Self:
        fresh = replace(self, trace=trace, step=0)._telling(self.replay.rewound())
        cursor = fresh.cursor if self.hint else None
        return fresh.at_step(fresh.replay.failing_step(cursor)) if cursor else fresh

    def at_step(self, step: int) -> Self:
        moved = replace(self, step=step, wants_map=False)
        return replace(moved, replay=self.replay.synced_to(moved.cursor)) if moved.cursor else self

    def with_map(self) -> Self:
        return replace(self.at_step(0), wants_map=True)

    def stops_for(self, display: Display, audience: Audience) -> Stops | None:
        """None where Next runs one line at a time."""
        cursor = self.cursor_in(display)
        if not (cursor and is_only_watched(display, audience)):
            return None
        return find_stops(
            cursor, cursor.last if cursor.trace.attempt.passed else self.replay.failing_step(cursor)
        )

    def with_input(self, given: Input) -> Self:
        return replace(self, hint=0).with_replay(self.replay.with_input(given)).at_step(0)

    def with_failing_case(self) -> Self:
        """The smallest that has something to see, if any fails."""
        report = self.document.report
        return (
            self.with_input(report.longer or report.failure.input)
            if report and report.failure
            else self
        )

    def with_hint(self, stage: int) -> Self:
        if not stage or self.hint:
            return replace(self, hint=stage)
        is_failing = self.trace and not self.trace.attempt.passed
        hinted = replace(self if is_failing else self.with_failing_case(), hint=stage)
        return hinted.with_trace(hinted.trace)

    def at_line(self, line: int) -> Self:
        """The next step that runs it, or else the first. Raises InputError if there is none."""
        steps = self.trace.steps if self.trace else ()
        places = [i for i, step in enumerate(steps) if step.line == line and step.returned is None]
        if steps and not places:
            raise InputError(tr_format("Line {line} does not run in this case.", line=line))
        return (
            self.at_step(next((i for i in places if i > self.step), places[0])) if steps else self
        )

    def with_replay(self, replay: Replay) -> Self:
        """Another case has yet to be followed."""
        if replay is self.replay:
            return self
        changed = replace(self, replay=replay)
        if replay.case is self.replay.case:
            return changed
        if self.trace and replay.inputs()[0] == self.trace.attempt.input:
            return changed.at_step(0)
        return replace(changed, hint=0).with_trace(None)

    def _telling(self, replay: Replay) -> Self:
        """With this replay, once it has been told of the document and the trace."""
        return replace(self, replay=replay.with_code(CodeRun(self.document, self.trace)))


action = ActionsOn(DebugState)
