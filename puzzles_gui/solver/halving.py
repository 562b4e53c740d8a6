"""Binary search as the listings have it, line by line, with or without a classic bug."""

from collections.abc import Hashable
from dataclasses import dataclass

from puzzles_gui.solver.bugs import INT_MAX, Bug, wrap_int32
from puzzles_gui.solver.runs import Moment
from puzzles_gui.solver.search import Reply, middle
from puzzles_gui.solver.strategy import Strategy


@dataclass(frozen=True)
class Halving(Strategy):
    """Binary search, as the textbook has it or with one faulty line."""

    bug: Bug | None = None

    guess_variable = "mid"

    def accepts(self, n: int) -> bool:
        return self.bug is not Bug.OVERFLOW or n <= INT_MAX

    def start(self, n: int) -> Moment:
        return _moment(1, n, None, None, ("start",), ("low", "high"))

    def choose(self, now: Moment) -> Moment:
        low, high = now.low, now.high
        if low > high or (low == high and self.bug is Bug.STOPS_EARLY):
            return Moment(low, high, lines=("loop", "fail"), variables=now.variables)
        # Java divides toward zero, as int() does. A float holds any 32-bit value exactly.
        mid = int(wrap_int32(low + high) / 2) if self.bug is Bug.OVERFLOW else middle(low, high)
        return _moment(low, high, mid, None, ("loop", "mid"), ("mid",))

    def react(self, now: Moment, reply: Reply) -> Moment:
        low, high, mid = now.low, now.high, now.guess
        assert mid is not None
        if reply is Reply.CORRECT:
            return _moment(low, high, mid, reply, ("ask", "correct", "found"), ())
        if reply is (Reply.TOO_LOW if self.bug is Bug.SWAPPED else Reply.TOO_HIGH):
            return _moment(low, mid - 1, mid, reply, ("ask", "if-high", "high"), ("high",))
        low = mid if self.bug is Bug.NEVER_ADVANCES else mid + 1
        return _moment(low, high, mid, reply, ("ask", "if-low", "low"), ("low",))

    def memory(self, now: Moment) -> Hashable:
        return now.low, now.high


BINARY_SEARCH = Halving()


def _moment(
    low: int,
    high: int,
    mid: int | None,
    reply: Reply | None,
    lines: tuple[str, ...],
    assigned: tuple[str, ...],
) -> Moment:
    return Moment(low, high, mid, reply, lines, {"low": low, "mid": mid, "high": high}, assigned)
