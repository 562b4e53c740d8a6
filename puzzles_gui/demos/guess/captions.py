"""What the caption says at each step of a search."""

from puzzles_gui.demos.guess.state import REPLY_WORDS, GuessState, Row
from puzzles_gui.demos.words import counted, number
from puzzles_gui.solver import Reply, SearchStep


def caption(state: GuessState) -> str:
    row, n = state.rows[-1], number(state.case.n)
    if state.case.pick is None:
        return f"The search needs a new hidden pick from 1 to {n}. Type one, or press Random."
    if row.mid is None:
        return (
            f"Find the hidden pick from 1 to {n}. The numbers are in order, "
            "so a guess in the middle rules out half of them. Press Next."
        )
    if row.answered is None:
        return _mid_caption(row, row.mid)
    if state.found:
        return (
            f"guess({row.mid}) returns 0, so {number(row.mid)} is correct. "
            f"That took {counted(state.guesses, 'guess')}: halving needs O(log n) time, "
            "and its few variables need O(1) space."
        )
    return _reply_caption(row.answered)


def stretch(low: int, high: int) -> str:
    return number(low) if low == high else f"{number(low)} to {number(high)}"


def _mid_caption(row: Row, mid: int) -> str:
    if row.low == row.high:
        return f"Only {number(mid)} is left, so low, mid and high are all the same. Guess it."
    rounded = ", rounded down," if (row.high - row.low) % 2 else ""
    return (
        f"The middle of {stretch(row.low, row.high)}{rounded} is {number(mid)}, "
        "so that is the next guess."
    )


def _reply_caption(step: SearchStep) -> str:
    if step.reply is Reply.TOO_LOW:
        gone, change = stretch(step.low, step.mid), f"low becomes {number(step.next_low)}"
    else:
        gone, change = stretch(step.mid, step.high), f"high becomes {number(step.next_high)}"
    return (
        f"guess({step.mid}) returns {number(step.reply.value)}, "
        f"so {number(step.mid)} is {REPLY_WORDS[step.reply]}. That rules out {gone}, and {change}."
    )
