"""Searches that people take part in: as the guesser, or as the one who answers."""

from collections.abc import Iterable

from puzzles_gui.solver.halving import BINARY_SEARCH
from puzzles_gui.solver.runs import Ending, Moment, Run
from puzzles_gui.solver.search import Reply, SearchStep, narrow, reply_to


def adversary_reply(low: int, high: int, guess: int) -> Reply:
    """The true reply for a pick on the larger side of `guess`."""
    if low == high:
        return reply_to(guess, low)
    return Reply.TOO_HIGH if guess - low > high - guess else Reply.TOO_LOW


def run_of_guesses(n: int, guesses: Iterable[int], pick: int | None) -> Run:
    """The replies to people's guesses. With no pick, the adversary gives them."""
    moments = [Moment(1, n)]
    for guess in guesses:
        low, high = moments[-1].low, moments[-1].high
        reply = adversary_reply(low, high, guess) if pick is None else reply_to(guess, pick)
        step = narrow(low, high, guess, reply)
        moments.append(Moment(step.next_low, step.next_high, guess, reply))
        if reply is Reply.CORRECT:
            return Run(tuple(moments), Ending.FOUND)
    return Run(tuple(moments), Ending.OPEN)


def run_of_answers(n: int, answers: Iterable[int]) -> Run:
    """Binary search, as far as people's answers take it."""
    replies = map(Reply, answers)
    return BINARY_SEARCH.run(n, lambda _guess: next(replies, None))


def find_contradiction(run: Run) -> tuple[SearchStep | None, SearchStep | None]:
    """The "too low" and the "too high" that leave no number. None stands for an end of 1 to n."""
    latest = {step.reply: step for step in run.steps}
    return latest.get(Reply.TOO_LOW), latest.get(Reply.TOO_HIGH)
