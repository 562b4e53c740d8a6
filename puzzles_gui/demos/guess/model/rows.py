"""Which rows of the ladder each step shows.

Step 0 states the goal. A guess by the code then takes two steps, mid and the reply, and a
failure takes one more. A guess by people takes one step.
"""

from typing import NamedTuple

from puzzles_gui.demos.guess.model.case import GuessCase, Mode
from puzzles_gui.formatting import number
from puzzles_gui.solver import Reply, SearchStep
from puzzles_gui.solver.search import middle
from puzzles_gui.solver.traces import Ending

REPLY_WORDS = {Reply.TOO_HIGH: "too high", Reply.CORRECT: "correct", Reply.TOO_LOW: "too low"}


class Row(NamedTuple):
    """As much of one guess as the class has seen: the range, then mid, then the reply."""

    low: int
    high: int
    mid: int | None = None
    answered: SearchStep | None = None
    note: str = ""

    @property
    def bounds(self) -> tuple[int, int]:
        """The variables low and high, as they now stand."""
        step = self.answered
        return (step.next_low, step.next_high) if step else (self.low, self.high)

    @property
    def correct(self) -> bool:
        return self.answered is not None and self.answered.reply is Reply.CORRECT

    @property
    def left(self) -> tuple[int, int]:
        """The lowest and highest numbers that are still in the running."""
        return (self.mid, self.mid) if self.correct and self.mid else self.bounds


def last_step(case: GuessCase) -> int:
    trace = case.trace
    if case.mode is Mode.YOU_GUESS:
        return len(trace.steps)
    if case.awaits_pick or trace.ending is Ending.CANNOT_START:
        return 0
    return 2 * len(trace.steps) + (trace.ending is not Ending.FOUND)


def rows_at(case: GuessCase, step: int) -> list[Row]:
    steps, ending = case.trace.steps, case.trace.ending
    replies, halfway = (step, 0) if case.mode is Mode.YOU_GUESS else divmod(step, 2)
    rows = [Row(s.low, s.high, s.mid, s) for s in steps[:replies]]
    low, high = rows[-1].bounds if rows else (1, case.n)
    if not halfway:
        invites_a_guess = not rows or (case.mode is Mode.YOU_GUESS and not rows[-1].correct)
        return [*rows, Row(low, high)] if invites_a_guess else rows
    if replies < len(steps):
        return [*rows, Row(low, high, steps[replies].mid)]
    if ending is Ending.OPEN:
        return [*rows, Row(low, high, middle(low, high))]
    if ending is Ending.ENDLESS:
        return [*rows, Row(low, high, note=f"row {repeated_row(steps)} again")]
    return [*rows, Row(low, high, note="never tried")] if low <= high else rows


def repeated_row(steps: tuple[SearchStep, ...]) -> int:
    """The number of the row that an endless search comes back to."""
    ranges = [(step.low, step.high) for step in steps]
    return ranges.index((steps[-1].next_low, steps[-1].next_high)) + 1


def reply_words(step: SearchStep) -> str:
    """The one way in which a reply is worded: "68 is too low"."""
    return f"{number(step.mid)} is {REPLY_WORDS[step.reply]}"
