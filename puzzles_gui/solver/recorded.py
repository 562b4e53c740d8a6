"""A strategy that is known only by the guesses that it made for some picks."""

from collections.abc import Iterable, Sequence

from puzzles_gui.solver.runs import Ending, Moment
from puzzles_gui.solver.search import Reply, reply_to
from puzzles_gui.solver.strategy import Strategy

_PATH = "path"
"""The replies so far, as the binary digits after a leading 1."""


class Recorded(Strategy):
    guess_variable = ""

    def __init__(self, searches: Iterable[tuple[int, Sequence[int], Ending]]) -> None:
        """Each search is a pick, the guesses for it, and how it ended."""
        self._guesses: dict[int, int] = {}
        self._endings: dict[int, Ending] = {}
        for pick, guesses, ending in searches:
            path = 1
            for guess in guesses:
                self._guesses.setdefault(path, guess)
                if guess == pick:
                    break
                path = _after(path, reply_to(guess, pick))
            else:
                if self._endings.get(path) in (None, Ending.RETURNED_PICK):  # A failure shows.
                    self._endings[path] = ending

    def start(self, n: int) -> Moment:
        return Moment(1, n, variables={_PATH: 1})

    def choose(self, now: Moment) -> Moment:
        return now._replace(guess=self._guesses.get(_path(now)), reply=None)

    def react(self, now: Moment, reply: Reply) -> Moment:
        return now._replace(reply=reply, variables={_PATH: _after(_path(now), reply)})

    def ending(self, now: Moment) -> Ending | None:
        return self._endings.get(_path(now))


def _path(now: Moment) -> int:
    return now.variables[_PATH] or 1


def _after(path: int, reply: Reply) -> int:
    return 2 * path + (reply is Reply.TOO_LOW)
