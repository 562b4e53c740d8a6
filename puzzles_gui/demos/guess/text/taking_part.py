"""Captions for the two modes in which people take part."""

from puzzles_gui.demos.guess.model.rows import reply_words
from puzzles_gui.demos.guess.model.state import GuessState
from puzzles_gui.formatting import counted, number, stretch
from puzzles_gui.solver import SearchStep, search_steps, worst_case_guesses
from puzzles_gui.solver.traces import Ending, Trace, clash


def you_guess(state: GuessState) -> str:
    answered = [row.answered for row in state.rows if row.answered]
    if not answered:
        return (
            f"Find the hidden number from 1 to {number(state.case.n)} in "
            "as few guesses as you can. "
            "Type a guess, or click the range."
        )
    step = answered[-1]
    if state.found:
        return _comparison(state, step.mid, len(answered))
    if not step.low <= step.mid <= step.high:
        return (
            f"{reply_words(step)}, but it was already ruled out. That guess still counts. "
            f"{_left(step)}"
        )
    gone = (step.high - step.low) - (step.next_high - step.next_low)
    return f"{reply_words(step)}, which rules out {counted(gone, 'number')}. {_left(step)}"


def computer_guesses(state: GuessState) -> str:
    row, n = state.rows[-1], state.case.n
    if row.mid is None:
        return (
            f"Think of a number from 1 to {number(n)} and keep it secret. "
            "The computer will find it "
            f"in at most {counted(worst_case_guesses(n), 'guess')}. Press Next when you are ready."
        )
    if state.ending is Ending.GAVE_UP:
        return (
            f"{_clash(state.case.trace, n)}, so the code returns −1. "
            "Press Back to correct an answer."
        )
    if state.found:
        return (
            f"{number(row.mid)} is correct. That took {counted(len(state.guesses), 'guess')}, "
            "using only your answers: O(log n) time and O(1) space."
        )
    if row.answered:
        return f"You said that {reply_words(row.answered)}. To change that, answer again."
    question = f"Is {number(row.mid)} too low, too high or correct?"
    if state.reminded:
        return f"The computer needs your answer before it can go on. {question}"
    previous = state.rows[-2].answered if len(state.rows) > 1 else None
    if previous:
        return f"{reply_words(previous)}. {_left(previous)} {question}"
    return f"The computer tries the middle of {stretch(1, n)}. {question}"


def _left(step: SearchStep) -> str:
    if step.next_low == step.next_high:
        return "One number is left."
    return f"{stretch(step.next_low, step.next_high)} are left."


def _comparison(state: GuessState, pick: int, taken: int) -> str:
    n = state.case.n
    worst, halving = worst_case_guesses(n), len(search_steps(n, pick))
    yours = f"{number(pick)} is correct, in {counted(taken, 'guess')}."
    if state.case.adversary:
        return (
            f"{yours} There was no fixed pick: each reply kept the larger side, so nobody beats "
            f"{worst}. Binary search never needs more, and takes {halving} on that number."
        )
    return f"{yours} Binary search takes {halving} on the same pick, and never more than {worst}."


def _clash(trace: Trace, n: int) -> str:
    too_low, too_high = clash(trace)
    said = " and ".join(reply_words(step) for step in (too_low, too_high) if step)
    if too_low and too_high:
        return f"You said that {said}, but no whole number lies between them"
    return (
        f"You said that {said}, "
        f"but the numbers {f'end at {number(n)}' if too_low else 'start at 1'}"
    )
