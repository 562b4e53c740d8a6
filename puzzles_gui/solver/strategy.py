"""Any way of searching, as a machine that chooses a guess and reacts to the reply."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import ClassVar

from puzzles_gui.solver.runs import Ending, Moment, Run
from puzzles_gui.solver.search import Reply, reply_to

MOST_GUESSES = 200
_PATH = "path"
"""The replies so far, as the binary digits after a leading 1."""


class Strategy(ABC):
    guess_variable: ClassVar[str]

    def accepts(self, n: int) -> bool:
        return True

    @abstractmethod
    def start(self, n: int) -> Moment: ...

    @abstractmethod
    def choose(self, now: Moment) -> Moment:
        """The next moment, which has no guess if the code gives up."""

    @abstractmethod
    def react(self, now: Moment, reply: Reply) -> Moment: ...

    def ending(self, now: Moment) -> Ending | None:
        """How the code ends where it makes no guess. None if that is not known."""
        return Ending.GAVE_UP

    def memory(self, now: Moment) -> Hashable:
        """All that decides what the code does next. A repeat proves an endless loop."""
        return tuple(now.variables.values())

    def run(self, n: int, reply_to: Callable[[int], Reply | None]) -> Run:
        """Search until the end, or until `reply_to` has no reply yet."""
        moments = [self.start(n)]
        seen: dict[Hashable, int] = {}

        def ended(ending: Ending, repeats: int = 0) -> Run:
            return Run(tuple(moments), ending, self.guess_variable, repeats)

        if not self.accepts(n):
            return ended(Ending.CANNOT_START)
        while len(seen) < MOST_GUESSES:
            now, chosen = moments[-1], self.choose(moments[-1])
            if (memory := self.memory(now)) in seen:
                moments.append(
                    Moment(now.low, now.high, None, None, chosen.lines[:1], now.variables)
                )
                return ended(Ending.ENDLESS, seen[memory])
            seen[memory] = len(seen) + 1
            moments.append(chosen)
            if chosen.guess is None:
                return ended(Ending.GAVE_UP)
            if (reply := reply_to(chosen.guess)) is None:
                return ended(Ending.OPEN)
            moments.append(self.react(chosen, reply))
            if reply is Reply.CORRECT:
                return ended(Ending.FOUND)
        return ended(Ending.CUT)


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
