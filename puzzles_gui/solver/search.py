"""Binary search for a number picked from 1 to n."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import IntEnum


class Reply(IntEnum):
    """What `guess(num)` says about `num`."""

    TOO_HIGH = -1
    CORRECT = 0
    TOO_LOW = 1


@dataclass(frozen=True)
class SearchStep:
    """One guess: the range before it, the number tried, the reply and the range after it."""

    low: int
    high: int
    mid: int
    reply: Reply
    next_low: int
    next_high: int


def middle(low: int, high: int) -> int:
    return low + (high - low) // 2


def reply_to(number: int, pick: int) -> Reply:
    return Reply((number < pick) - (number > pick))


def narrow(low: int, high: int, mid: int, reply: Reply) -> SearchStep:
    """The step that tries `mid`. A guess outside the range rules out nothing new."""
    next_low = max(low, mid + 1) if reply is Reply.TOO_LOW else low
    next_high = min(high, mid - 1) if reply is Reply.TOO_HIGH else high
    return SearchStep(low, high, mid, reply, next_low, next_high)


def search(n: int, guess: Callable[[int], int]) -> Iterator[SearchStep]:
    """Each step of the search, calling `guess` only as the steps are asked for."""
    return search_between(1, n, guess)


def search_between(low: int, high: int, guess: Callable[[int], int]) -> Iterator[SearchStep]:
    while low <= high:
        mid = middle(low, high)
        step = narrow(low, high, mid, Reply(guess(mid)))
        yield step
        if step.reply is Reply.CORRECT:
            return
        low, high = step.next_low, step.next_high


def guess_number(n: int, guess: Callable[[int], int]) -> int:
    """The pick, found only by calling `guess`, or -1 if the replies contradict each other."""
    check_n(n)
    *_, last = search(n, guess)
    return last.mid if last.reply is Reply.CORRECT else -1


def search_steps(n: int, pick: int) -> tuple[SearchStep, ...]:
    """Every guess that binary search makes on its way to `pick`."""
    check_pick(n, pick)
    return tuple(search(n, lambda number: reply_to(number, pick)))


def worst_case_guesses(n: int) -> int:
    check_n(n)
    return n.bit_length()


def check_n(n: int) -> None:
    if not isinstance(n, int) or n < 1:
        raise ValueError("n must be a whole number, 1 or more")


def check_pick(n: int, pick: int) -> None:
    check_n(n)
    if not isinstance(pick, int) or not 1 <= pick <= n:
        raise ValueError("the pick must be a whole number from 1 to n")
