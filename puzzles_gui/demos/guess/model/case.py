"""A search to be shown: its settings, and the guesses that follow from them."""

from dataclasses import dataclass
from enum import Enum
from functools import cached_property

from puzzles_gui.drawing.listing import Language
from puzzles_gui.formatting import number
from puzzles_gui.parsing.text import MAX_NUMBER, InputError
from puzzles_gui.solver import search_steps
from puzzles_gui.solver.bugs import Bug, trace_bug
from puzzles_gui.solver.traces import Ending, Trace, trace_answers, trace_guesses


class Mode(Enum):
    WATCH = "Watch"
    YOU_GUESS = "You guess"
    COMPUTER_GUESSES = "Computer guesses"


@dataclass(frozen=True)
class GuessCase:
    n: int
    pick: int | None
    """None while a new pick is awaited."""
    mode: Mode = Mode.WATCH
    bug: Bug | None = None
    adversary: bool = False
    moves: tuple[int, ...] = ()
    """People's guesses in You guess, and their replies in Computer guesses."""
    exposes_bug: bool = False
    """This is the case that was offered for its bug, whose pick is no secret."""

    def __post_init__(self) -> None:
        if not 1 <= self.n <= MAX_NUMBER:
            raise InputError(f"n cannot be {number(self.n)}. It must be from 1 to 10^18.")
        if self.pick is not None and not 1 <= self.pick <= self.n:
            raise InputError(f"The pick must be from 1 to {number(self.n)}.")

    @property
    def uses_pick(self) -> bool:
        return self.mode is not Mode.COMPUTER_GUESSES and not self.adversary

    @property
    def awaits_pick(self) -> bool:
        return self.uses_pick and self.pick is None

    @cached_property
    def trace(self) -> Trace:
        if self.mode is Mode.COMPUTER_GUESSES:
            return trace_answers(self.n, self.moves)
        if self.adversary:
            return trace_guesses(self.n, self.moves, None)
        if self.pick is None:
            return Trace((), Ending.OPEN)
        if self.mode is Mode.YOU_GUESS:
            return trace_guesses(self.n, self.moves, self.pick)
        if self.bug:
            return trace_bug(self.n, self.pick, self.bug)
        return Trace(search_steps(self.n, self.pick), Ending.FOUND)


def language_for(bug: Bug | None, otherwise: Language = Language.PYTHON) -> Language:
    """Only in Java does the overflow do what the ladder shows."""
    return Language.JAVA if bug is Bug.OVERFLOW else otherwise
