"""What the caption says at each step of a search."""

from puzzles_gui.demos.guess.model.case import Mode
from puzzles_gui.demos.guess.model.rows import Row, reply_words
from puzzles_gui.demos.guess.model.state import GuessState, View
from puzzles_gui.demos.guess.text import bugs as bug_captions
from puzzles_gui.demos.guess.text import taking_part as people_captions
from puzzles_gui.formatting import counted, number, stretch
from puzzles_gui.solver import SearchStep, worst_case_guesses


def caption(state: GuessState) -> str:
    case, row = state.case, state.rows[-1]
    if case.awaits_pick:
        return (
            f"The search needs a new hidden pick from 1 to {number(case.n)}. "
            "Type one, or press Random."
        )
    if case.mode is Mode.YOU_GUESS:
        return people_captions.you_guess(state)
    if case.mode is Mode.COMPUTER_GUESSES:
        return people_captions.computer_guesses(state)
    if case.bug and (faulty := bug_captions.caption(state, case.bug)):
        return faulty
    if row.mid is None:
        return _opening(state)
    if row.answered is None:
        return _mid(row, row.mid)
    if state.found:
        return (
            f"{_reply(row.answered)}. That took {counted(len(state.guesses), 'guess')}: "
            "halving needs O(log n) time, and its few variables need O(1) space."
        )
    return f"{_reply(row.answered)}. {_narrowing(row.answered)}"


def _opening(state: GuessState) -> str:
    n = state.case.n
    if state.shown_view is View.TREE:
        return (
            "The tree holds every guess that the search could make. Too high goes left and too low "
            "goes right. Press Next to follow a path, or click a number to search for it."
        )
    if state.shown_view is View.COST:
        return (
            "Each extra guess reaches twice as many picks, "
            f"so {counted(worst_case_guesses(n), 'guess')} "
            f"will do for {counted(n, 'number')}. Click a bar to see a pick that needs that many."
        )
    return (
        f"Find the hidden pick from 1 to {number(n)}. The numbers are in order, "
        "so a guess in the middle rules out half of them. Press Next."
    )


def _mid(row: Row, mid: int) -> str:
    if row.low == row.high:
        return f"Only {number(mid)} is left, so low, mid and high are all the same. Guess it."
    rounded = ", rounded down," if (row.high - row.low) % 2 and mid > 0 else ""
    return (
        f"The middle of {stretch(row.low, row.high)}{rounded} is {number(mid)}, "
        "so that is the next guess."
    )


def _reply(step: SearchStep) -> str:
    return f"guess({step.mid}) returns {number(step.reply.value)}, so {reply_words(step)}"


def _narrowing(step: SearchStep) -> str:
    if step.next_low != step.low:
        return (
            f"That rules out {stretch(step.low, step.mid)}, "
            f"and low becomes {number(step.next_low)}."
        )
    return (
        f"That rules out {stretch(step.mid, step.high)}, and high becomes {number(step.next_high)}."
    )
