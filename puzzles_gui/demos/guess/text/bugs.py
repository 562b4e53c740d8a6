"""Captions for the steps at which a bug shows, and for how a faulty search ends."""

from puzzles_gui.demos.guess.model.rows import Row, repeated_row, reply_words
from puzzles_gui.demos.guess.model.state import GuessState
from puzzles_gui.formatting import counted, number
from puzzles_gui.solver import Reply, SearchStep, search_steps
from puzzles_gui.solver.bugs import INT_MAX, Bug, overflows, wrapped
from puzzles_gui.solver.traces import Ending

_CHANGES = {
    Bug.OVERFLOW: "adds low and high in a 32-bit int before it halves them",
    Bug.STOPS_EARLY: "loops only while low < high",
    Bug.NEVER_ADVANCES: "sets low to mid, without the + 1",
    Bug.SWAPPED: "takes a reply of 1 to mean too high, and so −1 to mean too low",
}
_FIXES = {
    Bug.OVERFLOW: "mid = low + (high − low) / 2, which cannot overflow",
    Bug.STOPS_EARLY: "while low <= high",
    Bug.NEVER_ADVANCES: "low = mid + 1, so that the range always shrinks",
    Bug.SWAPPED: "to test for −1, which means that the guess is too high",
}


def caption(state: GuessState, bug: Bug) -> str | None:
    """None at a step where the faulty code does what the right code would."""
    row = state.rows[-1]
    if state.ending is Ending.CANNOT_START:
        return (
            f"This n does not fit a 32-bit int, which ends at {number(INT_MAX)}, "
            "so the faulty code cannot even be given it."
        )
    if state.ending is not Ending.OPEN:
        return f"{_ending(state, bug)} The fix is {_FIXES[bug]}."
    if row.mid is None:
        return f"The marked line {_CHANGES[bug]}. Will the search still find the pick? Press Next."
    if row.answered:
        return _faulty_reply(row.answered, bug, first=len(state.rows) == 1)
    return _overflow(row, row.mid) if bug is Bug.OVERFLOW and overflows(row.low, row.high) else None


def _overflow(row: Row, mid: int) -> str:
    total = row.low + row.high
    return (
        f"low + high is {number(total)}, which a 32-bit int cannot hold. It wraps round to "
        f"{number(wrapped(total))}, so mid is {number(mid)}, outside the range."
    )


def _faulty_reply(step: SearchStep, bug: Bug, first: bool) -> str | None:
    said = reply_words(step)
    if bug is Bug.SWAPPED:
        moved = "high" if step.reply is Reply.TOO_LOW else "low"
        result = "That throws away the pick." if first else "The pick is already gone."
        return f"{said}, but the code reads the reply backwards and moves {moved}. {result}"
    if bug is Bug.NEVER_ADVANCES and step.reply is Reply.TOO_LOW:
        result = "nothing changes" if step.low == step.mid else "it is still in the range"
        return f"{said}, but low becomes {number(step.mid)} itself, so {result}."
    if step.mid < step.low:
        return f"{said}, so low falls to {number(step.next_low)}. The range has grown."
    return None


def _ending(state: GuessState, bug: Bug) -> str:
    steps = state.case.trace.steps
    if state.ending is Ending.ENDLESS:
        cause = "After each overflow" if bug is Bug.OVERFLOW else "With mid stuck at low"
        return (
            f"{cause}, low and high come back to those of row {repeated_row(steps)}: "
            "an endless loop."
        )
    if state.ending is Ending.GAVE_UP:
        if bug is Bug.STOPS_EARLY:
            return (
                "When low meets high the loop stops, and returns −1 without trying the last number."
            )
        return (
            "The first reply sent the search the wrong way, "
            "so it runs out of numbers and returns −1."
        )
    found = f"{number(steps[-1].mid)} is correct, in {counted(len(steps), 'guess')}"
    if bug is Bug.OVERFLOW and any(overflows(step.low, step.high) for step in steps):
        needed = len(search_steps(state.case.n, steps[-1].mid))
        return f"{found} where the right code takes {needed}: it overflowed, and recovered by luck."
    return f"{found}. This case survives the bug, but others do not."
