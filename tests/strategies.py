"""A way of searching that the app knows nothing about."""

from dataclasses import dataclass

from puzzles_gui.activities.listings import CodeLine
from puzzles_gui.puzzles.guess.modes.watch import Watch
from puzzles_gui.solver import Reply
from puzzles_gui.solver.runs import Moment
from puzzles_gui.solver.strategy import Strategy
from tests.boards import search


@dataclass(frozen=True)
class CountingUp(Strategy):
    guess_variable = "number"

    def start(self, n):
        return Moment(1, n, variables={"number": None})

    def choose(self, now):
        return Moment(now.low, now.high, now.low, None, ("loop",), {"number": now.low}, ("number",))

    def react(self, now, reply):
        found = reply is Reply.CORRECT
        lines = ("ask", "found") if found else ("ask",)
        return now._replace(low=now.low + (not found), reply=reply, lines=lines, assigned=())


class WatchCounting(Watch):
    def listing(self, n, language):
        return (
            CodeLine("loop", "for number in range(1, n + 1):", False),
            CodeLine("ask", "  if guess(number) == 0:", False),
            CodeLine("found", "    return number", False),
        )


def counting_up(n, pick):
    board = search(n, pick)
    return board.with_activity(board.activity.with_mode(WatchCounting(CountingUp())))
