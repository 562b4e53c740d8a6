"""Searches that people take part in: as the guesser, or as the one who answers."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from puzzles_gui.solver.search import Reply, SearchStep, middle, narrow, reply_to


class Ending(Enum):
    OPEN = auto()
    """Waiting for another guess or answer."""
    FOUND = auto()
    GAVE_UP = auto()
    """The loop ended, and the code returned -1."""
    ENDLESS = auto()
    """The last step led back to a range that was seen before."""
    CANNOT_START = auto()
    """n does not fit the code's 32-bit int."""


class Trace(NamedTuple):
    steps: tuple[SearchStep, ...]
    ending: Ending


def adversary_reply(low: int, high: int, guess: int) -> Reply:
    """The true reply for a pick on the larger side of `guess`."""
    if low == high:
        return reply_to(guess, low)
    return Reply.TOO_HIGH if guess - low > high - guess else Reply.TOO_LOW


def trace_guesses(n: int, guesses: Iterable[int], pick: int | None) -> Trace:
    """The replies to people's guesses. With no pick, the adversary gives them."""
    steps: list[SearchStep] = []
    low, high = 1, n
    for guess in guesses:
        reply = adversary_reply(low, high, guess) if pick is None else reply_to(guess, pick)
        steps.append(step := narrow(low, high, guess, reply))
        if reply is Reply.CORRECT:
            return Trace(tuple(steps), Ending.FOUND)
        low, high = step.next_low, step.next_high
    return Trace(tuple(steps), Ending.OPEN)


def trace_answers(n: int, answers: Iterable[int]) -> Trace:
    """Binary search, as far as people's answers take it."""
    steps: list[SearchStep] = []
    low, high = 1, n
    for answer in answers:
        steps.append(step := narrow(low, high, middle(low, high), Reply(answer)))
        low, high = step.next_low, step.next_high
        if step.reply is Reply.CORRECT or low > high:
            return Trace(tuple(steps), Ending.FOUND if low <= high else Ending.GAVE_UP)
    return Trace(tuple(steps), Ending.OPEN)


def clash(trace: Trace) -> tuple[SearchStep | None, SearchStep | None]:
    """The "too low" and the "too high" that leave no number. None stands for an end of 1 to n."""
    latest = {step.reply: step for step in trace.steps}
    return latest.get(Reply.TOO_LOW), latest.get(Reply.TOO_HIGH)
